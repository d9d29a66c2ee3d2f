import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import {
  embedding,
  exported,
  launch,
  losingPlaces,
  ludolog,
  phone,
  playerOn,
  positionOf,
  put,
  resultsOn,
  sample,
  visit,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

const sizes = [
  [320, 480],
  [360, 640],
  [390, 740],
  [430, 800],
  [480, 320],
  [844, 390],
  [1024, 768],
];

const solutionOf = (file) => ludolog(["solve", file, "--seed", 1]).trim().split("\n");

// One pair is stacked on a tile of another, and a careless player takes that one's twins first.
put(
  "dead-end.json",
  JSON.stringify({
    ludolog: 1,
    game: "mahjong",
    tiles: [0, 4, 8].map((x) => [x, 0, 0, "circle-1"]).concat([[0, 0, 1, "circle-1"]]),
  }),
);
const supplied = { ...JSON.parse(readFileSync(sample("magnets"))), magnets: { red: 10, green: 1 } };
put("supplied.json", JSON.stringify(supplied));
const figure = JSON.parse(ludolog(["new", "onetouch", "--set", "age=12", "--seed", 1]));
put("figure.json", JSON.stringify(figure));
const wrongLine = losingPlaces(figure).map((place) => `go ${figure.points.indexOf(place)}`);
const everyDig = Array.from({ length: 64 }, (_, index) => `dig ${index % 8} ${index >> 3}`);

/** For each game: a level, and plays that pass through all that its screen can show. */
const tours = {
  floodpipe: [sample("floodpipe"), ["hint", ...solutionOf(sample("floodpipe"))]],
  magnets: ["supplied.json", ["place 1 1 red", "hint", "run 500", "retry"]],
  mahjong: ["dead-end.json", ["take 1 2", "hint", "take 0 3", "restart", ...solutionOf("dead-end.json")]],
  onetouch: ["figure.json", [...wrongLine, "hint", "go 0", "restart", ...solutionOf("figure.json")]],
  treasure: [sample("treasure"), [...everyDig, "hint"]],
  duel: [sample("duel"), ["opponent strong", "hint", "resign", "hint", "finish"]],
};
const canBeLost = ["mahjong", "onetouch", "treasure", "duel"];

/** Runs in the page, in one go, so that no bot moves and no result is shown meanwhile. */
function screensOn(element, commands) {
  const within = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const boxesOf = (selector) => within(selector).map((each) => each.getBoundingClientRect().toJSON());
  const screen = () => ({
    status: element.position.status,
    steady: boxesOf(".game > canvas, .buttons > button, header button"),
    finish: boxesOf(".notice > button:not([hidden])")[0],
    spills: within(".content, .game, [data-status=lost] :is(.notice, .advice)")
      .filter((each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight)
      .map((each) => each.className),
  });
  return [screen(), ...commands.map((command) => (element.run(command), screen()))];
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

for (const [game, [file, commands]] of Object.entries(tours)) {
  test(`in ${game} no button moves and the board keeps its size, in either language and at any size`, () =>
    visit(browser, embedding(""), phone, async (page) => {
      const level = ludolog(["convert", file, "-", "--to", "level"]);
      for (const [width, height] of sizes) {
        await page.setViewportSize({ width, height });
        for (const lang of ["en", "pl"]) {
          const player = await page.evaluateHandle(
            async (attributes) => {
              const element = document.createElement("ludolog-player");
              for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
              document.body.replaceChildren(element);
              await element.ready;
              return element;
            },
            { level, lang, seed: 1 },
          );
          const screens = await player.evaluate(screensOn, commands);
          const where = `${lang} at ${width}×${height}`;
          assert.equal(
            screens.some(({ status }) => status === "lost"),
            canBeLost.includes(game),
          );
          for (const { status, steady, finish, spills } of screens) {
            assert.deepEqual(steady, screens[0].steady, where);
            assert.deepEqual(spills, [], where);
            assert.equal(finish !== undefined, status === "lost", where);
            assert.ok(!finish || !steady.some((box) => overlap(box, finish)), where);
          }
        }
      }
    }));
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
