// What the editor asks or tells above its fields, and the problems that it lists below them.

import { button, byId, make, refill } from "../dom.js";
import { plainly } from "../wording.js";

const holder = byId("editor-question");
// mostProblems is as many as fit under the fields.
const mostProblems = 3;

// asked names the question that is showing, or is "".
export const asked = () => (holder.hidden ? "" : holder.dataset.topic);

// ask takes answers as [label, action], the likeliest first.
export function ask(topic, text, answers = [], detail = null) {
  holder.hidden = false;
  holder.dataset.topic = topic;
  holder.replaceChildren(make("p", "", text), detail ?? "",
    make("div", "answers", ...answers.map(([label, action]) => button("plain", action, label))));
}

// focusQuestion chooses no answer to a conflict, so that a hasty Enter settles nothing.
export const focusQuestion = () => (asked() === "conflict" ? holder : holder.querySelector("button"))?.focus();

export function stopAsking() {
  holder.hidden = true;
}

export function askToUnlock({ form, lock }, then) {
  const what = form.shape === "row" ? "row" : "table";
  const others = lock === "changed" ? " The table has other changes that you have not accepted yet; saving accepts those too." : "";
  ask("locked", `This ${what} is locked, so that its words do not change by accident. It is locked again when you save.${others}`, [[`Change this ${what}`, then]]);
}

// theirWords shows what the file now has: of a long text, only the lines that it did not have before.
export function theirWords(theirs, mine) {
  const linesOf = ({ form }) => form.rows.flatMap(({ cells }) => cells.join("  |  ").split("\n"));
  const known = new Set(theirs.place.scope === "part" ? [] : linesOf(mine));
  return make("blockquote", "", linesOf(theirs).filter((line) => !known.has(line)).join("\n") || "(Words were taken out.)");
}

export function listProblems(problems) {
  const list = byId("editor-problems");
  const shown = problems.slice(0, mostProblems);
  const wanted = JSON.stringify(shown);
  if (list.dataset.shown === wanted) return;
  list.dataset.shown = wanted;
  refill(list, shown.map(({ severity, wording: [message, hint] }) => make("li", severity, plainly(message), hint && make("span", "", plainly(hint)))));
}
