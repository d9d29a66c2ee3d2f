import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  embedding,
  exported,
  launch,
  phone,
  playerOn,
  positionOf,
  resultsOn,
  sample,
  visit,
} from "./support.js";
import { checkPixels, checkThatNothingMoves, solutionOf, tours } from "./tours.js";

const browser = await launch();
after(() => browser.close());

for (const game of Object.keys(tours)) {
  test(`in ${game} no button moves and the board keeps its size, in each language and at any size`, () =>
    visit(browser, embedding(""), phone, (page) => checkThatNothingMoves(page, game)));

  test(`the board of ${game} is whole and sharp at each width of a phone, in each language`, () =>
    visit(browser, embedding(""), phone, (page) => checkPixels(page, game)));
}

test("two taps on Hint at a dead end go back, and finish nothing", () =>
  visit(browser, exported("dead-end.json", "--lang", "pl"), phone, async (page) => {
    const player = await playerOn(page);
    await player.evaluate((element) => element.run("take 1 2"));
    const hint = player.getByRole("button", { name: "Podpowiedź" });
    const { x, y, width, height } = await hint.boundingBox();
    await hint.tap();
    await page.touchscreen.tap(x + width - 4, y + height / 2);
    assert.equal((await positionOf(player)).status, "playing");
    assert.deepEqual(await resultsOn(page), []);
  }));

test("a button that has only just appeared takes no tap", () =>
  visit(browser, exported("dead-end.json"), phone, async (page) => {
    const player = await playerOn(page);
    const hitsAfter = (press) =>
      player.evaluate((element, press) => {
        const root = element.shadowRoot;
        const buttons = () => [...root.querySelectorAll("button")].filter((each) => each.offsetWidth > 0);
        const hits = () =>
          buttons().filter((each) => {
            const { x, y, width, height } = each.getBoundingClientRect();
            return each.contains(root.elementFromPoint(x + width / 2, y + height / 2));
          });
        for (const animation of root.getAnimations()) animation.finish();
        const before = hits();
        const pressed = before.find((each) => each.innerText === press);
        pressed ? pressed.click() : element.run(press);
        const early = hits().filter((each) => !before.includes(each));
        for (const animation of root.getAnimations()) animation.finish();
        const late = hits().filter((each) => !before.includes(each));
        return [early, late].map((list) => list.map((each) => each.innerText));
      }, press);
    assert.deepEqual(await hitsAfter("take 1 2"), [[], ["Finish"]]);
    assert.deepEqual(await hitsAfter("?"), [[], ["Download the play", "Close"]]);
    const [early, late] = await hitsAfter("Close");
    assert.deepEqual([early, late.includes("Finish")], [[], true]);
    assert.deepEqual(await hitsAfter("Finish"), [
      [],
      ["See the board", "Leave a note", "Download the play", "Play again"],
    ]);
  }));

for (const game of ["floodpipe", "mahjong"]) {
  test(`the board of ${game} is whole after a move that comes with a change of size`, () =>
    visit(browser, exported(sample(game), "--seed", 1), phone, async (page) => {
      const player = await playerOn(page);
      const [width, opacity] = await player.evaluate(
        async (element, move) => {
          const canvas = element.shadowRoot.querySelector(".game > canvas");
          const frame = () => new Promise((resolve) => requestAnimationFrame(resolve));
          const painted = () => {
            const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
            return data.filter((alpha, index) => index % 4 === 3 && alpha > 0).length;
          };
          await frame();
          await frame();
          const before = painted();
          element.run(move);
          element.style.width = "356px";
          await frame();
          return [canvas.width, painted() / before];
        },
        solutionOf(sample(game))[0],
      );
      assert.equal(width, 2 * (356 - 8));
      assert.ok(opacity > 0.9, `${opacity} of it is left`);
    }));
}
