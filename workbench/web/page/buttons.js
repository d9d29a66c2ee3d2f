import { button, make, named, setText, switchingLabel } from "./dom.js";
import { icon } from "./icons.js";
import { paint } from "./painter.js";
import { darkScheme } from "./stage.js";

/** @typedef {import("./engine.js").Report} Report */

/** The buttons of a running game. Each keeps its size, and is disabled rather than hidden. */
export class Buttons {
  #game;
  /** @type {((report: Report) => void)[]} */
  #updates = [];

  /** @param {import("./game.js").Game} game */
  constructor(game) {
    this.#game = game;
    this.element = make(
      "div",
      { class: "buttons" },
      ...this.#tools(),
      ...this.#modes(),
      make("div", { class: "together" }, ...this.#history()),
      ...this.#help(),
    );
  }

  /** @param {Report} report */
  follow(report) {
    for (const update of this.#updates) update(report);
  }

  /**
   * One that follows the play. After a click the board has the keys again, but not after Enter.
   * @type {(label: Node | string, act: () => void, update: (own: HTMLButtonElement, report: Report) => void) => HTMLElement}
   */
  add(label, act, update) {
    const element = button(label, act);
    element.addEventListener("click", (event) => {
      if (event.detail > 0 || element.hidden || element.disabled)
        this.#game.stage.canvas.focus({ preventScroll: true });
    });
    this.#updates.push((report) => update(element, report));
    return element;
  }

  /** @type {(label: Node | string, act: () => void, isOn: (report: Report) => boolean) => HTMLElement} */
  #switch(label, act, isOn) {
    const toggle = () => {
      act();
      this.#game.refresh();
    };
    return this.add(label, toggle, (own, report) => own.setAttribute("aria-pressed", `${isOn(report)}`));
  }

  #tools() {
    const { engine, about } = this.#game;
    return about.tools.map(({ id, label }, index) => {
      const { width, height, end } = engine.ask("icon", { tool: id, dark: darkScheme.matches });
      const picture = make("canvas", { width: "96", height: "96" });
      paint(picture, new DOMMatrix().scale(96 / width, 96 / height), engine.numbers(0, end));
      const stock = make("span");
      const pick = () => engine.ask("tool", { tool: id });
      const own = this.#switch(
        make("span", { class: "tool" }, picture, stock),
        pick,
        ({ tool }) => tool === id,
      );
      this.#updates.push((report) => {
        const text = `${report.stocks[index] ?? "∞"}`;
        setText(stock, text);
        stock.style.width ||= `${text.length + 0.5}ch`;
        own.setAttribute("aria-label", `${label}: ${text}`);
      });
      return own;
    });
  }

  #modes() {
    const game = this.#game;
    const { engine, about, words, input } = game;
    const all = [];
    if (about.hasClock) {
      const label = switchingLabel(words.trc("a button that starts the clock", "Run"), words.tr("Pause"));
      const toggle = () => {
        engine.ask("clock", { runs: !game.report.running });
        game.refresh();
      };
      const slowDown = () => engine.ask("slow", { slow: !game.report.isSlow });
      all.push(
        this.add(label.element, toggle, (own, report) => {
          own.className = "primary";
          label.show(report.running ? 1 : 0);
        }),
        this.#switch(words.trc("slow motion", "Slow"), slowDown, ({ isSlow }) => isSlow),
      );
    }
    for (const { button: mouseButton, label } of about.tapModes) {
      const isOn = () => input.tapButton === mouseButton;
      const mode = this.#switch(label, () => (input.tapButton = isOn() ? 0 : mouseButton), isOn);
      mode.className = "for-touch";
      all.push(mode);
    }
    return all;
  }

  #history() {
    /** @type {(command: "undo" | "redo" | "restart", label: string, can: (report: Report) => boolean) => HTMLElement} */
    const travel = (command, label, can) =>
      named(
        this.add(
          icon(command),
          () => this.#game.run(command),
          (own, report) => (own.disabled = !can(report)),
        ),
        label,
      );
    /** @param {Report} report */
    const hasBegun = ({ step, running }) => step > 0 || running;
    const { words } = this.#game;
    return [
      travel("undo", words.tr("Undo"), hasBegun),
      travel("redo", words.tr("Redo"), ({ canRedo }) => canRedo),
      travel("restart", words.tr("Restart"), hasBegun),
    ];
  }

  /** The hint, and the game's own actions. */
  #help() {
    const game = this.#game;
    const { about, words } = game;
    const own = about.actions.map(({ label, command }) =>
      this.add(
        label,
        () => game.act(label, command),
        (element, report) => {
          const isOffered = report.offer?.command === command;
          element.disabled = report.status !== "playing" && !isOffered;
          element.classList.toggle("urged", isOffered);
        },
      ),
    );
    if (!about.hasHints) return own;
    const label = switchingLabel(words.tr("Hint"), words.tr("Go back"), words.tr("Go on"));
    /** An offer that has no button of its own takes the place of the hint. @param {Report} report */
    const wayOut = ({ offer }) =>
      about.actions.some(({ command }) => command === offer?.command) ? null : offer;
    const hint = this.add(
      label.element,
      () => game.run(wayOut(game.report)?.command ?? "hint"),
      (element, report) => {
        const other = report.goesBack ? 1 : 2;
        label.show(wayOut(report) ? other : 0);
        element.classList.toggle("urged", wayOut(report) !== null);
        element.disabled = report.status === "won";
      },
    );
    return [hint, ...own];
  }
}
