import { Buttons } from "./buttons.js";
import { confirmCard, helpCard, noteCard } from "./cards.js";
import { button, make, named, setText, switchingLabel } from "./dom.js";
import { icon } from "./icons.js";
import { Input } from "./input.js";
import { Stage } from "./stage.js";
import { store } from "./store.js";

/**
 * @typedef {import("./engine.js").Report} Report
 * @typedef {object} GameHost
 * @property {() => void} onRecords The play has more.
 * @property {() => void} onEnd It is won, or the player is done with it.
 * @property {() => HTMLElement[]} extras More buttons for the help.
 * @property {boolean} takesNotes
 * @property {boolean} asksBeforeTheEnd
 */

/**
 * The screen of a game: the board, a line above and below it, and the buttons.
 *
 * Nothing on it moves during a game, so a second tap finds the same thing under the finger as the first.
 * Finish appears where there was only text.
 */
export class Game {
  #host;
  #buttons;
  #wasMoving = false;
  #status = make("p", { class: "status", role: "status" });
  #advice = make("p", { class: "advice", "aria-live": "polite" });
  #spoken = make("p", { class: "unseen", "aria-live": "polite" });

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {import("./engine.js").Description} about
   * @param {import("./words.js").Words} words
   * @param {GameHost} host
   */
  constructor(engine, about, words, host) {
    this.engine = engine;
    this.about = about;
    this.words = words;
    this.#host = host;
    this.stage = new Stage(engine, (records) => this.#afterFrame(records));
    this.input = new Input(engine, this.stage, about.pieceSize, () => this.refresh());
    this.report = engine.ask("report");
    this.#buttons = new Buttons(this);

    this.title = about.title || words.translate(about.gameTitle);
    this.stage.canvas.setAttribute(
      "aria-label",
      `${this.title}. ${words.rules(about.game, about.rules).join(" ")}`,
    );
    const heading = make("h1", {}, this.title, make("small", {}, about.author && ` · ${about.author}`));
    const help = named(
      button("?", () => this.#showHelp()),
      words.help,
    );
    this.element = make(
      "div",
      { class: "game" },
      make("header", {}, heading, this.#status, make("div", { class: "round" }, ...this.#noteButton(), help)),
      this.stage.canvas,
      make("div", { class: "notice" }, this.#advice, this.#finishButton()),
      this.#buttons.element,
      this.#spoken,
    );
  }

  /** @param {string} command */
  run(command) {
    this.engine.ask("run", { command });
    this.refresh();
  }

  /**
   * Asks first if it would lose the game.
   * @type {(label: string, command: string) => void}
   */
  act(label, command) {
    if (!this.engine.ask("foresee", { command }).loses) return this.run(command);
    this.confirm(this.words.reallyLose, label, () => this.run(command));
  }

  /** @type {(question: string, yes: string, onYes: () => void) => void} */
  confirm(question, yes, onYes) {
    this.#cover((close) => confirmCard(this.words, question, yes, () => (close(), onYes()), close));
  }

  pause() {
    this.engine.ask("clock", { runs: false });
    this.refresh();
  }

  /** From now on the board can be looked at, and no more. */
  freeze() {
    this.input.isFrozen = this.#buttons.element.inert = true;
    this.refresh();
  }

  /** Shows the play as it is now. */
  refresh() {
    const { records } = this.report;
    const report = (this.report = this.engine.ask("report"));
    if (report.records !== records) this.#host.onRecords();
    // A running clock changes the line every second, which a screen reader should not follow.
    this.#status.setAttribute("aria-live", report.running ? "off" : "polite");
    setText(this.#status, this.words.summary(this.about.game, report));
    setText(
      this.#advice,
      report.message ? this.words.message(this.about.game, report.message) : this.#standing(),
    );
    this.#advice.className = `advice ${report.message?.kind ?? ""}`;
    setText(this.#spoken, this.words.translate(report.spoken));
    this.element.dataset.status = report.status;
    this.#buttons.follow(report);
    if (report.focus) this.stage.keepInSight(report.focus);
    if (this.element.isConnected) this.stage.drawSoon();
  }

  /** What to do, while there is nothing else to say. */
  #standing() {
    const { words, report, about } = this;
    if (this.input.isFrozen) return "";
    const way = about.actions.find(({ command }) => command === report.offer?.command);
    if (report.status === "lost")
      return way ? words.wayOrFinish(words.translate(way.label)) : words.undoOrFinish;
    if (report.offer)
      return `${words.translate(report.offer.text)} ${words.press(way ? words.translate(way.label) : words.goOn)}`;
    return store.hasRefused ? words.notKept : words.rules(about.game, about.rules)[0];
  }

  /** @param {number} records */
  #afterFrame(records) {
    const hasStopped = this.#wasMoving && !this.stage.isMoving;
    this.#wasMoving = this.stage.isMoving;
    // The summary waits for the end of an animation.
    if (records !== this.report.records || hasStopped) this.refresh();
    else if (
      this.report.status === "won" &&
      !this.stage.isMoving &&
      !this.input.isFrozen &&
      !this.element.inert
    )
      this.#host.onEnd();
  }

  #finishButton() {
    const { words } = this;
    const label = switchingLabel(words.finish, words.results);
    const finish = () =>
      this.#host.asksBeforeTheEnd && !this.input.isFrozen
        ? this.confirm(words.reallyFinish, words.finish, this.#host.onEnd)
        : this.#host.onEnd();
    return this.#buttons.add(label.element, finish, (own, report) => {
      label.show(this.input.isFrozen ? 1 : 0);
      own.hidden = report.status !== "lost" && !this.input.isFrozen;
    });
  }

  #noteButton() {
    if (!this.#host.takesNotes) return [];
    const own = this.#buttons.add(
      icon("note"),
      () => this.askForNote(),
      (element, { note }) => element.classList.toggle("noted", note !== ""),
    );
    return [named(own, this.words.leaveNote)];
  }

  /** A note is the name of its step. @param {() => void} [onClose] */
  askForNote(onClose) {
    this.#cover((close) => {
      const { step, note } = this.report;
      let [kept, typed, timer] = [note, note, 0];
      // Each version is a record, so not each letter makes one.
      const keep = () => {
        clearTimeout(timer);
        if (typed !== kept) this.run(`name ${step} ${(kept = typed)}`);
      };
      /** @param {string} text */
      const onChange = (text) => {
        typed = text;
        clearTimeout(timer);
        timer = window.setTimeout(keep, 1000);
      };
      this.#keepTyping = keep;
      return noteCard(this.words, step, note, onChange, close);
    }, onClose);
  }

  #keepTyping = () => {};

  /** For a page that may not be seen again: records what is still under way. */
  settle() {
    this.#keepTyping();
    if (this.report.running) this.pause();
  }

  #showHelp() {
    const rules = this.words.rules(this.about.game, this.about.rules);
    this.#cover((close) => helpCard(this.words, rules, close, this.#host.extras()));
  }

  /**
   * Stops the clock, and puts a card over the game until that is closed.
   * @param {(close: () => void) => HTMLElement} makeCard
   * @param {() => void} [onClose]
   */
  #cover(makeCard, onClose) {
    this.pause();
    const close = () => {
      this.#keepTyping();
      own.remove();
      this.element.inert = false;
      this.stage.canvas.focus({ preventScroll: true });
      this.stage.drawSoon();
      onClose?.();
    };
    const own = makeCard(close);
    own.addEventListener("keydown", (event) => event.key === "Escape" && close());
    this.element.nextElementSibling?.remove();
    this.element.inert = true;
    this.element.after(own);
    (own.querySelector("textarea") ?? own.querySelector("h2"))?.focus({ preventScroll: true });
  }
}
