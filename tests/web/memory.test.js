import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { embedding, launch, phone, playerOn, positionOf, runOn, sample, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** Runs in the page, before its scripts. */
function watchMemories() {
  const { instantiate } = WebAssembly;
  window.memories = [];
  WebAssembly.instantiate = async (...given) => {
    const made = await instantiate(...given);
    const memory = Object.values(made.instance.exports).find((each) => each instanceof WebAssembly.Memory);
    window.memories.push(new WeakRef(memory));
    return made;
  };
}

async function megabytesHeldBy(page) {
  await page.requestGC();
  const sizes = await page.evaluate(() =>
    window.memories.map((each) => each.deref()?.buffer.byteLength ?? 0),
  );
  return sizes.reduce((sum, size) => sum + size) / 2 ** 20;
}

test("one bad level after another does not fill the memory, or disturb another player", () =>
  visit(
    browser,
    embedding(`<ludolog-player id="draft"></ludolog-player>
      <ludolog-player id="other" game="floodpipe" seed="1"></ludolog-player>`),
    phone,
    async (page) => {
      await page.addInitScript(watchMemories);
      await page.reload();
      const other = await playerOn(page, "#other");
      const draft = page.locator("#draft");
      await draft.evaluate(async (element) => {
        for (let typed = 0; typed < 200; ++typed) {
          element.setAttribute("level", `{"ludolog": 1, "tiles": [${"[0, 0, 0], ".repeat(5000 + typed)}`);
          await element.ready;
        }
      });
      assert.match(await draft.getByRole("alert").innerText(), /ends before the JSON is complete/);
      const held = await megabytesHeldBy(page);
      assert.ok(held >= 16 && held < 100, `${held} MB`);

      await runOn(other, ["rotate 1 1 cw"]);
      assert.equal((await positionOf(other)).step, 1);
      const level = readFileSync(sample("mahjong"), "utf8");
      await draft.evaluate((element, level) => element.setAttribute("level", level), level);
      assert.equal((await positionOf(await playerOn(page, "#draft"))).game, "mahjong");
    },
  ));
