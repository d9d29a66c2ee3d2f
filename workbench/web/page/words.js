/** @typedef {Record<string, string | number>} Values */

/** @type {(text: string, values: Values) => string} */
const filled = (text, values) => text.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

/** The page's messages. They are in the engine's catalogues, with those of the games. */
export class Words {
  #lookUp;
  /**
   * Some are asked for in every frame.
   * @type {Map<string, string>}
   */
  #known = new Map();

  /**
   * Without arguments, English: for a page whose engine has failed to load.
   * @param {string} code
   * @param {(message: {text: string, context?: string}) => string} lookUp
   */
  constructor(code = "en", lookUp = ({ text }) => text) {
    this.code = code;
    this.#lookUp = lookUp;
  }

  /** @type {(text: string, values?: Values) => string} */
  tr(text, values = {}) {
    const translated = this.#known.get(text) ?? this.#lookUp({ text });
    this.#known.set(text, translated);
    return filled(translated, values);
  }

  /** @type {(context: string, text: string) => string} */
  trc(context, text) {
    return this.#lookUp({ text, context });
  }
}

/**
 * The element's own `lang`, or that of the page around it, and then the browser's.
 * @param {Element} element
 */
export const languagesOf = (element) => [
  element.closest("[lang]")?.getAttribute("lang") ?? "",
  ...navigator.languages,
];
