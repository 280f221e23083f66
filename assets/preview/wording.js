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

// wordsOf gives advice as befits the page: to use a control if there are any, and else to change a file.
const wordsOf = ({ words, inFiles }) => (inFiles && !document.body.matches(".editable") ? inFiles : words);

// plainly is a sentence without its buttons.
export const plainly = (sentence) => capitalised(sentence.map(wordsOf).join(""));

// withControls returns the nodes of a sentence. A place that can be neither edited nor shown is only words.
export function withControls(sentence, problem, show) {
  return sentence.map((piece) => {
    const { place, action, subject } = piece;
    let act = null;
    if (place) act = extras.place(place) ?? (place.face ? () => show(place) : null);
    if (action) act = extras.action(action, subject, problem.file);
    return act ? button("link inline", act, wordsOf(piece)) : wordsOf(piece);
  });
}
