// Undo and redo. The server keeps the steps that changed files, and the page only the last Cancel.

import { button, byId, icon } from "../dom.js";
import { emit } from "../events.js";
import { tell, tellRefusal } from "../news.js";
import { act } from "../server.js";

const undoButton = byId("undo");
const redoButton = Object.assign(button("editing", () => emit("redo"), icon("undo")), { id: "redo", ariaLabel: "Redo", hidden: true });
// It comes first, so that Undo stays under the pointer.
undoButton.before(redoButton);
// lastSaved says what the server would undo, and bringBack undoes a Cancel that came after it.
let lastSaved = "";
let bringBack = null;

function showHistory(history = { undo: lastSaved }) {
  lastSaved = history.undo;
  if (history.redo !== undefined) Object.assign(redoButton, { hidden: !history.redo, title: `Redo ${history.redo} (Ctrl+Shift+Z)` });
  const what = bringBack ? "Cancel" : lastSaved;
  undoButton.disabled = !what;
  undoButton.title = what ? `Undo ${what} (Ctrl+Z)` : "There is nothing to undo";
}

export const refreshHistory = () => act("history").then(showHistory, () => {});

// offerBack makes an action the next undo, or with null, withdraws it.
export function offerBack(action) {
  bringBack = action;
  showHistory();
  if (action) tell("Your change was not saved. Undo still has it.", "Bring it back", () => undoButton.click());
}

// change asks for an action that changes files, and tells what came of it. It throws a refusal.
export async function change(action, request) {
  const result = await act(action, request);
  bringBack = null;
  showHistory(result);
  if (action === "undo" && result.news) tell(`${result.news}.`, "Redo", () => travel("redo"));
  else if (result.news) tell(`${result.news}.`, result.idle ? "" : "Undo", () => undoButton.click());
  return result;
}

export function travel(direction) {
  if (direction === "undo" && bringBack) return bringBack();
  change(direction).catch((refusal) => {
    tellRefusal(refusal);
    refreshHistory();
  });
}
