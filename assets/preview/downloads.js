// The dialog that offers every file that the project makes, by what it is for.

import { baseName, button, byId, capitalised, count, icon, make, onClick, refill, setCurrent, setText } from "./dom.js";
import { on } from "./events.js";
import { download, loadChoices, options, plan, showOptionsFor } from "./files.js";
import { focusProblems, problemItem } from "./problems.js";
import { latestOnly } from "./server.js";

// mostListed is how many files of one target get a row each.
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

const dialog = byId("downloads");
const list = byId("outputs");
let purpose = "home";
let targets = [];

export const showRefusal = ({ message }) => setText(dialog.querySelector(".refusal"), message);

const fetchPlans = latestOnly(() => Promise.all(
  targets.filter(({ name }) => (known[name]?.[0] ?? "share") === purpose)
    .map(async ({ name, summary }) => ({ title: known[name]?.[1] ?? summary, ...(await plan(name, purpose)) }))
).catch((refusal) => (showRefusal(refusal), [])));

export async function openDownloads() {
  byId("downloads-options").append(options);
  list.replaceChildren();
  dialog.showModal();
  targets = [...await loadChoices().catch(() => targets.slice(0, -1)), { name: "reprint" }];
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
  const plans = await fetchPlans();
  if (!plans) return;
  list.ariaBusy = null;
  refill(list, [plans[0]?.errors > 0 && errorNotice(plans[0].errors), ...plans.flatMap(parts)].filter((part) => part));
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
  const { files, problems, remarks, errors } = planned;
  return [
    purpose === "changes" && !errors && !problems.length && account(planned),
    purpose === "shop" && !errors && verdict(planned),
    problems.length > 0 && make("ol", "problems", ...problems.map((problem) => problemItem(problem))),
    files.length > 0 && fileList(planned),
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
    button("plain", ({ currentTarget }) => download({ ...request, path }, currentTarget).catch(showRefusal), icon("download"), make("span", "", label)),
    { ariaLabel: `Download ${path ? baseName(path) : `all: ${title}`}` });
  const rows = files.length > mostListed ? [] : files.map(({ path, note }) =>
    make("li", "", make("div", "", make("strong", "", baseName(path)), make("p", "quiet", capitalised(note))), fetcher(path, "Download")));
  return make("section", "files",
    make("div", "", make("h3", "", title), files.length > 1 && fetcher(undefined, `All ${files.length}, zipped`)), make("ol", "", ...rows));
}

for (const tab of byId("purposes").children) onClick(tab, () => choosePurpose(tab.dataset.purpose));
options.addEventListener("change", refresh);
on("state", refresh);
dialog.addEventListener("close", () => {
  byId("side-options").append(options);
  showOptionsFor("home");
});
