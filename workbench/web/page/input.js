// Passes the pointer and the keys on to the game's view. The numbers are those of `domain/scene/input.hpp`.

export const [DOWN, MOVE, UP, LEAVE] = [0, 1, 2, 4];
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
/** In CSS pixels. Where pieces are smaller, the board can be zoomed. */
const SMALLEST_PIECE = 24;
const TAP_SLACK = 10;

/** @typedef {import("./stage.js").Point} Point */

/** The engine takes whole numbers only. @param {Point} point */
export const sixteenthsOf = ({ x, y }) => ({ x: Math.round(16 * x), y: Math.round(16 * y) });

export class Input {
  /** The mouse button that a tap stands for. */
  tapButton = 0;
  /** The board can only be looked at. */
  isFrozen = false;
  #engine;
  #stage;
  #about;
  #onChange;
  /** @type {Map<number, Point>} */
  #fingers = new Map();
  #travelled = 0;
  /** A page cannot ask for the keyboard's layout, so this goes by the latest letter. */
  #isLayoutLatin = true;

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {import("./stage.js").Stage} stage
   * @param {import("./engine.js").Description} about
   * @param {() => void} onChange
   */
  constructor(engine, stage, about, onChange) {
    this.#engine = engine;
    this.#stage = stage;
    this.#about = about;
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
    // Or Safari would take a pinch for the page.
    canvas.addEventListener(
      "touchmove",
      (event) => this.isTooFine && event.touches.length > 1 && event.cancelable && event.preventDefault(),
      { passive: false },
    );
  }

  /** A game without a size of piece lays itself out for its room. */
  get isTooFine() {
    const size = this.#about.pieceSize * this.#stage.fittedScale;
    return size > 0 && size < SMALLEST_PIECE;
  }

  /** Whether the game follows one finger all the way. Otherwise it gets only taps, and that once they end. */
  get #followsFinger() {
    const { gesture } = this.#about;
    return !this.isFrozen && (gesture === "swipes" || (gesture === "drags" && !this.isTooFine));
  }

  /** Leaves to the browser the touches that the board has no use for. */
  shareTouches() {
    if (!this.isTooFine && this.#stage.isZoomed) this.#stage.zoomBy(0, { x: 0, y: 0 });
    const unused = this.isTooFine ? "pan-x pan-y" : "manipulation";
    this.#stage.canvas.style.touchAction = this.#followsFinger || this.#stage.isZoomed ? "none" : unused;
  }

  /** @type {(event: PointerEvent, ...phases: number[]) => void} */
  #send(event, ...phases) {
    if (this.isFrozen) return;
    const button = event.pointerType === "mouse" ? event.button : this.tapButton;
    const at = { ...sixteenthsOf(this.#stage.toScene(event)), button: Math.max(0, button) };
    this.#engine.ask("pointer", { phases, ...at });
    phases.includes(DOWN) || phases.includes(UP) ? this.#onChange() : this.#stage.drawSoon();
  }

  /** @type {(event: PointerEvent, phase: number) => void} */
  #onPointer(event, phase) {
    if (event.button > RIGHT_BUTTON) return;
    if (phase === DOWN && event.isTrusted) this.#stage.canvas.setPointerCapture(event.pointerId);
    if (event.pointerType === "mouse") this.#send(event, phase);
    else this.#onFinger(event, phase);
  }

  /** @type {(event: PointerEvent, phase: number) => void} */
  #onFinger(event, phase) {
    const before = this.#fingers.get(event.pointerId);
    this.#fingers.delete(event.pointerId);
    const [other] = this.#fingers.values();
    if (phase === DOWN) this.#travelled = other ? Infinity : 0;
    // A second finger calls off what the first has begun.
    if (this.#followsFinger) this.#send(event, this.#travelled === Infinity ? LEAVE : phase);
    else if (phase === UP && before && this.#travelled < TAP_SLACK) this.#send(event, DOWN, UP, LEAVE);
    if (phase === DOWN || (phase === MOVE && before))
      this.#fingers.set(event.pointerId, { x: event.x, y: event.y });
    if (phase !== MOVE || !before) return;
    const shift = { x: event.x - before.x, y: event.y - before.y };
    this.#travelled += Math.hypot(shift.x, shift.y);
    if (!this.isTooFine) return;
    /** @param {Point} point */
    const span = (point) => Math.max(1, Math.hypot(point.x - other.x, point.y - other.y));
    if (other) this.#stage.zoomBy(span(event) / span(before), other);
    else if (!this.#followsFinger) this.#stage.zoomBy(1, event, shift);
  }

  /** @param {WheelEvent} event */
  #onWheel(event) {
    if (!this.isTooFine) return;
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
