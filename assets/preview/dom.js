// Elements are made here, from text nodes alone: no string is ever parsed as markup.

export const byId = (id) => document.getElementById(id);

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter((child) => child));
  return element;
}

export function button(action, ...children) {
  const element = make("button", "", ...children);
  element.addEventListener("click", action);
  return element;
}

export function setVariables(element, variables) {
  for (const [name, value] of Object.entries(variables)) element.style.setProperty(`--${name}`, value);
}

// setText leaves text that is right alone, so that a screen reader does not say it again.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

export function setCurrent(element, isCurrent) {
  element.ariaCurrent = isCurrent ? "true" : null;
}

// setChildren moves no child that is already in its place, which would lose focus and scroll position.
export function setChildren(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = next.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

// refill replaces a list's items, and keeps the focus at the same place among its buttons.
export function refill(list, items) {
  const focused = [...list.querySelectorAll("button")].indexOf(document.activeElement);
  list.replaceChildren(...items);
  list.querySelectorAll("button")[focused]?.focus({ preventScroll: true });
}

export const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

export const place = ({ file, line }) => (line ? `${file}:${line}` : file);
