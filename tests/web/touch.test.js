import assert from "node:assert/strict";
import { after, test } from "node:test";
import {
  centreOf,
  commandsOf,
  desktop,
  embedding,
  exported,
  languages,
  launch,
  phone,
  playerOn,
  positionOf,
  put,
  runOn,
  sample,
  tap,
  textsOn,
  transcriptOf,
  visit,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

/** Each finger goes from its first point to its second. The browser decides what that means, as on a phone. */
async function swipe(page, ...fingers) {
  const session = await page.context().newCDPSession(page);
  for (let step = 0; step <= 8; ++step) {
    const touchPoints = fingers.map(([from, to], id) => {
      const [x, y] = from.map((start, axis) => start + ((to[axis] - start) * step) / 8);
      return { id, x, y };
    });
    await session.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

const inLongPage = (attributes) =>
  embedding(`<ludolog-player ${attributes} seed="1"></ludolog-player><div style="height: 3000px"></div>`);

for (const attributes of ['game="floodpipe"', 'game="treasure" difficulty="easy"', 'game="magnets"']) {
  test(`a swipe over ${attributes} scrolls the page, and is no move`, () =>
    visit(browser, inLongPage(attributes), phone, async (page) => {
      const player = await playerOn(page);
      const [x, y] = await centreOf(player, [2, 2]);
      await swipe(page, [
        [x, y],
        [x, y - 100],
      ]);
      await page.waitForFunction(() => scrollY > 0);
      assert.deepEqual(await commandsOf(player), []);
    }));
}

test("a drag over a figure draws, and scrolls nothing", () =>
  visit(browser, inLongPage('game="onetouch" age="5"'), phone, async (page) => {
    const player = await playerOn(page);
    const { points, edges } = JSON.parse(await transcriptOf(player)).level;
    const rise = ([from, to]) => Math.abs(points[from][1] - points[to][1]);
    const ends = edges.sort((a, b) => rise(b) - rise(a))[0].sort((a, b) => points[b][1] - points[a][1]);
    await swipe(page, await Promise.all(ends.map((end) => centreOf(player, points[end]))));
    assert.deepEqual(
      await commandsOf(player),
      ends.map((end) => `go ${end}`),
    );
    assert.equal(await page.evaluate(() => scrollY), 0);
  }));

test("a pipe is locked and freed by taps", () =>
  visit(browser, exported(sample("floodpipe")), phone, async (page) => {
    const player = await playerOn(page);
    for (const mode of ["Clockwise", "Lock"])
      await player.getByRole("button", { name: mode, exact: true }).tap();
    await tap(player, [1, 1]);
    await player.getByRole("button", { name: "Lock", exact: true }).tap();
    await tap(player, [1, 1]);
    assert.match(await player.locator(".advice.refusal").innerText(), /locked/);
    await player.getByRole("button", { name: "Lock", exact: true }).tap();
    await tap(player, [1, 1]);
    await player.getByRole("button", { name: "Lock", exact: true }).tap();
    await tap(player, [1, 1]);
    assert.deepEqual(await commandsOf(player), ["lock 1 1", "lock 1 1", "rotate 1 1 ccw"]);
  }));

for (const width of [6, 40]) {
  test(`a PuzzleScript board of ${width} columns takes swipes, and a pinch is no move`, async () => {
    const row = (inside) => `#${inside.padEnd(width - 2)}#\n`;
    put("wide.xsb", row("#".repeat(width - 2)) + row("@") + row(" $.") + row("#".repeat(width - 2)));
    await visit(browser, exported("wide.xsb"), phone, async (page) => {
      const player = await playerOn(page);
      const cellSize = () => player.evaluate((element) => element.locate(0, 0).width);
      const before = await cellSize();
      await swipe(page, [
        [100, 300],
        [180, 310],
      ]);
      await swipe(
        page,
        [
          [160, 300],
          [100, 300],
        ],
        [
          [200, 300],
          [260, 300],
        ],
      );
      assert.equal((await cellSize()) > 2 * before, width === 40);
      await swipe(page, [
        [200, 300],
        [110, 290],
      ]);
      assert.deepEqual(await commandsOf(player), ["move right", "move left"]);
    });
  });
}

test("a zoomed board follows a player who is moved by swipes", async () => {
  put("long.xsb", `${"#".repeat(40)}\n#@${" ".repeat(35)}$.#\n${"#".repeat(40)}\n`);
  await visit(browser, exported("long.xsb"), phone, async (page) => {
    const player = await playerOn(page);
    await swipe(
      page,
      [
        [170, 250],
        [60, 250],
      ],
      [
        [190, 250],
        [300, 250],
      ],
    );
    assert.ok((await centreOf(player, [2, 1]))[0] < 0);
    await swipe(page, [
      [100, 250],
      [250, 250],
    ]);
    const [x] = await centreOf(player, [2, 1]);
    assert.ok(x > 0 && x < phone.viewport.width, `${x}`);
  });
});

test("the duel's text is whole and at least 11 pixels high on any phone, in each language", async () => {
  for (const lang of languages) {
    await visit(browser, exported(sample("duel"), "--seed", 8, "--lang", lang), phone, async (page) => {
      const player = await playerOn(page);
      for (const commands of [[], ["opponent person"], ["undo", "opponent strong"]]) {
        await runOn(player, commands);
        for (const [width, height] of [
          [320, 568],
          [360, 640],
          [430, 800],
          [667, 375],
          [844, 390],
        ]) {
          await page.setViewportSize({ width, height });
          const texts = await player.evaluate(textsOn);
          assert.ok(texts.length > 20);
          const faults = texts.filter(({ text, size }) => size < 10.9 || text.endsWith("…"));
          assert.deepEqual(faults, [], `${lang} at ${width}×${height}`);
        }
      }
    });
  }
});

test("a finger drags a card to a slot", async () => {
  const imp = { name: "Imp", mana_cost: 1, damage_points: 1, life_points: 1 };
  put("imps.json", JSON.stringify({ ludolog: 1, game: "duel", creatures: Array(12).fill(imp), spells: [] }));
  await visit(browser, exported("imps.json"), phone, async (page) => {
    const player = await playerOn(page);
    await runOn(player, ["opponent strong"]);
    const texts = await player.evaluate(textsOn);
    const [card] = texts.filter(({ text }) => text === "Imp");
    const [slot] = texts.filter(({ text }) => text === "6");
    await swipe(page, [card.at, slot.at]);
    assert.equal((await commandsOf(player)).at(-1), "set 1 to 6");
    assert.equal((await positionOf(player)).state.players[0].field.filter(Boolean).length, 1);
  });
});

async function helpOf(address, device) {
  let text;
  await visit(browser, address, device, async (page) => {
    await (await playerOn(page)).getByRole("button", { name: "How to play" }).click();
    text = await page.locator(".rules").innerText();
  });
  return text;
}

for (const game of ["floodpipe", "magnets", "mahjong", "onetouch", "treasure", "duel", "puzzlescript"]) {
  test(`the rules of ${game} speak of taps on a phone, and of clicks and keys elsewhere`, async () => {
    const address = exported(sample(game));
    const [touch, mouse] = [await helpOf(address, phone), await helpOf(address, desktop)];
    assert.match(touch, /\btap\b/i);
    assert.doesNotMatch(touch, /click|keys|arrows|enter/i);
    assert.match(mouse, /click/i);
    assert.doesNotMatch(mouse, /\btap\b|pinch/i);
  });
}

test("pinching is explained only where the pieces are too small", async () => {
  const board = (side) => exported("floodpipe", "--set", `width=${side}`, "--set", `height=${side}`);
  assert.match(await helpOf(board(30), phone), /Pinch/);
  assert.doesNotMatch(await helpOf(board(6), phone), /Pinch/);
});
