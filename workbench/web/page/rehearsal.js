// A browser compiles code when it is first used, and again when it is used much. Without a rehearsal, the
// first taps would be the slowest.

import { make } from "./dom.js";
import { DOWN, LEAVE, sixteenthsOf, UP } from "./input.js";
import { paint } from "./painter.js";

const MOVES = 12;
/** In milliseconds. */
const LONGEST = 200;

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/**
 * Makes a few moves in a copy of the play, and paints them for nobody. It gives way to the player.
 * @param {import("./game.js").Game} game
 */
export async function rehearse({ engine, about, stage, element }) {
  let isTouched = false;
  for (const type of ["pointerdown", "keydown"])
    element.addEventListener(type, () => (isTouched = true), { once: true, capture: true });
  const copy = engine.copy();
  // The board comes first.
  await new Promise(requestAnimationFrame);
  await nextTask();

  const canvas = make("canvas", { width: "1", height: "1" });
  const draw = () => {
    const frame = copy.ask("draw", { afresh: false, ...stage.look });
    paint(canvas, new DOMMatrix(), copy.numbers(0, frame.end));
    return frame;
  };
  const endsAt = performance.now() + LONGEST;
  const goesOn = () => element.isConnected && !isTouched && performance.now() < endsAt;
  for (let move = 0; move < MOVES && goesOn(); ++move) {
    const { width, height, records } = draw();
    // Where a swipe moves, any tap does, and the choices may take long to find.
    const { boxes } = about.gesture === "swipes" ? { boxes: [] } : copy.ask("choice");
    for (const box of boxes.length > 0 ? boxes : [{ x: 0, y: 0, width, height }]) {
      const at = sixteenthsOf({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
      copy.ask("pointer", { phases: [DOWN, UP, LEAVE], button: 0, ...at });
      copy.ask("report");
      draw();
    }
    copy.ask("records", { from: records });
    // Into the move's animation, and then past its end.
    copy.goOnFrom(copy.now() + 100);
    draw();
    copy.goOnFrom(copy.now() + 1000);
    await nextTask();
  }
  copy.ask("close");
}
