// Moving, renaming and removing the game's parts where they are listed and in the plan: by dragging, and by keys.

import { byId, openDialog } from "../dom.js";
import { desk, figureOf } from "../desk.js";
import { on } from "../events.js";
import { tellRefusal } from "../news.js";
import { shownView } from "../views.js";
import { isInside, pageNumberOf, partOf, sections } from "./contents.js";
import { makeWay } from "./editor.js";
import { change } from "./history.js";
// The lists have their new rows by the time that this hears of a state.
import "./parts.js";
import { changePages, removeSection } from "./sections.js";
import { changePart, remove } from "./shape.js";

const handles = "#side li, .shelf li, .plan .face";

// thingAt is the section, by its index, or else the table or card set, that an element stands for.
function thingAt(target) {
  const element = target.closest?.(handles);
  if (!element) return null;
  const part = partOf(element.dataset.file);
  const page = pageNumberOf(element.dataset.first ?? element.dataset.id);
  const index = element.matches("li") ? Number(element.dataset.section ?? -1) : sections().findLastIndex(({ first }) => first <= page);
  return part || index >= 0 ? { element, part, index } : null;
}

// canFollow reports whether a section may move to come after another, or with -1, first.
function canFollow(index, after) {
  const all = sections();
  const isOutside = after < 0 ? all[0].cover : after === all.length - 1 && all[after].cover && after > 0;
  return !all[index].cover && after >= -1 && after < all.length && !isOutside && after !== index && after !== index - 1;
}

// followed gives what the focus is to stay on, once the list or the plan has its new order. Until then, no other move
// is made, since it would start from the old one.
let followed = null;
// longestWait, in milliseconds, is for an order that never comes, because errors hold the pages back.
const longestWait = 1500;

async function move(request, action, follow) {
  if (followed || !makeWay()) return;
  followed = follow;
  const release = () => followed === follow && (followed = null);
  try {
    await change(action, request);
    setTimeout(release, longestWait);
  } catch (refusal) {
    release();
    tellRefusal(refusal);
  }
}

function moveSection({ element, index }, after) {
  if (!canFollow(index, after)) return;
  const { title } = sections()[index];
  const to = after < index ? after + 1 : after;
  const find = () => (element.matches("li") ? byId("side-list").children[to]?.firstElementChild : figureOf(`zine/${sections()[to].first}`));
  move({ section: index, sections: sections().length, after }, "move", () => sections()[to]?.title === title && find());
}

function moveTable({ element, part }, section) {
  if (!section || !isInside(section) || section.file === part.chapter) return;
  const list = element.parentElement;
  const isMoved = () => partOf(part.file)?.chapter === section.file;
  move({ file: part.file, chapter: section.file }, "part", () => isMoved() && [...list.children].find(({ dataset }) => dataset.file === part.file).firstElementChild);
}

// step moves a section past its neighbour, and a table to the chapter before or after.
function step(thing, by) {
  const { part, index } = thing;
  if (!part) return moveSection(thing, by < 0 ? index - 2 : index + 1);
  const chapters = sections().filter(isInside);
  const at = chapters.findIndex(({ file }) => file === part.chapter);
  if (part.chapter !== undefined) moveTable(thing, at < 0 && by < 0 ? chapters.at(-1) : chapters[at + by]);
}

on("state", () => {
  for (const item of byId("side-list").children) item.draggable = sections()[item.dataset.section]?.cover === false;
  const isPlan = shownView() === "plan";
  for (const figure of desk.querySelectorAll(isPlan ? ".face" : ".face[draggable=true]")) figure.draggable = isPlan && sections()[thingAt(figure)?.index]?.cover === false;
  const element = followed?.();
  if (!element) return;
  followed = null;
  element.focus();
});

addEventListener("keydown", (event) => {
  const thing = !openDialog() && thingAt(event.target);
  if (!thing || event.ctrlKey || event.metaKey) return;
  const { part, index } = thing;
  const removeIt = () => (part ? remove(part) : removeSection(index));
  const action = event.altKey
    ? { ArrowUp: () => step(thing, -1), ArrowDown: () => step(thing, 1) }[event.key]
    : { F2: () => (part ? changePart(part) : changePages(index)), Delete: removeIt, Backspace: removeIt }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
});

// A dialog gives the focus back to what opened it, but by then a list may have new rows. So that row's place is kept.
let refocus = null;
addEventListener("focusin", ({ target }) => {
  if (target.closest("dialog")) return;
  const item = target.closest(handles);
  const list = item?.parentElement;
  const index = item && [...list.children].indexOf(item);
  refocus = item && (() => {
    const now = list.children[Math.min(index, list.children.length - 1)];
    (now?.querySelector(".row") ?? now ?? desk).focus({ preventScroll: true });
  });
});
addEventListener("close", () => document.activeElement.matches("body, dialog:not([open]) *") && refocus?.(), { capture: true });

let dragged = null;

// landing tells what a drop would do, and how to mark its place. It is null where nothing can be dropped.
function landing(event) {
  const over = dragged && thingAt(event.target);
  if (!over || over.part) return null;
  const section = sections()[over.index];
  if (dragged.part) return isInside(section) ? { over, mark: "into", drop: () => moveTable(dragged, section) } : null;
  // It goes to the far side of the section that it is dropped on, but stays on the near side of a cover.
  const isLater = over.index > dragged.index;
  const goesAfter = section.cover ? !isLater : isLater;
  const after = goesAfter ? over.index : over.index - 1;
  return canFollow(dragged.index, after) ? { over, mark: after === over.index ? "after" : "before", drop: () => moveSection(dragged, after) } : null;
}

function markLanding(found) {
  for (const element of document.querySelectorAll("[data-landing]")) delete element.dataset.landing;
  if (found) found.over.element.dataset.landing = found.mark;
}

addEventListener("dragstart", (event) => {
  dragged = event.target.draggable ? thingAt(event.target) : null;
  // Firefox starts no drag that carries nothing.
  if (dragged) event.dataTransfer.setData("application/x-zinedeck-part", "");
});
addEventListener("dragover", (event) => {
  if (!dragged) return;
  const found = landing(event);
  markLanding(found);
  if (found) event.preventDefault();
  event.stopImmediatePropagation();
}, { capture: true });
addEventListener("drop", (event) => {
  if (!dragged) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  landing(event)?.drop();
}, { capture: true });
addEventListener("dragend", () => {
  dragged = null;
  markLanding(null);
});
