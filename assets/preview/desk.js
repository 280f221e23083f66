// The desk: an element for each face, kept from state to state, and their size and place.

import { byId, make, setChildren, setText, setVariables } from "./dom.js";

export const desk = byId("desk");

// Pixels to a point: the least at which facing pages can be read, and a card's usual size.
const leastFacing = 1;
const cardScale = 1.5;
// The width of a page in the plan, in pixels.
const thumbnailWidth = 98;

const groups = new Map();
const figures = new Map();
let view = "";
let zoom = 1;
// current is the one face that Tab stops at.
let current = null;

// sourceOf names the server's view that a tab draws on.
export const sourceOf = (viewName) => (viewName === "plan" ? "pages" : viewName);
export const allFigures = () => [...desk.querySelectorAll(".face")];
export const figureOf = (id) => figures.get(id);

// showFaces returns the figures whose pictures are new since the last state of this view.
export function showFaces(state, viewName, whenEmpty) {
  const isUpdate = viewName === view;
  view = viewName;
  const starts = new Map(view === "plan" ? state.budget?.sections.map((section) => [`zine/${section.first}`, section.title]) : []);
  const changed = [];
  const sections = (state.groups ?? []).map((group) => {
    const section = groupFor(group);
    setChildren(section.lastElementChild, group.faces.map((face) => {
      const figure = figures.get(face.id) ?? newFigure(face.id);
      if (isUpdate && figure.face?.picture !== face.picture) changed.push(figure);
      fill(figure, face, starts.get(face.id) ?? "");
      return figure;
    }));
    return section;
  });
  setChildren(desk, sections.length ? sections : [make("p", "empty", whenEmpty)]);
  for (const kept of [groups, figures]) {
    for (const [id, element] of kept) if (!element.isConnected) kept.delete(id);
  }
  if (changed.length || !isUpdate) {
    const isChanged = new Set(changed);
    for (const figure of figures.values()) figure.classList.toggle("changed", isChanged.has(figure));
  }
  desk.classList.toggle("zine", view === "pages" || view === "plan");
  desk.classList.toggle("plan", view === "plan");
  desk.classList.toggle("cards", view === "cards");
  if (!current?.isConnected) choose(desk.querySelector(".face"));
  fit();
  return changed;
}

// heartOf is the start of the longest run of changed faces. An edit moves what follows it, and only touches the contents.
export function heartOf(changed) {
  let [best, longest, start] = [0, 0, 0];
  changed.forEach((figure, i) => {
    if (figure.previousElementSibling !== changed[i - 1]) start = i;
    if (i - start > longest) [best, longest] = [start, i - start];
  });
  return changed[best];
}

function groupFor({ id, title, note }) {
  if (!groups.has(id)) groups.set(id, make("section", "group", make("div", "", make("h2"), make("p")), make("div", "faces")));
  const section = groups.get(id);
  section.firstElementChild.hidden = !title;
  setText(section.querySelector("h2"), title);
  setText(section.querySelector("p"), note);
  return section;
}

function newFigure(id) {
  const picture = make("img");
  for (const outcome of ["load", "error"]) picture.addEventListener(outcome, () => figure.classList.toggle("failed", outcome === "error"));
  picture.loading = "lazy";
  picture.draggable = false;
  const figure = make("figure", "face",
    make("div", "paper", picture, make("div", "marks")),
    make("figcaption", "", make("span", "label"), make("span", "section"), make("span", "excess")));
  figure.dataset.id = id;
  figure.tabIndex = -1;
  figures.set(id, figure);
  return figure;
}

function fill(figure, face, sectionTitle) {
  const picture = figure.querySelector("img");
  // The browser goes on showing the old picture until it has the new one. One that failed is tried again.
  if (figure.face?.picture !== face.picture || (picture.complete && !picture.naturalWidth)) picture.src = `picture?view=${sourceOf(view)}&name=${face.picture}`;
  figure.face = face;
  picture.alt = face.name;
  figure.classList.toggle("over", face.over !== "");
  setVariables(figure, { width: face.width, height: face.height, bleed: face.bleed, safe: face.safe });
  setText(figure.querySelector(".label"), face.label);
  setText(figure.querySelector(".section"), sectionTitle);
  setText(figure.querySelector(".excess"), face.over);
}

