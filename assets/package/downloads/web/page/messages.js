// What the page itself says. All of it is set as text, since it may hold a stranger's words.

const NEWS_MILLISECONDS = 4000;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no #${id}`);
  return found;
}

const notice = element("notice", HTMLElement);
const field = element("notice-link", HTMLInputElement);
let timer = 0;

export function dismiss() {
  window.clearTimeout(timer);
  notice.hidden = true;
}

element("notice-close", HTMLElement).addEventListener("click", dismiss);

/**
 * Stays until it is closed, or the next press of a key.
 * @param {string} text
 * @param {string} link  to be shown ready for copying
 */
export function warn(text, link = "") {
  dismiss();
  element("notice-text", HTMLElement).textContent = text;
  notice.hidden = false;
  field.hidden = !link;
  field.value = link;
  if (link) field.select();
}

/** @param {string} text */
export function tell(text) {
  warn(text);
  timer = window.setTimeout(dismiss, NEWS_MILLISECONDS);
}

/**
 * Covers the game, which cannot go on.
 * @param {string} text
 */
export function fail(text) {
  const failure = element("failure", HTMLElement);
  failure.textContent = text;
  failure.hidden = element("cover", HTMLElement).hidden = false;
  element("progress", HTMLElement).hidden = true;
}

/** @param {unknown} error */
export function reason(error) {
  return (error instanceof Error ? error.message : String(error)).replace(/\.$/, "");
}
