// What keys do among a chapter's blocks.

import { allRows, changeBlock, focusBlock, indexOf, neighbourOf, newRow, removeBlock, reshape } from "./blocks.js";
import { holder } from "./field.js";
import { isItem, isText, startedBy } from "./kinds.js";

const wordsOf = ({ target }) => (target.matches(".block > rich-field") ? target : null);

// successorOf is the kind of block that Enter starts below another.
export function successorOf(block) {
  const inBox = block.kind === "box" || block.inBox;
  return isItem(block) ? { kind: block.kind, level: block.level, inBox } : { kind: "paragraph", inBox };
}

// stepOut takes a block one step towards plain text: less indented, then out of its list, then out of its box.
// It reports whether there was a step to take.
function stepOut(rows, index) {
  const { block } = rows[index];
  if (isItem(block) && block.level) block.level--;
  else if (isItem(block)) Object.assign(block, { kind: "paragraph", label: "" });
  else if (block.inBox && !rows[index + 1]?.block.inBox) block.inBox = false;
  else return false;
  return true;
}

function split(index, [before, after]) {
  reshape((rows) => {
    const { block } = rows[index];
    if (!before && !after && block.kind !== "box" && stepOut(rows, index)) return [index];
    if (!before && after && block.kind !== "box") {
      block.words = after;
      rows.splice(index, 0, newRow(successorOf(block)));
      return [index + 1, 0];
    }
    const below = rows[index + 1]?.block;
    if (block.kind === "box" && !after && below?.inBox && below.kind === "paragraph" && !below.words) return [index + 1];
    block.words = before;
    rows.splice(index + 1, 0, newRow({ ...successorOf(block), words: after }));
    return [index + 1, 0];
  });
}

const canJoin = (block) => !!block && isText(block) && block.kind !== "comment";

// join puts a block's words at the end of the one above. An empty paragraph gives way to what is below it, which so keeps its kind.
function join(rows, index) {
  const [above, { block }] = [rows[index - 1].block, rows[index]];
  if (!above.words && above.kind === "paragraph") {
    rows.splice(index - 1, 1);
    return [index - 1, 0];
  }
  const caret = above.words.length;
  above.words += block.words;
  rows.splice(index, 1);
  return [index - 1, caret];
}

// backspace is at the start of a block's words. A heading is never unmade by it, unless it is empty.
function backspace(index) {
  const rows = allRows();
  const [above, { block }] = [rows[index - 1].block, rows[index]];
  if (isItem(block)) {
    changeBlock(index, () => stepOut(rows, index));
  } else if (block.kind === "paragraph" && canJoin(above) && !!above.inBox === !!block.inBox) {
    reshape(() => join(rows, index));
  } else if (block.kind === "paragraph" && !block.words && index > 1) {
    removeBlock(index, index - 1);
  } else if (canJoin(block) && above.kind === "paragraph" && !above.words) {
    reshape(() => join(rows, index));
  }
}

function forwardDelete(index) {
  const rows = allRows();
  const [{ block }, below] = [rows[index], rows[index + 1]?.block];
  const isEmpty = block.kind === "paragraph" && !block.words;
  if (canJoin(block) && canJoin(below) && (below.kind !== "heading" || isEmpty) && !!below.inBox === !!block.inBox) reshape(() => join(rows, index + 1));
}

// isPassing is true while Tab is the last key. The caret then lands at the start of each item, which is no wish to indent it.
let isPassing = false;
addEventListener("keydown", ({ key, defaultPrevented }) => {
  if (key !== "Shift") isPassing = key === "Tab" && !defaultPrevented;
});
addEventListener("pointerdown", () => (isPassing = false));

// indent reports whether the item could go in or out. Otherwise Tab leaves the field, as it does elsewhere.
function indent(index, by) {
  const [above, { block }] = [allRows()[index - 1].block, allRows()[index]];
  const level = (block.level ?? 0) + by;
  if (!isItem(block) || !isItem(above) || level < 0 || level > (above.level ?? 0) + 1) return false;
  changeBlock(index, (item) => (item.level = level));
  return true;
}

function leave(index, by, caret) {
  const next = neighbourOf(index, by);
  if (next) focusBlock(next, caret);
  return !!next;
}

// inWords does what a key means at the edge of a block's words, and reports whether it did.
function inWords(field, { key, shiftKey }) {
  const index = indexOf(field);
  const isCaret = () => !field.selectedText && field.selectionStart === field.selectionEnd;
  const isAtStart = () => isCaret() && !field.halves[0];
  const isAtEnd = () => isCaret() && !field.halves[1];
  switch (key) {
  case "Backspace":
    if (!isAtStart()) return false;
    backspace(index);
    return true;
  case "Delete":
    if (!isAtEnd()) return false;
    forwardDelete(index);
    return true;
  case "Tab": return !isPassing && isAtStart() && indent(index, shiftKey ? -1 : 1);
  case "ArrowUp": return !shiftKey && field.isCaretOn("top") && leave(index, -1);
  case "ArrowDown": return !shiftKey && field.isCaretOn("bottom") && leave(index, 1, 0);
  case "ArrowLeft": return !shiftKey && isAtStart() && leave(index, -1);
  case "ArrowRight": return !shiftKey && isAtEnd() && leave(index, 1, 0);
  default: return false;
  }
}

function startBelow(index) {
  reshape((rows) => {
    rows.splice(index + 1, 0, newRow(successorOf(rows[index].block)));
    return [index + 1];
  });
}

// onBlock is inWords for a block that has neither words nor controls, such as a page break.
function onBlock(index, { key }) {
  if (key === "Enter") startBelow(index);
  else if (key === "Backspace" || key === "Delete") removeBlock(index, neighbourOf(index, -1) ?? -1);
  else return (key === "ArrowUp" && leave(index, -1)) || (key === "ArrowDown" && leave(index, 1, 0));
  return true;
}

holder.addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  const field = wordsOf(event);
  if (field ? inWords(field, event) : event.target.matches(".block") && onBlock(indexOf(event.target), event)) event.preventDefault();
});

// Enter in a caption starts a paragraph below its picture.
holder.addEventListener("enter", (event) => {
  const { target } = event;
  if (!target.closest(".block")) return;
  event.preventDefault();
  split(indexOf(target), wordsOf(event) ? target.halves : [target.value, ""]);
});

// A space after "-", "1." or "#" starts a list or a heading, as in a word processor. Ctrl+Z takes that back.
holder.addEventListener("input", (event) => {
  const field = event.data === " " && wordsOf(event);
  if (!field) return;
  const index = indexOf(field);
  const [before, after] = field.halves;
  const started = allRows()[index].block.kind === "paragraph" && startedBy(before);
  if (started && !started.words) changeBlock(index, (block) => Object.assign(block, started, { words: after }));
});
