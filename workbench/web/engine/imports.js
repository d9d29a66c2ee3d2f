// An Emscripten library: it is pasted into the module, where these names exist.
/* global mergeInto, LibraryManager, Module, UTF8ToString */
mergeInto(LibraryManager.library, {
  /** @type {(text: number, size: number, isBold: number) => number} */
  ludolog_measure_text: function (text, size, isBold) {
    return Module["measureText"](UTF8ToString(text), size, isBold !== 0);
  },
});
