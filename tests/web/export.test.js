import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { after, test } from "node:test";
import {
  commandsOf,
  desktop,
  embedding,
  exported,
  launch,
  ludolog,
  phone,
  playerOn,
  positionOf,
  put,
  resultsOn,
  sample,
  tap,
  transcriptOf,
  visit,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

function replayed(transcript) {
  const { game, step, status, state } = JSON.parse(ludolog(["replay", "-", "--json"], transcript));
  return { game, step, status, state };
}

test("a page is small, keeps text as text, and its download replays to the same state", async () => {
  const title = `</script><img src=x onerror="throw 1"><!--<script> [[x]] &amp; \u2028`;
  put("odd.json", JSON.stringify({ ...JSON.parse(readFileSync(sample("floodpipe"))), title, author: title }));
  const address = exported("odd.json");
  assert.ok(statSync(new URL(address)).size < 1_500_000);
  await visit(browser, address, phone, async (page) => {
    const player = await playerOn(page);
    assert.equal(await player.locator("h1").textContent(), `${title} · ${title}`);
    assert.equal(await page.locator("img").count(), 0);
    await tap(player, [1, 1]);
    await player.getByRole("button", { name: "Undo" }).tap();
    await player.getByRole("button", { name: "Clockwise" }).tap();
    await tap(player, [0, 1]);
    await player.getByRole("button", { name: "How to play" }).tap();
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      player.getByRole("button", { name: "Download" }).tap(),
    ]);
    const transcript = readFileSync(await download.path(), "utf8");
    assert.deepEqual(JSON.parse(transcript).commands, ["rotate 1 1 ccw", "undo", "rotate 0 1 cw"]);
    assert.deepEqual(replayed(transcript), await positionOf(player));
  });
});

test("the treasure hunt asks for its difficulty, and takes taps and keys", () =>
  visit(browser, exported("treasure", "--seed", 3), phone, async (page) => {
    await page.getByRole("combobox").selectOption("hard");
    await page.getByRole("button", { name: "Start" }).tap();
    const player = await playerOn(page);
    await tap(player, [5, 6]);
    for (const key of ["d", "Enter"]) await page.keyboard.press(key);
    assert.deepEqual(await commandsOf(player), ["dig 5 6", "move right", "dig"]);
  }));

test("the runner of Magnets wins in real time", () =>
  visit(browser, exported(sample("magnets")), desktop, async (page) => {
    const player = await playerOn(page);
    for (const [, x, y, colour] of ludolog(["solve", sample("magnets")]).matchAll(
      /place (\d+) (\d+) (\w+)/g,
    )) {
      await player.locator(".tool").nth(["red", "yellow", "blue", "green"].indexOf(colour)).click();
      const box = await player.evaluate((element, [x, y]) => element.locate(x, y).toJSON(), [+x, +y]);
      await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
    }
    await player.getByRole("button", { name: "Run", exact: true }).click();
    await player.locator(".results.won").waitFor();
    assert.deepEqual(replayed(await transcriptOf(player)), await positionOf(player));
  }));

test("the duel's bot answers, and one undo takes its turn back", () =>
  visit(browser, exported(sample("duel"), "--seed", 8), desktop, async (page) => {
    const player = await playerOn(page);
    for (const key of ["Enter", "e"]) await page.keyboard.press(key);
    await page.waitForFunction(
      (element) => element.transcript().split("finish").length > 2,
      await player.elementHandle(),
    );
    assert.match((await commandsOf(player))[0], /^opponent (strong|random)$/);
    assert.deepEqual(replayed(await transcriptOf(player)), await positionOf(player));
    await page.keyboard.press("Control+z");
    assert.equal((await positionOf(player)).step, 1);
  }));

test("resigning in the bot's turn loses the duel", () =>
  visit(browser, exported(sample("duel"), "--seed", 8), desktop, async (page) => {
    const player = await playerOn(page);
    const resign = await player.getByRole("button", { name: "Resign" }).elementHandle();
    // In one go, and while the last move is still being shown, so that the bot has no time to move.
    const turn = await player.evaluate((element, resign) => {
      for (const command of ["opponent strong", "finish"]) element.run(command);
      resign.click();
      if (element.position.status !== "playing") throw new Error("It did not ask first.");
      element.shadowRoot.querySelector(".confirm .primary").click();
      return element.position.state.player;
    }, resign);
    assert.equal(turn, 2);
    await player.getByRole("button", { name: "Finish" }).click();
    assert.deepEqual(
      (await resultsOn(page)).map(({ won, result, summary }) => [won, result, summary]),
      [[false, 0, "The bot wins in round 1"]],
    );
    assert.equal(replayed(await transcriptOf(player)).status, "lost");
  }));

test("the same seed generates the same level as the native program", () =>
  visit(browser, embedding(""), desktop, async (page) => {
    const recipes = [
      ["magnets", {}],
      ["magnets", { fewest: 4, width: 40, height: 24 }],
      ["floodpipe", {}],
      ["floodpipe", { width: 15, height: 11, unique: true, walls: 0 }],
      ["floodpipe", { overflow: true, walls: 30, unique: true }],
      ...["easy", "medium", "hard", "hardcore"].map((difficulty) => ["treasure", { difficulty }]),
      ...[3, 5, 7, 9, 12, 15, 18, 20].flatMap((age) => [
        ["mahjong", { age }],
        ["onetouch", { age }],
      ]),
    ];
    for (const [game, settings] of recipes) {
      for (const seed of [0, 1, 77, "9007199254740993"]) {
        const level = await page.evaluate(
          async (attributes) => {
            const element = document.createElement("ludolog-player");
            for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
            document.body.replaceChildren(element);
            await element.ready;
            return JSON.parse(element.transcript()).level;
          },
          { game, seed, ...settings },
        );
        const options = Object.entries(settings).flatMap(([key, value]) => ["--set", `${key}=${value}`]);
        assert.deepEqual(
          level,
          JSON.parse(ludolog(["new", game, "--seed", seed, ...options])),
          `${game} ${options} ${seed}`,
        );
      }
    }
  }));

for (const game of ["floodpipe", "magnets", "mahjong", "onetouch", "treasure", "duel"]) {
  test(`the same seed and commands give the same state of ${game}`, () =>
    visit(browser, exported(sample(game, 2), "--seed", 5), desktop, async (page) => {
      const player = await playerOn(page);
      const own =
        game === "duel"
          ? ["finish", "set 1 to 1", "finish", "sacrifice 2", "finish"]
          : ludolog(["solve", sample(game, 2), "--seed", 5])
              .trim()
              .split("\n");
      const commands = [...own.slice(0, -1), "undo", "redo", "reshuffle", "run 100", "hint"];
      await player.evaluate(
        (element, commands) => commands.forEach((command) => element.run(command)),
        commands,
      );
      try {
        ludolog(["play", sample(game, 2), "--seed", 5, "--journal", `${game}.ludolog`], commands.join("\n"));
      } catch (refusal) {
        assert.equal(refusal.status, 1);
      }
      const { step, status, state } = JSON.parse(ludolog(["replay", `${game}.ludolog`, "--json"]));
      assert.ok(step > 1);
      assert.deepEqual(await positionOf(player), { game, step, status, state });
    }));
}
