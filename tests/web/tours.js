// What must hold of each game's screen at every size and in every language. Any browser can check it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { languages, losingPlaces, ludolog, put, sample } from "./support.js";

const sizes = [
  [320, 480],
  [360, 640],
  [390, 740],
  [430, 800],
  [480, 320],
  [844, 390],
  [1024, 768],
];

export const solutionOf = (file) => ludolog(["solve", file, "--seed", 1]).trim().split("\n");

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
put("boxes.xsb", "######\n#    #\n#@$ .#\n######\n");
const everyDig = Array.from({ length: 64 }, (_, index) => `dig ${index % 8} ${index >> 3}`);

/** For each game: a level, and plays that pass through all that its screen can show. */
export const tours = {
  floodpipe: [sample("floodpipe"), ["hint", ...solutionOf(sample("floodpipe"))]],
  magnets: ["supplied.json", ["place 1 1 red", "hint", "run 500", "retry"]],
  mahjong: ["dead-end.json", ["take 1 2", "hint", "take 0 3", "restart", ...solutionOf("dead-end.json")]],
  onetouch: ["figure.json", [...wrongLine, "hint", "go 0", "restart", ...solutionOf("figure.json")]],
  treasure: [sample("treasure"), [...everyDig, "hint"]],
  duel: [sample("duel"), ["opponent strong", "hint", "resign", "hint", "finish"]],
  puzzlescript: ["boxes.xsb", ["move up", "hint", "move down", "move right", "move right"]],
};
const canBeLost = ["mahjong", "onetouch", "treasure", "duel"];

export const levelOf = (game) => ludolog(["convert", tours[game][0], "-", "--to", "level"]);

/** Runs in the page, in one go, so that no bot moves and no result is shown meanwhile. */
async function screensOf({ attributes, commands }) {
  const element = document.createElement("ludolog-player");
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  document.body.replaceChildren(element);
  await element.ready;
  const within = (selector) => [...element.shadowRoot.querySelectorAll(selector)];
  const boxesOf = (selector) => within(selector).map((each) => each.getBoundingClientRect().toJSON());
  const screen = () => ({
    status: element.position.status,
    steady: boxesOf(".game > canvas, .buttons button, header button"),
    finish: boxesOf(".notice > button:not([hidden])")[0],
    spills: within(".content, .game, .notice, .advice")
      .filter((each) => each.scrollWidth > each.clientWidth || each.scrollHeight > each.clientHeight)
      .map((each) => `${each.className}: ${each.innerText}`),
  });
  return [screen(), ...commands.map((command) => (element.run(command), screen()))];
}

const overlap = (a, b) => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

export async function checkThatNothingMoves(page, game) {
  const level = levelOf(game);
  for (const [width, height] of sizes) {
    for (const lang of languages) {
      const attributes = { level, lang, seed: 1, style: `width: ${width}px; height: ${height}px` };
      const screens = await page.evaluate(screensOf, { attributes, commands: tours[game][1] });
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
}

/** Runs in the page. After each change of width, it compares the board with one that is painted from nothing. */
async function picturesOf({ level, move, languages }) {
  const elements = languages.map((lang) => Object.assign(document.createElement("ludolog-player"), { lang }));
  for (const element of elements) element.setAttribute("level", level);
  document.body.replaceChildren(...elements);
  await Promise.all(elements.map(({ ready }) => ready));
  const canvases = elements.map(({ shadowRoot }) => shadowRoot.querySelector(".game > canvas"));
  const paint = async () => {
    for (let frame = 0; frame < 2; ++frame) await new Promise(requestAnimationFrame);
    return canvases.map(
      (canvas) =>
        new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer),
    );
  };
  for (const element of elements) element.run(move);
  // No move is shown for longer.
  await new Promise((resolve) => setTimeout(resolve, 1500));
  const pictures = [];
  for (let width = 320; width <= 430; width += 10) {
    for (const { style } of elements) style.cssText = `width: ${width}px; height: 640px; position: absolute`;
    const shown = await paint();
    for (const canvas of canvases) canvas.dispatchEvent(new Event("contextrestored"));
    (await paint()).forEach((afresh, index) => {
      const canvas = canvases[index];
      let [painted, wrong] = [0, 0];
      for (let at = 0; at < afresh.length; ++at) {
        if (shown[index][at] !== 0) ++painted;
        if (shown[index][at] !== afresh[at]) ++wrong;
      }
      const sharpness = canvas.width / canvas.clientWidth / devicePixelRatio;
      pictures.push({
        where: `${languages[index]} at ${width}`,
        share: painted / afresh.length,
        wrong,
        sharpness,
      });
    });
  }
  return pictures;
}

export async function checkPixels(page, game) {
  const pictures = await page.evaluate(picturesOf, {
    level: levelOf(game),
    move: tours[game][1][0],
    languages,
  });
  assert.equal(pictures.length, 12 * languages.length);
  for (const { where, share, wrong, sharpness } of pictures) {
    assert.deepEqual({ wrong, sharpness }, { wrong: 0, sharpness: 1 }, where);
    assert.ok(share > 0.1, `${where}: ${share} of the canvas is painted`);
  }
}
