// The dialog that offers every file that the project makes, by what it is for.

import { baseName, button, byId, capitalised, count, grouped, icon, make, onClick, refill, setCurrent, setText } from "./dom.js";
import { on } from "./events.js";
import { download, loadChoices, options, plan, showOptionsFor } from "./files.js";
import { focusProblems, problemWithButtons } from "./problems.js";
import { latestOnly } from "./server.js";
import { shownState } from "./views.js";

// mostListed is how many files of one folder are listed unasked, where a target has several folders.
const mostListed = 14;

// known gives each target's purpose and title. One that is missing here is offered under "share".
const known = {
  booklet: ["home", "The zine, on sheets for your printer"],
  cards: ["home", "Cards, to cut out"],
  "test-sheet": ["home", "A test of how your printer turns the paper"],
  zine: ["share", "The zine, to read on a screen"],
  bundle: ["share", "Print and play: all that a player needs"],
  images: ["share", "Pictures for a shop page or a virtual table"],
  press: ["shop", "Files for the shop"],
  reprint: ["changes", "Only what changed"],
};

// finishing says what to do with the printed sheets of a zine, by its binding.
const finishing = {
  saddle: "Keep the sheets in order, fold the stack in half, and staple along the fold.",
  "tri-fold": "Fold at the marks: the narrow panel in first, then the cover over it.",
};

const dialog = byId("downloads");
const list = byId("outputs");
let purpose = "home";

export const showRefusal = ({ message }) => setText(dialog.querySelector(".refusal"), message);
const showProgress = (line) => setText(byId("downloads-progress"), line);

const fetchPlans = latestOnly(async () => {
  try {
    const targets = [...await loadChoices(), { name: "reprint" }].filter(({ name }) => (known[name]?.[0] ?? "share") === purpose);
    return { plans: await Promise.all(targets.map(async ({ name, summary }) => ({ title: known[name]?.[1] ?? summary, ...(await plan(name, purpose)) }))) };
  } catch (refusal) {
    return { plans: [], refusal };
  }
});

export function openDownloads() {
  byId("downloads-options").append(options);
  list.replaceChildren();
  dialog.showModal();
  choosePurpose(purpose);
}

export function choosePurpose(name) {
  if (name !== purpose) list.replaceChildren();
  dialog.dataset.purpose = purpose = name;
  for (const tab of byId("purposes").children) setCurrent(tab, tab.dataset.purpose === name);
  showOptionsFor(name);
  showRefusal({ message: "" });
  refresh();
}

async function refresh() {
  if (!dialog.open) return;
  list.ariaBusy = true;
  const answer = await fetchPlans();
  if (!answer) return;
  const { plans, refusal } = answer;
  const isForHome = (purpose === "home" || purpose === "changes") && plans.some(({ files }) => files.length);
  list.ariaBusy = null;
  refill(list, [
    refusal && make("p", "notice error", refusal.message),
    plans[0]?.errors > 0 && errorNotice(plans[0].errors),
    isForHome && make("p", "notice", "Print at actual size (100%), never “fit to page”."),
    ...plans.flatMap(parts),
  ].filter((part) => part));
}

function errorNotice(errors) {
  const outcome = purpose === "home" || purpose === "share" ? "so these are drafts" : "so these files cannot be made yet";
  const see = () => {
    dialog.close();
    focusProblems();
  };
  return make("p", "notice error", make("span", "", `The game has ${count(errors, "error")}, ${outcome}.`), button("link", see, "See why"));
}

function parts(planned) {
  const { files, problems, remarks, errors, request } = planned;
  const advice = { booklet: finishing[shownState()?.binding || "saddle"], cards: "Print on card, and cut between the marks." }[request.target];
  return [
    purpose === "changes" && !errors && !problems.length && account(planned),
    purpose === "shop" && !errors && verdict(planned),
    purpose === "shop" && request["low-ink"] && make("p", "notice warning", "Low ink is ticked, so the shop would print line art, without the colours."),
    problems.length > 0 && make("ol", "problems", ...problems.map(problemWithButtons)),
    files.length > 0 && fileList(planned),
    files.length > 0 && advice && make("p", "quiet advice", advice),
    ...(remarks ?? []).map((remark) => make("p", "quiet", remark)),
  ];
}

function verdict({ problems, withheld }) {
  if (!problems.length) return make("p", "notice good", "Preflight found nothing that this shop is known to refuse.");
  const isStopped = problems.some(({ severity }) => severity === "error");
  const held = withheld?.length ? ` ${withheld.map(baseName).join(", ")} cannot be made until that is mended.` : "";
  return make("p", `notice ${isStopped ? "error" : "warning"}`, `Preflight found ${count(problems.length, "problem")}.${held}`);
}

// account tells what has changed since the last printing.
function account({ printed, files }) {
  if (!printed) return make("p", "notice", "Nothing is marked as printed yet. Once it is, this tells what has changed since, and gives you only that.");
  const since = `the last printing${printed.edition && ` (${printed.edition})`}`;
  if (!printed.changes?.length) return make("p", "notice good", `Nothing has changed since ${since}.`);
  return make("section", "account", make("h3", "", `Since ${since}`),
    make("dl", "", ...printed.changes.flatMap(({ Title, Lines }) => [make("dt", "", Title), make("dd", "", ...Lines.map((line) => make("p", line.startsWith(" ") ? "wording" : "", line)))])),
    !files.length && make("p", "quiet", "None of this needs new paper."));
}

function fileList({ title, files, request }) {
  const fetcher = (path, label) => Object.assign(
    button("plain", ({ currentTarget }) => download({ ...request, path }, currentTarget, showProgress).catch(showRefusal), icon("download"), make("span", "", label)),
    { ariaLabel: `Download ${path ? baseName(path) : `all: ${title}`}` });
  const row = ({ path, note }) => make("li", "", make("div", "", make("strong", "", baseName(path)), make("p", "quiet", capitalised(note))), fetcher(path, "Download"));
  const folders = grouped(files, ({ path }) => path.slice(0, path.lastIndexOf("/") + 1));
  const lists = [...folders].map(([folder, own]) => {
    const rows = make("ol", "", ...own.map(row));
    const summary = make("summary", "", `${count(own.length, "file")} in ${folder}`);
    return folders.size > 1 ? Object.assign(make("details", "", summary, rows), { open: own.length <= mostListed }) : rows;
  });
  return make("section", "files", make("div", "", make("h3", "", title), files.length > 1 && fetcher(undefined, `All ${files.length}, zipped`)), ...lists);
}

for (const tab of byId("purposes").children) onClick(tab, () => choosePurpose(tab.dataset.purpose));
options.addEventListener("change", refresh);
on("state", refresh);
on("away", refresh);
dialog.addEventListener("close", () => {
  byId("side-options").append(options);
  showOptionsFor("home");
});
