// A browser compiles code when it is first used, which would make the first taps the slowest.

import { DOWN, LEAVE, sixteenthsOf, UP } from "./input.js";

const MOVES = 3;
/** In milliseconds. A real tap has to wait for a rehearsal. */
const LONGEST = 40;

/**
 * Makes a few moves in a copy of the play, and draws them for nobody.
 * @param {import("./engine.js").Engine} engine
 * @param {import("./engine.js").Description} about
 * @param {object} look
 */
export function rehearse(engine, about, look) {
  const endsAt = performance.now() + LONGEST;
  const copy = engine.copy();
  const draw = () => copy.ask("draw", { afresh: false, ...look });
  const { width, height, records } = draw();
  const anywhere = [{ x: 0, y: 0, width, height }];
  for (let move = 0; move < MOVES && performance.now() < endsAt; ++move) {
    // Where a swipe moves, any tap does, and the choices may take long to find.
    const { boxes } = about.gesture === "swipes" ? { boxes: [] } : copy.ask("choice");
    for (const box of boxes.length > 0 ? boxes : anywhere) {
      const at = sixteenthsOf({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
      copy.ask("pointer", { phases: [DOWN, UP, LEAVE], button: 0, ...at });
      copy.ask("report");
      draw();
    }
    copy.ask("records", { from: records });
    // To the middle of the move's animation, and past its end.
    for (const wait of [100, 1000]) {
      copy.goOnFrom(copy.now() + wait);
      draw();
    }
  }
  copy.ask("close");
}
