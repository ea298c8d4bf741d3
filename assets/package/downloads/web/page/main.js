// Loads the game, answers its calls, and gives it its frames.
import { fetchAsset, fetchData, unpack } from "./assets.js";
import { canvas, gpu, isFullscreen, setFullscreen, size } from "./display.js";
import createEngine from "./engine.js";
import { followInput } from "./input.js";
import { measureText, paintText } from "./lettering.js";
import { element, fail, reason, warn } from "./messages.js";
import { acceptFiles, chooseFiles } from "./opening.js";
import { DATA_FOLDER, forget, mayStore, refreshSaves, store } from "./saves.js";
import { copyLink, copyText, download } from "./sharing.js";
import { awaitFirstPress, maySound } from "./sound.js";

/** @typedef {import("./engine.js").Engine} Engine */

async function load() {
  if (!window.WebAssembly || !window.DecompressionStream)
    throw new Error("this browser is too old, or has WebAssembly turned off");
  const bar = element("progress", HTMLProgressElement);
  const [wasmBinary, data] = await Promise.all(["engine.data", "start.data"].map((name) =>
    fetchData(name, (bytes) => { bar.value += bytes; })));
  const engine = await createEngine({
    canvas, wasmBinary, stdin: () => null, printErr: (line) => console.warn(line),
  });
  engine.FS.unlink("/dev/tty"); // a replay could name it as its level, and it reads from a prompt
  unpack(engine.FS, data);
  return engine;
}

/** @param {Engine} engine */
function start(engine) {
  const files = engine.FS;
  engine.page = {
    store: (path, source) => store(files, path, source),
    refreshSaves: () => refreshSaves(files),
    fetchAsset: (name) => fetchAsset(files, name),
    forget, maySound, size, setFullscreen, isFullscreen, chooseFiles, download, copyLink,
    copyText, measureText, paintText,
  };
  refreshSaves(files);
  const fault = engine.ccall("web_start", "string", ["string", "boolean"], [DATA_FOLDER, gpu]);
  if (fault) throw new Error(fault);

  window.addEventListener("storage", () => refreshSaves(files));
  window.addEventListener("pagehide", () => engine._web_go_to_title());
  followInput(engine);
  awaitFirstPress(engine);
  if (!mayStore())
    warn("This browser allows the page no storage, so nothing is kept once the tab is closed.");
}

/** @param {Engine} engine */
function run(engine) {
  const stop = (/** @type {string} */ why) =>
    fail(`The game has stopped: ${why}. Reload the page to go on. What was saved is safe.`);
  window.addEventListener("error", (event) => stop(reason(event.error ?? event.message)));
  canvas.addEventListener("webglcontextlost", () => stop("the browser took its graphics away"));
  const frame = () => {
    engine._web_frame();
    requestAnimationFrame(frame);
  };
  frame();
  element("cover", HTMLElement).hidden = true;
  performance.mark("first frame");
}

/** The running game, or null where it could not be started. */
export const running = load().then((engine) => {
  start(engine);
  run(engine);
  acceptFiles(engine);
  return engine;
}).catch((error) => {
  fail(`The game could not be loaded: ${reason(error)}. Reload the page to try again.`);
  return null;
});
