// Pointing at words to learn their file and line.

import { byId, make, place, setText } from "./dom.js";

// reach is how far from a line of text, in points, a click still means it.
const reach = 5;

const panel = byId("source");
let query = "";
// selected is { figure, passages, index } while the panel is open.
let selected = null;
// asked counts requests, so that a late answer is dropped.
let asked = 0;

// setQuery says which view, and which edition of it, the faces belong to.
export function setQuery(viewQuery) {
  query = viewQuery;
}

export const selectedFigure = () => selected?.figure;

// select fetches a face's passages, and shows the one whose index pick returns.
async function select(figure, pick) {
  const ticket = ++asked;
  let passages = [];
  try {
    passages = await (await fetch(`passages?${query}&face=${encodeURIComponent(figure.dataset.id)}`)).json();
  } catch {
    // The preview has stopped, which the header says, or the face has just gone.
  }
  if (ticket !== asked) return;
  const index = pick(passages);
  if (passages[index]) show({ figure, passages, index });
  else clearSource();
}

function show(selection) {
  selected?.figure.querySelector(".marks").replaceChildren();
  selected = selection;
  const { figure, passages, index } = selection;
  const { width, height } = figure.face;
  const passage = passages[index];
  figure.querySelector(".marks").replaceChildren(...passage.boxes.map(([x, y, w, h]) => {
    const mark = make("i", passage.text ? "" : "picture");
    Object.assign(mark.style, { left: `${100 * x / width}%`, top: `${100 * y / height}%`, width: `${100 * w / width}%`, height: `${100 * h / height}%` });
    return mark;
  }));
  panel.hidden = false;
  setText(byId("source-place"), place(passage));
  setText(byId("source-text"), passage.text || "A picture");
  setText(byId("source-copy"), "Copy");
}

export function clearSource() {
  asked++;
  selected?.figure.querySelector(".marks").replaceChildren();
  selected = null;
  panel.hidden = true;
}

// selectAt prefers the nearest text to any picture, and a picture to those beneath it.
export function selectAt(figure, { clientX, clientY }) {
  const paper = figure.querySelector(".paper").getBoundingClientRect();
  const x = (clientX - paper.left) / paper.width * figure.face.width;
  const y = (clientY - paper.top) / paper.height * figure.face.height;
  return select(figure, (passages) => {
    const distances = passages.map(({ boxes }) => Math.min(...boxes.map(([left, top, w, h]) =>
      Math.hypot(Math.max(left - x, x - left - w, 0), Math.max(top - y, y - top - h, 0)))));
    const nearest = Math.min(reach, ...distances.filter((_, i) => passages[i].text));
    const text = passages.findLastIndex((passage, i) => passage.text && distances[i] === nearest);
    return text >= 0 ? text : distances.lastIndexOf(0);
  });
}

export const selectFirst = (figure) => select(figure, (passages) => Math.max(passages.findIndex(({ text }) => text), 0));

export const selectLine = (figure, { file, line }) =>
  select(figure, (passages) => passages.findIndex((passage) => passage.file === file && passage.line === line)).then(reveal);

export function stepSource(by) {
  show({ ...selected, index: Math.max(Math.min(selected.index + by, selected.passages.length - 1), 0) });
  reveal();
}

function reveal() {
  selected?.figure.querySelector(".marks i")?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

// followSource keeps the selection true after a save, which may have moved its words or their line.
export function followSource() {
  if (!selected?.figure.isConnected) return clearSource();
  const { file, line, text } = selected.passages[selected.index];
  select(selected.figure, (passages) => {
    const find = (test) => passages.findIndex((passage) => passage.file === file && test(passage));
    return [
      find((p) => p.text === text && p.line === line), find((p) => p.text === text), find((p) => p.line === line),
    ].find((index) => index >= 0);
  });
}

byId("source-close").addEventListener("click", () => {
  selected?.figure.focus({ preventScroll: true });
  clearSource();
});

byId("source-copy").addEventListener("click", async ({ currentTarget }) => {
  try {
    await navigator.clipboard.writeText(byId("source-place").textContent);
    setText(currentTarget, "Copied");
  } catch {
    getSelection().selectAllChildren(byId("source-place"));
  }
});
