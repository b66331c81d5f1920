// Building elements. Children are nodes or plain text, so no name is ever read as markup.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== false && value !== undefined) element.setAttribute(name, value);
  }
  element.append(...present(children));
  return element;
}

/** Flatten a list of children, and leave out those that a condition made empty. */
export function present(children) {
  return children.flat(Infinity).filter(Boolean);
}

export function html(tag, attributes, ...children) {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag, attributes, ...children) {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

export function button(attributes, ...children) {
  return html("button", { type: "button", ...attributes }, children);
}

export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function listed(names) {
  return new Intl.ListFormat("en-GB").format(names);
}

/** The class that gives an element its side's colour. */
export function sideClass(side) {
  return `side-${side % 8}`;
}
