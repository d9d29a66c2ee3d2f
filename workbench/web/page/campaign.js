import { card, confirmCard, faultCard } from "./cards.js";
import { button, furnish, make, setText } from "./dom.js";
import { downloadPlays, nameOfPlays } from "./downloads.js";
import { Engine } from "./engine.js";
import { icon } from "./icons.js";
import { documentParsed, Player } from "./player.js";
import { Shelf } from "./shelf.js";
import { digest } from "./store.js";
import { Words } from "./words.js";

/** @typedef {{title: string, text: string, source: string}} Level */

/**
 * A level keeps its plays while others are added, moved or changed.
 * @type {(list: {title?: string}[], seed: string | null) => Level[]}
 */
function levelsOf(list, seed) {
  /** @type {Map<string, number>} */
  const copies = new Map();
  return list.map((level) => {
    const text = JSON.stringify(level);
    copies.set(text, (copies.get(text) ?? 0) + 1);
    return { title: level.title ?? "", text, source: digest([text, copies.get(text), seed]) };
  });
}

/** `<ludolog-campaign>`: plays the levels of a JSON list in turn, and lists them with their progress. */
export class Campaign extends HTMLElement {
  #content = furnish(this);
  /** @type {Level[]} */
  #levels = [];
  #index = 0;
  #words = new Words();
  #where = make("span");
  #screen = make("div", { class: "campaign" });
  /** @type {Player | undefined} */
  #player;

  /** The index of the level that is being played. */
  get level() {
    return this.#index;
  }

  /** The `<ludolog-player>` of that level, once there is one. */
  get player() {
    return this.#player ?? null;
  }

