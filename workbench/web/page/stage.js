import { make } from "./dom.js";
import { paint } from "./painter.js";

/** @typedef {{x: number, y: number}} Point */

const LARGEST_ZOOM = 12;
export const darkScheme = matchMedia("(prefers-color-scheme: dark)");

/** The canvas: it fits, zooms and paints the scene, and asks for a frame only while something moves. */
export class Stage {
  canvas = make("canvas", { tabindex: "0", role: "application" });
  /** Whether an animation is under way. */
  isMoving = false;
  /** Its size at the last frame. */
  room = "";
  #backdrop = make("canvas");
  #engine;
  #afterFrame;
  #scene = { width: 1, height: 1 };
  #zoom = 1;
  /** From the middle of the canvas to that of the scene, in CSS pixels. */
  #pan = { x: 0, y: 0 };
  /** The placement of the last frame. */
  #paintedAt = "";
  #frame = 0;
  #timer = 0;
  #watcher = new ResizeObserver(() => this.draw());

  /**
   * @param {import("./engine.js").Engine} engine
   * @param {(records: number) => void} afterFrame
   */
  constructor(engine, afterFrame) {
    this.#engine = engine;
    this.#afterFrame = afterFrame;
    this.start();
    // A browser that is short of memory may take a canvas's pixels away.
    for (const canvas of [this.canvas, this.#backdrop]) {
      canvas.addEventListener("contextrestored", () => {
        this.#paintedAt = "";
        if (this.canvas.isConnected) this.drawSoon();
      });
    }
  }

  #onScheme = () => this.drawSoon();

  start() {
    this.#watcher.observe(this.canvas);
    darkScheme.addEventListener("change", this.#onScheme);
  }

  stop() {
    darkScheme.removeEventListener("change", this.#onScheme);
    this.#watcher.disconnect();
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    this.#frame = 0;
  }

  /** What the engine has to know to draw. */
  get look() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    const [columns, rows] = [width, height].map((side) => Math.max(1, Math.round(side * devicePixelRatio)));
    return { dark: darkScheme.matches, width, height, columns, rows };
  }

  get isZoomed() {
    return this.#zoom > 1;
  }

  /** CSS pixels for each unit of the scene, before any zoom. */
  get fittedScale() {
    return Math.min(
      this.canvas.clientWidth / this.#scene.width,
      this.canvas.clientHeight / this.#scene.height,
    );
  }

  /** A point of the scene is drawn at `corner` + `scale` × point, within the canvas. */
  #placement() {
    const scale = this.fittedScale * this.#zoom;
    /** @type {(pan: number, room: number, size: number) => number} */
    const within = (pan, room, size) => {
      const slack = Math.max(0, size * scale - room) / 2;
      return Math.min(slack, Math.max(-slack, pan));
    };
    const { clientWidth, clientHeight } = this.canvas;
    const { width, height } = this.#scene;
    this.#pan = { x: within(this.#pan.x, clientWidth, width), y: within(this.#pan.y, clientHeight, height) };
    const corner = {
      x: (clientWidth - width * scale) / 2 + this.#pan.x,
      y: (clientHeight - height * scale) / 2 + this.#pan.y,
    };
    return { scale, corner };
  }

  /** @type {(client: Point) => Point} */
  toScene(client) {
    const { scale, corner } = this.#placement();
    const room = this.canvas.getBoundingClientRect();
    const stretch = this.canvas.clientWidth / room.width;
    return {
      x: ((client.x - room.x) * stretch - corner.x) / scale,
      y: ((client.y - room.y) * stretch - corner.y) / scale,
    };
  }

  /** @param {import("./engine.js").Box} box */
  toClient(box) {
    const { scale, corner } = this.#placement();
    const room = this.canvas.getBoundingClientRect();
    return new DOMRect(
      room.x + corner.x + box.x * scale,
      room.y + corner.y + box.y * scale,
      box.width * scale,
      box.height * scale,
    );
  }

  /** @type {(factor: number, around: Point, shift?: Point) => void} */
  zoomBy(factor, around, shift = { x: 0, y: 0 }) {
    const room = this.canvas.getBoundingClientRect();
    const zoom = Math.min(LARGEST_ZOOM, Math.max(1, this.#zoom * factor));
    const offset = { x: around.x - room.x - room.width / 2, y: around.y - room.y - room.height / 2 };
    const growth = zoom / this.#zoom;
    this.#pan = {
      x: offset.x + (this.#pan.x - offset.x) * growth + shift.x,
      y: offset.y + (this.#pan.y - offset.y) * growth + shift.y,
    };
    this.#zoom = zoom;
    this.drawSoon();
  }

  /** @param {import("./engine.js").Box} box */
  keepInSight(box) {
    const wanted = this.toClient(box);
    const room = this.canvas.getBoundingClientRect();
    /** @type {(before: number, after: number) => number} */
    const nudge = (before, after) =>
      before + after > 0 ? (before - after) / 2 : Math.max(0, before) - Math.max(0, after);
    this.#pan.x += nudge(room.left - wanted.left, wanted.right - room.right);
    this.#pan.y += nudge(room.top - wanted.top, wanted.bottom - room.bottom);
  }

  drawSoon() {
    this.#frame ||= requestAnimationFrame(() => this.draw());
  }

  draw() {
    cancelAnimationFrame(this.#frame);
    clearTimeout(this.#timer);
    this.#frame = 0;
    const { look } = this;
    this.room = `${look.width}×${look.height}`;
    let frame = this.#engine.ask("draw", { afresh: false, ...look });
    this.#scene = frame;
    const { scale, corner } = this.#placement();
    const ratio = devicePixelRatio;
    const { columns: width, rows: height } = look;
    const placement = new DOMMatrix([
      scale * ratio,
      0,
      0,
      scale * ratio,
      Math.round(corner.x * ratio),
      Math.round(corner.y * ratio),
    ]);
    const paintsAt = `${width} ${height} ${placement}`;
    // Patches only mend a picture that is still there, and in the same place.
    if (paintsAt !== this.#paintedAt && !frame.isWhole)
      frame = this.#engine.ask("draw", { afresh: true, ...look });
    this.#paintedAt = paintsAt;

    for (const canvas of [this.canvas, this.#backdrop])
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    paint(this.#backdrop, placement, this.#engine.numbers(0, frame.backdropEnd));
    paint(this.canvas, placement, this.#engine.numbers(frame.backdropEnd, frame.end), this.#backdrop);

    this.isMoving = frame.changesAt !== null;
    const wait = (frame.changesAt ?? Infinity) - this.#engine.now();
    if (wait < 20) this.drawSoon();
    else if (this.isMoving) this.#timer = window.setTimeout(() => this.drawSoon(), wait);
    this.#afterFrame(frame.records);
  }
}
