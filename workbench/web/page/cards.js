// The screens before and after a game, and those that cover it for a moment.

import { button, make, messageOf, setText } from "./dom.js";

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

/** @type {(words: Words, fault: unknown, ...more: HTMLElement[]) => HTMLElement} */
export function faultCard(words, fault, ...more) {
  return card(
    "fault",
    words.tr("The game cannot start."),
    make("p", { role: "alert" }, messageOf(fault)),
    ...more,
  );
}

/** @type {(words: Words, rules: string[], onClose: () => void, extras: HTMLElement[]) => HTMLElement} */
export function helpCard(words, rules, onClose, extras) {
  const buttons = make("div", { class: "buttons" }, ...extras, button(words.tr("Close"), onClose, "primary"));
  return card(
    "help",
    words.tr("How to play"),
    make("div", { class: "rules" }, ...rules.map((rule) => make("p", {}, rule))),
    buttons,
  );
}

/**
 * The safe answer is the first.
 * @type {(words: Words, question: string, yes: string, onYes: () => void, onNo: () => void) => HTMLElement}
 */
export function confirmCard(words, question, yes, onYes, onNo) {
  return card(
    "confirm",
    question,
    make("div", { class: "buttons" }, button(words.tr("Cancel"), onNo), button(yes, onYes, "primary")),
  );
}

/**
 * A note is kept as it is typed, so there is nothing to confirm.
 * @type {(words: Words, step: number, text: string, onChange: (text: string) => void, onClose: () => void) => HTMLElement}
 */
export function noteCard(words, step, text, onChange, onClose) {
  const field = make(
    "textarea",
    { rows: "4", maxlength: "1000", "aria-label": words.trc("a tester writes it", "Note") },
    text,
  );
  field.addEventListener("input", () => onChange(field.value.replace(/[\s\p{Cc}\p{Cs}]+/gu, " ").trim()));
  return card(
    "note",
    step === 0 ? words.tr("A note at the start") : words.tr("A note at step {step}", { step }),
    make("p", {}, words.tr("The designer will see it beside this position.")),
    field,
    button(words.trc("a button that closes a note", "Done"), onClose, "primary"),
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
  const labels = fields.map((field, index) => make("label", {}, settings[index].label, field));
  const fault = make("p", { class: "refusal", role: "alert" });
  // The browser would tell of a wrong number in its own language.
  const form = make(
    "form",
    { novalidate: "" },
    ...labels,
    fault,
    make("button", { class: "primary" }, words.trc("a button that starts a game", "Start")),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const wrong = fields.findIndex((field) => !field.validity.valid);
    if (wrong < 0) return onStart(Object.fromEntries(fields.map((field) => [field.name, field.value])));
    const { least, most } = settings[wrong];
    setText(fault, words.tr("Give a whole number from {least} to {most}.", { least, most }));
    fields[wrong].focus();
  });
  return card("question", title, form);
}

/** @type {(words: Words, result: Result, buttons: HTMLElement[], about: import("./engine.js").Description) => HTMLElement} */
export function resultCard(words, result, buttons, { hasClock, hasOpponent }) {
  const facts = [
    [words.tr("Moves"), `${result.moves}`],
    [words.tr("Time"), `${Math.floor(result.seconds / 60)}:${`${result.seconds % 60}`.padStart(2, "0")}`],
    [words.tr("Undo used"), result.usedUndo ? words.tr("yes") : words.tr("no")],
    [words.tr("Hints used"), result.usedHints ? words.tr("yes") : words.tr("no")],
    // The steps of a game with a clock are mostly stretches of time.
  ].slice(hasClock ? 1 : 0);
  // In a game for two, one side's loss is the other's win.
  const namesWinner = hasOpponent && !result.won;
  const heading = result.won ? words.tr("Well done!") : words.tr("Not this time");
  return card(
    `results ${result.won ? "won" : "lost"}`,
    namesWinner ? result.summary : heading,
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
