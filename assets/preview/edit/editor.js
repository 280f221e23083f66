// The editor: it opens a form on some words, shows the pages with them as they are typed, and saves or drops them.

import { baseName, byId, onClick, openDialog, setText } from "../dom.js";
import { desk } from "../desk.js";
import { emit, on } from "../events.js";
import { nameOf } from "../keys.js";
import { hideNews, tell, tellRefusal } from "../news.js";
import { figureInHand } from "../place.js";
import { openProblems } from "../problems.js";
import { act, queue } from "../server.js";
import { clearSource } from "../source.js";
import { showDraft, shownState } from "../views.js";
import { leave, outline, standBy } from "./anchor.js";
import { blockTitle, hasMoved, showAllBlocks } from "./blocks.js";
import { putCaret } from "./caret.js";
import { choices, refreshChoices } from "./choices.js";
import { answers, choose, forgetChoices, forgetConflict, noteConflict, setLosersAside, setMineAside } from "./conflict.js";
import { isLocked, partOf, sectionOf } from "./contents.js";
import { showRoom } from "./room.js";
import { dropDraft, keepDraft } from "./drafts.js";
import { currentField, emphasise, fieldAt, freezeFields, holdField, positionOf, selectIn, showFields, typedRows } from "./fields.js";
import { change, offerBack } from "./history.js";
import { isItem } from "./kinds.js";
import { showOrigin } from "./origin.js";
import { ask, askToUnlock, asked, focusQuestion, listProblems, stopAsking } from "./questions.js";

const editor = byId("editor");

// draft is null while the editor is closed. Else it has what the server opened, the rows as typed, and unlock.
let draft = null;
// known holds the problems from before the editor opened.
let known = new Set();
// Requests go in order, so that an old try cannot follow a save.
const inTurn = queue();
let isTryWaiting = false;
let isSaving = false;

// A control that is changed and put back may leave a block's settings in another order.
const sorted = (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value);
const isSame = (a, b) => JSON.stringify(a, sorted) === JSON.stringify(b, sorted);

export const openDraft = () => draft;
const isDirty = () => !!draft && !isSame(draft.rows, draft.opened.form.rows);
const request = () => ({ place: draft.opened.place, base: draft.opened.base, rows: draft.rows, unlock: draft.unlock, answers: answers() });
const identity = ({ code, file, message }) => `${code} ${file} ${message}`;

// makeWay closes the editor if nothing would be lost, and reports whether it is closed.
export function makeWay() {
  if (!isDirty()) {
    close();
    return true;
  }
  if (!asked()) ask("unsaved", "Save or cancel these words first.");
  editor.animate({ translate: ["0", "-6px", "6px", "0"] }, 240);
  currentField().focus();
  return false;
}

// clearTheWay closes any dialog as well.
export function clearTheWay() {
  openDialog()?.close();
  return makeWay();
}

// edit opens the editor on a place: a file, and perhaps a line and column, on a face with some boxes. It reports whether it did.
export async function edit(chosen, scope) {
  const { file, line = 0, column = 0, figure, boxes } = chosen;
  if (isDirty()) return makeWay();
  try {
    const [opened] = await Promise.all([inTurn(() => act("open", { file, line, column, scope: scope === "part" ? "block" : scope })), refreshChoices()]);
    if (!makeWay()) return false;
    resume({ opened, rows: opened.form.rows, unlock: false }, figure, boxes, chosen);
    return true;
  } catch (refusal) {
    tellRefusal(refusal);
    return false;
  }
}

const isPart = ({ kind }) => !["file", "table", "chapter"].includes(kind);

// resume opens the editor on a draft, perhaps for a passage that was chosen.
export function resume(next, figure, boxes, passage) {
  draft = next;
  const { form } = draft.opened;
  known = new Set(shownState()?.problems.map(identity));
  clearSource();
  if (!passage?.keepsNews) hideNews();
  openProblems(false);
  stopAsking();
  document.body.classList.add("typing");
  // Pages that an error holds back would not follow the typing.
  if (shownState()?.held) showDraft(true);

  showFields(draft.opened, draft.rows);
  showHeadAndFoot();
  showOrigin(isPart(form) ? draft.opened : null, passage);
  standBy(figure, boxes, !isPart(form));
  putCaret(draft.opened, passage?.isFault);
  if (isLocked(draft.opened) && !draft.unlock) {
    freezeFields(true);
    askToUnlock(draft.opened, unlock);
    focusQuestion();
  }
  noteTyping();
}

// widerOf names the next wider view of a form's file, and gives its scope. A file's text leads back to its controls.
function widerOf({ form, role }) {
  if (form.shape === "row") return ["Whole table", "table"];
  if (form.kind === "table" || form.kind === "chapter") return ["As text", "file"];
  const whole = { chapter: ["Whole chapter", "chapter"], table: ["Whole table", "table"] }[role];
  if (form.kind === "file") return whole ? ["With controls", whole[1]] : [""];
  return whole ?? ["Whole file", "file"];
}

