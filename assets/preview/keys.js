// The keys that work anywhere but in a field or a dialog.

import { byId, openDialog } from "./dom.js";
import { stepChanges } from "./changes.js";
import { allFigures, desk, figureOf } from "./desk.js";
import { figureInHand, goTo, step } from "./place.js";
import { openProblems } from "./problems.js";
import { stepRegion } from "./regions.js";
import { closeSearch } from "./search.js";
import { closeDrawer } from "./side.js";
import { clearSource, editSelected, selectFirst, selectedFigure, stepFace, stepSource } from "./source.js";
import { openView, shownView, views } from "./views.js";

const press = (id) => () => byId(id).closest("[hidden]") || byId(id).click();

const leaf = (move) => () => {
  clearSource();
  move();
};

// keys maps a key, in lower case and after any "ctrl+", to its action. The editor adds its own.
export const keys = {
  ...Object.fromEntries(views.map((name, i) => [i + 1, () => openView(name)])),
  b: press("toggle-side"), g: press("toggle-guides"), d: press("toggle-draft"), p: press("status"), s: press("show-downloads"),
  "/": press("show-search"), "ctrl+f": press("show-search"), "?": press("show-keys"), h: press("show-help"),
  "+": press("zoom-in"), "=": press("zoom-in"), "-": press("zoom-out"), 0: press("zoom-fit"),
  u: ({ shiftKey }) => stepChanges(shiftKey ? -1 : 1),
  arrowleft: leaf(() => step(-1)),
  arrowright: leaf(() => step(1)),
  home: leaf(() => goTo(allFigures()[0])),
  end: leaf(() => goTo(allFigures().at(-1))),
};

// closers are tried in turn by Esc, until one has closed something.
export const closers = [clearSource, closeDrawer, () => openProblems(false), closeSearch];

export const nameOf = (event) => (event.ctrlKey || event.metaKey ? "ctrl+" : "") + event.key?.toLowerCase();

export function openPage({ dataset: { id } }) {
  openView("pages", () => goTo(figureOf(id)));
}

const chosenWordsKeys = { arrowup: () => stepSource(-1), arrowdown: () => stepSource(1), arrowleft: () => stepFace(-1), arrowright: () => stepFace(1) };

// deskAction is what a key does on the desk alone, or nothing if it is left to scroll.
function deskAction(key) {
  if (key === "enter" && selectedFigure()) return editSelected;
  if (key === "enter" && figureInHand()) {
    return () => {
      figureInHand().focus({ preventScroll: true });
      (shownView() === "plan" ? openPage : selectFirst)(figureInHand());
    };
  }
  return selectedFigure() && Object.hasOwn(chosenWordsKeys, key) && chosenWordsKeys[key];
}

addEventListener("keydown", (event) => {
  if (event.defaultPrevented || event.altKey || event.isComposing || openDialog()) return;
  const { target } = event;
  const key = nameOf(event);
  let action;
  if (key === "escape") action = () => (target.closest("#search") ? closeSearch() : closers.some((close) => close()));
  else if (key === "f6") action = ({ shiftKey }) => stepRegion(shiftKey ? -1 : 1);
  else if (target.closest("input, textarea, select, rich-field, .menu, #editor")) return;
  // A letter is then more likely a writer's, who has not noticed that the focus has left the words.
  else if (document.body.matches(".unsaved") && /^\p{L}$/u.test(key)) return;
  else action = ((target === desk || target.matches(".face")) && deskAction(key)) || (Object.hasOwn(keys, key) && keys[key]);
  if (!action) return;
  event.preventDefault();
  action(event);
});
