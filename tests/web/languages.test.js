import assert from "node:assert/strict";
import { after, test } from "node:test";
import { embedding, exported, launch, phone, playerOn, runOn, visit } from "./support.js";

const browser = await launch();
after(() => browser.close());

test("a Polish page has a Polish title, and tells of a wrong age in Polish", () =>
  visit(browser, exported("onetouch", "--lang", "pl"), phone, async (page) => {
    await page.getByLabel("Wiek gracza").fill("500");
    await page.keyboard.press("Enter");
    assert.match(await page.getByRole("alert").innerText(), /^Podaj liczbę/);
    assert.equal(await page.title(), "Jedną linią");
  }));

test("a page that was given no language follows the browser, in its title too", async () => {
  const address = exported("onetouch", "--set", "age=5");
  for (const [locale, title] of [
    ["pl-PL", "Jedną linią"],
    ["es-ES", "One Touch Draw"],
  ]) {
    await visit(browser, address, { ...phone, locale }, async (page) => {
      assert.equal(await (await playerOn(page)).locator("h1").innerText(), title);
      assert.equal(await page.title(), title);
    });
  }
});

test("elements on one page keep to their own languages", () =>
  visit(
    browser,
    embedding(`<div lang="de-AT"><ludolog-mahjong id="a" age="3"></ludolog-mahjong>
      <ludolog-mahjong id="b" age="3" lang="fr"></ludolog-mahjong></div><ludolog-mahjong id="c" age="3"></ludolog-mahjong>`),
    phone,
    async (page) => {
      const said = [];
      for (const id of ["#a", "#b", "#c"]) {
        const player = await playerOn(page, id);
        await runOn(player, ["take 0 0"]);
        said.push([
          await player.locator(".content").getAttribute("lang"),
          await player.locator(".refusal").innerText(),
        ]);
      }
      assert.deepEqual(
        said.map(([lang]) => lang),
        ["de", "fr", "en"],
      );
      assert.equal(new Set(said.map(([, text]) => text)).size, 3);
    },
  ));
