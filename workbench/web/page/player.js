import { faultCard, questionCard, resultCard } from "./cards.js";
import { button, furnish, make } from "./dom.js";
import { download, downloadPlays } from "./downloads.js";
import { Engine } from "./engine.js";
import { Game } from "./game.js";
import { rehearse } from "./rehearsal.js";
import { isReturn, Shelf } from "./shelf.js";
import { digest, store } from "./store.js";
import { Words } from "./words.js";

/**
 * @typedef {import("./shelf.js").Attempt} Attempt
 * @typedef {{game: Game, attempt: Attempt}} Play
 * @typedef {object} Setting What a campaign or a task tells its player.
 * @property {Shelf} shelf
 * @property {string} source
 * @property {boolean} [isTask] Its one result is sent to a server.
 */

/** The shelves of this visit. An element that takes another's place is meant to be another game. */
const resumed = new Set();

export const documentParsed = new Promise((resolve) => {
  if (document.readyState === "loading") document.addEventListener("DOMContentLoaded", resolve);
  else resolve(undefined);
});

/** `<ludolog-player>`: a question if one is needed, the game, and its results. */
export class Player extends HTMLElement {
  static observedAttributes = ["age", "seed", "lang", "game", "level"];
  #content = furnish(this);
  /** @type {Play | undefined} */
  #play;
  /** @type {Promise<void> | undefined} */
  #starting;
  /** @type {Setting | undefined} */
  #setting;
  #settle = () => this.#play?.game.settle();

  /** @param {Setting} setting */
  static within(setting) {
    const player = new Player();
    player.#setting = setting;
    return player;
  }

  /** The game to generate, unless there is a level. */
  get game() {
    return this.getAttribute("game") ?? "";
  }

  /** Settles once the first screen is shown. */
  get ready() {
    return this.#starting ?? Promise.resolve();
  }

