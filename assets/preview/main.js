// The preview's page: it follows a stream of states, and answers the buttons and keys.

import { byId, setCurrent, setText } from "./dom.js";
import { allFigures, choose, desk, figureOf, goTo, heartOf, isInSight, placeNow, returnTo, setZoom, showFaces, sourceOf, step } from "./desk.js";
import { openProblems, problemsAreOpen, showAway, showProblems } from "./problems.js";
import { markPlace, showSide } from "./side.js";
import { clearSource, followSource, selectAt, selectFirst, selectLine, selectedFigure, setQuery, stepSource } from "./source.js";

const whenEmpty = {
  pages: "There are no pages yet. Write a chapter in the chapters folder, and it will appear here.",
  plan: "There are no pages to plan yet.",
  cards: "There are no cards yet. “zinedeck help cards” tells how to describe a set.",
  sheets: "There is nothing to print yet.",
};
const views = Object.keys(whenEmpty);
const zooms = [0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 3, 4];
// In milliseconds.
const newsLasts = 6000;
const scrollSettles = 200;
const narrow = matchMedia("(max-width: 860px)");

// view is the one asked for, and shownView the one on the desk.
let view = views.find((name) => location.hash === `#${name}`) ?? "pages";
let shownView = "";
let draft = false;
let guides = false;
let zoom = 1;
let stream = null;
let newsTimer = 0;
let placeTimer = 0;
// changed is the id of the face that the last save changed, and arrival of the one to go to once another view has come.
let changed = "";
let arrival = "";
// places holds where each view was left. It is kept in the tab's history, to outlive a reload.
const places = history.state ?? {};

// listen holds no stream while the tab is hidden: a browser allows only six to one address.
function listen() {
  stream?.close();
  for (const tab of byId("views").children) setCurrent(tab, tab.dataset.view === view);
  if (document.hidden) return;
  const query = `view=${sourceOf(view)}${draft ? "&draft=1" : ""}`;
  stream = new EventSource(`states?${query}`);
  stream.onerror = showAway;
  stream.onmessage = ({ data }) => {
    setQuery(query);
    show(JSON.parse(data));
  };
}

function show(state) {
  const isNewView = view !== shownView;
  if (isNewView) {
    rememberPlace();
    shownView = view;
    changed = "";
    byId("news").hidden = true;
    clearSource();
  }
  document.title = `${state.errors ? "⚠ " : ""}${state.title || "zinedeck"} · preview`;
  setText(byId("title"), state.title || "zinedeck");
  setText(byId("edition"), state.edition);
  const updated = showFaces(state, view, state.errors ? "This will appear once the errors are mended." : whenEmpty[view]);
  showSide(state, view, (id) => {
    if (narrow.matches) openSide(false);
    goTo(figureOf(id));
  });
  showProblems(state, draft, (problem) => {
    goTo(figureOf(problem.face));
    if (view !== "plan") selectLine(figureOf(problem.face), problem);
    openProblems(false);
  });
  showGuides(guides);
  if (isNewView) {
    returnTo(places[view]);
    if (document.activeElement.matches("body, .face")) desk.focus();
    goTo(figureOf(arrival));
    arrival = "";
  } else {
    followSource();
    if (updated.length) announce(updated);
  }
  markPlace();
  if (draft && !state.draft) toggleDraft();
}

function rememberPlace() {
  if (shownView) places[shownView] = placeNow();
  history.replaceState(places, "", `#${view}`);
}

// announce speaks only of a change that cannot be seen.
function announce(figures) {
  const heart = heartOf(figures);
  changed = heart.dataset.id;
  const news = byId("news");
  news.hidden = figures.some(isInSight);
  setText(news.firstElementChild, `Updated ${heart.face.name}${figures.length > 1 ? ` and ${figures.length - 1} more` : ""}`);
  clearTimeout(newsTimer);
  newsTimer = setTimeout(() => (news.hidden = true), newsLasts);
}

function goToChange() {
  byId("news").hidden = true;
  goTo(figureOf(changed));
}

