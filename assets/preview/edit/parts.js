// The game's tables and card sets: under the side list, and again under the pages of the plan.

import { button, byId, count, icon, iconButton, make, refill } from "../dom.js";
import { on } from "../events.js";
import { shownView } from "../views.js";
import { openCardSet } from "./cards.js";
import { sectionOf, sections } from "./contents.js";
import { addChapter } from "./sections.js";
import { addTable, changePart, openTable } from "./shape.js";

const adder = (id, label, action) => Object.assign(button("link", action, icon("plus"), label), { id });
const lists = () => ["Tables", "Card sets"].map((heading) => make("section", "parts", make("h2", "", heading), make("ol")));

const [side, plan] = [lists(), lists()];
byId("side-parts").append(...side);
// shelf follows the pages of the plan.
export const shelf = make("div", "shelf", make("p", "",
  adder("plan-add-chapter", "Add a chapter", () => addChapter()), adder("plan-add-table", "Add a table", () => addTable()),
  adder("plan-add-cards", "Add cards", () => byId("add-cards").click())), ...plan);

export const partButton = (part) =>
  iconButton("more", `Rename${part.chapter === undefined ? "" : ", move"} or remove ${part.title}`, () => changePart(part));

function partRow(part, figure, open) {
  const item = make("li", "", button("row", open, make("span", "name", part.title), make("span", "figure", figure)), partButton(part));
  item.dataset.file = part.file;
  item.draggable = part.chapter !== undefined;
  return item;
}

function tableRow(table) {
  const chapter = table.chapter && sectionOf(table.chapter);
  const rows = count(table.rows, "row");
  return partRow(table, chapter ? `${rows}, in ${chapter.title}` : `${rows}, on no page`, () => openTable(table.file));
}

const setRow = (set) => partRow(set, count(set.cards, "card"), () => openCardSet(set.file));

let shown = "";
on("state", ({ parts }) => {
  const wanted = JSON.stringify([parts, shownView(), sections().map(({ title, file }) => title + file)]);
  if (wanted === shown) return;
  shown = wanted;
  for (const [tables, sets] of [side, plan]) {
    refill(tables.lastElementChild, parts.tables.map(tableRow));
    refill(sets.lastElementChild, parts.sets.map(setRow));
    tables.hidden = !parts.tables.length || shownView() === "sheets";
    // The list beside the cards is of their sets already.
    sets.hidden = !parts.sets.length || !["pages", "plan"].includes(shownView());
  }
});