// fit sizes each group's faces for the window, then by the zoom.
function fit() {
  const style = getComputedStyle(desk);
  const gap = parseFloat(style.getPropertyValue("--gap"));
  const room = Math.max(desk.clientWidth - 2 * parseFloat(style.paddingLeft) - 1, 100);
  const tall = Math.max(desk.clientHeight - 64, 320);
  let single = false;
  for (const section of groups.values()) {
    const { width, height } = section.querySelector(".face").face;
    // across gives the scale at which a whole number of faces fill a row, near a wanted scale.
    const across = (wanted) => {
      const many = Math.max(Math.round((room + gap) / (width * wanted + gap)), 1);
      return Math.min((room - (many - 1) * gap) / many / width, wanted * 1.3);
    };
    let scale;
    if (view === "plan") {
      const spreads = Math.max(Math.round(room / (2 * thumbnailWidth * zoom + gap)), zoom > 1 ? 1 : 2);
      setVariables(section, { spreads });
      scale = (room / spreads - gap) / 2 / width;
    } else if (view === "pages") {
      single = room / 2 / width < leastFacing;
      scale = zoom * Math.min(room / (single ? 1 : 2) / width, Math.max(tall / height, 1.1));
    } else {
      scale = zoom * across(view === "cards" ? cardScale : Math.min(tall / Math.max(width, height), 0.85));
    }
    setVariables(section, { point: `${scale}px` });
  }
  desk.classList.toggle("single", single);
}

// topFigure is the first face that is mostly in sight.
export function topFigure() {
  const top = desk.getBoundingClientRect().top;
  const all = allFigures();
  return all.find((figure) => {
    const box = figure.getBoundingClientRect();
    return box.top + box.height / 2 > top;
  }) ?? all.at(-1);
}

export function isInSight(figure) {
  const box = figure.getBoundingClientRect();
  const sight = desk.getBoundingClientRect();
  return Math.min(box.bottom, sight.bottom) - Math.max(box.top, sight.top) > Math.min(box.height, sight.height) / 3;
}

// placeNow is the scroll position in terms that outlast a change of size: a face, and the share of it that is above the desk.
export function placeNow() {
  const figure = desk.scrollTop > 0 && topFigure();
  if (!figure) return null;
  const box = figure.getBoundingClientRect();
  return { id: figure.dataset.id, share: (desk.getBoundingClientRect().top - box.top) / box.height };
}

export function returnTo(place) {
  const box = figures.get(place?.id)?.getBoundingClientRect();
  desk.scrollTop = box ? Math.round(desk.scrollTop + box.top + place.share * box.height - desk.getBoundingClientRect().top) : 0;
  desk.scrollLeft = (desk.scrollWidth - desk.clientWidth) / 2;
}

// A resize has already moved the faces when it is reported, so the place is noted at each scroll.
let lastPlace = null;
desk.addEventListener("scroll", () => (lastPlace = placeNow()), { passive: true });

function refit(place) {
  fit();
  returnTo(place);
}
new ResizeObserver(() => refit(lastPlace)).observe(desk, { box: "border-box" });

export function setZoom(factor) {
  zoom = factor;
  refit(placeNow());
}

export function choose(figure) {
  if (current) current.tabIndex = -1;
  current = figure;
  if (current) current.tabIndex = 0;
}

export function goTo(figure, block = "start") {
  if (!figure) return;
  choose(figure);
  figure.focus({ preventScroll: true });
  const section = figure.closest(".group");
  const opensGroup = block === "start" && figure === section.querySelector(".face");
  if (opensGroup) desk.scrollTop = section.offsetTop - 24;
  else figure.scrollIntoView({ block, inline: "nearest" });
}

// step goes on from the chosen face, or from the one in sight if the reader has scrolled away.
export function step(by) {
  const all = allFigures();
  const from = current && isInSight(current) ? current : topFigure();
  goTo(all[Math.max(Math.min(all.indexOf(from) + by, all.length - 1), 0)], "nearest");
}
