/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */
/** @typedef {Node | string | false | null | undefined | Child[]} Child */

/**
 * Finds an element that must exist, and checks its class.
 * @template {Element} T
 * @param {string} selector
 * @param {new () => T} type
 * @param {ParentNode} root
 */
export function query(selector, type, root = document) {
  const element = root.querySelector(selector);
  if (!(element instanceof type)) throw new Error(`The page has no ${type.name} at ${selector}.`);
  return element;
}

/** @param {string} id */
export const byId = (id) => query(`#${id}`, HTMLElement);

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
const flatten = (child) => (Array.isArray(child) ? child.flatMap(flatten) : child ? [child] : []);

/**
 * Makes an element. Strings among the children become text nodes, so they can never be markup.
 * @param {string} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null || value === false) continue;
    element.setAttribute(name, value === true ? '' : String(value));
  }
  element.append(...flatten(children));
  return element;
}

/** @param {(string | false | null | undefined)[]} names */
export const classes = (...names) => names.filter(Boolean).join(' ');

/**
 * Shows `text` in `element`, or hides it when there is none.
 * @param {HTMLElement} element
 * @param {string} [text]
 */
export function showText(element, text) {
  element.hidden = !text;
  if (element.textContent !== (text ?? '')) element.textContent = text ?? '';
}

/**
 * Updates `live` to match `wanted` while keeping its nodes, so that focus stays and pictures do not blink.
 * @param {ChildNode} live
 * @param {Node} wanted
 */
export function morph(live, wanted) {
  if (live.isEqualNode(wanted)) return;
  if (live.nodeName !== wanted.nodeName || !(live instanceof Element && wanted instanceof Element)) {
    live.replaceWith(wanted);
    return;
  }
  for (const name of live.getAttributeNames()) {
    if (!wanted.hasAttribute(name)) live.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (live.getAttribute(name) !== value) live.setAttribute(name, value);
  }
  morphChildren(live, [...wanted.childNodes]);
}

/**
 * @param {Element} parent
 * @param {Node[]} wanted
 */
export function morphChildren(parent, wanted) {
  const live = [...parent.childNodes];
  for (const extra of live.slice(wanted.length)) extra.remove();
  for (const [index, node] of wanted.entries()) {
    if (live[index]) morph(live[index], node);
    else parent.append(node);
  }
}

/**
 * Listens on `root` for events from elements that match `selector`, including those added later.
 * @param {EventTarget} root
 * @param {string} type
 * @param {string} selector
 * @param {(element: HTMLElement, event: Event) => void} handle
 */
export function delegate(root, type, selector, handle) {
  root.addEventListener(type, (event) => {
    const element = event.target instanceof Element && event.target.closest(selector);
    if (element instanceof HTMLElement) handle(element, event);
  });
}
