import { make } from "./dom.js";

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} title */
export const nameOfPlays = (title) =>
  `${
    title
      .replace(/[^\p{L}\p{M}\p{N}]+/gu, "-")
      .replace(/^-|-$/g, "")
      .slice(0, 80) || "ludolog"
  }-plays.json`;

/**
 * Every attempt on a shelf, as one file.
 * @type {(title: string, shelf: import("./shelf.js").Shelf) => void}
 */
export function downloadPlays(title, shelf) {
  const plays = shelf.played().map((attempt) => `    ${attempt.transcript()}`);
  download(nameOfPlays(title), `{\n  "ludolog": 1,\n  "plays": [\n${plays.join(",\n")}\n  ]\n}\n`);
}
