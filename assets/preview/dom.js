// Elements are made here, from text nodes alone: no string is ever parsed as markup.

export const byId = (id) => document.getElementById(id);

export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter((child) => child));
  return element;
}

export function button(className, action, ...children) {
  const element = make("button", className, ...children);
  element.type = "button";
  element.addEventListener("click", action);
  return element;
}

export function icon(name) {
  const [picture, use] = ["svg", "use"].map((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));
  picture.classList.add("icon");
  use.setAttribute("href", `#i-${name}`);
  picture.append(use);
  return picture;
}

export function iconButton(name, label, action) {
  return Object.assign(button("tool", action, icon(name)), { ariaLabel: label, title: label });
}

export const onClick = (element, action) => element.addEventListener("click", action);

// tabStopsIn gives the controls in an element that Tab would stop at.
export function tabStopsIn(element) {
  const controls = [...element.querySelectorAll("a[href], button, input, select, textarea, summary, [tabindex]")];
  return controls.filter((control) => control.tabIndex >= 0 && !control.disabled && control.offsetParent);
}

export const openDialog = () => document.querySelector("dialog[open]");

export const narrow = matchMedia("(max-width: 860px)");

// later returns a function that calls action once it has not itself been called for some milliseconds.
export function later(wait, action) {
  let timer = 0;
  return () => {
    clearTimeout(timer);
    timer = setTimeout(action, wait);
  };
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

// offer fills a list with entries of { value, label }, unless it has those already.
export function offer(select, options) {
  const wanted = JSON.stringify(options);
  if (select.offered === wanted) return;
  select.offered = wanted;
  select.replaceChildren(...options.map(({ value, label }) => new Option(label, value)));
}

// grouped is Map.groupBy, which Safari lacks before 17.4.
export function grouped(items, keyOf) {
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  }
  return groups;
}

export const count = (n, noun) => `${n} ${noun}${n === 1 ? "" : "s"}`;

export const place = ({ file, line }) => (line ? `${file}:${line}` : file);

export const baseName = (path) => path.split("/").at(-1);

export const capitalised = (text) => text.replace(/^\p{Ll}(?!\S*[./])/u, (letter) => letter.toUpperCase());
