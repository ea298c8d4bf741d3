// The types of engine.js, which Emscripten makes from the C.

/** The calls of src/base/page.h. */
export interface Page {
  store(path: string, source: string): number;
  forget(path: string): void;
  refreshSaves(): void;
  fetchAsset(name: string): number;
  maySound(): boolean;
  size(): { width: number; height: number };
  setFullscreen(fullscreen: boolean): void;
  isFullscreen(): boolean;
  measureText(text: string, size: number, bold: boolean): number;
  paintText(text: string, size: number, bold: boolean, x: number, y: number, width: number,
    height: number): Uint8ClampedArray;
  chooseFiles(folder: boolean): void;
  download(name: string, text: string): void;
  copyLink(name: string, text: string): void;
  copyText(text: string): void;
}

/** Files in memory, which are all that the C can see. */
export interface Files {
  mkdirTree(path: string): void;
  writeFile(path: string, contents: string | Uint8Array): void;
  readFile(path: string, options: { encoding: "utf8" }): string;
  unlink(path: string): void;
}

/** The calls are those of src/app/main_web.c. */
export interface Engine {
  FS: Files;
  page: Page;
  SDL2?: { audioContext?: AudioContext };
  ccall(name: "web_start", result: "string", types: string[], values: [string, boolean]): string;
  ccall(name: "web_open" | "web_paste", result: null, types: string[],
    values: [string]): void;
  ccall(name: "web_hash", result: "string", types: string[], values: [string]): string;
  _web_frame(): void;
  _web_take_events(secondsAgo: number): void;
  _web_uses_control_key(): number;
  _web_is_editing(): number;
  _web_go_to_title(): void;
}

export default function createEngine(options: {
  canvas: HTMLCanvasElement;
  wasmBinary: Uint8Array;
  stdin(): null;
  printErr(line: string): void;
}): Promise<Engine>;
