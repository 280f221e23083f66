// The list beside the desk: the page budget as bars, or the sets of cards or sheets.

import { button, byId, count, make, refill, setCurrent, setText, setVariables } from "./dom.js";
import { allFigures, desk, topFigure } from "./desk.js";

const list = byId("side-list");
let shown = "";

// showSide calls go with the id of the face that a clicked row starts at.
export function showSide(state, view, go) {
  const isBudget = view === "pages" || view === "plan";
  const groups = (state.groups ?? []).map(({ title, faces }) => ({ title, first: faces[0].id, over: faces.some((face) => face.over) }));
  const wanted = JSON.stringify([view, isBudget ? state.budget : groups]);
  if (wanted === shown) return;
  shown = wanted;
  const row = (first, className, ...children) => {
    const item = make("li", className, button(() => go(first), ...children));
    item.dataset.first = first;
    return item;
  };
  setText(byId("side-title"), isBudget ? "Page budget" : view === "cards" ? "Card sets" : "To print at home");
  setText(byId("toggle-side"), isBudget ? "Budget" : "List");
  byId("total").replaceChildren(isBudget && state.budget ? total(state.budget) : "");
  refill(list, isBudget
    ? (state.budget?.sections ?? []).map((section) => row(`zine/${section.first}`, ...sectionRow(section)))
    : groups.map(({ title, first, over }) => row(first, over ? "over" : "", make("span", "name", title), over && make("span", "figure", "does not fit"))));
}

function bar(used, allowed, mark) {
  const element = make("span", "bar", make("i"), mark > 0 && mark < allowed && make("b"));
  const whole = Math.max(used, allowed);
  setVariables(element, { used: Math.min(used, allowed) / whole, mark: mark / whole });
  return element;
}

function sectionRow({ title, pages, budget, used, placeholder }) {
  const over = budget > 0 && pages > budget;
  let figure = budget ? `${used.toFixed(1)} of ${budget}` : `${used.toFixed(1)}, no budget`;
  if (placeholder && !over) figure = "placeholder";
  return [
    over ? "over" : placeholder ? "placeholder" : "",
    make("span", "name", title), make("span", "figure", figure), bar(used, budget || pages, 0),
  ];
}

function total({ written, bound, min, max }) {
  // Pages are bound in fours, so a max of 30 holds 28.
  const room = Math.floor(max / 4) * 4 - written;
  let [className, standing] = ["", room > 0 ? `room for ${room} more` : "no room for more"];
  if (bound > max) [className, standing] = ["over", `${Math.max(-room, 1)} too many`];
  else if (written < min) [className, standing] = ["short", `${min - written} short`];
  return make("div", className,
    make("strong", "", count(written, "page")), bound !== written && ` bound as ${bound}`,
    bar(bound > max ? bound : written, max, min), make("p", "", `Budget ${min}–${max}: ${standing}`));
}

// markPlace marks the row of what is at the top of the desk.
export function markPlace() {
  const all = allFigures();
  const reached = new Set(all.slice(0, all.indexOf(topFigure()) + 1).map((figure) => figure.dataset.id));
  const here = desk.classList.contains("plan") ? null : [...list.children].findLast((item) => reached.has(item.dataset.first));
  for (const item of list.children) setCurrent(item.firstElementChild, item === here);
}
desk.addEventListener("scroll", markPlace, { passive: true });
