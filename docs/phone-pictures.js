// For make-pictures: three screens of a phone, written to the current folder.

import {
  exported,
  launch,
  phone,
  playerOn,
  tap,
  visit,
  winByTouch,
  winningPlaces,
} from "../tests/web/support.js";

const browser = await launch();
/** @type {[string, number, number][]} The game, the age, and how many taps to make. */
const screens = [
  ["mahjong", 6, 1],
  ["mahjong", 6, Infinity],
  ["onetouch", 12, 6],
];
for (const [index, [game, age, taps]] of screens.entries()) {
  await visit(browser, exported(game, "--set", `age=${age}`, "--seed", 3), phone, async (page) => {
    const player = await playerOn(page);
    if (taps === Infinity) await winByTouch(player);
    else for (const place of (await winningPlaces(player)).slice(0, taps)) await tap(player, place);
    await page.waitForTimeout(400);
    await page.screenshot({ path: `phone-${index}.png` });
  });
}
await browser.close();
