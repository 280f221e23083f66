// The list beside the desk: the page budget as bars, or the sets of cards or sheets.

import { button, byId, count, make, narrow, refill, setCurrent, setText, setVariables } from "./dom.js";
import { allFigures, desk, figureOf } from "./desk.js";
import { extras, on } from "./events.js";
import { figureInHand, goTo } from "./place.js";
import { shownView } from "./views.js";

const side = byId("side");
const list = byId("side-list");
let shown = "";

export function openSide(open) {
  if (!open && side.contains(document.activeElement)) desk.focus({ preventScroll: true });
  side.hidden = !open;
  byId("toggle-side").ariaExpanded = open;
}

// closeDrawer closes the list if it lies over the desk, and reports whether it did.
export function closeDrawer() {
  const isOver = narrow.matches && !side.hidden;
  if (isOver) openSide(false);
  return isOver;
}

on("state", (state) => {
  const view = shownView();
  const isBudget = view === "pages" || view === "plan";
  const groups = (state.groups ?? []).map(({ id, title, file, faces }) => ({ id, title, file, first: faces[0].id, over: faces.some((face) => face.over) }));
  const wanted = JSON.stringify([view, isBudget ? state.budget : groups]);
  if (wanted !== shown) {
    shown = wanted;
    side.dataset.view = isBudget ? "budget" : view;
    setText(byId("side-title"), isBudget ? "Page budget" : view === "cards" ? "Card sets" : "To print at home");
    setText(byId("toggle-side").lastElementChild, isBudget ? "Budget" : "List");
    byId("total").replaceChildren(isBudget && state.budget ? total(state.budget) : "");
    refill(list, isBudget ? budgetRows(state.budget) : groups.map(groupRow));
  } else if (document.body.matches(".unsaved")) {
    // A key moves neither the list nor the reader's place.
    return;
  }
  markPlace();
});

// row leads to the face with the id first.
function row(first, tools, className, ...children) {
  const go = () => {
    closeDrawer();
    goTo(figureOf(first));
  };
  const item = make("li", className, button("row", go, ...children), ...tools);
  item.dataset.first = first;
  return item;
}

function groupRow(group) {
  const { title, file, first, over } = group;
  const item = row(first, extras.group(group), over ? "over" : "", make("span", "name", title), over && make("span", "figure", "does not fit"));
  item.dataset.file = file ?? "";
  return item;
}

function budgetRow(section, index) {
  const item = row(`zine/${section.first}`, extras.section(section, index), ...sectionRow(section));
  item.dataset.section = index;
  return item;
}

function budgetRows(budget) {
  return [
    ...(budget?.sections ?? []).map(budgetRow),
    ...(budget?.omitted ?? []).map((chapter) =>
      make("li", "omitted", make("p", "row", make("span", "name", chapter.title), make("span", "figure", "not in the zine")), ...extras.omitted(chapter))),
  ];
}

function bar(used, allowed, mark) {
  const element = make("span", "bar", make("i"), mark > 0 && mark < allowed && make("b"));
  const whole = Math.max(used, allowed);
  setVariables(element, { used: Math.min(used, allowed) / whole, mark: mark / whole });
  return element;
}

function sectionRow({ title, pages, budget, used, placeholder }) {
  const over = budget > 0 && pages > budget;
  let figure = budget ? `${used.toFixed(1)} of ${budget}` : `${used.toFixed(1)} pages`;
  if (placeholder && !over) figure = "placeholder";
  return [
    over ? "over" : placeholder ? "placeholder" : "",
    make("span", "name", title), make("span", "figure", figure), bar(used, budget || pages, 0),
  ];
}

function total({ written, bound, min, max, capacity }) {
  const room = capacity - written;
  let [className, standing] = ["", room > 0 ? `room for ${room} more` : "no room for more"];
  if (bound > max) [className, standing] = ["over", `${Math.max(-room, 1)} too many`];
  else if (written < min) [className, standing] = ["short", `${min - written} short`];
  return make("div", className,
    make("strong", "", count(written, "page")), bound !== written && ` bound as ${bound}`,
    bar(bound > max ? bound : written, max, min), make("p", "", `Budget ${min}–${max}: ${standing}`));
}

// rowFinder returns what gives the row that a face belongs to.
function rowFinder() {
  const starts = new Map([...list.children].map((item) => [item.dataset.first, item]));
  const rows = new Map();
  let last;
  for (const { dataset } of allFigures()) rows.set(dataset.id, (last = starts.get(dataset.id) ?? last));
  return (id) => rows.get(id);
}

// markChangedRows takes the ids of the faces that have changed.
export function markChangedRows(ids) {
  const changed = new Set([...ids].map(rowFinder()));
  for (const item of list.children) item.classList.toggle("changed", changed.has(item));
}

// markPlace marks the row of the face in hand.
function markPlace() {
  const here = desk.matches(".plan") ? null : rowFinder()(figureInHand()?.dataset.id);
  for (const item of list.children) setCurrent(item.firstElementChild, item === here);
}
desk.addEventListener("scroll", markPlace, { passive: true });
desk.addEventListener("focusin", markPlace);
desk.addEventListener("keyup", ({ key }) => (key === "Tab" || key === "F6") && closeDrawer());
narrow.addEventListener("change", () => openSide(!narrow.matches));
openSide(!narrow.matches);
