import assert from "node:assert/strict";
import { after, test } from "node:test";
import { commandsOf, desktop, exported, launch, playerOn, sample, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

/** A key as a browser reports it: its position, what it types, and what is held. */
const press = (player, code, key, held = {}) =>
  player.getByRole("application").evaluate(
    (canvas, fields) => {
      return !canvas.dispatchEvent(new KeyboardEvent("keydown", { ...fields, cancelable: true }));
    },
    { code, key, ...held },
  );

test("the tool keys work on French and Czech keyboards, and on the keypad", () =>
  visit(browser, exported(sample("magnets")), desktop, async (page) => {
    const player = await playerOn(page);
    const picked = () =>
      player
        .locator("button:has(.tool)")
        .evaluateAll((all) => all.findIndex((each) => each.ariaPressed === "true"));
    for (const [code, key, tool] of [
      ["Digit2", "é", 1],
      ["Digit1", "&", 0],
      ["Digit3", "š", 2],
      ["Digit1", "+", 0],
      ["Digit4", "4", 3],
      ["Numpad2", "2", 1],
      ["Numpad4", "ArrowLeft", 1],
    ]) {
      await press(player, code, key);
      assert.equal(await picked(), tool, `${code} ${key}`);
    }
  }));

const layouts = {
  Russian: { KeyD: "в", KeyS: "Ы", KeyW: "ц", KeyH: "р", KeyZ: "я", KeyY: "н" },
  Greek: { KeyD: "δ", KeyS: "σ", KeyW: "ς", KeyH: "η", KeyZ: "ζ", KeyY: "υ" },
  Hebrew: { KeyD: "ג", KeyS: "ד", KeyW: "'", KeyH: "י", KeyZ: "ז", KeyY: "ט" },
  French: { KeyD: "d", KeyS: "S", KeyZ: "w", KeyH: "h", KeyW: "z", KeyY: "y" },
  Dvorak: { KeyH: "d", Semicolon: "s", Comma: "w", KeyJ: "h", Slash: "z", KeyT: "y" },
};
test("letters, undo and redo work in any layout", () =>
  visit(browser, exported(sample("treasure")), desktop, async (page) => {
    for (const [name, keys] of Object.entries(layouts)) {
      await page.evaluate(() => localStorage.clear());
      await page.reload();
      const player = await playerOn(page);
      for (const [index, [code, key]] of Object.entries(keys).entries())
        assert.ok(await press(player, code, key, { ctrlKey: index > 3 }), `${name} ${code}`);
      assert.deepEqual(
        await commandsOf(player),
        ["move right", "move down", "move up", "hint", "goto 2", "redo"],
        name,
      );
    }
  }));

test("other keys are left to the browser", () =>
  visit(browser, exported(sample("treasure")), desktop, async (page) => {
    const player = await playerOn(page);
    for (const key of [
      ["KeyW", "é"],
      ["KeyW", ","],
      ["KeyD", "Dead"],
      ["KeyD", "в", { ctrlKey: true }],
      ["KeyD", "d", { altKey: true }],
      ["Digit1", "&", { ctrlKey: true }],
      ["Tab", "Tab"],
      ["F5", "F5"],
    ])
      assert.equal(await press(player, ...key), false, key[1]);
    assert.deepEqual(await commandsOf(player), []);
  }));
