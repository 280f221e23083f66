// The page starts here: it wires the header, the footer and the desk, and adds the editor if the server has one.

import { byId, narrow, onClick, setText } from "./dom.js";
import { desk } from "./desk.js";
import { openDownloads } from "./downloads.js";
import { emit, on } from "./events.js";
import { loadChoices } from "./files.js";
import { openPage } from "./keys.js";
import { choose, setZoom } from "./place.js";
import { openSearch } from "./search.js";
import { get } from "./server.js";
import { closeDrawer, openSide } from "./side.js";
import { clearSource, selectAt } from "./source.js";
import { listen, openView, shownView } from "./views.js";

const zooms = [0.5, 0.67, 0.8, 1, 1.25, 1.5, 2, 3, 4];
let zoom = 1;
let guides = false;

function showGuides(wanted) {
  guides = wanted;
  const applies = shownView() === "pages" || shownView() === "cards";
  byId("toggle-guides").ariaPressed = guides && applies;
  byId("toggle-guides").disabled = !applies;
  desk.classList.toggle("guides", guides && applies);
  byId("legend").hidden = !(guides && applies);
}

// zoomBy takes a step, or with 0 fits the window.
function zoomBy(steps) {
  zoom = steps ? zooms[zooms.indexOf(zoom) + steps] ?? zoom : 1;
  setText(byId("zoom-fit"), zoom === 1 ? "Fit" : `${Math.round(100 * zoom)}%`);
  setZoom(zoom);
}

function toggleSide() {
  openSide(byId("side").hidden);
  if (narrow.matches) byId("side-list").querySelector("[aria-current]")?.focus();
}

// A click should leave the keys that scroll with the desk. A press of Enter has no detail, and keeps its place.
const thenDesk = (action) => (event) => {
  action();
  if (event.detail) desk.focus({ preventScroll: true });
};

const actions = {
  "toggle-side": toggleSide,
  "toggle-guides": thenDesk(() => showGuides(!guides)),
  "zoom-in": thenDesk(() => zoomBy(1)),
  "zoom-out": thenDesk(() => zoomBy(-1)),
  "zoom-fit": thenDesk(() => zoomBy(0)),
  "show-search": openSearch,
  "show-downloads": openDownloads,
  "show-keys": () => byId("keys").showModal(),
};
for (const [id, action] of Object.entries(actions)) onClick(byId(id), action);
for (const tab of byId("views").children) onClick(tab, () => openView(tab.dataset.view));
for (const closer of document.querySelectorAll("dialog :is(.close, .cancel)")) onClick(closer, () => closer.closest("dialog").close());

onClick(desk, (event) => {
  const figure = event.target.closest(".face");
  if (event.target.closest(".face > button, .shelf button") || closeDrawer()) return;
  if (!figure) return clearSource() || emit("choose", null);
  choose(figure);
  if (shownView() === "plan") openPage(figure);
  else selectAt(figure, event);
});

on("state", (state) => {
  document.title = `${state.errors ? "⚠ " : ""}${state.title || "Untitled"} · zinedeck`;
  setText(byId("title"), state.title || "zinedeck");
  setText(byId("edition"), [state.editionFolder, state.edition].filter((words) => words).join(" · "));
});

on("arrived", ({ view }) => {
  showGuides(guides);
  const onWords = document.body.matches(".editable") ? "Click words to edit them" : "Click words to find their file";
  setText(byId("hint"), view === "plan" ? "Click a page to go to it" : onWords);
});

// The desk shows that it has the focus only to someone who is using the keys.
addEventListener("keydown", () => desk.classList.add("by-keys"));
addEventListener("pointerdown", () => desk.classList.remove("by-keys"));

async function start() {
  const about = await get("about").catch((refusal) => emit("away", refusal));
  if (!about) return setTimeout(start, 500);
  if (about.editing) await (await import("./edit/main.js")).startEditing(about.editing);
  await loadChoices().catch(() => {});
  // Another command, or another game, may come to answer at this address.
  on("connected", () => get("about").then(({ editing }) => editing === about.editing || location.reload(), () => {}));
  listen();
}
start();
