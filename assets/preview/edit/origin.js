// What the editor tells of where its words come from: why some cannot be typed over, in how many
// places they are printed, and how to change just the place that was clicked.

import { byId, count, later, onClick, setText } from "../dom.js";
import { figureOf, mark, unmark } from "../desk.js";
import { on } from "../events.js";
import { get, latestOnly } from "../server.js";
import { Trail } from "../trail.js";
import { query } from "../views.js";
import { standAside } from "./anchor.js";
import { currentField, typeIn } from "./fields.js";

// Places is a trail that marks only the place that was stepped to, since the editor outlines them all.
class Places extends Trail {
  draw() {
    const { bar, kind, stops, at } = this;
    const figure = figureOf(stops[at]?.face);
    unmark(kind);
    if (figure) mark(figure, kind, stops[at].boxes);
    bar.hidden = stops.length < 2;
    setText(bar.querySelector(".summary"), `Printed in ${count(stops.length, "place")}`);
    setText(bar.querySelector(".tally"), at < 0 ? "" : `${at + 1} of ${stops.length}`);
  }

  // Once another place is in sight, "this place" would mislead, and the editor might hide it.
  visit(index) {
    onlyHere.hidden = true;
    standAside();
    requestAnimationFrame(() => super.visit(index));
  }
}

const onlyHere = byId("editor-only-here");
const trail = new Places(byId("editor-places"), "placed");
const fetchPlaces = latestOnly(async (lines) => lines && get("places", { ...query(), ...lines }));

// lines are those of the open form, and asked is the lookup whose words were clicked. Either may be null.
let lines = null;
let asked = null;

// showOrigin is given the form that has opened, if it is a part of a file, and the passage that was clicked, if any.
export function showOrigin(opened, passage = {}) {
  lines = opened && { file: opened.place.file, first: opened.form.first, last: opened.form.last };
  asked = passage.asked ?? null;
  setText(byId("editor-reason"), passage.reason ?? "");
  onlyHere.hidden = !asked;
  // The line keeps its room while the places are being found, so that no button moves from under the pointer.
  byId("editor-origin").hidden = !opened;
  setText(onlyHere, asked?.words ? "Change only this place" : "Edit the card’s design");
  trail.set([]);
  findPlaces();
}

async function findPlaces() {
  const places = await fetchPlaces(lines);
  if (places) trail.set(places);
}

// Typing moves the places. They are found again once it pauses.
on("state", later(400, findPlaces));

// onOnlyHere takes what opens a place in the editor, and reports whether it did, and what opens a card set's design.
export function onOnlyHere(open, openDesign) {
  onClick(onlyHere, async () => {
    const { lookup, words, ...place } = asked;
    if (!words) openDesign(place.file);
    else if (await open(place)) typeOver(`{${lookup}}`, words);
  });
}

// typeOver puts words in place of the lookup that is nearest to the caret, and selects them.
function typeOver(lookup, words) {
  const area = currentField();
  const starts = [];
  for (let at = area.value?.indexOf(lookup); at >= 0; at = area.value.indexOf(lookup, at + 1)) starts.push(at);
  const distance = (start) => Math.abs(start - area.selectionStart);
  const [start] = starts.sort((a, b) => distance(a) - distance(b));
  if (start === undefined || area.readOnly) return;
  area.setSelectionRange(start, start + lookup.length);
  typeIn(area, words);
  area.setSelectionRange(start, start + words.length);
  setText(byId("editor-reason"), `These words now stand here by themselves, and will no longer follow “${lookup.slice(1, -1)}”.`);
}
