// The editor: it opens a form on some words, shows the pages with them as they are typed, and saves or drops them.

import { baseName, byId, onClick, setText } from "../dom.js";
import { desk } from "../desk.js";
import { on } from "../events.js";
import { nameOf } from "../keys.js";
import { hideNews, tell, tellRefusal } from "../news.js";
import { figureInHand } from "../place.js";
import { openProblems } from "../problems.js";
import { act } from "../server.js";
import { clearSource } from "../source.js";
import { showDraft, shownState } from "../views.js";
import { leave, outline, standBy } from "./anchor.js";
import { answers, choose, forgetChoices, forgetConflict, noteConflict, setLosersAside, setMineAside } from "./conflict.js";
import { showRoom } from "./room.js";
import { dropDraft, keepDraft } from "./drafts.js";
import { currentField, depthOf, emphasise, fieldAt, freezeFields, positionOf, showFields, typedRows } from "./fields.js";
import { change, offerBack } from "./history.js";
import { showOrigin } from "./origin.js";
import { ask, askToUnlock, asked, focusQuestion, listProblems, stopAsking } from "./questions.js";

const editor = byId("editor");

// draft is null while the editor is closed. Else it has what the server opened, the rows as typed, and unlock.
let draft = null;
// known holds the problems from before the editor opened.
let known = new Set();
// queue keeps requests in order, so that an old try cannot follow a save.
let queue = Promise.resolve();
let isTryWaiting = false;
let isSaving = false;

export const openDraft = () => draft;
const isDirty = () => !!draft && JSON.stringify(draft.rows) !== JSON.stringify(draft.opened.form.rows);
const request = () => ({ place: draft.opened.place, base: draft.opened.base, rows: draft.rows, unlock: draft.unlock, answers: answers() });
const inTurn = (action) => (queue = queue.then(action, action));
const identity = ({ code, file, message }) => `${code} ${file} ${message}`;

// makeWay closes the editor if nothing would be lost, and reports whether it is closed.
export function makeWay() {
  if (!isDirty()) return (close(), true);
  if (!asked()) ask("unsaved", "Save or cancel these words first.");
  editor.animate({ translate: ["0", "-6px", "6px", "0"] }, 240);
  currentField().focus();
  return false;
}

// clearTheWay closes any dialog as well.
export function clearTheWay() {
  document.querySelector("dialog[open]")?.close();
  return makeWay();
}

// edit opens the editor on a place: a file, and perhaps a line and column, on a face with some boxes. It reports whether it did.
export async function edit(chosen, scope) {
  const { file, line = 0, column = 0, figure, boxes } = chosen;
  if (isDirty()) return makeWay();
  try {
    const opened = await inTurn(() => act("open", { file, line, column, scope }));
    if (!makeWay()) return false;
    resume({ opened, rows: opened.form.rows, unlock: false }, figure, boxes, chosen);
    return true;
  } catch (refusal) {
    tellRefusal(refusal);
    return false;
  }
}

// resume opens the editor on a draft, perhaps for a passage that was chosen.
export function resume(next, figure, boxes, passage) {
  draft = next;
  const { place, form, role, lock } = draft.opened;
  const isPart = place.scope === "part" && form.kind !== "file";
  known = new Set(shownState()?.problems.map(identity));
  clearSource();
  hideNews();
  openProblems(false);
  stopAsking();
  document.body.classList.add("typing");
  // Pages that an error holds back would not follow the typing.
  if (shownState()?.held) showDraft(true);

  const whole = { chapter: "Whole chapter", table: "Whole table" }[role] ?? "Whole file";
  setText(byId("editor-title"), form.kind === "file" ? whole : form.title);
  setText(byId("editor-place"), baseName(place.file));
  setText(byId("editor-widen"), isPart ? (form.shape === "row" ? "Whole table" : whole) : form.shape === "grid" ? "As text" : "");
  byId("editor-lock").hidden = !(lock === "unlocked" && !isPart);
  byId("editor-cards").hidden = !(lock && !isPart);
  byId("editor-tools").hidden = place.file.endsWith(".toml") && form.kind !== "string";
  byId("choose-picture").hidden = role !== "chapter";
  editor.classList.toggle("code", place.file.endsWith(".toml") && form.kind !== "string");
  showFields(form, draft.rows);
  showOrigin(isPart ? draft.opened : null, passage);
  standBy(figure, boxes, !isPart);
  putCaret(passage?.isFault);
  if (lock && lock !== "unlocked" && !draft.unlock) {
    freezeFields(true);
    askToUnlock(draft.opened, unlock);
    focusQuestion();
  }
  noteTyping();
}

