// The status in the header, and the list of problems over the pages.

import { button, byId, count, make, place, refill, setText } from "./dom.js";

const panel = byId("problems");
const status = byId("status");
let shown = "";
// seen holds the errors of the last state, so that a closed panel opens only for a new one.
let seen = new Set();

export const problemsAreOpen = () => !panel.hidden;

export function openProblems(open) {
  if (!open && panel.contains(document.activeElement)) status.focus();
  panel.hidden = !open;
  status.ariaExpanded = open;
}

function setStatus(className, text) {
  status.className = className;
  setText(status.firstElementChild, text);
  document.body.classList.toggle("away", className === "away");
}

export function showAway() {
  setStatus("away", "Preview stopped");
  setText(byId("problems-title"), "Preview stopped");
  setText(byId("held"), "");
  panel.classList.remove("error");
  byId("toggle-draft").hidden = true;
  refill(byId("problem-list"), [make("li", "", "Run ", make("code", "", "zinedeck preview"), " again, and this page will carry on where it is.")]);
  [shown, seen] = ["away", new Set()];
}

// showProblems calls go with a problem whose place on the pages is asked for.
export function showProblems(state, draft, go) {
  const { errors, warnings } = state;
  const problems = state.problems ?? [];
  const tally = [errors && count(errors, "error"), warnings && count(warnings, "warning")].filter((part) => part).join(", ") || "No problems";
  setStatus(errors ? "error" : warnings ? "warning" : "", tally);
  setText(byId("problems-title"), tally);
  panel.classList.toggle("error", errors > 0);
  const isDraft = draft && state.draft;
  setText(byId("held"), isDraft ? "These are the pages as they stand." : state.held ? "These are the last good pages." : "");
  setText(byId("toggle-draft"), isDraft ? "Show the last good ones" : "Show them as they stand");
  byId("toggle-draft").hidden = !state.draft;

  const keys = new Set(problems.filter(({ severity }) => severity === "error").map(({ code, file }) => `${code} ${file}`));
  if ([...keys].some((key) => !seen.has(key))) openProblems(true);
  const wanted = JSON.stringify(problems);
  if (wanted !== shown) {
    if (!errors && (seen.size || !warnings)) openProblems(false);
    const unlisted = errors + warnings - problems.length;
    const last = unlisted ? `And ${unlisted} more, which zinedeck check lists.` : !problems.length && "The pages, tables and cards are in order.";
    refill(byId("problem-list"), [...problems.map((problem) => item(problem, go)), ...(last ? [make("li", "", last)] : [])]);
  }
  [shown, seen] = [wanted, keys];
}

function item(problem, go) {
  const { severity, code, file, message, quote, hints, face } = problem;
  return make("li", severity,
    make("div", "place",
      make("span", "severity", severity), file && make("code", "", place(problem)), make("span", "code", code),
      face && button(() => go(problem), "Show")),
    make("p", "message", message),
    quote && make("code", "quote", quote),
    ...(hints ?? []).map((hint) => make("p", "hint", hint)));
}

status.addEventListener("click", () => {
  openProblems(panel.hidden);
  if (!panel.hidden) byId("problem-list").focus();
});
byId("problems-close").addEventListener("click", () => openProblems(false));
