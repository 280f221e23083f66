// The status in the header, the list of problems, and the notices that the pages are not all that they seem.

import { button, byId, capitalised, count, make, onClick, openDialog, place, refill, setText } from "./dom.js";
import { extras, on } from "./events.js";
import { selectLine } from "./source.js";
import { showDraft, showsDraft } from "./views.js";
import { visit, withControls } from "./wording.js";

const panel = byId("problems");
const status = byId("status");
let shown = "";
// seen holds the errors of the last state, so that a closed panel opens only for a new one.
let seen = new Set();

// openProblems reports whether that changed anything.
export function openProblems(open) {
  const wasOpen = !panel.hidden;
  if (!open && panel.contains(document.activeElement)) status.focus();
  panel.hidden = !open;
  status.ariaExpanded = open;
  return open !== wasOpen;
}

export function focusProblems() {
  openProblems(true);
  byId("problem-list").focus();
}

function setStatus(className, text) {
  status.className = className;
  setText(status.firstElementChild, text);
  setText(byId("problems-title"), text);
  panel.classList.toggle("error", className === "error");
}

// setStale says why the pages are not the files' own, and greys them if they are out of date.
function setStale(text, { isOld = false, hasProblems = false, other = "" } = {}) {
  byId("stale").hidden = !text;
  setText(byId("stale").firstElementChild, text);
  document.body.classList.toggle("stale", isOld);
  byId("stale-why").hidden = !hasProblems;
  byId("toggle-draft").hidden = !other;
  setText(byId("toggle-draft"), other);
}

on("away", ({ message }) => {
  setStatus("away", "Stopped");
  setStale(message, { isOld: true });
  openProblems(false);
  refill(byId("problem-list"), [make("li", "", message)]);
  shown = "away";
});

on("state", (state) => {
  const { errors, warnings, problems } = state;
  const tally = [errors && count(errors, "error"), warnings && count(warnings, "warning")].filter((part) => part).join(", ") || "No problems";
  setStatus(errors ? "error" : warnings ? "warning" : "", tally);
  if (showsDraft() && state.draft) setStale("These pages have errors.", { hasProblems: true, other: "Show the last good ones" });
  else if (state.held) setStale("These pages are out of date.", { isOld: true, hasProblems: true, other: state.draft ? "Show them as they stand" : "" });
  else setStale("");
  showOmitted(state.budget?.omitted ?? []);

  const keys = new Set(problems.filter(({ severity }) => severity === "error").map(({ code, file }) => `${code} ${file}`));
  // The editor shows the problems of half-typed words itself.
  if ([...keys].some((key) => !seen.has(key)) && !document.body.matches(".typing")) openProblems(true);
  const wanted = JSON.stringify(problems);
  if (wanted !== shown) {
    if (!errors && (seen.size || !warnings)) openProblems(false);
    const unlisted = errors + warnings - problems.length;
    const last = unlisted ? `And ${unlisted} more.` : !problems.length && "The pages, tables and cards are in order.";
    const items = problems.map(problemWithButtons);
    refill(byId("problem-list"), [...items, ...(last ? [make("li", "", last)] : [])]);
  }
  [shown, seen] = [wanted, keys];
});

// A chapter that is new to this tab and has no row gets a notice, until that is closed. The budget lists them all.
const noticed = new Set();
function showOmitted(chapters) {
  const notice = byId("omitted");
  const chapter = chapters.find(({ file }) => !noticed.has(file));
  notice.hidden = !chapter;
  if (!chapter || notice.dataset.file === chapter.file) return;
  notice.dataset.file = chapter.file;
  const dismiss = () => {
    for (const { file } of chapters) noticed.add(file);
    notice.hidden = true;
  };
  notice.replaceChildren(make("span", "", `“${chapter.title}” is not in the zine: it has no row in the page budget.`),
    ...extras.omitted(chapter), Object.assign(button("close", dismiss, "×"), { ariaLabel: "Close" }));
}

function show(spot) {
  openProblems(false);
  openDialog()?.close();
  visit(spot, (figure) => figure && selectLine(figure, spot));
}

// codeLink leads to a code's row in the manual, in the tab that Help uses.
function codeLink(code) {
  return Object.assign(make("a", "code", code), { href: `manual/messages.md#code-${code}`, target: "manual", title: "What this means, in Help" });
}

// fileOf names a file by its title for someone who edits here, and who need never open it.
function fileOf(problem) {
  if (!document.body.matches(".editable")) return make("code", "", place(problem));
  return Object.assign(make("strong", "", problem.title), { title: place(problem) });
}

export const problemWithButtons = (problem) => problemItem(problem, problem.face && button("link", () => show(problem), "Show"), ...extras.problem(problem));

export function problemItem(problem, ...buttons) {
  const { severity, code, file, quote, wording } = problem;
  const [message, ...hints] = wording;
  const opening = [{ ...message[0], words: capitalised(message[0].words) }, ...message.slice(1)];
  return make("li", severity,
    make("div", "place",
      make("span", "severity", severity), file && fileOf(problem), codeLink(code), make("span", "actions", ...buttons)),
    make("p", "message", ...withControls(opening, problem, show)),
    quote && (extras.quote(problem) ?? make("code", "quote", quote)),
    ...hints.map((hint) => make("p", "hint", ...withControls(hint, problem, show))));
}

onClick(status, () => (panel.hidden ? focusProblems() : openProblems(false)));
onClick(byId("stale-why"), focusProblems);
onClick(byId("toggle-draft"), () => showDraft(!showsDraft()));
onClick(panel.querySelector(".close"), () => openProblems(false));
