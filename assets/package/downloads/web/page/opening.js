// Files on their way in: chosen, dropped, or held in the page's link.
import { put } from "./assets.js";
import { fromFragment } from "./link.js";
import { dismiss, element, reason, warn } from "./messages.js";

/** @typedef {import("./engine.js").Engine} Engine */
/** @typedef {{path: string, file: Blob}} Offered  whose path has a "/" if it came in a folder */

const MOST_BYTES = 64 << 20; // as much as a replay may have
const MOST_ENTRIES = 10_000;
const WANTED_FROM_FOLDERS = /\.(level|replay)(\.txt)?$|\/pack\.txt(\.txt)?$/i;

const chooser = element("chooser", HTMLInputElement);
let openings = 0;

/**
 * They lie side by side, so a replay finds a level that came with it. The last is left on screen.
 * @param {Engine} engine
 * @param {Offered[]} offered
 */
async function open(engine, offered) {
  const wanted = offered.filter(({ path }) => !path.includes("/") || WANTED_FROM_FOLDERS.test(path));
  if (wanted.length === 0) throw new Error("there are no levels in it");
  if (wanted.reduce((sum, { file }) => sum + file.size, 0) > MOST_BYTES)
    throw new Error("it is larger than 64 MB");

  const folder = `/opened/${++openings}`;
  for (const { path, file } of wanted)
    put(engine.FS, `${folder}/${path}`, new Uint8Array(await file.arrayBuffer()));
  const names = [...new Set(wanted.map(({ path }) => path.split("/")[0]))];
  const isRecording = (/** @type {string} */ name) => Number(/\.(replay|run)$/i.test(name));
  dismiss();
  for (const name of names.sort((a, b) => isRecording(a) - isRecording(b)))
    engine.ccall("web_open", null, ["string"], [`${folder}/${name}`]);
}

/** @param {unknown} error */
function refuse(error) {
  warn(`That cannot be opened: ${reason(error)}.`);
}

/** @param {boolean} folder */
export function chooseFiles(folder) {
  if (navigator.userActivation?.isActive === false) {
    warn("The browser lets only a key or a click open files.");
    return;
  }
  chooser.value = ""; // or choosing the same file again would be no change
  chooser.webkitdirectory = folder;
  chooser.click();
}

/**
 * @param {FileSystemDirectoryEntry} folder
 * @param {FileSystemEntry[]} entries  is added to
 */
async function list(folder, entries) {
  const reader = folder.createReader();
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return;
    if (entries.push(...some) > MOST_ENTRIES) throw new Error("it holds more than 10,000 files");
  }
}

/**
 * @param {DataTransferItem[]} items  which can be read only until the first wait
 * @returns {Promise<Offered[]>}
 */
async function dropped(items) {
  const offered = [];
  const entries = [];
  for (const item of items) {
    const entry = item.webkitGetAsEntry(), file = item.getAsFile();
    if (entry?.isDirectory) entries.push(entry);
    else if (file) offered.push({ path: file.name, file });
  }
  for (const entry of entries) {
    if (entry.isDirectory) {
      await list(/** @type {FileSystemDirectoryEntry} */ (entry), entries);
    } else {
      /** @type {File} */
      const file = await new Promise((resolve, reject) =>
        /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject));
      offered.push({ path: entry.fullPath.slice(1), file });
    }
  }
  return offered;
}

/** @param {Engine} engine */
async function openLink(engine) {
  const fragment = location.hash.slice(1);
  if (!fragment) return;
  try {
    const { name, bytes } = await fromFragment(fragment);
    await open(engine, [{ path: name, file: new Blob([bytes]) }]);
  } catch (error) {
    engine._web_go_to_title();
    warn(`This link cannot be opened: ${reason(error)}.`);
  }
}

/** @param {Engine} engine */
export function acceptFiles(engine) {
  chooser.addEventListener("change", () => {
    const offered = Array.from(chooser.files ?? [],
      (file) => ({ path: file.webkitRelativePath || file.name, file }));
    if (offered.length > 0) open(engine, offered).catch(refuse);
  });
  window.addEventListener("dragover", (event) => event.preventDefault());
  window.addEventListener("drop", (event) => {
    event.preventDefault();
    const items = Array.from(event.dataTransfer?.items ?? []).filter(({ kind }) => kind === "file");
    if (items.length > 0) dropped(items).then((offered) => open(engine, offered)).catch(refuse);
  });
  window.addEventListener("hashchange", () => openLink(engine));
  void openLink(engine);
}
