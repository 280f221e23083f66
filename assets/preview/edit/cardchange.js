// A change that is asked for from a card. It may come to write a cell of a locked table, or carry pictures.

import { make } from "../dom.js";
import { askWith, newDialog } from "./dialog.js";
import { change } from "./history.js";

const unlocking = newDialog("card-unlock", "Change a locked table?",
  [make("p", "", "This is kept in a table that is locked, so that it does not change by accident. It is locked again afterwards.")], "Change it");

// changeCards is change, but asks first if a table is locked.
export async function changeCards(action, request) {
  try {
    return await change(action, request);
  } catch (refusal) {
    if (refusal.reason !== "locked" || !await askWith(unlocking, () => true)) throw refusal;
    return change(action, { ...request, unlock: true });
  }
}
