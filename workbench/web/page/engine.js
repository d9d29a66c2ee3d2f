// The rules and views, compiled to WebAssembly. `engine/host.cpp` answers these requests.

import gzipped from "ludolog-binary";
import createModule from "ludolog-module";
import { measureText } from "./painter.js";
import { languagesOf, Words } from "./words.js";

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {{label: string, command: string}} Action
 * @typedef {{key: string, label: string, value: string, least: number, most: number, asked: boolean,
 *   options: {value: string, label: string}[]}} Setting
 * @typedef {{game: string, gameTitle: string, title: string, author: string, rules: string[],
 *   touchRules: string[], tools: {id: string, label: string}[], actions: Action[],
 *   tapModes: {button: number, label: string}[], gesture: "taps" | "drags" | "swipes", hasHints: boolean,
 *   hasClock: boolean, hasOpponent: boolean, pieceSize: number, level: string, seed: string}} Description
 * @typedef {{step: number, records: number, status: "playing" | "won" | "lost", summary: string,
 *   message: {kind: "refusal" | "hint" | "no-hint", text: string} | null,
 *   offer: Action & {text: string} | null, canRedo: boolean, note: string, isSlow: boolean,
 *   spoken: string, focus: Box | null, goesBack: boolean, tool: string, stocks: (number | null)[],
 *   running: boolean, moves: number, milliseconds: number, usedUndo: boolean,
 *   usedHints: boolean}} Report
 * @typedef {{width: number, height: number, isWhole: boolean, backdropEnd: number, end: number,
 *   changesAt: number | null, records: number}} Frame
 *
 * @typedef {object} Answers
 * @property {{title: string, settings: Setting[]}} settings
 * @property {{code: string}} speak
 * @property {{text: string}} translate
 * @property {Description} open
 * @property {Report} report
 * @property {{state: Record<string, unknown>}} state
 * @property {Frame} draw
 * @property {{width: number, height: number, end: number}} icon
 * @property {{used: boolean}} key
 * @property {{box: Box}} locate
 * @property {{text: string}} transcript
 * @property {{entries: import("./shelf.js").Entry[]}} records
 * @property {{loses: boolean}} foresee
 * @property {{boxes: Box[]}} choice
 * @property {object} pointer
 * @property {object} run
 * @property {object} tool
 * @property {object} clock
 * @property {object} slow
 * @property {object} copy
 * @property {object} close
 */

const MOST_BYTES_TO_REUSE = 32 * 2 ** 20;

async function loadModule() {
  const unpacked = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return createModule({ wasmBinary: await new Response(unpacked).arrayBuffer(), measureText });
}

/** One line to a module. Each has a play of its own. */
export class Engine {
  /**
   * A module keeps to one language, so a page that has several loads several.
   * @type {Map<string, Promise<import("ludolog-module").Module>>}
   */
  static #modules = new Map();
  static #lines = 0;
  #module;
  #id = ++Engine.#lines;
  #born = performance.now();

  /** @param {Element} element It decides the language. */
  static async connect(element) {
    const tags = languagesOf(element);
    const loading = Engine.#modules.get(`${tags}`) ?? loadModule();
    Engine.#modules.set(`${tags}`, loading);
    return new Engine(await loading, tags);
  }

  /**
   * @param {import("ludolog-module").Module} module
   * @param {string[]} tags
   */
  constructor(module, tags) {
    this.#module = module;
    this.words = new Words(
      this.ask("speak", { tags }).code,
      (message) => this.ask("translate", message).text,
    );
  }

  /** Another line, with a copy of this one's play. */
  copy() {
    const other = new Engine(this.#module, [this.words.code]);
    other.#born = this.#born;
    this.ask("copy", { to: other.#id });
    return other;
  }

  /** Milliseconds on the clock that animations and records share. */
  now() {
    return Math.round(performance.now() - this.#born);
  }

  /** Sets that clock, for a play that goes on from an earlier visit. @param {number} time */
  goOnFrom(time) {
    this.#born = performance.now() - time;
  }

  /**
   * Throws an Error that a person can read if the request fails.
   * @template {keyof Answers} Op
   * @param {Op} op
   * @param {object} [fields]
   * @returns {Answers[Op]}
   */
  ask(op, fields = {}) {
    const request = this.#module.allocateUTF8(
      JSON.stringify({ op, id: this.#id, now: this.now(), ...fields }),
    );
    const answer = JSON.parse(this.#module.UTF8ToString(this.#module._ludolog_answer(request)));
    this.#module._free(request);
    if (answer.error === undefined) return answer;
    // A failed request leaks: see ../CMakeLists.txt. A forgotten module is freed when its last play ends.
    if (this.#module.HEAPF32.byteLength > MOST_BYTES_TO_REUSE) Engine.#modules.clear();
    throw new Error(answer.error);
  }

  /**
   * Part of the display list of the latest "draw" or "icon". It lasts until the next request.
   * @param {number} begin
   * @param {number} end
   */
  numbers(begin, end) {
    const first = this.#module._ludolog_numbers() / Float32Array.BYTES_PER_ELEMENT;
    return this.#module.HEAPF32.subarray(first + begin, first + end);
  }
}
