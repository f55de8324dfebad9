// Building elements. Strings always become text nodes, never markup.

function fill(element, content) {
  const [first, ...rest] = content;
  const hasAttributes = first?.constructor === Object;
  for (const [name, value] of Object.entries(hasAttributes ? first : {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(element.style, value);
    else if (value !== false && value != null) element.setAttribute(name, value);
  }
  element.append(...nodes(hasAttributes ? rest : content));
  return element;
}

/** Flattens content and drops what is falsy, so that `count && h(...)` works. Pass numbers as strings. */
export const nodes = (...content) => content.flat(Infinity).filter(Boolean);

/** Makes an element, as in h("p.note", {lang: "nl"}, "text", child). */
export function h(selector, ...content) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.classList.add(...classes);
  return fill(element, content);
}

export const svg = (tag, ...content) => fill(document.createElementNS(d3.namespaces.svg, tag), content);

export const link = (href, ...content) => h("a", { href }, ...content);

export const joined = (items, separator = ", ") =>
  nodes(items).flatMap((item, index) => (index ? [separator, item] : [item]));
