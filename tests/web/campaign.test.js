import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  downloadedBy,
  exported,
  launch,
  ludolog,
  phone,
  playerOn,
  put,
  runOn,
  sample,
  transcriptOf,
  visit,
  winByTouch,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

test("a campaign's page plays its levels in turn, and retest finds each play's level", async () => {
  const levels = [sample("onetouch"), sample("mahjong")].map((path) => JSON.parse(readFileSync(path)));
  levels[1].title = "<b>Stones</b> </script>";
  levels[1].notes = "Private";
  put("story.jsonl", levels.map((level) => `${JSON.stringify(level)}\n`).join(""));
  const address = exported("story.jsonl");
  assert.ok(!readFileSync(new URL(address), "utf8").includes("Private"));
  ludolog(["export-web", "story.jsonl", "-o", new URL(address).pathname]);
  await visit(browser, address, phone, async (page) => {
    await winByTouch(await playerOn(page));
    await page.getByRole("button", { name: "Next level" }).tap();
    await page.getByRole("button", { name: "Level 2 of 2" }).waitFor();
    const second = await playerOn(page);
    assert.equal(await second.locator("h1").textContent(), levels[1].title);
    await winByTouch(second);
    await page.getByText("That was the last level.").waitFor();
    put("play.json", await transcriptOf(second));
    const { level, status } = JSON.parse(ludolog(["retest", "story.jsonl", "play.json", "--json"]));
    assert.deepEqual({ level, status }, { level: 1, status: "won" });

    await page.getByRole("button", { name: "Level 2 of 2" }).tap();
    await page.getByRole("button", { name: levels[0].title }).tap();
    await page.getByRole("button", { name: "Play again" }).tap();
    assert.equal(await (await playerOn(page)).locator("h1").textContent(), levels[0].title);
  });
});

test("its list shows the progress after a reload, and one file brings back every attempt and note", async () => {
  const levels = [0, 1, 2].map((index) => JSON.parse(readFileSync(sample("onetouch", index))));
  put("Sea life.jsonl", levels.map((level) => `${JSON.stringify(level)}\n`).join(""));
  await visit(browser, exported("Sea life.jsonl"), phone, async (page) => {
    await winByTouch(await playerOn(page));
    await page.getByRole("button", { name: "Next level" }).tap();
    await runOn(await playerOn(page), ["go 0"]);
    await page.getByRole("button", { name: "Leave a note" }).tap();
    await page.getByRole("textbox").fill("Where  now?\n<b>3</b>");
    await page.reload();

    await page.getByRole("button", { name: "Level 2 of 3" }).tap();
    assert.deepEqual(await page.locator("li small").allTextContents(), ["Won", "Begun", ""]);
    await page.getByText("1 of 3 won").waitFor();
    await page.getByRole("button", { name: "Close" }).tap();
    await page.getByRole("button", { name: "Send" }).tap();
    const { name, text } = await downloadedBy(page.getByRole("button", { name: "Download all plays (2)" }));
    assert.equal(name, "Sea-life-plays.json");
    put(name, text);
    const lines = ludolog(["retest", "Sea life.jsonl", name, "--json"])
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    assert.deepEqual(
      lines.map(({ level, status, notes }) => [level, status, notes]),
      [
        [0, "won", undefined],
        [1, "playing", [{ step: 1, text: "Where now? <b>3</b>" }]],
      ],
    );

    for (let time = 0; time < 2; ++time) await page.getByRole("button", { name: "Delete my plays" }).tap();
    await page.getByRole("button", { name: "Level 1 of 3" }).tap();
    await page.getByText("0 of 3 won").waitFor();
  });
});
