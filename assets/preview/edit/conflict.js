// A conflict: the places that were changed both here and elsewhere, and the dialog that asks about each.

import { byId, count, make, setText } from "../dom.js";
import { setAside } from "./aside.js";
import { askWith } from "./dialog.js";
import { subjectOf, wording } from "./clash.js";

const dialog = byId("conflict");
const list = byId("clashes");

const whatBothDoes = {
  stacked: "Mine, and theirs below it.",
  joined: "One row, with both wordings in the cell. Two rows would have the same key.",
  commented: "Mine, with theirs above it as a comment that does not print. A setting can be given only once.",
  spared: "The changed words stay, as the other side has none.",
};

// conflict is null, or has the server's question, the request that it refused, and any choices made since.
let conflict = null;

export function noteConflict(question, typed) {
  const choices = conflict?.question.version === question.version ? conflict.choices : null;
  conflict = { question, typed, choices };
}

export function forgetConflict() {
  conflict = null;
}

export function forgetChoices() {
  if (conflict) conflict.choices = null;
}

// answers goes with a request. The server takes them only for the texts that they were given for.
export const answers = () => (conflict?.choices ? { version: conflict.question.version, choices: conflict.choices } : undefined);

// setLosersAside keeps the words that the choices would drop, and returns what takes them off the list again.
export function setLosersAside() {
  return conflict?.choices ? setAside(conflict) : () => {};
}

// setMineAside keeps my side of every clash, for an editor that is cancelled with no choice made.
export function setMineAside() {
  if (conflict) setAside({ ...conflict, choices: conflict.question.clashes.map(() => "theirs") });
}

function option(index, value, title, words) {
  const radio = Object.assign(make("input"), { type: "radio", name: `clash-${index}`, value });
  return make("label", value, radio, make("strong", "", title), words);
}

function clashField(clash, index) {
  const side = (name, removal) => (clash[name] ? wording(clash, name) : make("em", "quiet", removal));
  return make("fieldset", "",
    make("legend", "", subjectOf(clash)),
    option(index, "mine", "Mine", side("mine", "You removed this.")),
    option(index, "theirs", "Theirs", side("theirs", "This was removed.")),
    option(index, "both", "Both", make("span", "quiet", whatBothDoes[clash.keeping])));
}

const chosen = () => [...list.querySelectorAll("input:checked")].map(({ value }) => value);

function showProgress() {
  const left = list.children.length - chosen().length;
  dialog.querySelector(".primary").disabled = left > 0;
  setText(byId("conflict-progress"), left ? `${count(left, "place")} left to choose` : "Words that lose are set aside, not deleted.");
}
list.addEventListener("change", showProgress);

// choose asks about each clash, and reports whether all were answered. Nothing is chosen beforehand, so that a
// hasty Enter settles nothing.
export async function choose(message) {
  if (!conflict || dialog.open) return false;
  const asked = conflict;
  const { clashes } = asked.question;
  setText(byId("conflict-title"), `Choose what to keep in ${asked.question.title}`);
  setText(byId("conflict-lead"), `${message} Whatever you choose, all other changes from both sides are kept.`);
  list.replaceChildren(...clashes.map(clashField));
  showProgress();
  const choices = await askWith(dialog, chosen);
  if (choices) conflict = { ...asked, choices };
  return !!choices;
}
