// How soon a page is playable, and how soon a tap is drawn, at a phone's size.

import assert from "node:assert/strict";
import {
  centreOf,
  commandsOf,
  exported,
  launch,
  phone,
  playerOn,
  sample,
  textsOn,
  visit,
  winningPlaces,
} from "../web/support.js";

const browser = await launch();
const told = (times) => {
  times.sort((a, b) => a - b);
  const at = (share) => times[Math.floor(share * times.length)].toFixed(1);
  return `median ${at(0.5)} ms, 95th percentile ${at(0.95)} ms, worst ${times.at(-1).toFixed(1)} ms of ${times.length}`;
};

/** Times each frame's script, with the handlers of the input before it, until the canvas has its pixels. */
function timeFrames() {
  window.taps = [];
  let handling = 0;
  let began = 0;
  let isDown = false;
  for (const type of ["pointerdown", "pointerup"]) {
    addEventListener(type, () => (began = performance.now()), true);
    addEventListener(type, () => (handling += performance.now() - began + 1e-9));
  }
  addEventListener("pointerdown", () => (isDown = true));
  addEventListener("pointerup", () => (isDown = false));
  const request = requestAnimationFrame;
  window.requestAnimationFrame = (draw) =>
    request(() => {
      const start = performance.now();
      draw();
      if (handling === 0 || isDown) return;
      document
        .querySelector("ludolog-player")
        .shadowRoot.querySelector("canvas")
        ?.getContext("2d")
        .getImageData(0, 0, 1, 1);
      window.taps.push(handling + performance.now() - start);
      handling = 0;
    });
}

const fourRows = () => Array.from({ length: 20 }, (_, index) => [1 + (index % 5), 1 + Math.floor(index / 5)]);

/**
 * Two people sacrifice a card a turn, which needs no mana. A duel has no cells, so its places are found by
 * their words. That repaints, which would warm the page up, so it is done on another.
 */
async function duelPlaces(player) {
  const places = [];
  await visit(browser, player.page().url(), phone, async (page) => {
    const scout = await playerOn(page);
    const tapLowest = async (words) => {
      const texts = (await scout.evaluate(textsOn)).filter(({ text }) => words.test(text));
      places.push(texts.reduce((lowest, next) => (next.at[1] > lowest.at[1] ? next : lowest)));
      await page.touchscreen.tap(...places.at(-1).at);
    };
    await tapLowest(/^Another person$/);
    for (let turn = 0; turn < 5; ++turn) {
      for (const words of [/^Show my cards$/, /^\p{L}+$/u, /^Graveyard$/, /^End turn$/])
        await tapLowest(words);
    }
    assert.equal((await commandsOf(scout)).length, 11);
  });
  return places;
}

for (const [what, placesOn] of [
  [["mahjong", "--set", "age=20"], winningPlaces],
  [["onetouch", "--set", "age=20"], winningPlaces],
  [[sample("mahjong", 5)], winningPlaces],
  [["floodpipe", "--set", "width=15", "--set", "height=15"], fourRows],
  [[sample("treasure", 5)], fourRows],
  [[sample("magnets", 13)], fourRows],
  [[sample("duel")], duelPlaces],
  [[sample("puzzlescript"), "--level", 0], fourRows],
]) {
  const [openings, taps] = [[], []];
  for (let seed = 0; seed < 5; ++seed) {
    await visit(browser, exported(...what, "--seed", seed), phone, async (page) => {
      openings.push(
        await page.evaluate(() =>
          document.querySelector("ludolog-player").ready.then(() => performance.now()),
        ),
      );
      const player = await playerOn(page);
      await page.evaluate(timeFrames);
      for (const place of (await placesOn(player)).slice(0, 20)) {
        await page.touchscreen.tap(...(Array.isArray(place) ? await centreOf(player, place) : place.at));
        await page.waitForTimeout(40);
      }
      taps.push(...(await page.evaluate(() => window.taps)));
    });
  }
  console.log(`${what.join(" ")}\n  playable: ${told(openings)}\n  a tap: ${told(taps)}`);
}
await browser.close();
