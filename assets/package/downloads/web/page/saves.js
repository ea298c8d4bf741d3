// Keeps the data folder in localStorage, an item for each file. Unlike IndexedDB, that is written
// before the call returns, so a tab may be closed at any moment, and a failure is known at once.
import { put } from "./assets.js";

/** @typedef {import("./engine.js").Files} Files */

/** A file's path is also its item's key. */
export const DATA_FOLDER = "/snowstack";

// As Storage in src/base/page.h.
const DONE = 0, FULL = 1, REFUSED = 2;

/**
 * What the folder is known to share with the storage.
 * @type {Map<string, string>}
 */
const known = new Map();

/** Merely naming localStorage throws, where the player has forbidden it. */
function storage() {
  try {
    return window.localStorage;
  } catch {
    return null;
  }
}

export function mayStore() {
  return storage() !== null;
}

/**
 * @param {Files} files
 * @param {string} path
 * @param {string} source
 */
export function store(files, path, source) {
  const text = files.readFile(source, { encoding: "utf8" });
  try {
    window.localStorage.setItem(path, text);
  } catch (error) {
    return error instanceof DOMException && error.name === "QuotaExceededError" ? FULL : REFUSED;
  }
  known.set(path, text);
  return DONE;
}

/** @param {string} path */
export function forget(path) {
  if (known.delete(path)) storage()?.removeItem(path);
}

/** @param {Files} files */
export function refreshSaves(files) {
  const stored = new Map(Object.entries(storage() ?? {}));
  for (const path of known.keys()) {
    if (stored.has(path)) continue;
    known.delete(path);
    files.unlink(path);
  }
  for (const [path, text] of stored) {
    if (!path.startsWith(`${DATA_FOLDER}/`) || known.get(path) === text) continue;
    try {
      put(files, path, text);
      known.set(path, text);
    } catch {
      // No file can have that path, so the item is another page's on this site.
    }
  }
}
