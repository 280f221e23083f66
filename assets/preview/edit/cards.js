// Making card sets, and opening their design.

import { byId, count, make, onClick } from "../dom.js";
import { figureOf } from "../desk.js";
import { on } from "../events.js";
import { tellRefusal } from "../news.js";
import { reveal } from "../place.js";
import { act } from "../server.js";
import { closeDrawer } from "../side.js";
import { openView, shownState } from "../views.js";
import { openDesign } from "./design.js";
import { askWith, newDialog } from "./dialog.js";
import { clearTheWay, makeWay } from "./editor.js";
import { change } from "./history.js";

export { dropOnCards } from "./cardpictures.js";

// wanted is the file of a set that is to be shown once the desk has it.
let wanted = "";
function showWanted() {
  const first = figureOf(shownState()?.groups?.find(({ file }) => wanted && file === wanted)?.faces[0].id);
  if (!first) return;
  wanted = "";
  reveal(first);
}
on("state", showWanted);

export function openCardSet(file) {
  if (!makeWay()) return;
  closeDrawer();
  openView("cards", async () => {
    await openDesign(file);
    // The desk is narrower now, and its cards are laid out again before one is brought into sight.
    requestAnimationFrame(() => requestAnimationFrame(() => {
      wanted = file;
      showWanted();
    }));
  });
}

export async function makeCards(file) {
  if (!clearTheWay()) return;
  try {
    wanted = (await change("cards", { file })).file;
    openView("cards", showWanted);
  } catch (refusal) {
    tellRefusal(refusal);
  }
}

const kinds = Object.assign(make("select"), { name: "kind", autofocus: true });
const title = Object.assign(make("input"), { name: "title", type: "text", maxLength: 200, autocomplete: "off" });
const dialog = newDialog("new-cards", "Add cards", [make("label", "", "What to make", kinds), make("label", "", "Title, if you want one of your own", title)], "Add");

// choiceGroup takes choices as [label, request].
function choiceGroup(label, choices) {
  const options = choices.map(([words, request]) => Object.assign(new Option(words, [request.kind ?? "rows", request.table].filter((part) => part).join("/")), { request }));
  return Object.assign(make("optgroup", "", ...options), { label, hidden: !options.length });
}

async function addCards() {
  if (!clearTheWay()) return;
  const tables = await act("card-tables").catch(tellRefusal);
  if (!tables) return;
  title.value = "";
  kinds.replaceChildren(
    choiceGroup("A card for each row of a table", tables.map((table) => [`${table.title}: ${count(table.rows, "row")}`, { file: table.file, table: table.name }])),
    choiceGroup("The 52 playing cards", [
      ...tables.filter(({ isOfCards }) => isOfCards).map((table) => [`52 cards, with ${table.title}`, { kind: "deck", file: table.file, table: table.name }]),
      ["52 cards, with only rank and suit", { kind: "deck" }],
    ]),
    choiceGroup("One card, repeated to fill a sheet", [["A card with words of your own", { kind: "blank" }], ["A sheet to write on", { kind: "sheet" }]]));
  const added = await askWith(dialog, () => change("cards", { ...kinds.selectedOptions[0].request, title: title.value }));
  if (added) openCardSet(added.file);
}
onClick(byId("add-cards"), addCards);
