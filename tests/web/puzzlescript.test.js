import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  desktop,
  exported,
  launch,
  ludolog,
  phone,
  playerOn,
  positionOf,
  put,
  sample,
  tap,
  transcriptOf,
  visit,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

const KEYS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight", action: "x" };

test("a game's page plays its levels as the command line does, in the game's colours", async () => {
  const game = sample("puzzlescript");
  await visit(browser, exported(game), desktop, async (page) => {
    const player = await playerOn(page);
    const colours = await player.locator(".game > canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return new Set(new Uint32Array(data.buffer)).size;
    });
    assert.ok(colours > 8);
    await player.locator(".game > canvas").focus();
    for (const command of ludolog(["solve", game, "--level", 0]).trim().split("\n"))
      await page.keyboard.press(KEYS[command.split(" ").at(-1)]);
    await player.locator(".results").waitFor();
    put("play.json", await transcriptOf(player));
    assert.deepEqual(
      JSON.parse(ludolog(["replay", "play.json", "--json"])).state,
      (await positionOf(player)).state,
    );
    assert.equal(JSON.parse(ludolog(["retest", game, "play.json", "--json"])).status, "won");
  });
});

test("a Sokoban board is played by touch", async () => {
  put("boxes.xsb", "######\n#@ $.#\n######\n");
  await visit(browser, exported("boxes.xsb"), phone, async (page) => {
    const player = await playerOn(page);
    await tap(player, [4, 1]);
    await tap(player, [4, 1]);
    assert.equal((await positionOf(player)).status, "won");
  });
});
