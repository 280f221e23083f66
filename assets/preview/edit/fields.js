// The editor's fields: one text, a row's cells with their labels, or a table as a grid.

import { button, byId, icon, iconButton, make } from "../dom.js";

const holder = byId("editor-fields");
// added is the "was" of a new row.
const added = -1;

// field grows with its words: its wrapper holds a hidden copy of them.
function field(value, label) {
  const area = Object.assign(make("textarea"), { value, rows: 1, ariaLabel: label });
  const wrapper = make("div", "field", area);
  wrapper.dataset.value = value;
  return wrapper;
}
holder.addEventListener("input", ({ target }) => {
  if (target.matches("textarea")) target.parentElement.dataset.value = target.value;
});

function rowOf(was, tag, ...children) {
  const row = make(tag, "cells", ...children);
  row.dataset.was = was;
  return row;
}

const edited = () => holder.dispatchEvent(new Event("input", { bubbles: true }));

function gridRow({ was, cells }, labels, isHead = false) {
  const remove = () => {
    const neighbour = row.nextElementSibling ?? row.previousElementSibling;
    if (!neighbour) return;
    neighbour.querySelector("textarea").focus();
    row.remove();
    edited();
  };
  const row = rowOf(was, "tr",
    ...cells.map((cell, i) => make(isHead ? "th" : "td", "", field(cell, isHead ? `Heading ${i + 1}` : labels[i]))),
    make("td", "", !isHead && iconButton("remove", "Remove this row", remove)));
  return row;
}

function grid(rows, labels, headless) {
  const body = make("tbody", "", ...rows.map((row) => gridRow(row, labels, row.was === 0 && !headless)));
  const add = () => body.appendChild(gridRow({ was: added, cells: labels.map(() => "") }, labels)).querySelector("textarea").focus();
  // Each column's width goes by its longest cell, but less than in proportion, so that keys keep some room.
  const shares = labels.map((_, i) => Math.max(6, ...rows.map(({ cells }) => cells[i].length)) ** 0.6);
  const total = shares.reduce((sum, share) => sum + share);
  const columns = shares.map((share) => Object.assign(make("col"), { style: `width: ${100 * share / total}%` }));
  const table = make("table", "", make("colgroup", "", ...columns, make("col", "tools")), body);
  table.style.minWidth = `${labels.length * 6}em`;
  return [table, button("link", add, icon("plus"), "Add a row")];
}

export function showFields({ shape, title, labels, headless }, rows) {
  holder.className = shape;
  const [{ was, cells }] = rows;
  if (shape === "grid") holder.replaceChildren(...grid(rows, labels ?? cells, headless));
  else if (shape === "row") holder.replaceChildren(rowOf(was, "div", ...cells.map((cell, i) => make("label", "", make("span", "", labels[i]), field(cell, labels[i])))));
  else holder.replaceChildren(rowOf(was, "div", field(cells[0], title)));
}

export const typedRows = () => [...holder.querySelectorAll(".cells")].map((row) =>
  ({ was: Number(row.dataset.was), cells: [...row.querySelectorAll("textarea")].map(({ value }) => value) }));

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
