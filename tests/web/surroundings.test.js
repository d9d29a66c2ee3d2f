import assert from "node:assert/strict";
import { after, test } from "node:test";
import { desktop, embedding, exported, launch, phone, playerOn, runOn, sample, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

test("the page and its board follow the dark scheme, also when that changes", () =>
  visit(browser, exported(sample("floodpipe")), phone, async (page) => {
    const player = await playerOn(page);
    const brightness = () =>
      player.evaluate(async (element) => {
        for (let frame = 0; frame < 3; ++frame) await new Promise(requestAnimationFrame);
        const canvas = element.shadowRoot.querySelector("canvas");
        const { data } = canvas.getContext("2d").getImageData(0, canvas.height >> 1, canvas.width, 1);
        const greenOf = (each) => +getComputedStyle(each).backgroundColor.match(/\d+/g)[1];
        const board =
          data.reduce((sum, value, index) => sum + (index % 4 === 1 ? value : 0), 0) / canvas.width;
        return [board, greenOf(document.body), greenOf(element.shadowRoot.querySelector(".content"))];
      });
    const light = await brightness();
    await page.emulateMedia({ colorScheme: "dark" });
    (await brightness()).forEach((value, index) =>
      assert.ok(value < light[index] - 50, `${value} of ${light}`),
    );
  }));

test("a component neither scrolls its page by keys nor takes on its text styles", () =>
  visit(
    browser,
    embedding(`<div style="height: 3000px; text-transform: uppercase; letter-spacing: 9px; font-style: italic; direction: rtl">
      <ludolog-player game="treasure" difficulty="easy"></ludolog-player><ludolog-onetouch age="5"></ludolog-onetouch></div>`),
    desktop,
    async (page) => {
      const player = await playerOn(page, "ludolog-onetouch");
      const cancelled = await player
        .getByRole("application")
        .evaluate((canvas) =>
          [" ", "ArrowDown", "ArrowUp", "PageDown"].map(
            (key) => !canvas.dispatchEvent(new KeyboardEvent("keydown", { key, cancelable: true })),
          ),
        );
      assert.deepEqual(cancelled, [true, true, true, false]);
      const style = await player.locator("h1").evaluate((heading) => {
        const { textTransform, letterSpacing, fontStyle, direction } = getComputedStyle(heading);
        return [textTransform, letterSpacing, fontStyle, direction];
      });
      assert.deepEqual(style, ["none", "normal", "normal", "ltr"]);
    },
  ));

test("the second person's win is headed as that", () =>
  visit(browser, exported(sample("duel")), desktop, async (page) => {
    const player = await playerOn(page);
    await runOn(player, ["opponent person", "resign"]);
    await player.getByRole("button", { name: "Finish" }).click();
    assert.match(await player.locator("h2").innerText(), /^Player 2 wins/);
  }));
