// Choosing words on a face, by pointer or by keys, to learn their file and line or to edit them.

import { byId, onClick, place, setText } from "./dom.js";
import { allFigures, mark, unmark } from "./desk.js";
import { emit, on } from "./events.js";
import { choose, isInSight, reveal } from "./place.js";
import { get, latestOnly } from "./server.js";
import { query } from "./views.js";

// reach is how far from a line of text, in points, a click still means it.
const reach = 5;

const panel = byId("source");
// selected is { figure, passages, index } while the panel is open.
let selected = null;
// known holds each face's passages, as a promise, until the next state.
let known = new Map();

export const selectedFigure = () => selected?.figure;

// passagesOf gives none if zinedeck has stopped, which the page says, or if the face has just gone.
export function passagesOf({ dataset: { id } }) {
  // A failure is not kept, or the face's words could not be clicked until the next state.
  const forget = () => (known.delete(id), []);
  if (!known.has(id)) known.set(id, get("passages", { ...query(), face: id }).catch(forget));
  return known.get(id);
}

const fetchPassages = latestOnly(async (figure) => figure && passagesOf(figure));

// select shows the passage of a face whose index pick returns.
async function select(figure, pick) {
  const passages = await fetchPassages(figure);
  if (!passages) return;
  const index = pick(passages);
  if (passages[index]) show({ figure, passages, index });
  else clearSource();
}

function show(selection) {
  selected = selection;
  const passage = selection.passages[selection.index];
  unmark("chosen");
  mark(selection.figure, "chosen", passage.boxes);
  panel.hidden = false;
  document.body.classList.toggle("picture-chosen", !passage.text);
  setText(byId("source-place"), place(passage));
  setText(byId("source-text"), passage.reason ?? (passage.text || "A picture"));
  byId("source-copy").hidden = byId("source-edit").hidden = !passage.file;
  setText(byId("source-copy"), "Copy");
}

// clearSource reports whether any words were chosen.
export function clearSource() {
  const had = !!selected;
  fetchPassages(null);
  if (panel.contains(document.activeElement)) selected.figure.focus({ preventScroll: true });
  unmark("chosen");
  selected = null;
  panel.hidden = true;
  return had;
}

// pointOn is where a pointer is on a face, in points.
export function pointOn(figure, { clientX, clientY }) {
  const paper = figure.querySelector(".paper").getBoundingClientRect();
  return [(clientX - paper.left) / paper.width * figure.face.width, (clientY - paper.top) / paper.height * figure.face.height];
}

// passageAt prefers the nearest text to any picture, and a picture to those beneath it. It gives the column too.
export function passageAt(passages, [x, y]) {
  const distancesTo = ({ boxes }) => boxes.map(([left, top, w, h]) => Math.hypot(Math.max(left - x, x - left - w, 0), Math.max(top - y, y - top - h, 0)));
  const distances = passages.map((passage) => Math.min(...distancesTo(passage)));
  const nearest = Math.min(reach, ...distances.filter((_, i) => passages[i].text));
  const text = passages.findLastIndex((passage, i) => passage.text && distances[i] === nearest);
  const index = text >= 0 ? text : distances.lastIndexOf(0);
  return { index, column: passages[index]?.columns[distancesTo(passages[index]).indexOf(distances[index])] };
}

// selectAt leaves the words to the editor, if there is one.
export async function selectAt(figure, event) {
  const point = pointOn(figure, event);
  if (!document.body.matches(".editable")) return select(figure, (passages) => passageAt(passages, point).index);
  clearSource();
  const passages = await passagesOf(figure);
  const { index, column } = passageAt(passages, point);
  emit("choose", index < 0 ? null : { figure, ...passages[index], column });
}

// editSelected starts a table's row at the cell after its key.
export function editSelected() {
  const { figure, passages, index } = selected;
  const { text, columns } = passages[index];
  emit("choose", { figure, ...passages[index], column: columns[text.includes(" · ") ? 1 : 0] });
}

// selectFirst starts at words that a search or a change has marked, if there are any.
export function selectFirst(figure) {
  const box = (figure.querySelector(".marks .found") ?? figure.querySelector(".marks .reworded"))?.getBoundingClientRect();
  const point = box && pointOn(figure, { clientX: box.left + box.width / 2, clientY: box.top + box.height / 2 });
  select(figure, (passages) => Math.max(point ? passageAt(passages, point).index : passages.findIndex(({ text, reason }) => text && !reason), 0)).then(revealSelected);
}

export const selectLine = (figure, { file, line }) =>
  select(figure, (passages) => passages.findIndex((passage) => passage.file === file && passage.line === line)).then(revealSelected);

// stepSource goes on to the next face after the last words of one. It passes over words that zinedeck made.
export async function stepSource(by) {
  const all = allFigures();
  let { figure, passages, index } = selected;
  for (index += by; !passages[index] || passages[index].reason; index += by) {
    if (passages[index]) continue;
    figure = all[all.indexOf(figure) + by];
    passages = figure && await fetchPassages(figure);
    if (!passages) return;
    index = by > 0 ? -1 : passages.length;
  }
  show({ figure, passages, index });
  arriveAt(figure);
  revealSelected();
}

// stepFace chooses the first words of the next face, or of the one before.
export function stepFace(by) {
  const all = allFigures();
  const figure = all[all.indexOf(selected.figure) + by];
  if (!figure) return;
  arriveAt(figure);
  selectFirst(figure);
}

function arriveAt(figure) {
  if (!isInSight(figure)) reveal(figure);
  choose(figure);
  figure.focus({ preventScroll: true });
}

function revealSelected() {
  selected?.figure.querySelector(".marks .chosen")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

// A save may have moved the chosen words, or their line.
on("state", () => {
  known = new Map();
  if (!selected) return;
  if (!selected.figure.isConnected) return clearSource();
  const { file, line, text } = selected.passages[selected.index];
  select(selected.figure, (passages) => {
    const find = (test) => passages.findIndex((passage) => passage.file === file && test(passage));
    return [
      find((p) => p.text === text && p.line === line), find((p) => p.text === text), find((p) => p.line === line),
    ].find((index) => index >= 0);
  });
});
on("arrived", clearSource);

onClick(panel.querySelector(".close"), clearSource);
onClick(byId("source-edit"), editSelected);
onClick(byId("source-copy"), async ({ currentTarget }) => {
  try {
    await navigator.clipboard.writeText(byId("source-place").textContent);
    setText(currentTarget, "Copied");
  } catch {
    getSelection().selectAllChildren(byId("source-place"));
  }
});
