// Making card sets, and opening their design.

import { figureOf } from "../desk.js";
import { on } from "../events.js";
import { tell, tellRefusal } from "../news.js";
import { reveal } from "../place.js";
import { closeDrawer } from "../side.js";
import { openView, shownState } from "../views.js";
import { clearTheWay, edit, makeWay } from "./editor.js";
import { change } from "./history.js";

export function openCardSet(file) {
  if (!makeWay()) return;
  closeDrawer();
  openView("cards", () => {
    const first = figureOf(shownState().groups?.find((group) => group.file === file)?.faces[0].id);
    if (first) reveal(first);
    edit({ file }, "file");
  });
}

// wanted is a card set that has been made. It is shown once the desk has it.
let wanted = "";
function showWanted() {
  const first = figureOf(shownState()?.groups?.find(({ file }) => wanted && file === wanted)?.faces[0].id);
  if (!first) return;
  wanted = "";
  reveal(first);
}
on("state", showWanted);

export async function makeCards(file) {
  if (!clearTheWay()) return;
  try {
    wanted = (await change("cards", { file })).file;
    openView("cards", showWanted);
  } catch (refusal) {
    tellRefusal(refusal);
  }
}

// dropOnCards is given the pictures that were dropped while the cards are on the desk.
export function dropOnCards() {
  tell("Drop the picture on a page of a chapter, where it should go.");
}
