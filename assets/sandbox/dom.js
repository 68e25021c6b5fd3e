export const byId = (id) => document.getElementById(id);

const isPresent = (value) => value !== undefined && value !== null && value !== false;

/** Makes an element. Strings among the children become text nodes, so they can never be markup. */
export function el(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (isPresent(value)) element.setAttribute(name, value === true ? '' : value);
  }
  element.append(...children.flat(Infinity).filter(isPresent));
  return element;
}

export const classes = (...names) => names.filter(Boolean).join(' ');

/** Shows `text` in `element`, or hides it when there is none. */
export function say(element, text) {
  element.hidden = !text;
  if (element.textContent !== (text ?? '')) element.textContent = text ?? '';
}

/** Makes `live` look like `wanted` while keeping its nodes, and so its focus and its painted pictures. */
export function morph(live, wanted) {
  if (live.isEqualNode(wanted)) return;
  if (live.nodeName !== wanted.nodeName || !(live instanceof Element)) {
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

export function morphChildren(parent, wanted) {
  const live = [...parent.childNodes];
  for (const extra of live.slice(wanted.length)) extra.remove();
  for (const [index, node] of wanted.entries()) {
    if (live[index]) morph(live[index], node);
    else parent.append(node);
  }
}

/** Listens on `root` for elements that match `selector`, which come and go. */
export function delegate(root, type, selector, handle) {
  root.addEventListener(type, (event) => {
    const element = event.target.closest(selector);
    if (element) handle(element, event);
  });
}
