// Where the editor stands, and the outline of its words on the pages.

import { byId, later, narrow } from "../dom.js";
import { around, desk, mark, nearFigures, unmark } from "../desk.js";
import { isInSight } from "../place.js";
import { openSide } from "../side.js";
import { passagesOf } from "../source.js";

// In pixels: the editor's usual and least width beside a face, the least height in which it is comfortable, and its distance from things.
const usualWidth = 460;
const leastWidth = 340;
const leastHeight = 440;
const gap = 14;
// In a window narrower than this, a column takes the place of the side list.
const roomForAll = 1500;

const editor = byId("editor");
// anchor is { figure, y, isWide } while the editor is open. Y is the top of its words on the face, as a share.
let anchor = null;
// isEdited tells a passage that is in the editor.
let isEdited = null;
let hasClosedSide = false;

// standBy opens the editor beside a face, which then stays in full view. A wide one takes a column of the window.
export function standBy(figure, boxes, isWide) {
  anchor = { figure, y: boxes ? boxes[0][1] / figure.face.height : 0, isWide };
  if (boxes && !isWide) mark(figure, "edited", [around(boxes)]);
  editor.hidden = false;
  stand();
  // A sheet has made the desk smaller, and may hide the words.
  requestAnimationFrame(() => requestAnimationFrame(() => figure?.querySelector(".edited")?.scrollIntoView({ block: "nearest" })));
}

// standAside gives the editor a column of the window, so that it covers no page.
export function standAside() {
  anchor.figure = null;
  stand();
}

export function leave() {
  anchor = isEdited = null;
  editor.hidden = true;
  delete document.body.dataset.editor;
  unmark("edited");
  if (hasClosedSide && !narrow.matches) openSide(true);
  hasClosedSide = false;
}

function stand() {
  if (!anchor) return;
  const face = anchor.figure?.isConnected && anchor.figure.querySelector(".paper").getBoundingClientRect();
  const sight = desk.getBoundingClientRect();
  const [before, after] = face ? [face.left - 2 * gap, innerWidth - face.right - 2 * gap] : [0, 0];
  const isBeside = !anchor.isWide && !narrow.matches && Math.max(before, after) >= leastWidth;
  const stance = narrow.matches ? "sheet" : isBeside && document.body.dataset.editor !== "column" ? "beside" : "column";
  if (stance === "column" && stance !== document.body.dataset.editor && innerWidth < roomForAll && !byId("side").hidden) {
    hasClosedSide = true;
    openSide(false);
  }
  document.body.dataset.editor = stance;
  editor.classList.toggle("whole", anchor.isWide);
  if (stance !== "beside") return editor.removeAttribute("style");
  const isAfter = after >= Math.min(before, usualWidth);
  const width = Math.min(isAfter ? after : before, usualWidth);
  Object.assign(editor.style, { width: `${width}px`, left: `${isAfter ? face.right + gap : face.left - gap - width}px`, maxHeight: `${sight.height - 2 * gap}px` });
  const level = face.top + anchor.y * face.height - editor.firstElementChild.offsetHeight - gap;
  editor.style.top = `${Math.max(Math.min(level, sight.bottom - gap - editor.offsetHeight), sight.top + gap)}px`;
}
desk.addEventListener("scroll", stand, { passive: true });
addEventListener("resize", stand);

// An editor that grows does not move from under the pointer, unless it has too little room below.
function refit() {
  const room = desk.getBoundingClientRect().bottom - gap - editor.offsetTop;
  if (editor.matches(":hover") && room >= leastHeight) editor.style.maxHeight = `${room}px`;
  else stand();
}
new ResizeObserver(() => document.body.dataset.editor === "beside" && requestAnimationFrame(refit)).observe(editor);

// outline takes the test of a passage, or null to outline nothing.
export function outline(test) {
  isEdited = test;
  redraw();
}

// isStacked is false of a few words that end one line and begin the next.
const isStacked = (boxes) => boxes.length > 2 || boxes.at(-1)[0] + boxes.at(-1)[2] > boxes[0][0];

const redraw = later(60, async () => {
  const figures = isEdited ? nearFigures().filter(isInSight) : [];
  const all = await Promise.all(figures.map(passagesOf));
  unmark("edited");
  figures.forEach((figure, i) => {
    const edited = all[i].filter((passage) => isEdited?.(passage));
    // Words that lookups have strewn over a page each get an outline of their own.
    const own = edited.filter(({ asked, isContent }) => !asked && isContent).flatMap((passage) => passage.boxes);
    const strewn = edited.filter(({ asked, isContent }) => asked || !isContent).flatMap(({ boxes }) => (isStacked(boxes) ? [around(boxes)] : boxes));
    if (edited.length) mark(figure, "edited", [...(own.length ? [around(own)] : []), ...strewn]);
  });
});
