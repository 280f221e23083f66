// Which view is on show, and the stream of its states.

import { byId, later, setCurrent } from "./dom.js";
import { desk, showFaces } from "./desk.js";
import { emit } from "./events.js";
import { downloadSheets, printOptions } from "./files.js";
import { notePlace, placeNow, returnTo } from "./place.js";
import { address, get } from "./server.js";

const whenEmpty = {
  pages: "There are no pages yet. Add a chapter, and it will appear here.",
  plan: "There are no pages to plan yet.",
  cards: "There are no cards yet. Add a set, and it will appear here.",
  sheets: "There is nothing to print yet.",
};
export const views = Object.keys(whenEmpty);
// In milliseconds.
const scrollSettles = 200;
const retryAfter = 500;

const viewInAddress = () => views.find((name) => location.hash === `#${name}`) ?? "pages";

// wanted is the view asked for, and shown the one on the desk.
let wanted = viewInAddress();
let shown = "";
let draft = false;
let stream = null;
let state = null;
// arrival is what to do once the wanted view has come.
let arrival = null;
// places holds where each view was left. It is kept in the tab's history, to outlive a reload.
const places = history.state ?? {};

export const shownView = () => shown;
export const shownState = () => state;
export const showsDraft = () => draft;

// query names to the server what a view shows.
export const query = (name = shown) => ({ view: name === "plan" ? "pages" : name, draft, ...(name === "sheets" && printOptions()) });

// listen holds no stream while the tab is hidden: a browser allows only six to one address.
export function listen() {
  stream?.close();
  for (const tab of byId("views").children) setCurrent(tab, tab.dataset.view === wanted);
  if (document.hidden) return;
  const own = (stream = new EventSource(address("states", { ...query(wanted), brief: true })));
  own.onopen = () => emit("connected");
  own.onmessage = ({ data }) => show(completed(JSON.parse(data)));
  own.onerror = async () => {
    // The browser would try again by itself, but with the secret of the last start.
    own.close();
    await get("about").catch((refusal) => stream === own && emit("away", refusal));
    setTimeout(() => stream === own && listen(), retryAfter);
  };
}

// completed fills in what a brief state leaves out, which is what the last state had in the same place.
function completed(brief) {
  brief.groups?.forEach((group, index) => {
    group.faces = group.faces?.map((face, place) => face ?? state.groups[index].faces[place]);
  });
  if (brief.budget) brief.budget.sections = brief.budget.sections.map((section, place) => section ?? state.budget.sections[place]);
  return brief;
}

function patchThatCame({ patches }, { id }, over) {
  return over && patches?.[id]?.over === over ? `data:image/svg+xml,${encodeURIComponent(patches[id].svg)}` : null;
}

async function show(next) {
  // A game of cards alone opens on its cards, unless the address asks for another view.
  if (!shown && !location.hash && !next.binding && wanted === "pages") {
    history.replaceState(places, "", "#cards");
    wanted = "cards";
    return listen();
  }
  const isNewView = wanted !== shown;
  if (shown) places[shown] = placeNow();
  [state, shown] = [next, wanted];
  showFaces(state, shown, {
    whenEmpty: state.errors ? "This will appear once the errors are mended." : whenEmpty[shown],
    addressOf: (face, over) => patchThatCame(next, face, over) ?? address("picture", { ...query(), name: face.picture, over }),
    download: downloadSheets,
  });
  // The browser asks for new pictures at this pause, and the rest is done while they come.
  await null;
  returnTo(places[shown]);
  notePlace();
  emit("state", state);
  if (isNewView) {
    // The keys that scroll go to whatever has the focus.
    if (document.activeElement.matches("body, #views *")) desk.focus({ preventScroll: true });
    emit("arrived", { view: shown, hasGoal: !!arrival });
  }
  const then = arrival;
  arrival = null;
  then?.();
  if (draft && !state.draft && !document.body.matches(".typing")) showDraft(false);
}

// openView calls then once the view is on the desk.
export function openView(name, then = null) {
  if (name === wanted && name === shown) return then ? then() : desk.focus({ preventScroll: true });
  if (name !== wanted) history.pushState(places, "", `#${name}`);
  [wanted, arrival] = [name, then];
  listen();
}

// showDraft chooses between the pages as they stand, in spite of errors, and the last good ones.
export function showDraft(on) {
  if (draft === on) return;
  draft = on;
  listen();
}

addEventListener("popstate", () => {
  [wanted, arrival] = [viewInAddress(), null];
  listen();
});
desk.addEventListener("scroll", later(scrollSettles, () => {
  places[shown] = placeNow();
  history.replaceState(places, "");
}), { passive: true });
document.addEventListener("visibilitychange", () => stream && listen());
byId("options").addEventListener("change", () => wanted === "sheets" && listen());
