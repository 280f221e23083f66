// A chapter as a list of blocks: which of them are shown, which is in hand, and the changes that Ctrl+Z takes back.

import { byId, make, setCurrent } from "../dom.js";
import { emit } from "../events.js";
import { blockElement } from "./blockview.js";
import { setterOf } from "./controls.js";
import { added, edited, holder } from "./field.js";
import { isText, titleOf } from "./kinds.js";

// Keys that come within this many milliseconds of each other are undone together.
const burst = 800;
const mostUndone = 200;

let form = null;
// rows is the whole chapter as it now stands, each row a { was, block }. The first is the chapter's settings.
let rows = [];
let inHand = 0;
// joined holds the "was" of each block outside the form's group that has been brought into sight.
let joined = new Set();
let undone = [];
let done = [];
let lastTyped = 0;

export const allRows = () => rows;
export const indexInHand = () => inHand;
export const blockInHand = () => rows[inHand]?.block;
const isWholeChapter = () => form.kind === "chapter";
export const newRow = (block) => ({ was: added, block: { words: "", ...block } });

// The server leaves out what is empty, and so does this, so that a control that is put back leaves no change.
function tidy(settings) {
  const entries = Object.entries(settings).map(([name, value]) => [name, typeof value === "object" ? tidy(value) : value]);
  return Object.fromEntries(entries.filter(([name, value]) => name === "words" || (typeof value === "object" ? Object.keys(value).length : value)));
}

const isUnwritten = ({ was, block }) => was === added && isText(block) && !block.words.trim();

// blockRows leaves out the new blocks that have no words yet.
export const blockRows = (from = rows) => from.filter((row) => !isUnwritten(row)).map(({ was, block }) => ({ was, cells: null, block: tidy(block) }));

function isShown({ was, block }) {
  const [first, last] = form.group ?? [0, 0];
  return was === added || (first <= was && was <= last) || joined.has(was) || JSON.stringify(tidy(block)) !== JSON.stringify(form.rows[was].block);
}

// hasMoved reports whether the blocks above those that were opened are no longer the same, so that their lines are not known.
export const hasMoved = () => rows.findIndex(isShown) !== (form.group?.[0] ?? 0);

const elementAt = (index) => holder.querySelector(`.block[data-index="${index}"]`);
export const indexOf = (node) => Number(node.closest(".block").dataset.index);

// blockField is what takes the focus for a block: its folded controls, its words, its first field, or failing those, itself.
export function blockField(index) {
  const element = elementAt(index);
  const wanted = ["details:not([open]) > summary", ":not(label) > .words", "input, select", "button"];
  return wanted.map((selector) => element?.querySelector(selector)).find((found) => found) ?? element;
}

// draw unfolds the controls of the block at an index.
function draw(unfolded) {
  const shown = rows.flatMap((row, index) => (isShown(row) ? [blockElement(rows, index, index === unfolded)] : []));
  holder.replaceChildren(...(shown.length ? shown : [make("p", "quiet", "This is taken out when you save.")]));
}

function take(index) {
  inHand = index;
  for (const element of holder.querySelectorAll(".block")) setCurrent(element, indexOf(element) === index);
  emit("block", blockInHand());
}

// focusBlock puts the caret so many characters in, or at the end.
export function focusBlock(index, caret = Infinity) {
  const field = blockField(index);
  if (field?.matches(".words")) {
    const at = Math.min(caret, field.value.length);
    field.setSelectionRange(at, at);
  }
  (field ?? byId("editor-save")).focus();
  take(field ? index : -1);
}

export function showBlocks(opened, typed) {
  form = opened;
  rows = structuredClone(typed);
  [joined, done, undone] = [new Set(), [], []];
  const chosen = Math.max(rows.findIndex(({ was }) => was === form.row), 0);
  draw(isWholeChapter() ? -1 : chosen);
  take(chosen);
}

// showAllBlocks brings the rest of the chapter into sight, and keeps what has been typed.
export function showAllBlocks(opened) {
  const caret = blockField(inHand)?.selectionStart;
  form = opened;
  draw(inHand);
  focusBlock(inHand, caret);
}

const snapshot = () => ({ rows: structuredClone(rows), index: inHand, caret: blockField(inHand)?.selectionStart });

function remember() {
  done = [...done.slice(1 - mostUndone), snapshot()];
  undone = [];
}

// reshape makes a change to the rows, which returns the index and the caret to go to.
export function reshape(change) {
  if (holder.matches(".frozen")) return;
  remember();
  lastTyped = 0;
  const [index, caret] = change(rows);
  if (index > 0 && index < rows.length) joined.add(rows[index].was);
  draw(index);
  edited();
  focusBlock(index, caret);
}

// adjust changes the block that holds a control, which stays as it is.
function adjust(control, change) {
  if (performance.now() - lastTyped > burst) remember();
  lastTyped = performance.now();
  change(rows[indexOf(control)].block);
}

function travel(from, to) {
  if (!from.length || holder.matches(".frozen")) return;
  to.push(snapshot());
  const { index, caret, rows: then } = from.pop();
  [rows, lastTyped] = [then, 0];
  draw(index);
  edited();
  focusBlock(index, caret);
}

// neighbourOf is the index of the shown block that is one before or after another, or undefined.
export function neighbourOf(index, by) {
  const element = by < 0 ? elementAt(index).previousElementSibling : elementAt(index).nextElementSibling;
  return element ? indexOf(element) : undefined;
}

export const blockTitle = () => (isWholeChapter() ? "Whole chapter" : titleOf(form.rows[form.group?.[0] ?? 0].block));

// removeBlock takes out one row, and goes to the block at an index, or with -1, to none.
export function removeBlock(index, next) {
  reshape(() => {
    rows.splice(index, 1);
    return [next];
  });
}

// changeBlock makes a change to one block, and goes to the start of its words.
export function changeBlock(index, change) {
  reshape(() => {
    change(rows[index].block);
    return [index, 0];
  });
}

// The block takes what was typed before the editor hears of it.
addEventListener("input", ({ target }) => {
  const set = target.matches?.(".block .words") ? (block) => (block.words = target.value) : setterOf(target);
  if (set) adjust(target, set);
}, { capture: true });

// Safari gives a button that is clicked no focus.
for (const kind of ["focusin", "click"]) holder.addEventListener(kind, ({ target }) => target.closest(".block") && take(indexOf(target)), { capture: true });
holder.addEventListener("keydown", (event) => {
  const key = (event.ctrlKey || event.metaKey) && holder.matches(".blocks") && event.key.toLowerCase();
  if (key !== "z" && key !== "y") return;
  event.preventDefault();
  if (key === "y" || event.shiftKey) travel(undone, done);
  else travel(done, undone);
});
