// The tools for the block in hand: its kind, its place among the others, and what can be inserted after it.

import { button, icon, iconButton, make, tabStopsIn } from "../dom.js";
import { on } from "../events.js";
import { nameOf } from "../keys.js";
import { tell, tellRefusal } from "../news.js";
import { act } from "../server.js";
import { allRows, blockField, blockInHand, blockRows, changeBlock, indexInHand, neighbourOf, newRow, reshape } from "./blocks.js";
import { choiceNamed, choices } from "./choices.js";
import { edit, openDraft, saved } from "./editor.js";
import { holder } from "./field.js";
import { isItem, isText, textKindOf, textKinds, titleOf } from "./kinds.js";
import { askForLink, askForTerm } from "./link.js";
import { chooseIcon, choosePicture } from "./picture.js";
import { addTable } from "./shape.js";
import "./paste.js";
import "./range.js";

// sizeOf is how many rows move with the one at an index: a box takes what it holds, and an item those within it.
function sizeOf(rows, index) {
  const { block } = rows[index];
  const belongs = (other) => (block.kind === "box" ? other.inBox : isItem(block) && isItem(other) && (other.level ?? 0) > (block.level ?? 0));
  let end = index + 1;
  while (end < rows.length && belongs(rows[end].block)) end++;
  return end - index;
}

// startAbove is the index of what a block moves up past: a whole box or a whole list, unless the block is itself in that.
function startAbove(rows, index) {
  const { block } = rows[index];
  const isInside = (other) => (other.inBox && !block.inBox) || (isItem(other) && isItem(block) && (other.level ?? 0) > (block.level ?? 0));
  let start = index - 1;
  while (isInside(rows[start].block) || (!isItem(block) && isItem(rows[start].block) && isItem(rows[start - 1].block))) start--;
  return start;
}

function moveUp(rows, index) {
  const { block } = rows[index];
  const start = startAbove(rows, index);
  const moved = rows.splice(index, sizeOf(rows, index));
  if (block.inBox && rows[start].block.kind === "box") for (const row of moved) row.block.inBox = false;
  rows.splice(start, 0, ...moved);
  return start;
}

function moveDown(rows, index) {
  const { block } = rows[index];
  const size = sizeOf(rows, index);
  if (block.inBox && !rows[index + size]?.block.inBox) {
    for (const row of rows.slice(index, index + size)) row.block.inBox = false;
    return index;
  }
  const moved = rows.splice(index, size);
  let end = index + sizeOf(rows, index);
  while (!isItem(block) && end < rows.length && isItem(rows[end - 1].block) && isItem(rows[end].block)) end++;
  rows.splice(end, 0, ...moved);
  return end;
}

// move leaves the focus on its button, so that it can be pressed again.
const move = (way) => ({ currentTarget }) => {
  reshape((rows) => [way(rows, indexInHand())]);
  if (!currentTarget.disabled) currentTarget.focus();
};

function remove() {
  const index = indexInHand();
  const [before, after] = [-1, 1].map((by) => neighbourOf(index, by));
  reshape((rows) => {
    const size = rows[index].block.kind === "box" ? sizeOf(rows, index) : 1;
    rows.splice(index, size);
    return [before || (after && index < rows.length ? index : -1)];
  });
}

// canBeBoxed is false of what would lose its meaning in a box.
const canBeBoxed = ({ kind, name }) => kind !== "box" && kind !== "picture" && (kind !== "command" || name.startsWith("lines"));

// insertInto puts some blocks after the one in hand, or in place of an empty paragraph, and returns the index of the first.
export function insertInto(rows, ...blocks) {
  const index = indexInHand() < 0 ? rows.findLastIndex(({ was }) => was < openDraft().opened.form.row) : indexInHand();
  const { block } = rows[index];
  const inBox = (block.inBox || block.kind === "box") && blocks.every(canBeBoxed);
  const isEmpty = block.kind === "paragraph" && !block.words;
  let at = index + 1;
  while (at < rows.length && ((rows[at].block.inBox && !inBox) || rows[at].block.beside || (isItem(block) && isItem(rows[at].block) && !isItem(blocks[0])))) at++;
  rows.splice(at, 0, ...blocks.map((fresh) => newRow({ inBox, ...fresh })));
  if (isEmpty) rows.splice(index, 1);
  return isEmpty ? at - 1 : at;
}

