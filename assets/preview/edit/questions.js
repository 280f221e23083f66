// What the editor asks or tells above its fields, and the problems that it lists below them.

import { button, byId, make, refill } from "../dom.js";
import { plainly } from "../wording.js";

const holder = byId("editor-question");
// mostProblems is as many as fit under the fields.
const mostProblems = 3;

// asked names the question that is showing, or is "".
export const asked = () => (holder.hidden ? "" : holder.dataset.topic);

// ask takes answers as [label, action], the likeliest first.
export function ask(topic, text, answers = []) {
  holder.hidden = false;
  holder.dataset.topic = topic;
  holder.replaceChildren(make("p", "", text),
    make("div", "answers", ...answers.map(([label, action]) => button("plain", action, label))));
}

export const focusQuestion = () => holder.querySelector("button")?.focus();

export function stopAsking() {
  holder.hidden = true;
}

export function askToUnlock({ form, lock }, then) {
  const what = form.shape === "row" ? "row" : "table";
  const others = lock === "changed" ? " The table has other changes that you have not accepted yet; saving leaves those as they are." : "";
  ask("locked", `This ${what} is locked, so that its words do not change by accident. It is locked again when you save.${others}`, [[`Change this ${what}`, then]]);
}

export function listProblems(problems) {
  const list = byId("editor-problems");
  const shown = problems.slice(0, mostProblems);
  const wanted = JSON.stringify(shown);
  if (list.dataset.shown === wanted) return;
  list.dataset.shown = wanted;
  refill(list, shown.map(({ severity, wording: [message, hint] }) => make("li", severity, plainly(message), hint && make("span", "", plainly(hint)))));
}
