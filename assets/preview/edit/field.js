// One field of the editor, and a row of them.

import { byId, make } from "../dom.js";

export const holder = byId("editor-fields");
// added is the "was" of a new row.
export const added = -1;

// field grows with its words: its wrapper holds a hidden copy of them.
export function field(value, label) {
  const area = Object.assign(make("textarea"), { value, rows: 1, ariaLabel: label });
  const wrapper = make("div", "field", area);
  wrapper.dataset.value = value;
  return wrapper;
}
holder.addEventListener("input", ({ target }) => {
  if (target.matches("textarea")) target.parentElement.dataset.value = target.value;
});

export function rowOf(was, tag, ...children) {
  const row = make(tag, "cells", ...children);
  row.dataset.was = was;
  return row;
}

// edited tells the editor of a change that no key made.
export const edited = () => holder.dispatchEvent(new Event("input", { bubbles: true }));