const inserts = (...blocks) => () => reshape((rows) => [insertInto(rows, ...blocks)]);

async function insertNewTable() {
  if (await saved()) addTable();
}

// insertTable offers a table that the zine does not print yet, or else one that the chapter does not.
function insertTable() {
  const placed = allRows().map(({ block }) => block.kind === "embed" && choiceNamed(choices.tables, block.name));
  const lacking = choices.tables.filter((choice) => !placed.includes(choice));
  const table = lacking.find(({ isPlaced }) => !isPlaced) ?? lacking[0];
  if (table) inserts({ kind: "embed", name: table.name })();
  else insertNewTable();
}

function insertCard() {
  if (choices.cards.length) inserts({ kind: "card", name: choices.cards[0].name })();
  else tell("The game has no cards yet. Choose “Add cards”, in the list beside the pages.");
}

// inWords starts a paragraph if the block in hand has no words to put a link, a term or an icon among.
const inWords = (ask) => () => {
  if (!blockField(indexInHand())?.matches(".block > rich-field")) inserts({ kind: "paragraph" })();
  ask(blockField(indexInHand()));
};

const insertions = [
  ["Paragraph", inserts({ kind: "paragraph" })], ["Heading", inserts({ kind: "heading", level: 2 })], ["List", inserts({ kind: "bullet" })],
  ["Box", inserts({ kind: "box", name: "note" }, { kind: "paragraph", inBox: true })], ["Table", insertTable],
  ["Picture", () => choosePicture()], ["Icon", inWords(chooseIcon)], ["Card", insertCard], ["Link", inWords(askForLink)], ["Term", inWords(askForTerm)],
  ["Contents", inserts({ kind: "command", name: "contents" })], ["Page break", inserts({ kind: "command", name: "page" })],
  ["Lines to write on", inserts({ kind: "command", name: "lines 3" })], ["Dividing line", inserts({ kind: "rule" })],
  ["Author and rights", inserts({ kind: "command", name: "colophon" })],
];

function showInsertions(isOpen) {
  menu.hidden = !isOpen;
  insert.ariaExpanded = isOpen;
  if (isOpen) menu.firstElementChild.focus();
}

function insertButton([title, action]) {
  return button("plain", () => {
    showInsertions(false);
    action();
  }, title);
}

const kind = Object.assign(make("select", "", ...textKinds.map(({ title }, i) => new Option(title, i))), { id: "block-kind", ariaLabel: "What this is" });
const name = make("span", "quiet");
const insert = Object.assign(button("link", () => showInsertions(menu.hidden), icon("plus"), "Insert"), { id: "insert", ariaExpanded: false, title: "Alt+Enter" });
const menu = Object.assign(make("div", "", ...insertions.map(insertButton)), { id: "insert-menu", hidden: true });
const [up, down, bin] = [iconButton("up", "Move it up", move(moveUp)), iconButton("down", "Move it down", move(moveDown)), iconButton("bin", "Remove it", remove)];
const toolbar = Object.assign(make("div", "", make("div", "", kind, name, insert, up, down, bin), menu), { id: "block-tools" });
holder.before(toolbar);

// The arrows step through the kinds, so the focus stays with them. A choice by pointer goes back to the words.
let isByKey = false;
kind.addEventListener("keydown", () => (isByKey = true));
kind.addEventListener("pointerdown", () => (isByKey = false));
kind.addEventListener("change", () => {
  const chosen = textKinds[kind.value];
  const caret = blockField(indexInHand()).selectionStart;
  reshape((rows) => {
    const { block } = rows[indexInHand()];
    Object.assign(block, { kind: chosen.kind, label: "", level: isItem(block) && isItem(chosen) ? block.level : chosen.level });
    return [indexInHand(), caret];
  });
  if (isByKey) kind.focus();
});

