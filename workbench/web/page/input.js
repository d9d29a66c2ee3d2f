// Passes the pointer and the keys on to the game's view. The numbers are those of `domain/scene/view.hpp`.

const [DOWN, MOVE, UP, LEAVE] = [0, 1, 2, 4];
const RIGHT_BUTTON = 2;
/** @type {Record<string, number | undefined>} */
const KEYS = {
  ArrowLeft: 1,
  ArrowRight: 2,
  ArrowUp: 3,
  ArrowDown: 4,
  Enter: 5,
  " ": 6,
  Delete: 7,
  Backspace: 7,
  Escape: 8,
};
/** In CSS pixels. Where pieces are smaller, fingers pan and zoom, and only a tap reaches the game. */
const SMALLEST_PIECE = 24;
const TAP_SLACK = 10;

/** @typedef {import("./stage.js").Point} Point */

export class Input {
  /** Whether a tap stands for the right button. */
  tapsRight = false;
  /** The board can only be looked at. */
  isFrozen = false;
  #engine;
  #stage;
  #pieceSize;
  #onChange;
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  #travelled = 0;
  /** A page cannot ask for the keyboard's layout, so this goes by the latest letter. */
  #isLayoutLatin = true;

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {import("./stage.js").Stage} stage
   * @param {number} pieceSize
   * @param {() => void} onChange
   */
  constructor(engine, stage, pieceSize, onChange) {
    this.#engine = engine;
    this.#stage = stage;
    this.#pieceSize = pieceSize;
    this.#onChange = onChange;
    const { canvas } = stage;
    canvas.addEventListener("pointerdown", (event) => this.#onPointer(event, DOWN));
    canvas.addEventListener("pointermove", (event) => this.#onPointer(event, MOVE));
    canvas.addEventListener("pointerup", (event) => this.#onPointer(event, UP));
    canvas.addEventListener("pointercancel", (event) => this.#onPointer(event, LEAVE));
    canvas.addEventListener("pointerleave", (event) => this.#onPointer(event, LEAVE));
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener("keydown", (event) => this.#onKey(event));
    canvas.addEventListener("wheel", (event) => this.#onWheel(event), { passive: false });
  }

  get #isTooFine() {
    return this.#pieceSize * this.#stage.fittedScale < SMALLEST_PIECE;
  }

  /** @type {(phase: number, event: PointerEvent) => void} */
  #send(phase, event) {
    if (this.isFrozen) return;
    const { x, y } = this.#stage.toScene(event);
    const button = event.pointerType === "touch" && this.tapsRight ? RIGHT_BUTTON : event.button;
    this.#engine.ask("pointer", {
      phase,
      x: Math.round(16 * x),
      y: Math.round(16 * y),
      button: Math.max(0, button),
    });
    phase === MOVE || phase === LEAVE ? this.#stage.drawSoon() : this.#onChange();
  }

  /** @type {(event: PointerEvent, phase: number) => void} */
  #onPointer(event, phase) {
    if (event.button > RIGHT_BUTTON) return;
    if (phase === DOWN && event.isTrusted) this.#stage.canvas.setPointerCapture(event.pointerId);
    if (event.pointerType === "touch" && this.#isTooFine) this.#onFinger(event, phase);
    else if (event.isPrimary) this.#send(phase, event);
  }

  /** @type {(event: PointerEvent, phase: number) => void} */
  #onFinger(event, phase) {
    const before = this.#fingers.get(event.pointerId);
    this.#fingers.delete(event.pointerId);
    const [other] = this.#fingers.values();
    if (phase === DOWN) this.#travelled = other ? Infinity : 0;
    if (phase === UP && this.#travelled < TAP_SLACK)
      for (const each of [DOWN, UP, LEAVE]) this.#send(each, event);
    if (phase === UP || phase === LEAVE) return;
    this.#fingers.set(event.pointerId, { x: event.x, y: event.y });
    if (!before) return;
    const shift = { x: event.x - before.x, y: event.y - before.y };
    this.#travelled += Math.hypot(shift.x, shift.y);
    /** @param {Point} point */
    const span = (point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
    other ? this.#stage.zoomBy(span(event) / span(before), other) : this.#stage.zoomBy(1, event, shift);
  }

  /** @param {WheelEvent} event */
  #onWheel(event) {
    if (!this.#isTooFine) return;
    event.preventDefault();
    this.#stage.zoomBy(event.deltaY < 0 ? 1.25 : 0.8, event);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const key = KEYS[event.key];
    // Longer values are names, such as "Dead" or "Tab".
    const typed = key === undefined && !/^[A-Z]\w/.test(event.key) ? event.key : "";
    if (/[\p{L}\p{M}]/u.test(typed)) this.#isLayoutLatin = /\p{Script=Latin}/u.test(typed);
    const position = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1] ?? "";
    if (event.altKey || (key === undefined && typed === "" && position === "")) return;
    const press = {
      key: key ?? 0,
      typed: typed.codePointAt(0) ?? 0,
      position: key === undefined ? (position.toLowerCase().codePointAt(0) ?? 0) : 0,
      latin: this.#isLayoutLatin,
      shift: event.shiftKey,
      control: event.ctrlKey || event.metaKey,
    };
    // Or the page around would scroll whenever the game has no use for one.
    if (!press.control && (event.key === " " || event.key.startsWith("Arrow"))) event.preventDefault();
    if (this.isFrozen || !this.#engine.ask("key", press).used) return;
    event.preventDefault();
    this.#onChange();
  }
}
