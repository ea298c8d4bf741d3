// SDL listens to the keys, the mouse and the pads itself. This adds what it lacks.
import { canvas } from "./display.js";
import { dismiss, warn } from "./messages.js";

/** @typedef {import("./engine.js").Engine} Engine */

const TIMED_EVENTS = ["keydown", "keyup", "mousedown", "mouseup", "touchstart", "touchend", "blur"];

// With Ctrl or Command, these are the editor's. V is left to the browser, which then pastes.
const EDITING_KEYS = ["a", "c", "s", "x", "y", "z"];
const LONGEST_PASTE = 1_200_000; // more than the largest map; it is copied onto the engine's stack

/**
 * By its place, where the layout has no Latin letters.
 * @param {KeyboardEvent} event
 */
function letterOf(event) {
  return (/^[ -~]$/.test(event.key) ? event.key : event.code.replace("Key", "")).toLowerCase();
}

/**
 * Call it once SDL is listening.
 * @param {Engine} engine
 */
export function followInput(engine) {
  // SDL keeps every key from the browser, even Ctrl+R. So the browser's own are kept from SDL.
  window.addEventListener("keydown", (event) => {
    if (["Control", "Meta"].includes(event.key)) return;
    const browsers = engine._web_is_editing()
      ? (event.metaKey || event.ctrlKey) && !event.altKey && !EDITING_KEYS.includes(letterOf(event))
      : event.metaKey || (event.ctrlKey && !engine._web_uses_control_key());
    if (browsers) event.stopImmediatePropagation();
    else if (!event.repeat) dismiss();
  }, { capture: true });

  window.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!engine._web_is_editing()) return;
    if (text.length > LONGEST_PASTE) warn("That is too much text to paste.");
    else engine.ccall("web_paste", null, ["string"], [text]);
  });

  // These come after SDL's listeners. A press is taken at once, with the time at which it was made:
  // it keeps its own tick, and may do what only a press may, such as ask for a file.
  for (const type of TIMED_EVENTS)
    window.addEventListener(type, (event) =>
      engine._web_take_events((performance.now() - event.timeStamp) / 1000));

  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("pointerdown", () => window.focus()); // within another site's page

  window.addEventListener("gamepadconnected", dismiss);
  if (matchMedia("(any-pointer: coarse) and (not (any-pointer: fine))").matches)
    warn("Snowstack needs a keyboard or a pad. By touch you can only use menus and watch replays.");
}
