// What the bundler and Emscripten supply.

declare module "*.css" {
  const text: string;
  export default text;
}

declare module "ludolog-binary" {
  const gzipped: Uint8Array<ArrayBuffer>;
  export default gzipped;
}

declare module "ludolog-module" {
  export interface Module {
    HEAPF32: Float32Array;
    allocateUTF8(text: string): number;
    UTF8ToString(address: number): string;
    _free(address: number): void;
    _ludolog_answer(request: number): number;
    _ludolog_numbers(): number;
  }
  export default function create(imports: {
    wasmBinary: ArrayBuffer;
    measureText(text: string, size: number, isBold: boolean): number;
  }): Promise<Module>;
}
