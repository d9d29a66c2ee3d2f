// All that the page says. The games speak English themselves; Polish puts its own words in their place.

import { polishGames } from "./games/list.js";

/**
 * @typedef {import("./engine.js").Report} Report
 * @typedef {{rules: string[], refusal: string, summary: (report: Report) => string,
 *   phrases: Record<string, string>}} GameWords
 */

const english = {
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  slow: "Slow",
  hint: "Hint",
  goBack: "Go back",
  goOn: "Go on",
  help: "How to play",
  close: "Close",
  run: "Run",
  pause: "Pause",
  finish: "Finish",
  undoOrFinish: "You can undo and play on, or finish here.",
  /** @type {(way: string) => string} */
  wayOrFinish: (way) => `Press ${way} to play on, or finish here.`,
  /** @type {(label: string) => string} */
  press: (label) => `Press ${label}.`,
  cancel: "Cancel",
  reallyLose: "Give this game up?",
  reallyFinish: "Finish without a win? Your result will be sent.",
  notKept: "This browser does not keep your play. It is lost if you leave the page.",
  start: "Start",
  /** @type {(least: number, most: number) => string} */
  numberFrom: (least, most) => `Give a whole number from ${least} to ${most}.`,
  anotherAge: "Another age",
  anotherGame: "Change the settings",
  again: "Play again",
  results: "Results",
  seeBoard: "See the board",
  download: "Download the play",
  /** @type {(count: number) => string} */
  downloadAll: (count) => `Download all plays (${count})`,
  note: "Note",
  leaveNote: "Leave a note",
  /** @type {(step: number) => string} */
  noteAt: (step) => (step === 0 ? "A note at the start" : `A note at step ${step}`),
  aboutNotes: "The designer will see it beside this position.",
  done: "Done",
  send: "Send",
  sendPlays: "Send your plays",
  /** @type {(file: string) => string} */
  howToSend: (file) =>
    `All your attempts and notes go into one file, ${file}. Download it, and send it to whoever gave you this page. Nothing is sent by itself.`,
  forget: "Delete my plays",
  reallyForget: "Delete all your attempts and notes from this browser?",
  levels: "Levels",
  progress: { won: "Won", begun: "Begun", new: "" },
  /** @type {(won: number, count: number) => string} */
  wonOf: (won, count) => `${won} of ${count} won`,
  /** @type {(number: number, count: number) => string} */
  levelOf: (number, count) => `Level ${number} of ${count}`,
  nextLevel: "Next level",
  lastLevel: "That was the last level.",
  won: "Well done!",
  lost: "Not this time",
  moves: "Moves",
  time: "Time",
  usedUndo: "Undo used",
  usedHints: "Hints used",
  yes: "yes",
  no: "no",
  cannotStart: "The game cannot start.",
  loading: "Loading…",
  retry: "Try again",
  noTask: "The task could not be fetched from the server.",
  sending: "Sending your result…",
  sent: "Your result has been sent.",
  notSent: "The server did not confirm your result. Please show this screen to your teacher.",
  /** @type {(phrase: string) => string} */
  translate: (phrase) => phrase,
  /** @type {(game: string, own: string[]) => string[]} */
  rules: (_game, own) => own,
  /** @type {(game: string, report: Report) => string} */
  summary: (_game, report) => report.summary,
  /** @type {(game: string, message: NonNullable<Report["message"]>) => string} */
  message: (_game, message) => message.text,
};

/** @type {Record<string, string | undefined>} */
const polishPhrases = Object.assign(
  { "Player's age": "Wiek gracza" },
  ...Object.values(polishGames).map((game) => game?.phrases),
);

/** @type {typeof english} */
const polish = {
  undo: "Cofnij",
  redo: "Ponów",
  restart: "Od początku",
  slow: "Wolno",
  hint: "Podpowiedź",
  goBack: "Wróć",
  goOn: "Dalej",
  help: "Jak grać",
  close: "Zamknij",
  run: "Start",
  pause: "Pauza",
  finish: "Zakończ",
  undoOrFinish: "Możesz cofnąć ruch i grać dalej albo zakończyć grę.",
  wayOrFinish: (way) => `Naciśnij ${way}, aby grać dalej, albo zakończ grę.`,
  press: (label) => `Naciśnij ${label}.`,
  cancel: "Anuluj",
  reallyLose: "Poddać tę grę?",
  reallyFinish: "Zakończyć bez wygranej? Wynik zostanie wysłany.",
  notKept: "Ta przeglądarka nie zapisuje gry. Po opuszczeniu strony gra przepadnie.",
  start: "Zaczynamy",
  numberFrom: (least, most) => `Podaj liczbę całkowitą od ${least} do ${most}.`,
  anotherAge: "Inny wiek",
  anotherGame: "Zmień ustawienia",
  again: "Zagraj jeszcze raz",
  results: "Wyniki",
  seeBoard: "Zobacz planszę",
  download: "Pobierz zapis gry",
  downloadAll: (count) => `Pobierz wszystkie gry (${count})`,
  note: "Notatka",
  leaveNote: "Dodaj notatkę",
  noteAt: (step) => (step === 0 ? "Notatka na początku" : `Notatka przy kroku ${step}`),
  aboutNotes: "Autor zobaczy ją przy tej pozycji.",
  done: "Gotowe",
  send: "Wyślij",
  sendPlays: "Wyślij swoje gry",
  howToSend: (file) =>
    `Wszystkie próby i notatki trafią do jednego pliku, ${file}. Pobierz go i wyślij osobie, od której masz tę stronę. Nic nie wysyła się samo.`,
  forget: "Usuń moje gry",
  reallyForget: "Usunąć wszystkie próby i notatki z tej przeglądarki?",
  levels: "Poziomy",
  progress: { won: "Wygrany", begun: "Zaczęty", new: "" },
  wonOf: (won, count) => `Wygrane: ${won} z ${count}`,
  levelOf: (number, count) => `Poziom ${number} z ${count}`,
  nextLevel: "Następny poziom",
  lastLevel: "To był ostatni poziom.",
  won: "Brawo!",
  lost: "Nie tym razem",
  moves: "Ruchy",
  time: "Czas",
  usedUndo: "Cofanie",
  usedHints: "Podpowiedzi",
  yes: "tak",
  no: "nie",
  cannotStart: "Nie można rozpocząć gry.",
  loading: "Wczytywanie…",
  retry: "Spróbuj ponownie",
  noTask: "Nie udało się pobrać zadania z serwera.",
  sending: "Wysyłanie wyniku…",
  sent: "Wynik został wysłany.",
  notSent: "Serwer nie potwierdził wyniku. Pokaż ten ekran nauczycielowi.",
  translate: (phrase) =>
    polishPhrases[phrase] ?? phrase.replace(/\b[a-z]+\b/g, (word) => polishPhrases[word] ?? word),
  rules: (game, own) => polishGames[game]?.rules ?? own,
  summary: (game, report) => polishGames[game]?.summary(report) ?? report.summary,
  message: (game, { kind, text }) => {
    const own = polishGames[game];
    if (!own) return text;
    if (kind === "refusal") return own.refusal;
    return kind === "hint"
      ? "Podpowiedź jest zaznaczona na zielono."
      : "Tak nie da się już wygrać. Wróć do wcześniejszego ruchu.";
  },
};

/** @typedef {typeof english} Words */

/**
 * By the element's own `lang`, or that of the page around it.
 * @param {Element} element
 */
export function wordsFor(element) {
  return /^pl(-|$)/i.test(element.closest("[lang]")?.getAttribute("lang") ?? "") ? polish : english;
}
