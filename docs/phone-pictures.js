// For make-pictures: four screens of a phone, written to the current folder.

import {
  exported,
  launch,
  phone,
  playerOn,
  runOn,
  sample,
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
await visit(browser, exported(sample("duel", 2), "--seed", 8), phone, async (page) => {
  const turn = ["set 1 to 1", "set 2 to 2", "set 1 to 3", "set 2 to 6", "finish"];
  await runOn(await playerOn(page), ["opponent person", ...Array(8).fill(turn).flat()]);
  await page.keyboard.press("Enter");
  await page.waitForTimeout(1000);
  await page.screenshot({ path: `phone-${screens.length}.png` });
});
await browser.close();
