import { card, faultCard } from "./cards.js";
import { button, furnish, make } from "./dom.js";
import { Engine } from "./engine.js";
import { Player } from "./player.js";
import { isReturn, Shelf } from "./shelf.js";
import { Words } from "./words.js";

const PATIENCE = 15_000;
const TIME_TO_SEE_THE_RESULT = 2000;

/**
 * @typedef {{group: unknown, nick: unknown, age: number}} Pupil
 * @typedef {{round: number, reply?: string}} Post Its reply is the address that the server has given, or empty.
 */

/**
 * The server answers its errors with a page and the status 200, so callers must check the text too.
 * @type {(address: string, options?: RequestInit) => Promise<string>}
 */
async function fetchText(address, options) {
  const response = await fetch(address, {
    mode: "same-origin",
    cache: "no-store",
    signal: AbortSignal.timeout(PATIENCE),
    ...options,
  });
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return (await response.text()).trim();
}

/** `<ludolog-task>`: gets the age from a task server, runs a game, and posts its result. */
export class Task extends HTMLElement {
  #content = furnish(this);
  #words = new Words();
  #news = make("p", { slot: "results", role: "alert", class: "news" });

  async connectedCallback() {
    try {
      this.#words = (await Engine.connect(this)).words;
      this.#content.lang = this.#words.code;
      if (!this.#content.hasChildNodes()) this.#load();
    } catch (fault) {
      this.#content.replaceChildren(faultCard(this.#words, fault));
    }
  }

  async #load() {
    const words = this.#words;
    this.#content.replaceChildren(card("", words.tr("Loading…")));
    try {
      // Unless it is asked for UTF-8, InFun answers in Latin-1, and then does not know the names that come back.
      const headers = { Accept: "application/json;charset=UTF-8" };
      /** @type {Pupil} */
      const { group, nick, age } = JSON.parse(
        await fetchText(this.getAttribute("config") ?? "", { headers }),
      );
      if (!/^-?\d+$/.test(`${age}`)) throw new Error("no age");
      this.#play({ group, nick, age });
    } catch {
      const retry = button(words.tr("Try again"), () => this.#load(), "primary");
      this.#content.replaceChildren(
        faultCard(words, words.tr("The task could not be fetched from the server."), retry),
      );
    }
  }

  /** @param {Pupil} pupil */
  #play(pupil) {
    const shelf = new Shelf(this, [this.getAttribute("config"), pupil]);
    const last = /** @type {Post | undefined} */ (shelf.get("post"));
    // A server may set the same task again. It is then come to anew, after a result that it has confirmed.
    const round = Math.max(Number(shelf.get("round") ?? 0), last?.reply && !isReturn() ? last.round + 1 : 0);
    shelf.set("round", round);
    const player = Player.within({ shelf, source: `round ${round}`, isTask: true });
    player.setAttribute("game", this.getAttribute("game") ?? "");
    // The server takes any age, and the hardest boards come long before 99.
    player.setAttribute("age", `${Math.min(99, Math.max(0, pupil.age))}`);
    player.lang = this.closest("[lang]")?.getAttribute("lang") ?? "";
    player.autofocus = true;
    player.append(this.#news);
    if (last?.round === round) this.#tell(last);
    // The server is still setting this task, so without another game the pupil would get no further.
    if (last?.round === round && !last.reply)
      this.#news.append(make("br"), this.#anotherRound(shelf, round + 1, pupil));
    player.addEventListener("finished", (event) =>
      this.#post(shelf, round, { ...pupil, result: /** @type {CustomEvent} */ (event).detail.result }),
    );
    this.#content.replaceChildren(player);
  }

  /** @type {(shelf: Shelf, round: number, pupil: Pupil) => HTMLElement} */
  #anotherRound(shelf, round, pupil) {
    return button(this.#words.tr("Play again"), () => {
      shelf.set("round", round);
      this.#play(pupil);
    });
  }

  /** @param {Post} post */
  #tell({ reply }) {
    const words = this.#words;
    this.#news.replaceChildren(
      reply
        ? words.tr("Your result has been sent.")
        : words.tr("The server did not confirm your result. Please show this screen to your teacher."),
    );
    this.#news.classList.toggle("refusal", !reply);
    if (reply) this.#news.append(" ", make("a", { href: reply }, words.tr("Go on")));
  }

  /**
   * It is never tried again, nor from another tab: the server adds up every result that arrives, even if its
   * answer is lost.
   * @type {(shelf: Shelf, round: number, result: object) => Promise<void>}
   */
  async #post(shelf, round, result) {
    const last = /** @type {Post | undefined} */ (shelf.get("post"));
    if (last && last.round >= round) return this.#tell(last);
    shelf.set("post", { round });
    this.#news.textContent = this.#words.tr("Sending your result…");
    const request = {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(result),
      keepalive: true,
    };
    const answer = await fetchText(this.getAttribute("end") ?? "", request).catch(() => "");
    const reply = /^\/(?!\/)[^\s<>"\\]*$/.test(answer) ? answer : "";
    shelf.set("post", { round, reply });
    this.#tell({ round, reply });
    if (reply) setTimeout(() => location.replace(reply), TIME_TO_SEE_THE_RESULT);
  }
}
