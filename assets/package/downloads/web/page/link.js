// A file as the fragment of a link, and back. docs/downloads.md gives the format, and is a promise:
// a change takes a new version, and the old ones must still open.
import { readAll } from "./assets.js";

const VERSION = 1;
const MOST_CHARACTERS = 100_000;
const MOST_BYTES = 1_000_000;
const NAME = /^[^./\\\p{Cc}][^/\\\p{Cc}]{0,199}\.(level|replay|run|snowpack)$/iu;

// The browser inflates all that it is handed at once, and a byte may become a thousand.
const INFLATED_AT_ONCE = 256;

const LIMITS = "a link holds at most 100,000 characters, and a file of at most 1 MB";

/**
 * Throws an Error whose message follows a colon.
 * @param {string} name
 * @param {string} text
 * @returns {Promise<string>} without its "#"
 */
export async function toFragment(name, text) {
  if (!NAME.test(name)) throw new Error("the file's name is too long or too odd");
  const file = new Blob([text]);
  const packed = await readAll(file.stream().pipeThrough(new CompressionStream("gzip")));
  const data = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""))
    .replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  const fragment = `v${VERSION}/${encodeURIComponent(name)}/${data}`;
  if (file.size > MOST_BYTES || fragment.length > MOST_CHARACTERS) throw new RangeError(LIMITS);
  return fragment;
}

/** @param {string} data */
function inflate(data) {
  const letters = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = Uint8Array.from(letters, (letter) => letter.charCodeAt(0));
  let offset = 0, total = 0;
  const slices = new ReadableStream({
    pull(controller) {
      if (offset >= packed.length) controller.close();
      else controller.enqueue(packed.slice(offset, offset += INFLATED_AT_ONCE));
    },
  });
  return readAll(slices.pipeThrough(new DecompressionStream("gzip")), (bytes) => {
    total += bytes;
    if (total > MOST_BYTES) throw new RangeError(LIMITS);
  });
}

/**
 * Throws as toFragment() does.
 * @param {string} fragment  without its "#"
 */
export async function fromFragment(fragment) {
  const version = Number(/^v(\d+)\//.exec(fragment)?.[1]);
  if (version > VERSION) throw new Error("it is from a newer Snowstack");
  if (fragment.length > MOST_CHARACTERS) throw new RangeError(LIMITS);
  try {
    const [, spelling, data, ...more] = fragment.split("/");
    const name = decodeURIComponent(spelling);
    if (version !== VERSION || !NAME.test(name) || more.length > 0) throw new SyntaxError();
    return { name, bytes: await inflate(data) };
  } catch (error) {
    if (error instanceof RangeError) throw error;
    throw new Error("it is damaged or cut short. Ask for it again, or for the file", {
      cause: error,
    });
  }
}
