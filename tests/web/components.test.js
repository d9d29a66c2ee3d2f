import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  centreOf,
  desktop,
  embedding,
  exported,
  languages,
  launch,
  loseByTouch,
  phone,
  playerOn,
  positionOf,
  resultsOn,
  tap,
  transcriptOf,
  visit,
  winByTouch,
  winningPlaces,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

for (const game of ["mahjong", "onetouch"]) {
  test(`${game} is won by touch, and fires one event`, () =>
    visit(browser, embedding(`<ludolog-${game} age="9" seed="4"></ludolog-${game}>`), phone, async (page) => {
      const player = await playerOn(page, `ludolog-${game}`);
      await winByTouch(player);
      await player.evaluate((element) => ["undo", "redo"].forEach((command) => element.run(command)));
      const results = await resultsOn(page);
      assert.equal(results.length, 1);
      const { won, result, usedUndo, usedHints, moves } = results[0];
      assert.deepEqual(
        { won, result, usedUndo, usedHints },
        { won: true, result: 1, usedUndo: false, usedHints: false },
      );
      assert.equal(moves, (await positionOf(player)).step);
      assert.match(await player.locator(".results").innerText(), /Well done/);
    }));

  test(`at 360×640 every piece of ${game} is 40 pixels across, at any age`, () =>
    visit(browser, embedding(`<ludolog-${game} age="3"></ludolog-${game}>`), phone, async (page) => {
      const player = await playerOn(page, `ludolog-${game}`);
      for (const lang of languages) {
        const least = await player.evaluate(async (element, lang) => {
          let least = Infinity;
          element.lang = lang;
          for (let round = 0; round < 72; ++round) {
            element.setAttribute("age", 3 + (round % 18));
            element.setAttribute("seed", round);
            await element.ready;
            const { width, height } = element.locate(0, 0);
            least = Math.min(least, width, height);
          }
          return least;
        }, lang);
        assert.ok(least >= 40, `${least} pixels`);
      }
    }));
}

test("a lost figure waits for an undo or for Finish, and speaks Polish", () =>
  visit(
    browser,
    embedding(`<ludolog-onetouch age="12" seed="1" lang="pl"></ludolog-onetouch>`),
    phone,
    async (page) => {
      const player = await playerOn(page, "ludolog-onetouch");
      await loseByTouch(player);
      assert.match(await player.getByRole("status").innerText(), /^Brak ruchów, zostało 5 krawędzi$/);
      await player.getByRole("button", { name: "Cofnij" }).tap();
      assert.equal((await positionOf(player)).status, "playing");
      await player.evaluate((element) => element.run("redo"));
      assert.deepEqual(await resultsOn(page), []);
      await player.getByRole("button", { name: "Zakończ" }).tap();
      assert.deepEqual(
        (await resultsOn(page)).map(({ result, usedUndo }) => [result, usedUndo]),
        [[0, true]],
      );
    },
  ));

test("two on one page keep apart: one is dragged with the mouse, one played by keys", () =>
  visit(
    browser,
    embedding(
      `<div style="display: flex"><ludolog-onetouch age="6" seed="2"></ludolog-onetouch><ludolog-mahjong age="3" seed="2"></ludolog-mahjong></div>`,
    ),
    desktop,
    async (page) => {
      const [figure, tiles] = [
        await playerOn(page, "ludolog-onetouch"),
        await playerOn(page, "ludolog-mahjong"),
      ];
      const [first, ...rest] = await winningPlaces(figure);
      await page.mouse.move(...(await centreOf(figure, first)));
      await page.mouse.down();
      for (const place of rest) await page.mouse.move(...(await centreOf(figure, place)), { steps: 3 });
      await page.mouse.up();
      await figure.locator(".results").waitFor();
      assert.equal((await positionOf(tiles)).step, 0);

      await tiles.getByRole("application").focus();
      for (const key of ["h", "n", "Enter"]) await page.keyboard.press(key);
      const spoken = tiles.locator(".unseen");
      const face = (await spoken.textContent()).match(/^(.+) selected$/)[1];
      do await page.keyboard.press("n");
      while ((await spoken.textContent()) !== face);
      await page.keyboard.press("Enter");
      assert.match(await tiles.getByRole("status").innerText(), /^18 tiles left/);
      assert.deepEqual(
        (await resultsOn(page)).map(({ game }) => game),
        ["onetouch"],
      );
    },
  ));

test("from 320 pixels up, upright or sideways, nothing scrolls and the canvas is sharp", async () => {
  const address = exported("mahjong", "--set", "age=20", "--seed", 1, "--lang", "pl");
  for (const [width, height] of [
    [320, 480],
    [568, 320],
    [360, 640],
    [1024, 768],
  ]) {
    await visit(
      browser,
      address,
      { ...phone, viewport: { width, height }, deviceScaleFactor: 3 },
      async (page) => {
        const player = await playerOn(page);
        const spills = () =>
          player.evaluate((element) =>
            [
              document.documentElement,
              ...element.shadowRoot.querySelectorAll(".content, .game, .card, .advice"),
            ]
              .filter((each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight)
              .map((each) => each.className),
          );
        assert.deepEqual(await spills(), [], `the game at ${width}`);
        assert.equal(
          await player.getByRole("application").evaluate((canvas) => canvas.width / canvas.clientWidth),
          3,
        );
        await player.getByRole("button", { name: "Jak grać" }).tap();
        assert.deepEqual(await spills(), [], `the help at ${width}`);
        await player.getByRole("button", { name: "Zamknij" }).tap();
        await winByTouch(player);
        assert.deepEqual(await spills(), [], `the results at ${width}`);
      },
    );
  }
});

test("without an age it asks for one, and a bad one is named", () =>
  visit(
    browser,
    embedding(`<ludolog-mahjong></ludolog-mahjong><ludolog-onetouch age="old"></ludolog-onetouch>`),
    phone,
    async (page) => {
      assert.match(await page.getByRole("alert").innerText(), /"old"/);
      await page.getByLabel("Player's age").fill("5");
      await page.keyboard.press("Enter");
      const player = await playerOn(page, "ludolog-mahjong");
      await tap(player, (await winningPlaces(player))[0]);
      assert.equal(JSON.parse(await transcriptOf(player)).level.tiles.length, 26);
    },
  ));
