// A problem's sentences, in which a place is its quoted words and a command is its control.

import { button, capitalised } from "./dom.js";
import { figureOf } from "./desk.js";
import { extras } from "./events.js";
import { goTo } from "./place.js";
import { openView } from "./views.js";

// visit opens the view that a place is printed in and goes to its face. It then calls back with that face's figure, if there is one.
export function visit({ view, face }, then) {
  if (!face) {
    then(undefined);
    return;
  }
  openView(view, () => {
    const figure = figureOf(face);
    goTo(figure);
    then(figure);
  });
}

// plainly is a sentence without its buttons.
export const plainly = (sentence) => capitalised(sentence.map(({ words }) => words).join(""));

// withControls returns the nodes of a sentence. A place that can be neither edited nor shown is only words.
export function withControls(sentence, problem, show) {
  return sentence.map(({ words, place, action, subject }) => {
    let act = null;
    if (place) act = extras.place(place) ?? (place.face ? () => show(place) : null);
    if (action) act = extras.action(action, subject ?? problem.file);
    return act ? button("link", act, words) : words;
  });
}