function showHeadAndFoot() {
  const { place, form, lock } = draft.opened;
  const isCode = place.file.endsWith(".toml") && form.kind !== "string";
  setText(byId("editor-title"), form.shape === "blocks" ? blockTitle() : form.kind === "file" ? "As text" : form.title);
  setText(byId("editor-widen"), widerOf(draft.opened)[0]);
  byId("editor-lock").hidden = !(lock === "unlocked" && !isPart(form));
  byId("editor-cards").hidden = !(lock && !isPart(form));
  byId("editor-tools").hidden = isCode;
  const hasWords = !!byId("editor-fields").querySelector("rich-field, .block");
  // Among blocks, an icon is one of the things to insert.
  byId("choose-icon").hidden = !hasWords || form.shape === "blocks";
  byId("choose-style").hidden = !hasWords || !choices.hasStyles;
  byId("block-tools").hidden = form.shape !== "blocks";
  editor.classList.toggle("code", isCode);
}

function unlock() {
  draft.unlock = true;
  stopAsking();
  freezeFields(false);
  currentField().focus();
}

function noteTyping() {
  draft.rows = typedRows();
  const dirty = isDirty();
  if (dirty) keepDraft(draft);
  else dropDraft();
  document.body.classList.toggle("unsaved", dirty);
  byId("editor-save").disabled = !dirty;
  setText(byId("editor-cancel"), dirty ? "Cancel" : "Close");
  if (asked() === "unsaved") stopAsking();
  showOutcome();
}

// sync has the pages show this tab's words. Keys that come during a request are sent together after it.
export function sync() {
  if (isTryWaiting) return;
  isTryWaiting = true;
  inTurn(async () => {
    isTryWaiting = false;
    const tried = draft;
    const sent = isDirty() && request();
    try {
      await (sent ? act("try", sent) : act("cancel"));
      if (!sent.answers) forgetConflict();
      if (["away", "secret", "conflict"].includes(asked())) stopAsking();
    } catch (refusal) {
      if (draft && draft === tried) answerRefusal(refusal, sent);
    }
  });
}

// saved saves what has been typed, and reports whether nothing is left unsaved.
export const saved = () => save().then(() => !isDirty());

function save(allowed = {}) {
  return inTurn(async () => {
    if (!isDirty()) return;
    freezeFields((isSaving = true));
    const sent = { ...request(), ...allowed };
    // The words that lose are kept first, in case the answer never comes.
    const takeBack = setLosersAside();
    try {
      await change("save", sent);
      await finish();
    } catch (refusal) {
      if (refusal.reason !== "away") takeBack();
      answerRefusal(refusal, sent);
      focusQuestion();
      if (refusal.question) settle(refusal.message);
    } finally {
      freezeFields((isSaving = false));
    }
  });
}

async function settle(message) {
  if (await choose(message)) save();
}

// follow asks for the open words as the file now has them, which is null if they were removed.
const follow = () => act("follow", { place: draft.opened.place, base: draft.opened.base });

// finish closes a small editor after a save. A large one stays open, on the file as it now is.
async function finish() {
  dropDraft();
  forgetConflict();
  draft.opened.form.rows = draft.rows;
  const opened = editor.matches(".whole") && await follow().catch(() => null);
  if (!opened || !draft) return close();
  stopAsking();
  showAgain(opened);
  currentField().focus();
}

// followFile keeps an editor in which nothing is typed in step with its file.
function followFile() {
  const isUntouched = () => draft && !isDirty();
  if (!isUntouched()) return;
  inTurn(async () => {
    if (!isUntouched()) return;
    const followed = draft;
    const opened = await follow().catch(({ reason }) => (reason === "forbidden" ? null : followed.opened));
    if (draft !== followed || isDirty()) return;
    if (!opened) {
      close();
      tell("The words that were open have been removed elsewhere.");
    } else if (opened.form.kind !== draft.opened.form.kind || opened.lock !== draft.opened.lock) {
      resume({ ...draft, opened, rows: opened.form.rows }, figureInHand());
    } else if (opened.base !== draft.opened.base) {
      showAgain(opened);
    }
  });
}

// showAgain puts a later form in place of the open one, and leaves the caret where it was.
function showAgain(opened) {
  const field = currentField();
  const { selectionStart, selectionEnd } = field;
  const hadFocus = document.activeElement === field;
  const position = positionOf(field);
  draft = { ...draft, opened };
  if (["blocks", "grid"].includes(opened.form.shape) || !isSame(opened.form.rows, typedRows())) {
    showFields(opened, opened.form.rows);
    freezeFields(asked() === "locked");
    const now = fieldAt(...position) ?? fieldAt(opened.form.row, 0) ?? currentField();
    selectIn(now, selectionStart, selectionEnd);
    holdField(now);
    if (hadFocus) now.focus({ preventScroll: true });
  }
  // A table's file takes its new title's name.
  showHeadAndFoot();
  // The lookup that was clicked may have moved too, so its offer is withdrawn.
  if (!editor.matches(".whole")) showOrigin(opened);
  noteTyping();
}