  get #shelf() {
    return new Shelf(this);
  }

  get #name() {
    return this.getAttribute("name") ?? document.title;
  }

  async connectedCallback() {
    await documentParsed;
    try {
      const { words } = await Engine.connect(this);
      if (this.#player) return;
      this.#words = words;
      this.#content.lang = words.code;
      this.#levels = levelsOf(
        JSON.parse(this.querySelector(":scope > script")?.textContent ?? ""),
        this.getAttribute("seed"),
      );
      const nav = make(
        "nav",
        {},
        button(make("span", { class: "where" }, icon("list"), this.#where), () => this.#showList()),
      );
      if (this.hasAttribute("downloadable")) nav.append(button(words.tr("Send"), () => this.#showSending()));
      this.#screen.append(nav, make("slot"));
      this.#content.append(this.#screen);
      const last = this.#levels.findIndex(({ source }) => source === this.#shelf.get("level"));
      this.#play(
        last >= 0
          ? last
          : Math.max(
              0,
              this.#progress().findIndex((each) => each !== "won"),
            ),
        this.hasAttribute("autofocus"),
      );
    } catch (fault) {
      this.#content.replaceChildren(faultCard(this.#words, fault));
    }
  }

  /** @param {number} index */
  #numberOf(index) {
    return this.#words.tr("Level {number} of {count}", { number: index + 1, count: this.#levels.length });
  }

  /** @returns {("won" | "begun" | "new")[]} */
  #progress() {
    const played = this.#shelf.played();
    const begun = new Set(played.map(({ cover }) => cover.source));
    const won = new Set(played.filter(({ cover }) => cover.result?.won).map(({ cover }) => cover.source));
    return this.#levels.map(({ source }) => {
      if (won.has(source)) return "won";
      return begun.has(source) ? "begun" : "new";
    });
  }

  /** @type {(index: number, takesFocus: boolean) => void} */
  #play(index, takesFocus) {
    const { text, source } = this.#levels[index];
    const player = Player.within({ shelf: this.#shelf, source });
    player.setAttribute("level", text);
    for (const name of ["downloadable", "repeatable", "seed"])
      if (this.hasAttribute(name)) player.setAttribute(name, this.getAttribute(name) ?? "");
    player.autofocus = takesFocus;
    player.append(this.#wayOn(index));
    this.#player?.remove();
    this.#player = player;
    this.#index = index;
    this.#shelf.set("level", source);
    setText(this.#where, this.#numberOf(index));
    this.append(player);
  }

  /**
   * What a level's results offer. It has a tree of its own, since the player's style does not reach into a slot.
   * @param {number} index
   */
  #wayOn(index) {
    const words = this.#words;
    const holder = make("div", { slot: "results" });
    const content = furnish(holder);
    holder.style.height = "auto";
    content.className = "onward";
    content.lang = words.code;
    if (index + 1 < this.#levels.length) {
      content.append(button(words.tr("Next level"), () => this.#play(index + 1, true), "primary"));
    } else {
      content.append(make("p", {}, words.tr("That was the last level.")));
      if (this.hasAttribute("downloadable"))
        content.append(button(words.tr("Send your plays"), () => this.#showSending(), "primary"));
    }
    return holder;
  }

  /** @param {(close: () => void) => HTMLElement} makeCard */
  #cover(makeCard) {
    // This also stops its clock.
    this.#player?.transcript();
    const close = () => {
      own.remove();
      this.#screen.inert = false;
      this.#screen.querySelector("button")?.focus({ preventScroll: true });
    };
    const own = makeCard(close);
    own.addEventListener("keydown", (event) => event.key === "Escape" && close());
    this.#screen.nextElementSibling?.remove();
    this.#screen.inert = true;
    this.#screen.after(own);
    own.querySelector("h2")?.focus({ preventScroll: true });
    return own;
  }

  #showList() {
    const words = this.#words;
    const own = this.#cover((close) => {
      const progress = this.#progress();
      const labels = { won: words.trc("a level", "Won"), begun: words.trc("a level", "Begun"), new: "" };
      const rows = this.#levels.map(({ title }, index) => {
        const choose = () => {
          close();
          if (index !== this.#index) this.#play(index, true);
        };
        const row = button("", choose, progress[index]);
        row.append(
          make("b", {}, `${index + 1}`),
          make("span", {}, title || this.#numberOf(index)),
          make("small", {}, labels[progress[index]]),
        );
        row.setAttribute("aria-current", `${index === this.#index}`);
        return make("li", {}, row);
      });
      const won = progress.filter((each) => each === "won").length;
      return card(
        "levels",
        this.#name || words.tr("Levels"),
        make("p", {}, words.tr("{won} of {levels} won", { won, levels: progress.length })),
        make("ol", {}, ...rows),
        button(words.tr("Close"), close, "primary"),
      );
    });
    const [list, current] = [own.querySelector("ol"), own.querySelectorAll("li")[this.#index]];
    list?.scrollTo(0, current.offsetTop - list.offsetTop - list.clientHeight / 2);
  }

  #showSending() {
    const words = this.#words;
    this.#cover((close) => {
      const count = this.#shelf.played().length;
      const save = button(
        words.tr("Download all plays ({count})", { count }),
        () => downloadPlays(this.#name, this.#shelf),
        "primary",
      );
      const forget = button(words.tr("Delete my plays"), () => this.#askToForget());
      save.disabled = forget.disabled = count === 0;
      return card(
        "sending",
        words.tr("Send your plays"),
        make(
          "p",
          {},
          words.tr(
            "All your attempts and notes go into one file, {file}. Download it, and send it to whoever gave you this page. Nothing is sent by itself.",
            { file: nameOfPlays(this.#name) },
          ),
        ),
        save,
        make("div", { class: "buttons" }, forget, button(words.tr("Close"), close)),
      );
    });
  }

  /** For a shared device, or a full storage. */
  #askToForget() {
    const words = this.#words;
    this.#cover((close) => {
      const forget = () => {
        this.#shelf.clear();
        close();
        this.#play(0, true);
      };
      return confirmCard(
        words,
        words.tr("Delete all your attempts and notes from this browser?"),
        words.tr("Delete my plays"),
        forget,
        close,
      );
    });
  }
}
