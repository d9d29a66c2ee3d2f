// What Emscripten gives a library.

declare function mergeInto(library: object, functions: object): void;
declare function UTF8ToString(address: number): string;
declare const LibraryManager: { library: object };
declare const Module: { measureText(text: string, size: number, isBold: boolean): number };
