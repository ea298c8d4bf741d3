// Starts the sound at the first press, which is the earliest that a browser allows.

/** As MIXER_RATE. The browser converts it for the device, better than SDL and on another thread. */
const SAMPLE_RATE = 44100;

let pressed = false;

export function maySound() {
  return pressed;
}

/** @param {import("./engine.js").Engine} engine */
export function awaitFirstPress(engine) {
  // Made now, since that can take long enough to turn a tap into a held key.
  const context = new AudioContext({ sampleRate: SAMPLE_RATE });
  (engine.SDL2 ??= {}).audioContext = context; // where SDL looks before making its own
  const follow = () => pressed && !document.hidden ? context.resume() : context.suspend();

  // Not every press counts with the browser, so each is tried.
  for (const type of ["keydown", "pointerup", "gamepadconnected"])
    window.addEventListener(type, () => {
      pressed = true;
      if (context.state !== "running") void follow();
    });
  document.addEventListener("visibilitychange", follow);
}