// putCaret goes to the chosen place in a long text, to the end of a short one, and in a whole file, to the chosen line.
// For a problem that has a column, it goes to the very words.
function putCaret(isFault) {
  const { place, form } = draft.opened;
  const area = fieldAt(form.row, form.cell) ?? fieldAt(0, 0);
  const isWhole = form.kind === "file";
  const isLong = (form.shape === "text" && area.value.includes("\n")) || (form.kind === "string" && form.caret > 0);
  const inPart = isLong ? form.caret : area.value.length;
  const usual = isWhole && place.line ? area.value.split("\n", place.line).join("\n").length : isWhole ? 0 : inPart;
  const at = isFault && place.column ? form.caret : usual;
  area.setSelectionRange(at, at);
  area.focus();
  if (isWhole) byId("editor-fields").scrollTop = depthOf(area, at) - byId("editor-fields").clientHeight / 2;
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

function save(allowed = {}) {
  inTurn(async () => {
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
  if (JSON.stringify(opened.form.rows) !== JSON.stringify(typedRows())) {
    showFields(opened.form, opened.form.rows);
    freezeFields(asked() === "locked");
    const now = fieldAt(...position) ?? fieldAt(0, 0);
    now.setSelectionRange(selectionStart, selectionEnd);
    if (hadFocus) now.focus({ preventScroll: true });
  }
  // The lookup that was clicked may have moved too, so its offer is withdrawn.
  if (!editor.matches(".whole")) showOrigin(opened);
  noteTyping();
}

function answerRefusal({ reason, message, question }, sent) {
  if (reason === "locked") {
    askToUnlock(draft.opened, () => (unlock(), save()));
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
  if (hadFocus) (figureInHand() ?? desk).focus({ preventScroll: true });
}

// showOutcome outlines the words on the pages, and tells their budget, their problems and any that the typing has brought.
function showOutcome() {
  if (!draft) return;
  const { place, form } = draft.opened;
  const breaks = (rows) => rows.flatMap(({ cells }) => cells).join("").split("\n").length;
  const last = form.last + (form.shape === "text" ? breaks(draft.rows) - breaks(form.rows) : 0);
  const isHere = ({ file, line }) => file === place.file && line >= form.first && line <= last;
  outline(editor.matches(".whole") ? null : isHere);
  showRoom(place.file);
  listProblems(shownState()?.problems.filter((problem) => isHere(problem) || (isDirty() && !known.has(identity(problem)))) ?? []);
}

function widen() {
  const { place, form } = draft.opened;
  const isTable = form.shape === "row" || (draft.opened.role === "table" && form.shape !== "grid");
  edit({ ...place, line: isTable && form.shape !== "row" ? 0 : place.line }, isTable ? "table" : "file");
}

// The request goes first, from a listener of its own, so that zinedeck lays the words out while the page sees to the rest.
editor.addEventListener("input", () => {
  forgetChoices();
  draft.rows = typedRows();
  sync();
}, { capture: true });
editor.addEventListener("input", noteTyping);
editor.addEventListener("submit", (event) => {
  event.preventDefault();
  save();
});
editor.addEventListener("keydown", (event) => {
  const { shape } = draft.opened.form;
  const inRow = shape === "row" && event.target.matches("textarea") && !event.shiftKey && !event.isComposing;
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
