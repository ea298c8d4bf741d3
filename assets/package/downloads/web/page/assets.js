// Fetches the game's own files, and puts them where the C looks for them.
import { reason, warn } from "./messages.js";

/** @typedef {import("./engine.js").Files} Files */

// As Fetch in src/base/page.h.
const WAITING = 0, DONE = 1, FAILED = 2;

const RETRY_MILLISECONDS = 30_000;

/**
 * Reads a whole stream, and tells `count` the size of each piece as it comes.
 * @param {ReadableStream<Uint8Array>} stream
 * @param {(bytes: number) => void} count  may throw, to stop the reading
 */
export async function readAll(stream, count = () => {}) {
  const reader = stream.getReader();
  const pieces = [];
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    count(next.value.length);
    pieces.push(next.value.slice());
  }
  return new Uint8Array(await new Blob(pieces).arrayBuffer());
}

/**
 * @param {string} name  beside this script
 * @param {(bytes: number) => void} [count]
 */
async function fetchBytes(name, count) {
  try {
    const response = await fetch(new URL(name, import.meta.url));
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    return await readAll(response.body, count);
  } catch (error) {
    throw new Error(`${name} did not arrive (${reason(error)})`, { cause: error });
  }
}

/**
 * As fetchBytes(), for a file that assemble.py has compressed.
 * @param {string} name
 * @param {(bytes: number) => void} [count]
 */
export async function fetchData(name, count) {
  const packed = new Blob([await fetchBytes(name, count)]);
  return readAll(packed.stream().pipeThrough(new DecompressionStream("gzip"))).catch((cause) => {
    throw new Error(`${name} is damaged`, { cause });
  });
}

/**
 * Makes the folders on its way too.
 * @param {Files} files
 * @param {string} path
 * @param {string | Uint8Array} contents
 */
export function put(files, path, contents) {
  files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  files.writeFile(path, contents);
}

/**
 * @param {Files} files
 * @param {Uint8Array} bytes  a bundle, as assemble.py makes them
 */
export function unpack(files, bytes) {
  let offset = bytes.indexOf("\n".charCodeAt(0)) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, offset)));
  for (const [name, size] of index) {
    put(files, `/${name}`, bytes.subarray(offset, offset + size));
    offset += size;
  }
}

/** @type {Map<string, number>} */
const states = new Map();

/**
 * @param {Files} files
 * @param {string} name
 */
async function bring(files, name) {
  states.set(name, WAITING);
  try {
    if (name === "sounds") unpack(files, await fetchData("sounds.data"));
    else put(files, `/assets/${name}`, await fetchBytes(name));
    states.set(name, DONE);
  } catch (error) {
    warn(`Some sound is missing: ${reason(error)}.`);
    states.set(name, FAILED);
    window.setTimeout(() => states.delete(name), RETRY_MILLISECONDS);
  }
}

/**
 * For what can come after the first frame.
 * @param {Files} files
 * @param {string} name
 */
export function fetchAsset(files, name) {
  if (!states.has(name)) void bring(files, name);
  return states.get(name) ?? WAITING;
}
