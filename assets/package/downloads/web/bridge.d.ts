// What Emscripten puts in bridge.js's scope.
declare const LibraryManager: { library: object };
declare const Module: { page: import("./page/engine.js").Page };
declare const HEAPU8: Uint8Array;
declare function mergeInto(library: object, additions: object): void;
declare function UTF8ToString(address: number): string;
declare function dynCall(signature: string, address: number, values: number[]): void;
