// Files on their way out: as a download, as a link, or on the clipboard.
import { toFragment } from "./link.js";
import { reason, tell, warn } from "./messages.js";

const DOWNLOAD_MILLISECONDS = 60_000;

/**
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const anchor = document.createElement("a");
  // Told that it is text, a browser would add ".txt" to its name.
  anchor.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  anchor.download = name;
  anchor.click();
  window.setTimeout(() => URL.revokeObjectURL(anchor.href), DOWNLOAD_MILLISECONDS);
  tell(`Downloading ${name}`);
}

/**
 * @param {string} name
 * @param {string} text
 */
export async function copyLink(name, text) {
  const link = new URL(location.href);
  try {
    link.hash = await toFragment(name, text);
  } catch (error) {
    warn(`This cannot be a link: ${reason(error)}. Download it instead.`);
    return;
  }
  try {
    await navigator.clipboard.writeText(link.href);
    tell(`Link copied: ${link.href.length.toLocaleString("en")} characters`);
  } catch {
    warn("The browser keeps its clipboard from this page. Copy the link from here:", link.href);
  }
}

/** @param {string} text */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    warn("The browser keeps its clipboard from this page. The editor's Paste button still works.");
  }
}
