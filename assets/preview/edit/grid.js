// A table as a grid of fields.

import { button, icon, iconButton, make } from "../dom.js";
import { added, edited, field, holder, rowOf } from "./field.js";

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

export function showGrid({ labels, headless }, rows) {
  const body = make("tbody", "", ...rows.map((row) => gridRow(row, labels, row.was === 0 && !headless)));
  const add = () => body.appendChild(gridRow({ was: added, cells: labels.map(() => "") }, labels)).querySelector("textarea").focus();
  // Each column's width goes by its longest cell, but less than in proportion, so that keys keep some room.
  const shares = labels.map((_, i) => Math.max(6, ...rows.map(({ cells }) => cells[i].length)) ** 0.6);
  const total = shares.reduce((sum, share) => sum + share);
  const columns = shares.map((share) => Object.assign(make("col"), { style: `width: ${100 * share / total}%` }));
  const table = make("table", "", make("colgroup", "", ...columns, make("col", "tools")), body);
  table.style.minWidth = `${labels.length * 6}em`;
  holder.replaceChildren(table, button("link", add, icon("plus"), "Add a row"));
}

export const gridRows = () => [...holder.querySelectorAll(".cells")].map((row) =>
  ({ was: Number(row.dataset.was), cells: [...row.querySelectorAll("textarea")].map(({ value }) => value) }));

// Enter goes down a column.
holder.addEventListener("keydown", (event) => {
  const cell = event.target.closest(".grid :is(td, th):has(textarea)");
  if (!cell || event.key !== "Enter" || event.shiftKey || event.ctrlKey || event.metaKey || event.isComposing) return;
  event.preventDefault();
  const below = cell.parentElement.nextElementSibling?.cells[cell.cellIndex].querySelector("textarea");
  below?.setSelectionRange(below.value.length, below.value.length);
  below?.focus();
});