function openView(name, at = "") {
  [view, arrival] = [name, at];
  listen();
}

function toggleDraft() {
  draft = !draft;
  listen();
}

function showGuides(on) {
  guides = on;
  const applies = shownView === "pages" || shownView === "cards";
  byId("toggle-guides").ariaPressed = on && applies;
  byId("toggle-guides").disabled = !applies;
  desk.classList.toggle("guides", on && applies);
  byId("legend").hidden = !(on && applies);
}

function openSide(open) {
  byId("side").hidden = !open;
  byId("toggle-side").ariaExpanded = open;
}

// zoomBy takes a step, or with 0 fits the window.
function zoomBy(steps) {
  zoom = steps ? zooms[zooms.indexOf(zoom) + steps] ?? zoom : 1;
  setText(byId("zoom-fit"), zoom === 1 ? "Fit" : `${Math.round(100 * zoom)}%`);
  setZoom(zoom);
}

function closeTopmost() {
  if (selectedFigure()) byId("source-close").click();
  else if (narrow.matches && !byId("side").hidden) openSide(false);
  else if (problemsAreOpen()) openProblems(false);
}

function leaf(move) {
  clearSource();
  move();
}

const actions = {
  "toggle-side": () => openSide(byId("side").hidden),
  "toggle-guides": () => showGuides(!guides),
  "toggle-draft": toggleDraft,
  "zoom-in": () => zoomBy(1),
  "zoom-out": () => zoomBy(-1),
  "zoom-fit": () => zoomBy(0),
  "show-keys": () => byId("keys").showModal(),
  "keys-close": () => byId("keys").close(),
};
for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
for (const tab of byId("views").children) tab.addEventListener("click", () => openView(tab.dataset.view));
byId("news").lastElementChild.addEventListener("click", goToChange);

const press = (id) => () => byId(id).hidden || byId(id).click();
const keys = {
  ...Object.fromEntries(views.map((name, i) => [i + 1, () => openView(name)])),
  b: press("toggle-side"), g: press("toggle-guides"), d: press("toggle-draft"), p: press("status"), u: goToChange,
  "+": press("zoom-in"), "=": press("zoom-in"), "-": press("zoom-out"), 0: press("zoom-fit"), "?": press("show-keys"),
  escape: closeTopmost,
  arrowleft: () => leaf(() => step(-1)),
  arrowright: () => leaf(() => step(1)),
  home: () => leaf(() => goTo(allFigures()[0])),
  end: () => leaf(() => goTo(allFigures().at(-1))),
};

addEventListener("keydown", (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || byId("keys").open) return;
  const key = event.key.toLowerCase();
  const figure = event.target.closest?.(".face");
  if (figure && key === "enter") {
    if (shownView === "plan") openView("pages", figure.dataset.id);
    else selectFirst(figure);
  } else if (figure && figure === selectedFigure() && (key === "arrowup" || key === "arrowdown")) {
    stepSource(key === "arrowup" ? -1 : 1);
  } else if (Object.hasOwn(keys, key)) {
    keys[key]();
  } else {
    return;
  }
  event.preventDefault();
});

desk.addEventListener("click", (event) => {
  const figure = event.target.closest(".face");
  if (narrow.matches && !byId("side").hidden) return openSide(false);
  if (!figure) return clearSource();
  choose(figure);
  if (shownView === "plan") openView("pages", figure.dataset.id);
  else selectAt(figure, event);
});

addEventListener("hashchange", () => views.includes(location.hash.slice(1)) && openView(location.hash.slice(1)));
desk.addEventListener("scroll", () => {
  if (figureOf(changed) && isInSight(figureOf(changed))) byId("news").hidden = true;
  clearTimeout(placeTimer);
  placeTimer = setTimeout(rememberPlace, scrollSettles);
}, { passive: true });
document.addEventListener("visibilitychange", listen);
narrow.addEventListener("change", () => openSide(!narrow.matches));
openSide(!narrow.matches);
listen();
