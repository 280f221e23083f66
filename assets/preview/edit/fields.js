// The editor's fields: one text, a row's cells with their labels, a table as a grid, or a chapter's blocks.

import { make } from "../dom.js";
import { blockField, blockRows, indexInHand, indexOf, showBlocks } from "./blocks.js";
import { field, holder, rowOf } from "./field.js";
import { gridRows, showGrid } from "./grid.js";
import { cardNotation, chapterNotation } from "./inline.js";
import { richField } from "./rich.js";

const anyField = "textarea, rich-field";

// wordedKinds hold words that may have marks. The others hold a file's own text, or a number.
const wordedKinds = ["row", "string", "property"];

export function showFields({ form, role }, rows) {
  const { shape, kind, title, labels } = form;
  const [{ was, cells }] = rows;
  const notation = role === "cards" ? cardNotation([]) : chapterNotation;
  const fieldOf = (value, label) => (wordedKinds.includes(kind) ? richField(value, label, notation) : field(value, label));
  holder.className = shape;
  if (shape === "blocks") showBlocks(form, rows);
  else if (shape === "grid") showGrid(form, rows);
  else if (shape === "row") holder.replaceChildren(rowOf(was, "div", ...cells.map((cell, i) => make("label", "", make("span", "", labels[i]), fieldOf(cell, labels[i])))));
  else holder.replaceChildren(rowOf(was, "div", fieldOf(cells[0], title)));
}

export function typedRows() {
  if (holder.matches(".blocks")) return blockRows();
  if (holder.matches(".grid")) return gridRows();
  const row = holder.querySelector(".cells");
  return [{ was: Number(row.dataset.was), cells: [...row.querySelectorAll(anyField)].map(({ value }) => value) }];
}

export const fieldAt = (row, cell) => (holder.matches(".blocks") ? blockField(row) : holder.querySelectorAll(".cells")[row]?.querySelectorAll(anyField)[cell]);

// positionOf is a field's row and cell.
export function positionOf(area) {
  if (area.closest(".block")) return [indexOf(area), 0];
  const row = area.closest(".cells");
  return [[...holder.querySelectorAll(".cells")].indexOf(row), [...row?.querySelectorAll(anyField) ?? []].indexOf(area)];
}

// selectIn does nothing in a control that has no words.
export function selectIn(area, start, end = start) {
  if (area.matches(anyField)) area.setSelectionRange(start, end);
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
  holder.classList.toggle("frozen", isFrozen);
  for (const area of holder.querySelectorAll(anyField)) area.readOnly = isFrozen;
  for (const control of holder.querySelectorAll("button, select, input")) control.disabled = isFrozen;
}

// lastField is the one that the buttons for bold and italics act on.
let lastField = null;
holder.addEventListener("focusin", ({ target }) => (lastField = target.matches(anyField) ? target : lastField));
export const holdField = (area) => (lastField = area);

export function currentField() {
  if (lastField?.isConnected) return lastField;
  return (holder.matches(".blocks") ? blockField(indexInHand()) : holder.querySelector(anyField)) ?? holder;
}

// A problem or a question that appears takes its room from the fields, and might hide the one in hand.
new ResizeObserver(() => {
  const focused = document.activeElement;
  if (holder.contains(focused) && focused.offsetHeight < holder.clientHeight) focused.scrollIntoView({ block: "nearest" });
}).observe(holder);

// typeIn puts words, with their marks, in place of a field's selection.
export function typeIn(area, words) {
  area.focus();
  if (area.matches("rich-field")) area.insert(words);
  else document.execCommand("insertText", false, words);
}

// emphasise puts Markdown's marks around the selected words, or takes them away, in a way that Ctrl+Z can undo.
export function emphasise(marks) {
  const area = currentField();
  if (area.matches("rich-field")) {
    area.focus();
    document.execCommand(marks === "*" ? "italic" : "bold");
  } else if (area.matches("textarea")) {
    toggleMarks(area, marks);
  }
}

function toggleMarks(area, marks) {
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
