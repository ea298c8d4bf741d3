// The canvas: how it is drawn, at what size, and fullscreen.
import { element } from "./messages.js";

export const canvas = element("canvas", HTMLCanvasElement);

/** WebGL that is itself done in software is slower than the game's own drawing. */
function hasGpu() {
  const gl = document.createElement("canvas")
    .getContext("webgl", { failIfMajorPerformanceCaveat: true });
  const names = gl?.getExtension("WEBGL_debug_renderer_info");
  const name = names ? gl?.getParameter(names.UNMASKED_RENDERER_WEBGL) : "";
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return gl !== null && !/swiftshader|llvmpipe|softpipe|basic render/i.test(name);
}

export const gpu = hasGpu();

/** A larger page is drawn at this many, and stretched, so that the frame rate holds. */
const MOST_PIXELS = gpu ? 3840 * 2160 : 1280 * 720;

export function size() {
  const box = canvas.getBoundingClientRect();
  const width = Math.max(box.width, 1), height = Math.max(box.height, 1);
  const scale = Math.min(window.devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
  return {
    width: Math.max(Math.round(width * scale), 1),
    height: Math.max(Math.round(height * scale), 1),
  };
}

/**
 * What has been asked of the browser, until it answers.
 * @type {boolean | null}
 */
let asked = null;

export function isFullscreen() {
  return asked ?? Boolean(document.fullscreenElement);
}

/** @param {boolean} fullscreen */
export async function setFullscreen(fullscreen) {
  if (fullscreen === isFullscreen()) return;
  asked = fullscreen;
  try {
    await (fullscreen ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    // It is refused unless it follows a press. The game sees that, and turns its setting back.
  }
  asked = null;
}
