// Where a component keeps its attempts. docs/web.md has the layout, which later versions must go on reading.

import { digest, store } from "./store.js";

/** A step rewrites only the last page of its attempt. */
const RECORDS_A_PAGE = 100;

/**
 * @typedef {[time: number, command: string]} Entry
 * @typedef {object} Cover What is known of an attempt without playing it again.
 * @property {string} source What it was dealt from.
 * @property {string} level The digest of the level as it was dealt.
 * @property {string} seed
 * @property {Record<string, string>} answers Those to the question before the game.
 * @property {string} writer The visit that has touched it last.
 * @property {import("./cards.js").Result} [result] Once it is finished.
 * @property {boolean} [isLeft] It is not to be gone on with.
 */

const newId = () => `${Date.now().toString(36).padStart(9, "0")}${Math.random().toString(36).slice(2, 8)}`;

/** @type {(key: string) => any} */
function read(key) {
  try {
    return JSON.parse(store.get(key) ?? "null");
  } catch {
    return null;
  }
}

/** One game, from its deal on. */
export class Attempt {
  #prefix;
  #id;
  #cover;
  /** @type {Entry[] | undefined} */
  #entries;

  /**
   * @param {string} prefix
   * @param {string} id
   * @param {Cover} cover
   */
  constructor(prefix, id, cover) {
    this.#prefix = prefix;
    this.#id = id;
    this.#cover = cover;
  }

  /** @returns {Readonly<Cover>} */
  get cover() {
    return this.#cover;
  }

  /** As JSON. */
  get level() {
    return store.get(`${this.#prefix}level ${this.#cover.level}`);
  }

  get entries() {
    if (this.#entries) return this.#entries;
    this.#entries = [];
    // A page that is not full is the last, or the storage has refused the rest of it.
    for (let page = 0; this.#entries.length === page * RECORDS_A_PAGE; ++page)
      this.#entries.push(...(read(this.#keyOf(page)) ?? []));
    return this.#entries;
  }

  /** From now on, another tab that has it open goes on in a copy. */
  claim() {
    this.#cover.writer = newId();
    store.set(`${this.#prefix}cover ${this.#id}`, JSON.stringify(this.#cover));
    return this;
  }

  /** @param {Entry[]} more */
  append(more) {
    this.#keepApart();
    const before = this.entries.length;
    this.entries.push(...more);
    this.#writeFrom(before);
  }

  /** @param {Partial<Cover>} changes */
  change(changes) {
    this.#keepApart();
    Object.assign(this.#cover, changes);
    this.claim();
  }

  /** As JSON. A seed may have more digits than a number here. */
  transcript() {
    const commands = JSON.stringify(this.entries.map(([, command]) => command));
    const times = JSON.stringify(this.entries.map(([time]) => time - this.entries[0][0]));
    return `{"ludolog": 1, "level": ${this.level}, "seed": ${this.#cover.seed}, "commands": ${commands}, "times": ${times}}`;
  }

  /** @param {number} page */
  #keyOf(page) {
    return `${this.#prefix}steps ${this.#id} ${page}`;
  }

  /** @param {number} index */
  #writeFrom(index) {
    for (let page = Math.floor(index / RECORDS_A_PAGE); page * RECORDS_A_PAGE < this.entries.length; ++page)
      store.set(
        this.#keyOf(page),
        JSON.stringify(this.entries.slice(page * RECORDS_A_PAGE, (page + 1) * RECORDS_A_PAGE)),
      );
  }

  #keepApart() {
    if (read(`${this.#prefix}cover ${this.#id}`)?.writer === this.#cover.writer) return;
    this.#id = newId();
    this.claim().#writeFrom(0);
  }
}

export class Shelf {
  #prefix;

  /**
   * That of one element of this page. Without an `id`, it is told from the others by its place among them.
   * @param {Element} element
   * @param {unknown} [person] Whoever plays, where that is known.
   */
  constructor(element, person) {
    const path = [];
    for (let at = /** @type {Element | undefined} */ (element); at;) {
      const root = /** @type {Document | ShadowRoot} */ (at.getRootNode());
      path.push(at.localName, at.id || [...root.querySelectorAll(at.localName)].indexOf(at));
      at = root instanceof ShadowRoot ? root.host : undefined;
    }
    this.#prefix = `ludolog 1 ${digest([location.pathname, location.search, path, person])} `;
  }

  /** The same for all shelves of one element and person. */
  get name() {
    return this.#prefix;
  }

  /** The oldest first. */
  attempts() {
    const covers = `${this.#prefix}cover `;
    return store
      .keys(covers)
      .flatMap((key) => (read(key) ? [new Attempt(this.#prefix, key.slice(covers.length), read(key))] : []));
  }

  /** Those with anything in them. */
  played() {
    return this.attempts().filter((each) => each.entries.length > 0 && each.level !== undefined);
  }

  /** @param {string} source */
  latest(source) {
    const last = this.attempts()
      .filter(({ cover }) => cover.source === source)
      .pop();
    return last?.cover.isLeft ? undefined : last;
  }

  /** @type {(source: string, level: string, seed: string, answers: Record<string, string>) => Attempt} */
  begin(source, level, seed, answers) {
    const cover = { source, level: digest(level), seed, answers, writer: "" };
    store.set(`${this.#prefix}level ${cover.level}`, level);
    return new Attempt(this.#prefix, newId(), cover).claim();
  }

  /** A value of the element's own. @type {(name: string) => unknown} */
  get(name) {
    return read(`${this.#prefix}value ${name}`) ?? undefined;
  }

  /** @type {(name: string, value: unknown) => void} */
  set(name, value) {
    store.set(`${this.#prefix}value ${name}`, JSON.stringify(value));
  }

  clear() {
    for (const key of store.keys(this.#prefix)) store.remove(key);
  }
}

/** Whether this page was reloaded or come back to, rather than asked for anew. */
export function isReturn() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return visit?.type === "reload" || visit?.type === "back_forward";
}
