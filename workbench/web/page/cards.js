// The screens before and after a game.

import { button, make } from "./dom.js";

/**
 * @typedef {import("./words.js").Words} Words
 * @typedef {{game: string, won: boolean, result: number, moves: number, seconds: number, usedUndo: boolean,
 *   usedHints: boolean, summary: string, seed: string}} Result
 */

/** @type {(className: string, heading: string, ...children: (Node | string)[]) => HTMLElement} */
export function card(className, heading, ...children) {
  return make(
    "section",
    { class: `card ${className}` },
    make("h2", { tabindex: "-1" }, heading),
    ...children,
  );
}

/** @type {(words: Words, rules: string[], onClose: () => void, extras: HTMLElement[]) => HTMLElement} */
export function helpCard(words, rules, onClose, extras) {
  const buttons = make("div", { class: "buttons" }, ...extras, button(words.close, onClose, "primary"));
  return card("help", words.help, ...rules.map((rule) => make("p", {}, rule)), buttons);
}

/**
 * @param {Words} words
 * @param {string} title
 * @param {import("./engine.js").Setting[]} settings
 * @param {(answers: Record<string, string>) => void} onStart
 */
export function questionCard(words, title, settings, onStart) {
  const fields = settings.map(({ key, value, least, most, options }) =>
    options.length > 0
      ? make(
          "select",
          { name: key },
          ...options.map((option) => make("option", { value: option.value }, option.label)),
        )
      : make("input", { name: key, type: "number", required: "", value, min: `${least}`, max: `${most}` }),
  );
  const labels = fields.map((field, index) =>
    make("label", {}, words.translate(settings[index].label), field),
  );
  const form = make("form", {}, ...labels, make("button", { class: "primary" }, words.start));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    onStart(Object.fromEntries(fields.map((field) => [field.name, field.value])));
  });
  return card("question", title, form);
}

/** @type {(words: Words, result: Result, buttons: HTMLElement[], countsMoves: boolean) => HTMLElement} */
export function resultCard(words, result, buttons, countsMoves) {
  const facts = [
    [words.moves, `${result.moves}`],
    [words.time, `${Math.floor(result.seconds / 60)}:${`${result.seconds % 60}`.padStart(2, "0")}`],
    [words.usedUndo, result.usedUndo ? words.yes : words.no],
    [words.usedHints, result.usedHints ? words.yes : words.no],
  ].slice(countsMoves ? 0 : 1);
  return card(
    `results ${result.won ? "won" : "lost"}`,
    result.won ? words.won : words.lost,
    make("p", {}, result.summary),
    make(
      "dl",
      {},
      ...facts.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, value))),
    ),
    make("slot", { name: "results" }),
    make("div", { class: "buttons" }, ...buttons),
  );
}
