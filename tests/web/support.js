import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const root = fileURLToPath(new URL("../..", import.meta.url));
export const program = process.env.LUDOLOG ?? join(root, "build/bin/ludolog");
export const script = pathToFileURL(join(dirname(program), "../share/ludolog/web/ludolog.js")).href;
export const folder = mkdtempSync(join(tmpdir(), "ludolog-web-"));
process.on("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 10 }));

export const phone = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};
export const languages = ["en", "de", "fr", "pl"];
export const desktop = { viewport: { width: 1200, height: 760 } };

export const ludolog = (words, input = "") =>
  execFileSync(program, words.map(String), { cwd: folder, input, encoding: "utf8", stdio: "pipe" });

export function sample(game, index = 0) {
  const samples = join(root, "samples", game);
  return join(samples, readdirSync(samples).sort()[index]);
}

export function put(name, text) {
  writeFileSync(join(folder, name), text);
  return pathToFileURL(join(folder, name)).href;
}

let exports = 0;
export function exported(...words) {
  const path = join(folder, `page-${++exports}.html`);
  ludolog(["export-web", ...words, "-o", path]);
  return pathToFileURL(path).href;
}

export const embedding = (body) =>
  put(
    `page-${++exports}.html`,
    `<!DOCTYPE html><meta charset="utf-8"><meta name="viewport" content="width=device-width">
    <body style="margin: 0"><script src="${script}"></script>${body}`,
  );

export function launch() {
  const executablePath = process.env.PATH.split(delimiter)
    .map((each) => join(each, "chromium"))
    .find(existsSync);
  return chromium.launch({ executablePath, args: ["--disable-gpu"] });
}

/** Runs `work` on a new page, and fails if that throws or asks the network for anything but `address`'s origin. */
export async function visit(browser, address, device, work) {
  const context = await browser.newContext({ locale: "en-GB", ...device });
  const faults = [];
  const own = address.startsWith("file:") ? "file:" : `${new URL(address).origin}/`;
  await context.route(
    (url) => !url.href.startsWith(own),
    (route) => {
      faults.push(route.request().url());
      return route.abort();
    },
  );
  await context.addInitScript(() => {
    window.results = [];
    addEventListener("finished", (event) => window.results.push(event.detail));
  });
  const page = await context.newPage();
  page.on("pageerror", (fault) => faults.push(fault.stack));
  try {
    await page.goto(address);
    await work(page);
    assert.deepEqual(faults, []);
  } finally {
    await context.close();
  }
}

/** Waits until the element shows a board. */
export async function playerOn(page, selector = "ludolog-player") {
  const player = page.locator(selector);
  await player.locator(".game > canvas").waitFor();
  return player;
}

export const positionOf = (player) => player.evaluate((element) => element.position);
export const transcriptOf = (player) => player.evaluate((element) => element.transcript());
export const commandsOf = async (player) => JSON.parse(await transcriptOf(player)).commands;
export const runOn = (player, commands) =>
  player.evaluate((element, commands) => commands.forEach((command) => element.run(command)), commands);

export async function downloadedBy(button) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.tap()]);
  return { name: download.suggestedFilename(), text: readFileSync(await download.path(), "utf8") };
}

export const resultsOn = (page) => page.evaluate(() => window.results);

export const centreOf = (player, place) =>
  player.evaluate((element, [x, y]) => {
    const box = element.locate(x, y);
    return [box.x + box.width / 2, box.y + box.height / 2];
  }, place);

export const tap = async (player, place) => player.page().touchscreen.tap(...(await centreOf(player, place)));

/** Runs in the page: what the next picture of the board says, where, and in how many CSS pixels. */
export async function textsOn(element) {
  const texts = [];
  const { prototype } = CanvasRenderingContext2D;
  const { fillText } = prototype;
  const canvas = element.shadowRoot.querySelector(".game > canvas");
  prototype.fillText = function (text, x, y) {
    const placement = this.getTransform();
    const at = placement.transformPoint({ x: x + this.measureText(text).width / 2, y });
    const room = canvas.getBoundingClientRect();
    const size = (Number(/([\d.]+)px/.exec(this.font)[1]) * placement.a) / devicePixelRatio;
    texts.push({ text, size, at: [room.x + at.x / devicePixelRatio, room.y + at.y / devicePixelRatio] });
    fillText.call(this, text, x, y);
  };
  canvas.dispatchEvent(new Event("contextrestored"));
  await new Promise(requestAnimationFrame);
  prototype.fillText = fillText;
  return texts;
}

/** The places of the tiles or points that win, in order, by the native solver. */
export const winningPlaces = async (player) => placesThatWin(await transcriptOf(player));

export function placesThatWin(transcript) {
  const { tiles, points } = JSON.parse(transcript).level;
  return ludolog(["solve", "-"], transcript)
    .match(/\d+/g)
    .map((index) => (tiles ?? points)[index]);
}

export async function winByTouch(player) {
  for (const place of await winningPlaces(player)) await tap(player, place);
  await player.locator(".results").waitFor();
}

/** The points of a line that gets stuck. */
export function losingPlaces({ points, edges }) {
  const walk = (at, left) => {
    const ways = left.filter((edge) => edge.includes(at));
    if (ways.length === 0) return left.length > 0 ? [at] : null;
    for (const way of ways) {
      const rest = walk(
        way[0] + way[1] - at,
        left.filter((edge) => edge !== way),
      );
      if (rest) return [at, ...rest];
    }
    return null;
  };
  return points
    .map((_, start) => walk(start, edges))
    .find(Boolean)
    .map((index) => points[index]);
}

export async function loseByTouch(player) {
  for (const place of losingPlaces(JSON.parse(await transcriptOf(player)).level)) await tap(player, place);
  assert.equal((await positionOf(player)).status, "lost");
}
