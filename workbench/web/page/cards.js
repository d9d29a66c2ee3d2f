// The screens before and after a game, and those that cover it for a moment.

import { button, make, setText } from "./dom.js";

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
 * The safe answer is the first.
 * @type {(words: Words, question: string, yes: string, onYes: () => void, onNo: () => void) => HTMLElement}
 */
export function confirmCard(words, question, yes, onYes, onNo) {
  return card(
    "confirm",
    question,
    make("div", { class: "buttons" }, button(words.cancel, onNo), button(yes, onYes, "primary")),
  );
}

/**
 * A note is kept as it is typed, so there is nothing to confirm.
 * @type {(words: Words, step: number, text: string, onChange: (text: string) => void, onClose: () => void) => HTMLElement}
 */
export function noteCard(words, step, text, onChange, onClose) {
  const field = make("textarea", { rows: "4", maxlength: "1000", "aria-label": words.note }, text);
  field.addEventListener("input", () => onChange(field.value.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim()));
  return card(
    "note",
    words.noteAt(step),
    make("p", {}, words.aboutNotes),
    field,
    button(words.done, onClose, "primary"),
  );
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
  const fault = make("p", { class: "refusal", role: "alert" });
  // The browser would tell of a wrong number in its own language.
  const form = make(
    "form",
    { novalidate: "" },
    ...labels,
    fault,
    make("button", { class: "primary" }, words.start),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const wrong = fields.findIndex((field) => !field.validity.valid);
    if (wrong < 0) return onStart(Object.fromEntries(fields.map((field) => [field.name, field.value])));
    setText(fault, words.numberFrom(settings[wrong].least, settings[wrong].most));
    fields[wrong].focus();
  });
  return card("question", title, form);
}

/** @type {(words: Words, result: Result, buttons: HTMLElement[], about: import("./engine.js").Description) => HTMLElement} */
export function resultCard(words, result, buttons, { hasClock, hasOpponent }) {
  const facts = [
    [words.moves, `${result.moves}`],
    [words.time, `${Math.floor(result.seconds / 60)}:${`${result.seconds % 60}`.padStart(2, "0")}`],
    [words.usedUndo, result.usedUndo ? words.yes : words.no],
    [words.usedHints, result.usedHints ? words.yes : words.no],
    // The steps of a game with a clock are mostly stretches of time.
  ].slice(hasClock ? 1 : 0);
  // In a game for two, one side's loss is the other's win.
  const namesWinner = hasOpponent && !result.won;
  return card(
    `results ${result.won ? "won" : "lost"}`,
    namesWinner ? result.summary : words[result.won ? "won" : "lost"],
    namesWinner ? "" : make("p", {}, result.summary),
    make(
      "dl",
      {},
      ...facts.map(([name, value]) => make("div", {}, make("dt", {}, name), make("dd", {}, value))),
    ),
    make("slot", { name: "results" }),
    make("div", { class: "buttons" }, ...buttons),
  );
}
