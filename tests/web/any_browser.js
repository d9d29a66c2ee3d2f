// The tests that need no emulated phone, for the browsers that Playwright cannot drive.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { embedding, exported, folder, ludolog, placesThatWin, put, sample } from "./support.js";
import { TaskServer } from "./task_server.js";
import { checkPixels, checkThatNothingMoves, tours } from "./tours.js";
import { Tab } from "./webdriver.js";

/** Runs in the page, and gives it `until`, which waits for an element in any shadow tree. */
function equip() {
  const within = (root) =>
    [...root.querySelectorAll("*")].flatMap((each) => [
      each,
      ...(each.shadowRoot ? within(each.shadowRoot) : []),
    ]);
  window.until = async (selector, text = "") => {
    for (
      const began = Date.now();
      Date.now() - began < 60_000;
      await new Promise((go) => setTimeout(go, 20))
    ) {
      const found = within(document).find(
        (each) => each.matches(selector) && (each.ariaLabel ?? each.textContent).includes(text),
      );
      if (found) return found;
    }
    throw new Error(`There is no ${selector} with "${text}".`);
  };
  window.player = async () => (await window.until(".game, .results")).getRootNode().host;
}

const replayed = (transcript) => {
  const { game, step, status, state } = JSON.parse(ludolog(["replay", "-", "--json"], transcript));
  return { game, step, status, state };
};

export async function testIn(browser) {
  const tab = await Tab.open(browser);
  after(() => tab.close());
  const open = (address) => tab.goto(address).then(() => tab.evaluate(equip));
  const reload = () => tab.reload().then(() => tab.evaluate(equip));
  const position = () => tab.evaluate(async () => (await window.player()).position);
  const transcript = () => tab.evaluate(async () => (await window.player()).transcript());
  const run = (commands) =>
    tab.evaluate(async (commands) => {
      const player = await window.player();
      for (const command of commands) player.run(command);
    }, commands);
  const textOf = (selector, text = "") =>
    tab.evaluate(async (...wanted) => (await window.until(...wanted)).textContent, selector, text);
  const press = (label) =>
    tab.evaluate(async (label) => (await window.until("button", label)).click(), label);
  const winningPoints = async () =>
    tab.evaluate(
      async (places) => {
        const player = await window.player();
        return places
          .map(([x, y]) => player.locate(x, y))
          .map((box) => [box.x + box.width / 2, box.y + box.height / 2]);
      },
      placesThatWin(await transcript()),
    );
  const winByClicks = async () => {
    for (const point of await winningPoints()) await tab.drag(point);
    await textOf(".results.won");
  };

  for (const [game, [file, commands]] of Object.entries(tours)) {
    test(`${game} plays from a file as the command line does, and a reload returns to its position`, async () => {
      await open(exported(file, "--seed", 1));
      await run(commands.slice(0, game === "duel" ? 2 : 3));
      const before = await position();
      assert.ok(before.step > 0);
      assert.deepEqual(replayed(await transcript()), before);
      await reload();
      assert.deepEqual(await position(), before);
    });

    test(`the screen of ${game} is steady and its board whole, at each size and in each language`, async () => {
      await open(embedding(""));
      await checkThatNothingMoves(tab, game);
      await checkPixels(tab, game);
    });
  }

  test("a figure is drawn in one drag, and its results outlast a reload", async () => {
    await open(exported("onetouch", "--set", "age=6", "--seed", 2, "--lang", "en"));
    await tab.drag(...(await winningPoints()));
    assert.equal(await textOf(".results h2"), "Well done!");
    await reload();
    assert.equal(await textOf(".results h2"), "Well done!");
  });

  test("keys play, and leave the page around where it is", async () => {
    await open(
      embedding(`<ludolog-player autofocus game="treasure" difficulty="easy" seed="3"></ludolog-player>
        <div style="height: 3000px"></div>`),
    );
    await position();
    const down = "\uE015";
    await tab.type(`d${down} `);
    assert.deepEqual(JSON.parse(await transcript()).commands, ["move right", "move down", "dig"]);
    assert.equal(await tab.evaluate(() => scrollY), 0);
  });

  test("a campaign leads on, and one file brings its plays and a note back", async () => {
    const levels = [sample("mahjong"), sample("onetouch")].map((path) => JSON.parse(readFileSync(path)));
    put("Sea.jsonl", levels.map((level) => `${JSON.stringify(level)}\n`).join(""));
    await open(exported("Sea.jsonl", "--lang", "en"));
    await winByClicks();
    await press("Next level");
    await run(["go 0"]);
    await press("Leave a note");
    await tab.type("why");
    await reload();
    await press("Send");
    const file = await tab.evaluate(async () => {
      const button = await window.until("button", "Download all plays (2)");
      return new Promise((resolve) => {
        URL.createObjectURL = (blob) => (resolve(blob.text()), "#");
        HTMLAnchorElement.prototype.click = () => {};
        button.click();
      });
    });
    put("Sea-plays.json", file);
    const plays = ludolog(["retest", "Sea.jsonl", "Sea-plays.json", "--json"]).trim().split("\n");
    assert.deepEqual(
      plays.map((line) => JSON.parse(line)).map(({ level, status, notes }) => [level, status, notes]),
      [
        [0, "won", undefined],
        [1, "playing", [{ step: 1, text: "why" }]],
      ],
    );
  });

  test("a task posts its result once, also after a reload", async () => {
    ludolog(["export-web", "mahjong", "--task", "tasks/mahjong", "--lang", "en"]);
    const pupil = { group: "pokój", nick: "Łucja", age: 3 };
    const server = await TaskServer.start(join(folder, "tasks/mahjong"), {
      pupil,
      end: (response) => response.end(),
    });
    try {
      await open(`${server.origin}/tasks/new`);
      await winByClicks();
      await textOf(".news", "did not confirm");
      await reload();
      await textOf(".news", "did not confirm");
      assert.deepEqual(
        server.posts.map(({ body }) => body),
        [{ ...pupil, result: 1 }],
      );
    } finally {
      await server.close();
    }
  });
}