menu.addEventListener("keydown", (event) => {
  const by = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[event.key];
  if (!by && event.key !== "Escape") return;
  event.preventDefault();
  if (by) {
    menu.children[[...menu.children].indexOf(event.target) + by]?.focus();
  } else {
    showInsertions(false);
    blockField(indexInHand())?.focus();
  }
});

on("block", (block) => {
  const [rows, index] = [allRows(), indexInHand()];
  kind.hidden = !block || !isText(block);
  name.hidden = !kind.hidden;
  name.textContent = block ? titleOf(block) : "";
  if (!kind.hidden) kind.value = textKinds.indexOf(textKindOf(block));
  up.disabled = index <= 1;
  down.disabled = index < 1 || (index + sizeOf(rows, index) >= rows.length && !block.inBox);
  bin.disabled = index < 1;
  showInsertions(false);
});

// editGrid saves first, since a table that has just been pasted has no line yet.
async function editGrid() {
  const { file } = openDraft().opened.place;
  const row = blockRows(allRows().slice(0, indexInHand())).length;
  if (!await saved()) return;
  const opened = await act("open", { file, scope: "chapter" }).catch(tellRefusal);
  if (opened) edit({ file, line: opened.form.rows[row]?.block.line }, "table");
}

// answers are to what a block's own buttons ask for.
const answers = {
  "new-table": () => {
    if (allRows()[indexInHand()].was < 0) remove();
    insertNewTable();
  },
  "edit-table": async () => {
    const table = choiceNamed(choices.tables, blockInHand().name.split("#")[0]);
    if (await saved()) edit({ file: table.file }, "table");
  },
  "edit-grid": editGrid,
  "replace-picture": () => choosePicture(indexInHand()),
  "whole-cover": () => reshape((rows) => {
    const [{ block }] = rows.splice(indexInHand(), 1);
    const description = block.placing?.description?.replace(/[|[\]]/g, " ");
    rows[0].block.chapter = { ...rows[0].block.chapter, art: description ? `${block.name}|${description}` : block.name };
    return [0];
  }),
  "remove-art": () => changeBlock(0, ({ chapter }) => (chapter.art = "")),
  unbox: () => reshape((rows) => {
    const index = indexInHand();
    for (const { block } of rows.slice(index, index + sizeOf(rows, index))) block.inBox = false;
    rows[index].block = { kind: "paragraph", words: rows[index].block.words && `**${rows[index].block.words}**` };
    return [index];
  }),
  "clear-chapter": () => reshape((rows) => {
    const title = rows.find(({ block }) => block.kind === "heading" && block.level === 1);
    rows.splice(1, Infinity, ...(title ? [title] : []), newRow({ kind: "paragraph" }));
    return [rows.length - 1];
  }),
};
on("asked", (topic) => answers[topic]());

const shortcuts = { "alt+enter": () => showInsertions(true), "alt+arrowup": () => moveByKey(up, moveUp), "alt+arrowdown": () => moveByKey(down, moveDown) };
const moveByKey = (control, way) => control.disabled || reshape((rows) => [way(rows, indexInHand())]);

const isFirstInBlock = (control) => control.matches(".block") || control === tabStopsIn(control.closest(".block"))[0];

holder.addEventListener("keydown", (event) => {
  const { target, altKey, shiftKey, defaultPrevented } = event;
  if (defaultPrevented || !target.closest(".block")) return;
  const key = (altKey ? "alt+" : "") + nameOf(event);
  // Going back through the blocks above would put each in hand, so Shift+Tab goes straight to the tools.
  if (key === "tab" && shiftKey && isFirstInBlock(target)) insert.focus();
  else if (key === "ctrl+k" && target.matches("rich-field")) askForLink(target, target.chosen("[data-target]"));
  // In a list of choices, Alt with an arrow opens it.
  else if (Object.hasOwn(shortcuts, key) && (key === "alt+enter" || !target.matches("select"))) shortcuts[key]();
  else return;
  event.preventDefault();
});