  /** As in `ludolog replay --json`, or null while there is no game. */
  get position() {
    if (!this.#play) return null;
    const { engine, about } = this.#play.game;
    const { step, status } = engine.ask("report");
    return { game: about.game, step, status, state: engine.ask("state").state };
  }

  /**
   * Carries out a typed command, unless the game has finished.
   * @param {string} command
   */
  run(command) {
    if (!this.#play?.attempt.cover.result) this.#play?.game.run(command);
  }

  /** The play so far, undos included, as the text of a transcript file. */
  transcript() {
    const text = this.#play?.game.engine.ask("transcript").text ?? "";
    this.#play?.game.refresh();
    return text;
  }

  /**
   * Where the cell, tile or point with these coordinates is in the viewport.
   * @type {(x: number, y: number) => DOMRect | undefined}
   */
  locate(x, y) {
    return this.#play?.game.stage.toClient(this.#play.game.engine.ask("locate", { x, y }).box);
  }

  connectedCallback() {
    // A hidden tab may be dropped without another word.
    document.addEventListener("visibilitychange", this.#settle);
    addEventListener("pagehide", this.#settle);
    if (!this.#play) this.#startSoon();
  }

  disconnectedCallback() {
    document.removeEventListener("visibilitychange", this.#settle);
    removeEventListener("pagehide", this.#settle);
    // An element that is only being moved keeps its game.
    queueMicrotask(() => this.isConnected || this.#stop());
  }

  /** @type {(name: string, before: string | null, after: string | null) => void} */
  attributeChangedCallback(_name, before, after) {
    if (this.isConnected && before !== after) this.#startSoon();
  }

  /** Changes that come together start one game. */
  #startSoon() {
    const starting = Promise.all([Engine.connect(this), documentParsed]).then(
      ([engine]) => void (this.#starting === starting && this.isConnected && this.#start(engine)),
      (fault) => this.#content.replaceChildren(faultCard(new Words(), fault)),
    );
    this.#starting = starting;
  }

  #stop() {
    this.#settle();
    this.#play?.game.stage.stop();
    this.#play?.game.engine.ask("close");
    this.#play = undefined;
    this.#content.replaceChildren();
  }

  get #shelf() {
    return this.#setting?.shelf ?? new Shelf(this);
  }

  /**
   * Without answers, it goes on with the last attempt if there is one.
   * @type {(engine: Engine, answers?: Record<string, string>) => void}
   */
  #start(engine, answers) {
    const hadFocus = this.matches(":focus-within") || this.hasAttribute("autofocus");
    this.#stop();
    const { words } = engine;
    this.#content.lang = words.code;
    try {
      const level = this.getAttribute("level") ?? this.querySelector(":scope > script")?.textContent;
      const { title, settings: known } = level
        ? { title: "", settings: [] }
        : engine.ask("settings", { game: this.game });
      if (this.hasAttribute("titles-page") && title !== "") document.title = title;
      /** @type {Record<string, string>} */
      const fixed = {};
      for (const { key } of known) if (this.hasAttribute(key)) fixed[key] = this.getAttribute(key) ?? "";
      const source = this.#setting?.source ?? digest([level ?? this.game, fixed, this.getAttribute("seed")]);
      if (!answers && this.#resume(engine, source, hadFocus)) return;
      const settings = { ...answers, ...fixed };
      const open = known.filter(({ key, asked }) => asked && !(key in settings));
      if (open.length > 0) {
        this.#content.append(questionCard(words, title, open, (given) => this.#start(engine, given)));
        return;
      }
      const seed = this.getAttribute("seed") ?? `${Math.floor(Math.random() * 1e9)}`;
      const about = engine.ask("open", { game: this.game, level, settings, seed });
      this.#show(engine, about, this.#shelf.begin(source, about.level, about.seed, answers ?? {}), hadFocus);
    } catch (fault) {
      this.#content.replaceChildren(faultCard(words, fault));
    }
  }

  /** @type {(engine: Engine, source: string, takesFocus: boolean) => boolean} */
  #resume(engine, source, takesFocus) {
    const shelf = this.#shelf;
    if (!this.#setting && resumed.has(shelf.name)) return false;
    resumed.add(shelf.name);
    const attempt = shelf.latest(source);
    // Old results with no way on would be a trap for someone who has come to play.
    const showsResults = this.#setting || this.hasAttribute("repeatable") || isReturn();
    if (attempt?.level === undefined || (attempt.cover.result && !showsResults)) return false;
    const { level, entries, cover } = attempt;
    engine.goOnFrom(entries[entries.length - 1]?.[0] ?? 0);
    let about;
    try {
      about = engine.ask("open", { level, seed: cover.seed, entries });
    } catch {
      // It stays on the shelf, and is sent back with the others.
      return false;
    }
    this.#show(engine, about, attempt.claim(), takesFocus);
    return true;
  }

  /** @type {(engine: Engine, about: import("./engine.js").Description, attempt: Attempt, takesFocus: boolean) => void} */
  #show(engine, about, attempt, takesFocus) {
    const game = new Game(engine, about, {
      onRecords: () => attempt.append(engine.ask("records", { from: attempt.entries.length }).entries),
      onEnd: () => this.#finish(play),
      extras: () => [...this.#downloads(play), ...this.#anotherAnswer(play)],
      takesNotes: this.hasAttribute("downloadable"),
      asksBeforeTheEnd: this.#setting?.isTask ?? false,
    });
    if (this.hasAttribute("titles-page")) document.title = game.title;
    /** @type {Play} */
    const play = (this.#play = { game, attempt });
    this.#showBoard(play, takesFocus);
    if (attempt.cover.result) this.#showResults(play, attempt.cover.result);
    else void rehearse(game);
  }

  /** @type {(play: Play, takesFocus: boolean) => void} */
  #showBoard({ game, attempt }, takesFocus) {
    this.#content.replaceChildren(game.element);
    if (attempt.cover.result) game.freeze();
    game.stage.start();
    game.refresh();
    game.stage.draw();
    if (takesFocus) game.stage.canvas.focus({ preventScroll: true });
  }

  /** A campaign has its own, for all levels. @param {Play} play */
  #downloads({ game, attempt }) {
    if (!this.hasAttribute("downloadable") || this.#setting) return [];
    const { words, about, title } = game;
    const all = [
      button(words.tr("Download the play"), () =>
        download(`${about.game}-play-${attempt.cover.seed}.json`, this.transcript()),
      ),
    ];
    const count = this.#shelf.played().length;
    if (count > (attempt.entries.length > 0 ? 1 : 0))
      all.push(
        button(words.tr("Download all plays ({count})", { count }), () => downloadPlays(title, this.#shelf)),
      );
    return all;
  }

  /** For a wrong age, or the next child. @param {Play} play */
  #anotherAnswer({ game, attempt }) {
    const [key] = Object.keys(attempt.cover.answers);
    const askAgain = () => {
      attempt.change({ isLeft: true });
      this.#start(game.engine, {});
    };
    return key === undefined
      ? []
      : [
          button(
            key === "age" ? game.words.tr("Another age") : game.words.tr("Change the settings"),
            askAgain,
          ),
        ];
  }

  /** @param {Play} play */
  #finish(play) {
    const { game, attempt } = play;
    if (attempt.cover.result) return this.#showResults(play, attempt.cover.result);
    const { status, moves, milliseconds, usedUndo, usedHints } = game.report;
    const won = status === "won";
    const detail = {
      game: game.about.game,
      won,
      result: won ? 1 : 0,
      moves,
      seconds: Math.round(milliseconds / 1000),
      usedUndo,
      usedHints,
      summary: game.report.summary,
      seed: attempt.cover.seed,
    };
    attempt.change({ result: { ...detail } });
    this.#showResults(play, detail);
    this.dispatchEvent(new CustomEvent("finished", { detail, bubbles: true, composed: true }));
  }

  /** @type {(play: Play, result: import("./cards.js").Result) => void} */
  #showResults(play, result) {
    const { game, attempt } = play;
    const { words } = game;
    const buttons = [
      button(words.tr("See the board"), () => this.#showBoard(play, true)),
      ...this.#downloads(play),
    ];
    const leaveNote = () => {
      this.#showBoard(play, false);
      game.askForNote(() => this.#showResults(play, result));
    };
    if (this.hasAttribute("downloadable")) buttons.splice(1, 0, button(words.tr("Leave a note"), leaveNote));
    // In a campaign, the next level is the way on.
    if (this.hasAttribute("repeatable"))
      buttons.push(
        ...this.#anotherAnswer(play),
        button(
          words.tr("Play again"),
          () => this.#start(game.engine, attempt.cover.answers),
          this.#setting ? "" : "primary",
        ),
      );
    const hadFocus = this.matches(":focus-within");
    const results = resultCard(words, result, buttons, game.about);
    if (store.hasRefused)
      results.append(
        make(
          "p",
          { class: "refusal" },
          words.tr("This browser does not keep your play. It is lost if you leave the page."),
        ),
      );
    game.stage.stop();
    this.#content.replaceChildren(results);
    if (hadFocus) results.querySelector("h2")?.focus({ preventScroll: true });
  }
}
