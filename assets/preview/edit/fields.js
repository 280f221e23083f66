// The editor's fields: one text, a row's cells with their labels, or a table as a grid.

import { make } from "../dom.js";
import { field, holder, rowOf } from "./field.js";
import { gridRows, showGrid } from "./grid.js";

export function showFields(form, rows) {
  const { shape, title, labels } = form;
  holder.className = shape;
  const [{ was, cells }] = rows;
  if (shape === "grid") showGrid(form, rows);
  else if (shape === "row") holder.replaceChildren(rowOf(was, "div", ...cells.map((cell, i) => make("label", "", make("span", "", labels[i]), field(cell, labels[i])))));
  else holder.replaceChildren(rowOf(was, "div", field(cells[0], title)));
}

export function typedRows() {
  if (holder.matches(".grid")) return gridRows();
  const row = holder.querySelector(".cells");
  return [{ was: Number(row.dataset.was), cells: [...row.querySelectorAll("textarea")].map(({ value }) => value) }];
}

export const fieldAt = (row, cell) => holder.querySelectorAll(".cells")[row]?.querySelectorAll("textarea")[cell];

// positionOf is a field's row and cell.
export function positionOf(area) {
  const row = area.closest(".cells");
  return [[...holder.querySelectorAll(".cells")].indexOf(row), [...row.querySelectorAll("textarea")].indexOf(area)];
}

// depthOf is how far down a field one of its characters stands, in pixels. It measures a copy that ends there.
export function depthOf(area, offset) {
  const copy = field(area.value.slice(0, offset), "");
  Object.assign(copy.style, { position: "absolute", width: `${area.offsetWidth}px`, minHeight: 0 });
  area.parentElement.after(copy);
  const depth = copy.offsetHeight;
  copy.remove();
  return depth;
}

export function freezeFields(isFrozen) {
  for (const area of holder.querySelectorAll("textarea")) area.readOnly = isFrozen;
  for (const control of holder.querySelectorAll("button")) control.disabled = isFrozen;
}

// lastField is the one that the buttons for bold and italics act on.
let lastField = null;
holder.addEventListener("focusin", ({ target }) => (lastField = target.matches("textarea") ? target : lastField));
export const currentField = () => (lastField?.isConnected ? lastField : fieldAt(0, 0));

// emphasise puts Markdown's marks around the selected words, or takes them away, in a way that Ctrl+Z can undo.
export function emphasise(marks) {
  const area = currentField();
  const { value } = area;
  const words = value.slice(area.selectionStart, area.selectionEnd).trim();
  const start = value.indexOf(words, area.selectionStart);
  const end = start + words.length;
  if (area.readOnly) return;
  const stars = Math.min(value.slice(0, start).match(/\**$/)[0].length, value.slice(end).match(/^\**/)[0].length);
  const isMarked = marks.length === 1 ? stars % 2 === 1 : stars >= 2;
  const reach = isMarked ? marks.length : 0;
  area.focus();
  area.setSelectionRange(start - reach, end + reach);
  document.execCommand("insertText", false, isMarked ? words : marks + words + marks);
  const from = start + (isMarked ? -marks.length : marks.length);
  area.setSelectionRange(from, from + words.length);
}
