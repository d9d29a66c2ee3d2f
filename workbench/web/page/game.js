import { Buttons } from "./buttons.js";
import { confirmCard, helpCard, noteCard } from "./cards.js";
import { button, make, named, setText, switchingLabel } from "./dom.js";
import { icon } from "./icons.js";
import { Input } from "./input.js";
import { Stage } from "./stage.js";
import { store } from "./store.js";

const isTouchScreen = matchMedia("(pointer: coarse)");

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
  /** Measuring the lines costs a layout, so it is done only when they or their room have changed. */
  #told = "";
  #status = make("p", { class: "status", role: "status" });
  #advice = make("p", { class: "advice", "aria-live": "polite" });
  #spoken = make("p", { class: "unseen", "aria-live": "polite" });

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {import("./engine.js").Description} about
   * @param {GameHost} host
   */
  constructor(engine, about, host) {
    const { words } = engine;
    this.engine = engine;
    this.about = about;
    this.words = words;
    this.#host = host;
    this.stage = new Stage(engine, (records) => this.#afterFrame(records));
    this.input = new Input(engine, this.stage, about, () => this.refresh());
    this.report = engine.ask("report");
    this.#buttons = new Buttons(this);

    this.title = about.title || about.gameTitle;
    this.stage.canvas.setAttribute("aria-label", `${this.title}. ${about.rules.join(" ")}`);
    const heading = make("h1", {}, this.title, make("small", {}, about.author && ` · ${about.author}`));
    const help = named(
      button("?", () => this.#showHelp()),
      words.tr("How to play"),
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
    this.confirm(this.words.tr("Give this game up?"), label, () => this.run(command));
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
    this.#tell();
    setText(this.#spoken, report.spoken);
    this.element.dataset.status = report.status;
    this.#buttons.follow(report);
    if (report.focus) this.stage.keepInSight(report.focus);
    if (this.element.isConnected) this.stage.drawSoon();
  }

  /** Shows the summary and the advice, in smaller type if they need it. */
  #tell() {
    const { summary, message } = this.report;
    const advice = message?.text ?? this.#standing();
    const told = `${this.stage.room}\n${summary}\n${advice}`;
    if (told === this.#told) return;
    this.#told = told;
    setText(this.#status, summary);
    setText(this.#advice, advice);
    this.#status.className = "status";
    this.#advice.className = `advice ${message?.kind ?? ""}`;
    const spilling = [this.#status, this.#advice].filter(
      (line) => line.scrollWidth > line.clientWidth || line.scrollHeight > line.clientHeight,
    );
    for (const line of spilling) line.classList.add("long");
  }

  /** What to do, while there is nothing else to say. */
  #standing() {
    const { words, report, about } = this;
    if (this.input.isFrozen) return "";
    const button = about.actions.find(({ command }) => command === report.offer?.command)?.label;
    if (report.status === "lost")
      return button
        ? words.tr("Press {button} to play on, or finish here.", { button })
        : words.tr("You can undo and play on, or finish here.");
    if (report.offer)
      return `${report.offer.text} ${words.tr("Press {button}.", { button: button ?? words.tr("Go on") })}`;
    if (store.hasRefused)
      return words.tr("This browser does not keep your play. It is lost if you leave the page.");
    const [goal] = this.#rules();
    const needsZoom = isTouchScreen.matches && this.input.isTooFine && !this.stage.isZoomed;
    return needsZoom ? `${goal} ${words.tr("Pinch to zoom in.")}` : goal;
  }

  #rules() {
    const { words, about } = this;
    const own = isTouchScreen.matches ? about.touchRules : about.rules;
    if (!this.input.isTooFine) return own;
    const zooming = isTouchScreen.matches
      ? words.tr("Pinch to zoom in, and move the board with two fingers.")
      : words.tr("The mouse wheel zooms in.");
    return [...own, zooming];
  }

  /** @param {number} records */
  #afterFrame(records) {
    const hasStopped = this.#wasMoving && !this.stage.isMoving;
    this.#wasMoving = this.stage.isMoving;
    // Both depend on the size at which the board has been drawn.
    this.input.shareTouches();
    this.#tell();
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
    const label = switchingLabel(words.trc("a button that ends a game", "Finish"), words.tr("Results"));
    const finish = () =>
      this.#host.asksBeforeTheEnd && !this.input.isFrozen
        ? this.confirm(
            words.tr("Finish without a win? Your result will be sent."),
            words.trc("a button that ends a game", "Finish"),
            this.#host.onEnd,
          )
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
    return [named(own, this.words.tr("Leave a note"))];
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
    this.#cover((close) => helpCard(this.words, this.#rules(), close, this.#host.extras()));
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
