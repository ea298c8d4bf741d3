// SDL listens to the keys, the mouse and the pads itself. This adds what it lacks.
import { canvas } from "./display.js";
import { dismiss, warn } from "./messages.js";

/** @typedef {import("./engine.js").Engine} Engine */

const TIMED_EVENTS = ["keydown", "keyup", "mousedown", "mouseup", "touchstart", "touchend", "blur"];

/**
 * Call it once SDL is listening.
 * @param {Engine} engine
 */
export function followInput(engine) {
  // SDL keeps every key from the browser, even Ctrl+R. So the browser's own are kept from SDL.
  window.addEventListener("keydown", (event) => {
    const shortcut = event.metaKey || (event.ctrlKey && !engine._web_uses_control_key());
    if (shortcut && event.key !== "Control") event.stopImmediatePropagation();
    else if (!event.repeat && event.key !== "Control") dismiss();
  }, { capture: true });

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