function answerRefusal({ reason, message, question }, sent) {
  if (reason === "locked") {
    askToUnlock(draft.opened, () => {
      unlock();
      save();
    });
  } else if (reason === "encoding") {
    ask(reason, `${message} UTF-8 can, and nearly every program reads it.`, [["Save it as UTF-8", () => save({ utf8: true })]]);
  } else if (question) {
    noteConflict(question, sent);
    ask(reason, `${message} Nothing has been overwritten.`, [["Compare and choose", () => save()]]);
  } else {
    ask(reason, `${message} Your words are kept here.`);
  }
}

// cancel reports whether the editor was open.
export function cancel() {
  if (isSaving) return true;
  const [dropped, hadTyped] = [draft, isDirty()];
  if (hadTyped) setMineAside();
  close();
  if (hadTyped) {
    offerBack(() => {
      offerBack(null);
      resume(dropped, figureInHand());
      sync();
    });
    sync();
  }
  return !!dropped;
}

function close() {
  if (!draft) return;
  const hadFocus = editor.contains(document.activeElement) || document.activeElement === document.body;
  draft = null;
  dropDraft();
  forgetConflict();
  leave();
  showOrigin(null);
  document.body.classList.remove("typing", "unsaved");
  emit("editor-closed");
  if (hadFocus) (figureInHand() ?? desk).focus({ preventScroll: true });
}

// linesGained is how many lines the typing has added to the file. Of blocks, it is a guess.
function linesGained({ shape, rows }) {
  const linesOf = ({ cells, block }) => (block ? block.words.split("\n").length + (isItem(block) ? 0 : 1) : cells.join("").split("\n").length);
  const total = (all) => all.reduce((sum, row) => sum + linesOf(row), 0);
  return shape === "text" || shape === "blocks" ? total(draft.rows) - total(rows) : 0;
}

// showOutcome outlines the words on the pages, and tells their budget, their problems and any that the typing has brought.
function showOutcome() {
  if (!draft) return;
  const { place, form } = draft.opened;
  const last = form.last + linesGained(form);
  const isHere = ({ file, line }) => file === place.file && line >= form.first && line <= last;
  outline(editor.matches(".whole") || (form.shape === "blocks" && hasMoved()) ? null : isHere);
  // A new or retitled part may be listed only after its editor has opened.
  const { title } = sectionOf(place.file) ?? partOf(place.file) ?? draft.opened;
  setText(byId("editor-place"), form.kind === "file" ? baseName(place.file) : title);
  showRoom(place.file);
  listProblems(shownState()?.problems.filter((problem) => isHere(problem) || (isDirty() && !known.has(identity(problem)))) ?? []);
}

function widen() {
  const { place, form } = draft.opened;
  const [, scope] = widerOf(draft.opened);
  if (form.kind !== "group") return edit({ ...place, line: scope === "table" && form.shape !== "row" ? 0 : place.line }, scope);
  // A group's form already has the whole chapter, so what has been typed can stay unsaved.
  const whole = { ...form, kind: "chapter", group: [0, form.rows.length - 1], first: 1, last: draft.opened.base.split("\n").length };
  draft.opened = { ...draft.opened, place: { ...place, scope }, form: whole };
  showOrigin(null);
  standBy(null, null, true);
  showAllBlocks(whole);
  showHeadAndFoot();
  noteTyping();
}

// The request goes first, from a listener of its own, so that zinedeck lays the words out while the page sees to the rest.
editor.addEventListener("input", () => {
  forgetChoices();
  draft.rows = typedRows();
  sync();
}, { capture: true });
editor.addEventListener("input", noteTyping);
// Save is disabled once it has done its work, and would take the caret with it.
byId("editor-save").addEventListener("mousedown", (event) => event.preventDefault());
editor.addEventListener("submit", (event) => {
  event.preventDefault();
  save();
});
editor.addEventListener("keydown", (event) => {
  const { shape } = draft.opened.form;
  const inRow = shape === "row" && event.target.matches("rich-field") && !event.shiftKey && !event.isComposing;
  const action = {
    "ctrl+enter": save, "ctrl+s": save, "ctrl+b": () => emphasise("**"), "ctrl+i": () => emphasise("*"),
    enter: inRow && save,
  }[nameOf(event)];
  if (!action) return;
  event.preventDefault();
  action();
});
onClick(byId("editor-cancel"), cancel);
onClick(byId("editor-widen"), widen);
onClick(byId("make-bold"), () => emphasise("**"));
onClick(byId("make-italic"), () => emphasise("*"));
on("state", showOutcome);
on("state", followFile);
