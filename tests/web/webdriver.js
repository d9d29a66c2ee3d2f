// Playwright drives only its own builds of Firefox and WebKit, so Debian's are driven by WebDriver.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { folder } from "./support.js";

const withDisplay = fileURLToPath(new URL("../gui/with-display", import.meta.url));

/** For a program that is still starting. */
async function patiently(attempt) {
  for (let tries = 0; ; ++tries) {
    try {
      return await attempt();
    } catch (fault) {
      if (tries === 1200) throw fault;
      await pause(100);
    }
  }
}

/** In a home and a process group of its own. Gives the function that ends it. */
function start(program, words) {
  const home = join(folder, "home");
  mkdirSync(home, { recursive: true });
  const child = spawn(program, words, {
    detached: true,
    stdio: "ignore",
    env: { ...process.env, HOME: home },
  });
  const ended = once(child, "exit");
  return () => (process.kill(-child.pid), ended);
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Marionette's names of WebDriver's commands, and their paths over HTTP. */
const PATHS = {
  Navigate: "/url",
  Refresh: "/refresh",
  ExecuteScript: "/execute/sync",
  PerformActions: "/actions",
  SetTimeouts: "/timeouts",
  SetWindowRect: "/window/rect",
};

async function overHttp() {
  const port = await freePort();
  const end = start(withDisplay, ["WebKitWebDriver", `--port=${port}`]);
  const request = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  };
  try {
    await patiently(() => request("GET", "/status"));
    const { sessionId } = await request("POST", "/session", { capabilities: {} });
    return {
      send: (name, body) => request("POST", `/session/${sessionId}${PATHS[name]}`, body),
      close: () => request("DELETE", `/session/${sessionId}`).finally(end),
    };
  } catch (fault) {
    await end();
    throw fault;
  }
}

/** Each is its length in bytes, a colon, and JSON. */
async function* packetsOf(socket) {
  let bytes = Buffer.alloc(0);
  for await (const chunk of socket) {
    bytes = Buffer.concat([bytes, chunk]);
    for (let colon; (colon = bytes.indexOf(":")) > 0;) {
      const end = colon + 1 + Number(bytes.subarray(0, colon));
      if (bytes.length < end) break;
      yield JSON.parse(bytes.subarray(colon + 1, end));
      bytes = bytes.subarray(end);
    }
  }
}

/** Debian has no geckodriver, but Firefox takes the same commands on a socket. */
async function overMarionette() {
  const profile = join(folder, "profile");
  mkdirSync(profile);
  writeFileSync(
    join(profile, "user.js"),
    'user_pref("marionette.port", 0);\nuser_pref("network.dns.disabled", true);\n',
  );
  const end = start("firefox-esr", ["--headless", "--marionette", "--no-remote", "--profile", profile]);
  const socket = await patiently(async () => {
    const own = connect(Number(readFileSync(join(profile, "MarionetteActivePort"))), "127.0.0.1");
    await once(own, "connect");
    return own;
  });
  const packets = packetsOf(socket);
  await packets.next();
  let id = 0;
  const send = async (name, body) => {
    const text = JSON.stringify([0, ++id, `WebDriver:${name}`, body]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , fault, result] = (await packets.next()).value;
    if (fault) throw new Error(`${fault.error}: ${fault.message}`);
    return result?.value;
  };
  await send("NewSession", {});
  return { send, close: () => (socket.destroy(), end()) };
}

const SESSIONS = { firefox: overMarionette, webkit: overHttp };

export class Tab {
  #session;

  static async open(browser) {
    const tab = new Tab();
    tab.#session = await SESSIONS[browser]();
    await tab.#session.send("SetTimeouts", { script: 200_000 });
    await tab.#session.send("SetWindowRect", { width: 1200, height: 800 });
    return tab;
  }

  close = () => this.#session.close();
  goto = (url) => this.#session.send("Navigate", { url });
  reload = () => this.#session.send("Refresh", {});

  /** Runs a function in the page. What goes in and out is JSON. */
  async evaluate(work, ...values) {
    const script = `return Promise.resolve((${work})(...JSON.parse(arguments[0]))).then((value) => JSON.stringify(value ?? null))`;
    return JSON.parse(await this.#session.send("ExecuteScript", { script, args: [JSON.stringify(values)] }));
  }

  /** Presses the mouse at the first point, and lets go at the last. */
  drag(...points) {
    const [first, ...rest] = points.map(([x, y]) => ({
      type: "pointerMove",
      x: Math.round(x),
      y: Math.round(y),
      duration: 0,
    }));
    const actions = [first, { type: "pointerDown", button: 0 }, ...rest, { type: "pointerUp", button: 0 }];
    return this.#session.send("PerformActions", {
      actions: [{ type: "pointer", id: "mouse", parameters: { pointerType: "mouse" }, actions }],
    });
  }

  type(keys) {
    const actions = [...keys].flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value })));
    return this.#session.send("PerformActions", { actions: [{ type: "key", id: "keys", actions }] });
  }
}
