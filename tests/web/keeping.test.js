import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  desktop,
  downloadedBy,
  embedding,
  exported,
  launch,
  ludolog,
  phone,
  playerOn,
  positionOf,
  put,
  resultsOn,
  runOn,
  sample,
  transcriptOf,
  visit,
  winByTouch,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

const playOf = async (player) => {
  const { level, seed, commands } = JSON.parse(await transcriptOf(player));
  return { level, seed, commands, position: await positionOf(player) };
};

for (const game of ["floodpipe", "magnets", "mahjong", "onetouch", "treasure", "duel", "puzzlescript"]) {
  test(`a reload and Back return to the same position and history of ${game}`, () =>
    visit(
      browser,
      exported(sample(game, 2), ...(game === "puzzlescript" ? ["--level", 1] : [])),
      desktop,
      async (page) => {
        const player = await playerOn(page);
        const own =
          game === "duel"
            ? ["opponent person", "finish", "finish"]
            : ludolog(["solve", "-"], await transcriptOf(player))
                .trim()
                .split("\n")
                .slice(0, -1);
        await runOn(player, [...own, "hint", "restart", "undo"]);
        const before = await playOf(player);
        assert.ok(before.position.step > 1);
        await page.reload();
        assert.deepEqual(await playOf(await playerOn(page)), before);
        await page.goto("about:blank");
        await page.goBack();
        assert.deepEqual(await playOf(await playerOn(page)), before);
        await player.getByRole("button", { name: "Redo" }).click();
        assert.equal((await positionOf(player)).step, before.position.step + 1);
      },
    ));
}

test("a long play, a generated board and its age come back, and the age can be given again", () =>
  visit(browser, exported("mahjong"), phone, async (page) => {
    await page.getByLabel("Player's age").fill("5");
    await page.keyboard.press("Enter");
    const player = await playerOn(page);
    await runOn(player, Array(125).fill(["restart", "goto 0"]).flat());
    const before = await playOf(player);
    await page.reload();
    assert.deepEqual(await playOf(await playerOn(page)), before);
    await player.getByRole("button", { name: "How to play" }).tap();
    await player.getByRole("button", { name: "Another age" }).tap();
    await page.reload();
    await page.getByLabel("Player's age").fill("3");
    await page.keyboard.press("Enter");
    assert.equal((await playOf(await playerOn(page))).level.tiles.length, 20);
  }));

test("a run that is under way is kept up to the moment of leaving", () =>
  visit(browser, exported(sample("magnets")), desktop, async (page) => {
    const player = await playerOn(page);
    await player.getByRole("button", { name: "Slow" }).click();
    assert.equal(await player.getByRole("button", { name: "Slow" }).getAttribute("aria-pressed"), "true");
    await player.getByRole("button", { name: "Run", exact: true }).click();
    await page.waitForFunction(() => new Promise((resolve) => setTimeout(resolve, 200, true)));
    await page.reload();
    assert.match((await playOf(await playerOn(page))).commands.at(-1), /^run \d+$/);
  }));

test("a changed level starts afresh, and the earlier attempts can still be downloaded", async () => {
  const address = exported(sample("onetouch"));
  await visit(browser, address, phone, async (page) => {
    await winByTouch(await playerOn(page));
    await page.reload();
    await page.getByRole("button", { name: "See the board" }).tap();
    const player = await playerOn(page);
    await page.keyboard.press("Control+z");
    assert.equal((await positionOf(player)).status, "won");
    await page.getByRole("button", { name: "Results" }).tap();
    assert.deepEqual(await resultsOn(page), []);
    await page.getByRole("button", { name: "Play again" }).tap();
    await runOn(player, ["go 0"]);

    writeFileSync(new URL(address), readFileSync(new URL(exported(sample("onetouch", 1)))));
    await page.reload();
    assert.equal((await positionOf(await playerOn(page))).step, 0);
    await page.getByRole("button", { name: "How to play" }).tap();
    put("all.json", (await downloadedBy(page.getByRole("button", { name: "Download all plays (2)" }))).text);
    const lines = ludolog(["retest", sample("onetouch"), "all.json", "--json"])
      .trim()
      .split("\n");
    assert.deepEqual(
      lines.map((line) => JSON.parse(line).status),
      ["won", "playing"],
    );
  });
});

test("two components keep apart, and so do two tabs", () =>
  visit(
    browser,
    embedding(`<ludolog-onetouch age="6" seed="2"></ludolog-onetouch>`.repeat(2)),
    desktop,
    async (page) => {
      const nth = (tab, index) => playerOn(tab, `ludolog-onetouch >> nth=${index}`);
      await runOn(await nth(page, 1), ["go 1"]);
      const other = await page.context().newPage();
      await other.goto(page.url());
      assert.deepEqual((await playOf(await nth(other, 0))).commands, []);
      await runOn(await nth(other, 1), ["hint"]);
      await page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes("hint")));
      await runOn(await nth(page, 1), ["restart"]);
      const kept = await page.evaluate(() =>
        Object.keys(localStorage)
          .filter((key) => key.includes(" steps "))
          .sort()
          .map((key) => JSON.parse(localStorage[key]).map(([, command]) => command)),
      );
      assert.deepEqual(kept, [
        ["go 1", "hint"],
        ["go 1", "restart"],
      ]);
    },
  ));

for (const [how, refuse] of Object.entries({
  forbidden: () =>
    Object.defineProperty(window, "localStorage", {
      get: () => {
        throw new Error("No");
      },
    }),
  full: () =>
    (Storage.prototype.setItem = () => {
      throw new Error("No");
    }),
})) {
  test(`where the storage is ${how}, it plays on and says so`, () =>
    visit(browser, exported(sample("onetouch")), phone, async (page) => {
      await page.addInitScript(refuse);
      await page.evaluate(() => localStorage.clear());
      await page.reload();
      const player = await playerOn(page);
      assert.match(await player.locator(".advice").innerText(), /does not keep your play/);
      await winByTouch(player);
      await page.getByRole("button", { name: "Play again" }).tap();
      await page.getByRole("button", { name: "How to play" }).tap();
      await page.getByRole("button", { name: "Download all plays (1)" }).waitFor();
    }));
}
