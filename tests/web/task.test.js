import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  folder,
  launch,
  loseByTouch,
  ludolog,
  phone,
  playerOn,
  transcriptOf,
  visit,
  winByTouch,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

ludolog(["export-web", "mahjong", "--task", "tasks/mahjong"]);
ludolog(["export-web", "onetouch", "--task", "tasks/euler-path/", "--end-url", "/game/end"]);
const fileOf = (task, path) => readFileSync(join(folder, "tasks", task, path), "utf8");
const pupil = { group: "room 7", nick: "Żaneta", age: 3 };
const errorPage = (response) => response.end("<html><body>Something went wrong</body></html>");

/** A task server on loopback. `config` and `end` may answer in place of it. */
async function withServer(task, { config, end }, work) {
  const posts = [];
  const server = createServer(async (request, response) => {
    response.setHeader("Connection", "close");
    if (request.url === "/tasks/new") {
      response.writeHead(200, { "Content-Type": "text/html", "Set-Cookie": "JSESSIONID=42; Path=/" });
      response.end(fileOf(task, "index.html"));
    } else if (request.url.startsWith("/tasks/js/")) {
      response.end(fileOf(task, request.url.slice("/tasks/".length)));
    } else if (request.url === `/${task}/config`) {
      config ? config(response) : response.end(JSON.stringify({ ...pupil, config: [] }));
    } else if (request.method === "POST") {
      const { cookie, "content-type": type } = request.headers;
      posts.push({
        url: request.url,
        cookie,
        type,
        body: JSON.parse(Buffer.concat(await request.toArray())),
      });
      end ? end(response) : response.end("/task_result");
    } else {
      response.end("Results");
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    await visit(browser, `http://127.0.0.1:${server.address().port}/tasks/new`, phone, (page) =>
      work(page, posts, server),
    );
  } finally {
    server.close();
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
  await withServer("mahjong", { config: resolve }, async (page, posts) => {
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

test("a loss is posted only when the player finishes", () =>
  withServer(
    "euler-path",
    { config: (response) => response.end(JSON.stringify({ ...pupil, age: 14 })) },
    async (page, posts) => {
      await loseByTouch(await playerOn(page));
      assert.deepEqual(posts, []);
      await page.getByRole("button", { name: "Finish" }).tap();
      await page.waitForURL("**/task_result");
      assert.deepEqual(
        posts.map(({ url, body }) => [url, body.result]),
        [["/game/end", 0]],
      );
    },
  ));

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
    withServer("euler-path", { end }, async (page, posts, server) => {
      const player = await playerOn(page);
      if (!end) {
        await new Promise((resolve) => {
          server.close(resolve);
          server.closeAllConnections();
        });
      }
      await winByTouch(player);
      await page.getByText("did not confirm your result").waitFor();
      assert.match(await player.locator(".results").innerText(), /Well done/);
      assert.equal(posts.length, end ? 1 : 0);
    }));
}
