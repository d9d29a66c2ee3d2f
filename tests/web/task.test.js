import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  folder,
  launch,
  loseByTouch,
  ludolog,
  phone,
  playerOn,
  program,
  runOn,
  transcriptOf,
  visit,
  winByTouch,
} from "./support.js";
import { TaskServer, errorPage } from "./task_server.js";

const browser = await launch();
after(() => browser.close());

ludolog(["export-web", "mahjong", "--task", "tasks/mahjong"]);
ludolog(["export-web", "onetouch", "--task", "tasks/euler-path/"]);
const fileOf = (task, path) => readFileSync(join(folder, "tasks", task, path), "utf8");
const pupil = { group: "room 7", nick: "Ann", age: 3 };

/** Opens a task for a pupil. `config` and `end` may answer in the server's place. */
async function withServer(task, options, work) {
  const server = await TaskServer.start(join(folder, "tasks", task), { pupil, ...options });
  try {
    await visit(browser, `${server.origin}/tasks/new`, phone, (page) => work(page, server));
  } finally {
    await server.close();
  }
}

test("a package has names of its own, and nothing that a template would evaluate", () => {
  assert.deepEqual(JSON.parse(fileOf("euler-path", "config.json")), { name: "euler-path" });
  assert.deepEqual(readdirSync(join(folder, "tasks/euler-path/js")), ["ludolog-euler-path.js"]);
  assert.doesNotMatch(fileOf("mahjong", "index.html"), /\[[[(]/);
});

test("it waits for the age, posts a win once, and goes to the results", async () => {
  let resolve;
  const asked = new Promise((given) => (resolve = given));
  await withServer("mahjong", { config: resolve }, async (page, { posts }) => {
    const response = await asked;
    assert.equal(await page.locator("ludolog-player").count(), 0);
    response.end(JSON.stringify({ ...pupil, age: 5 }));
    const player = await playerOn(page);
    assert.equal(JSON.parse(await transcriptOf(player)).level.tiles.length, 26);
    await winByTouch(player);
    await page.waitForURL("**/task_result");
    assert.deepEqual(posts, [
      {
        url: "/mahjong/end",
        cookie: "JSESSIONID=42",
        type: "application/json",
        body: { ...pupil, age: 5, result: 1 },
      },
    ]);
  });
});

for (const [group, nick] of [
  ["room 7", "Józef"],
  ["pokój", "Ann"],
  ["żółć", 'Łucja "Ż" 🙂'],
]) {
  test(`the win of ${nick} in ${group} counts`, () =>
    withServer("euler-path", { pupil: { group, nick, age: 3 } }, async (page, server) => {
      await winByTouch(await playerOn(page));
      await page.getByText(/has been sent|did not confirm/).waitFor();
      assert.deepEqual(server.results, [1]);
    }));
}

test("a loss is posted only when the player finishes", () =>
  withServer("euler-path", { pupil: { ...pupil, age: 14 } }, async (page, server) => {
    await loseByTouch(await playerOn(page));
    await page.getByRole("button", { name: "Finish" }).tap();
    await page.getByRole("button", { name: "Cancel" }).tap();
    await page.getByRole("button", { name: "Finish" }).tap();
    assert.deepEqual(server.posts, []);
    await page.locator(".confirm").getByRole("button", { name: "Finish" }).tap();
    await page.waitForURL("**/task_result");
    assert.deepEqual(server.results, [0]);
  }));

test("a task for another server posts where it is told to, and says that InFun would not count that", () => {
  const noticeFor = (address) =>
    spawnSync(program, ["export-web", "onetouch", "--task", "tasks/other", "--end-url", address], {
      cwd: folder,
      encoding: "utf8",
    }).stderr;
  assert.equal(noticeFor("/other/end"), "");
  assert.match(noticeFor("end"), /such as \/other\/end\./);
  assert.match(noticeFor("/game/end"), /InFun.* only at \/other\/end\./);
  return withServer("other", {}, async (page, server) => {
    await winByTouch(await playerOn(page));
    await page.waitForURL("**/task_result");
    assert.deepEqual(
      server.posts.map(({ url }) => url),
      ["/game/end"],
    );
    assert.deepEqual(server.results, []);
  });
});

test("an error page in place of the configuration is told, and can be tried again", () => {
  const answers = [
    errorPage,
    (response) => response.end("{}"),
    (response) => response.end(JSON.stringify(pupil)),
  ];
  return withServer("euler-path", { config: (response) => answers.shift()(response) }, async (page) => {
    assert.match(await page.getByRole("alert").innerText(), /could not be fetched/);
    await page.getByRole("button", { name: "Try again" }).tap();
    await page.getByRole("button", { name: "Try again" }).tap();
    await playerOn(page);
  });
});

const failures = {
  "an error page": errorPage,
  "the status 500": (response) => response.writeHead(500).end("/task_result"),
  "another host's address": (response) => response.end("//other.invalid/task_result"),
  "a server that is down": null,
};
for (const [failure, end] of Object.entries(failures)) {
  test(`after ${failure}, the player is told and the result stays`, () =>
    withServer("euler-path", { end }, async (page, server) => {
      const player = await playerOn(page);
      if (!end) await server.close();
      await winByTouch(player);
      await page.getByText("did not confirm your result").waitFor();
      assert.match(await player.locator(".results").innerText(), /Well done/);
      assert.equal(server.posts.length, end ? 1 : 0);
    }));
}

test("a reload keeps a pupil's board, and another pupil gets their own", () => {
  const nicks = ["Ann", "Ann", "Bo", "Ann"];
  const config = (response) => response.end(JSON.stringify({ ...pupil, nick: nicks.shift() }));
  return withServer("mahjong", { config }, async (page) => {
    await runOn(await playerOn(page), ["hint"]);
    const first = await transcriptOf(await playerOn(page));
    const afterReload = async () => (await page.reload(), transcriptOf(await playerOn(page)));
    assert.equal(await afterReload(), first);
    assert.deepEqual(JSON.parse(await afterReload()).commands, []);
    assert.equal(await afterReload(), first);
  });
});

test("a result survives a reload, and neither that nor a second tab posts it again", () =>
  withServer("euler-path", { end: errorPage }, async (page, server) => {
    const player = await playerOn(page);
    const other = await page.context().newPage();
    await other.goto(page.url());
    const second = await playerOn(other);
    await page.bringToFront();
    await winByTouch(player);
    await page.getByText("did not confirm").waitFor();
    await page.reload();
    await page.getByText("did not confirm").waitFor();
    assert.match(await page.locator(".results").innerText(), /Well done/);
    await other.bringToFront();
    await winByTouch(second);
    await other.getByText("did not confirm").waitFor();
    assert.equal(server.posts.length, 1);
    await page.bringToFront();
    await page.getByRole("button", { name: "Play again" }).tap();
    assert.deepEqual(JSON.parse(await transcriptOf(await playerOn(page))).commands, []);
  }));

test("a task that the server sets again after a confirmed result is a new game", () =>
  withServer("euler-path", {}, async (page, server) => {
    for (const results of [[1], [1, 1]]) {
      await winByTouch(await playerOn(page));
      await page.waitForURL("**/task_result");
      assert.deepEqual(server.results, results);
      await page.goto(`${server.origin}/tasks/new`);
    }
  }));
