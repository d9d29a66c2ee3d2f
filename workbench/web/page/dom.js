import style from "./style.css";

/**
 * Strings among the children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 * @param {(Node | string)[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children);
  return element;
}

/** @type {(label: Node | string, onClick: () => void, className?: string) => HTMLButtonElement} */
export function button(label, onClick, className = "") {
  const element = make("button", { type: "button", class: className }, label);
  element.addEventListener("click", onClick);
  return element;
}

/** @type {(element: HTMLElement, name: string) => HTMLElement} */
export function named(element, name) {
  element.setAttribute("aria-label", name);
  element.title = name;
  return element;
}

/**
 * A label that shows one of several texts, and is always as wide as the widest.
 * @param {string[]} texts
 */
export function switchingLabel(...texts) {
  const parts = texts.map((text) => make("span", {}, text));
  /** @param {number} shown */
  const show = (shown) => parts.forEach((part, index) => part.classList.toggle("shown", index === shown));
  show(0);
  return { element: make("span", { class: "switching" }, ...parts), show };
}

/**
 * Gives an element its shadow tree, and returns the part that holds the content.
 * @param {HTMLElement} host
 */
export function furnish(host) {
  const content = make("div", { class: "content" });
  host.attachShadow({ mode: "open" }).append(make("style", {}, style), content);
  return content;
}

/**
 * Leaves text alone if it is the same, or a screen reader would say it again.
 * @type {(element: HTMLElement, text: string) => void}
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/** @param {unknown} fault */
export const messageOf = (fault) => (fault instanceof Error ? fault.message : String(fault));
