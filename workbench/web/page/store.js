// The browser's local storage. What it refuses is kept in memory, so that a visit still has all of its plays.

/** @type {Map<string, string>} */
const refused = new Map();

/**
 * Even looking at `localStorage` throws where it is forbidden.
 * @type {<T>(use: (storage: Storage) => T) => T | undefined}
 */
function attempt(use) {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const store = {
  /** Whether anything has had to stay in memory. */
  get hasRefused() {
    return refused.size > 0;
  },

  /** @param {string} key */
  get(key) {
    return refused.get(key) ?? attempt((storage) => storage.getItem(key)) ?? undefined;
  },

  /** @type {(key: string, text: string) => void} */
  set(key, text) {
    if (attempt((storage) => (storage.setItem(key, text), true))) refused.delete(key);
    else refused.set(key, text);
  },

  /**
   * In order.
   * @param {string} prefix
   */
  keys(prefix) {
    const all = new Set([...(attempt((storage) => Object.keys(storage)) ?? []), ...refused.keys()]);
    return [...all].filter((key) => key.startsWith(prefix)).sort();
  },

  /** @param {string} key */
  remove(key) {
    refused.delete(key);
    attempt((storage) => storage.removeItem(key));
  },
};

/**
 * A short name for any JSON value: two FNV-1a hashes.
 * @param {unknown} value
 */
export function digest(value) {
  const text = JSON.stringify(value);
  let [first, second] = [0x811c9dc5, 0x2c1b3c6d];
  for (let at = 0; at < text.length; ++at) {
    first = Math.imul(first ^ text.charCodeAt(at), 0x01000193);
    second = Math.imul(second ^ text.charCodeAt(text.length - 1 - at), 0x01000193);
  }
  return [first, second].map((half) => (half >>> 0).toString(36).padStart(7, "0")).join("");
}
