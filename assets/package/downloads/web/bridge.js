// Linked into engine.js. It hands each call of src/base/page.h to `Module.page`: see page/main.js.
/* global mergeInto, LibraryManager, Module, HEAPU8, UTF8ToString, dynCall */

mergeInto(LibraryManager.library, {
  /** @type {(path: number, source: number) => number} */
  page_store: function (path, source) {
    return Module.page.store(UTF8ToString(path), UTF8ToString(source));
  },
  /** @type {(path: number) => void} */
  page_forget: function (path) { Module.page.forget(UTF8ToString(path)); },
  page_refresh_saves: function () { Module.page.refreshSaves(); },

  /** @type {(name: number) => number} */
  page_fetch: function (name) { return Module.page.fetchAsset(UTF8ToString(name)); },
  page_may_sound: function () { return Module.page.maySound(); },

  // SDL's sound needs both of these, and does not say so.
  page_repeat__deps: ["$autoResumeAudioContext", "$dynCall"],
  /** @type {(step: number, data: number, milliseconds: number) => number} */
  page_repeat: function (step, data, milliseconds) {
    return window.setInterval(dynCall, milliseconds, "vi", step, [data]);
  },
  /** @type {(timer: number) => void} */
  page_stop_repeating: function (timer) { window.clearInterval(timer); },

  page_width: function () { return Module.page.size().width; },
  page_height: function () { return Module.page.size().height; },
  /** @type {(fullscreen: number) => void} */
  page_set_fullscreen: function (fullscreen) { Module.page.setFullscreen(fullscreen !== 0); },
  page_is_fullscreen: function () { return Module.page.isFullscreen(); },

  /** @type {(text: number, size: number, bold: number) => number} */
  page_measure_text: function (text, size, bold) {
    return Module.page.measureText(UTF8ToString(text), size, bold !== 0);
  },
  /** @type {(...numbers: number[]) => void} */
  page_paint_text: function (text, size, bold, x, y, pixels, width, height) {
    HEAPU8.set(Module.page.paintText(UTF8ToString(text), size, bold !== 0, x, y, width, height),
      pixels);
  },

  /** @type {(folder: number) => void} */
  page_choose_files: function (folder) { Module.page.chooseFiles(folder !== 0); },
  /** @type {(name: number, text: number) => void} */
  page_download: function (name, text) {
    Module.page.download(UTF8ToString(name), UTF8ToString(text));
  },
  /** @type {(name: number, text: number) => void} */
  page_copy_link: function (name, text) {
    Module.page.copyLink(UTF8ToString(name), UTF8ToString(text));
  },
  /** @type {(text: number) => void} */
  page_copy_text: function (text) { Module.page.copyText(UTF8ToString(text)); },
});
