// A frame paints only what has changed, and a page rehearses its first moves.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  commandsOf,
  embedding,
  exported,
  launch,
  ludolog,
  phone,
  playerOn,
  sample,
  visit,
} from "./support.js";
import { solutionOf, tours } from "./tours.js";

const browser = await launch();
after(() => browser.close());

/** Runs in the page. Two elements share a clock and a pointer, and the second paints each frame from nothing. */
async function framesOf({ level, commands }) {
  let now = 0;
  performance.now = () => now;
  const elements = [0, 1].map(() => document.createElement("ludolog-player"));
  for (const element of elements) {
    for (const [key, value] of Object.entries({ level, seed: 1, style: "position: absolute; top: 0" }))
      element.setAttribute(key, value);
  }
  document.body.replaceChildren(...elements);
  await Promise.all(elements.map(({ ready }) => ready));
  const canvases = elements.map(({ shadowRoot }) => shadowRoot.querySelector(".game > canvas"));
  const { width, height } = canvases[0];
  // A browser smooths an edge differently where a patch cuts it, so a pixel may be like its neighbours.
  const furthestOff = (patched, whole) => {
    const lightOf = (data, at) => (at % 4 === 3 ? data[at] : (data[at] * data[at | 3]) / 255);
    let worst = 0;
    for (let at = 0; at < whole.length; ++at) {
      if (patched[at] === whole[at]) continue;
      const near = [-width, 0, width]
        .flatMap((row) => [row - 1, row, row + 1].map((way) => lightOf(whole, at + 4 * way)))
        .filter(Number.isFinite);
      const own = lightOf(patched, at);
      worst = Math.max(worst, own - Math.max(...near), Math.min(...near) - own);
    }
    return worst;
  };
  const frames = [];
  let before;
  for (const [index, command] of commands.entries()) {
    for (const element of elements) element.run(command);
    for (const [step, wait] of [0, 90, 2000].entries()) {
      now += wait;
      const at = { clientX: 40 + ((97 * index + 41 * step) % 280), clientY: 200 + ((53 * index) % 200) };
      for (const canvas of canvases)
        canvas.dispatchEvent(new PointerEvent("pointermove", { pointerType: "mouse", ...at }));
      canvases[1].dispatchEvent(new Event("contextrestored"));
      await new Promise(requestAnimationFrame);
      const [patched, whole] = canvases.map(
        (canvas) => canvas.getContext("2d").getImageData(0, 0, width, height).data,
      );
      const hasChanged = before !== undefined && whole.some((value, at) => value !== before[at]);
      const worst = furthestOff(patched, whole);
      frames.push({ where: `${wait} ms after ${command}`, worst, hasChanged });
      before = whole;
    }
  }
  return frames;
}

const firstMovesOf = (file) => [file, [...solutionOf(file).slice(0, 4), "hint", "undo", "undo", "restart"]];
const plays = {
  floodpipe: firstMovesOf(sample("floodpipe")),
  magnets: tours.magnets,
  mahjong: firstMovesOf(sample("mahjong", 5)),
  onetouch: firstMovesOf(tours.onetouch[0]),
  treasure: [sample("treasure"), ["dig 0 0", "dig 3 3", "hint", "dig 4 1", "undo"]],
  duel: [sample("duel"), ["opponent strong", "hint", "hint", "resign", "undo"]],
  puzzlescript: [tours.puzzlescript[0], ["move up", "hint", "move down", "move right", "undo"]],
};

// The smallest element, in a browser that is zoomed out.
const coarse = { viewport: { width: 480, height: 320 }, deviceScaleFactor: 0.5 };

for (const [game, [file, commands]] of Object.entries(plays)) {
  for (const [name, device] of Object.entries({ phone, coarse })) {
    test(`patches leave ${game} as it looks when painted whole: ${name}`, () =>
      visit(browser, embedding(""), device, async (page) => {
        const level = ludolog(["convert", file, "-", "--to", "level"]);
        const frames = await page.evaluate(framesOf, { level, commands });
        assert.ok(frames.filter(({ hasChanged }) => hasChanged).length >= 3);
        for (const { where, worst } of frames) assert.ok(worst <= 24, `${where}: off by ${worst} of 255`);
      }));
  }
}

for (const game of ["mahjong", "onetouch"]) {
  test(`a rehearsal of ${game} makes moves, but none in the play`, () =>
    visit(browser, embedding(""), phone, async (page) => {
      await page.addInitScript(() => {
        const parse = JSON.parse;
        window.steps = [];
        JSON.parse = (text) => {
          const value = parse(text);
          if (value?.summary !== undefined) window.steps.push(value.step);
          return value;
        };
      });
      await page.goto(exported(game, "--set", "age=12", "--seed", 1));
      const player = await playerOn(page);
      await page.waitForFunction(() => window.steps.some((step) => step > 0));
      assert.deepEqual(await commandsOf(player), []);
      const keys = await page.evaluate(() => Object.keys(localStorage));
      assert.deepEqual(
        keys.filter((key) => key.includes(" steps ")),
        [],
      );
    }));
}
