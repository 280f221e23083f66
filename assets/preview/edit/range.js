// Selecting several blocks, whole, to copy them or to put something in their place. A browser selects only within one field.

import { on } from "../events.js";
import { nameOf } from "../keys.js";
import { allRows, indexInHand, indexOf, newRow, reshape } from "./blocks.js";
import { holder } from "./field.js";

// selected has the indices of the blocks, in order, and is empty unless there are several.
let selected = [];
// anchor is the index of the block in which a drag began, or that was in hand before a click with Shift.
let anchor = -1;

const shownBlocks = () => [...holder.querySelectorAll(".block:not([data-kind=settings])")];

function select(from, to) {
  const isWithin = (element) => Math.min(from, to) <= indexOf(element) && indexOf(element) <= Math.max(from, to);
  const within = from === to ? [] : shownBlocks().filter(isWithin);
  selected = within.length > 1 ? within.map(indexOf) : [];
  for (const element of shownBlocks()) element.classList.toggle("selected", selected.includes(indexOf(element)));
}

const deselect = () => selected.length && select(-1, -1);

// clear leaves an empty paragraph, which takes whatever is typed or pasted next. A chapter's title keeps its kind.
function clear() {
  const indices = selected;
  selected = [];
  reshape((rows) => {
    const { kind, level, inBox } = rows[indices[0]].block;
    for (const index of indices.toReversed()) rows.splice(index, 1);
    rows.splice(indices[0], 0, newRow(kind === "heading" && level === 1 ? { kind, level } : { kind: "paragraph", inBox }));
    return [indices[0]];
  });
}

const copy = () => navigator.clipboard.writeText(selected.map((index) => allRows()[index].block.words).filter((words) => words).join("\n\n"));

holder.addEventListener("pointerdown", ({ target, shiftKey }) => {
  const isInWords = target.closest(".block > rich-field");
  if (isInWords) anchor = shiftKey ? indexInHand() : indexOf(target);
  else anchor = -1;
  deselect();
});
holder.addEventListener("pointerup", ({ target }) => {
  if (anchor > 0 && target.closest(".block")) select(anchor, indexOf(target));
  anchor = -1;
});
holder.addEventListener("input", deselect);
on("editor-closed", () => (selected = []));

// A second Ctrl+A goes on from one block's words to all the blocks.
function isAllSelected(field) {
  return field.matches(".block > rich-field") && field.halves.every((half) => !half);
}

holder.addEventListener("keydown", (event) => {
  const key = nameOf(event);
  // The blocks may have been drawn again since they were selected.
  if (!holder.querySelector(".selected")) selected = [];
  if (key === "ctrl+a" && isAllSelected(event.target)) {
    select(1, Infinity);
  } else if (!selected.length || /^(ctrl\+)?(control|meta|shift|alt)$/.test(key)) {
    return;
  } else if (key === "ctrl+c") {
    event.preventDefault();
    copy();
  } else if (key === "ctrl+x") {
    event.preventDefault();
    copy().then(clear);
  } else if (["backspace", "delete", "escape"].includes(key)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    (key === "escape" ? deselect : clear)();
  } else if (key === "ctrl+v" || key.length === 1) {
    clear();
  } else {
    deselect();
  }
}, { capture: true });
