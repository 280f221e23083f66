// What the editor offers beside a problem, and does for the actions that its hints name.
import { baseName, button, make } from "../dom.js";
import { choosePurpose, showRefusal } from "../downloads.js";
import { extras } from "../events.js";
import { tellRefusal } from "../news.js";
import { openProblems } from "../problems.js";
import { shownState } from "../views.js";
import { visit } from "../wording.js";
import { showBehind } from "./behind.js";
import { openCardSet } from "./cards.js";
import { isCardSet } from "./contents.js";
import { clearTheWay, edit, makeWay } from "./editor.js";
import { change } from "./history.js";
import { chapterNotation } from "./inline.js";
import { openSettings } from "./settings.js";

// Only the file's own text can show these faults. A file with one of the first kind has no parts, and is opened whole.
const unreadable = ["toml-syntax", "front-matter", "merge-conflict"];
const miswritten = [...unreadable, "unknown-setting", "repeated-setting", "bad-setting", "bad-card-element", "bad-lookup", "bad-key", "newer-format"];

const ask = (action, request) => makeWay() && change(action, request).catch(tellRefusal);

export const lock = (file) => ask("lock", { file });

export const markPrinted = () => change("printed").then(() => choosePurpose("changes"), showRefusal);

// inPlaceOfProblems wraps what opens some controls, so that the list or the dialog that offered them makes way.
const inPlaceOfProblems = (open) => () => {
  if (!clearTheWay()) return;
  openProblems(false);
  open();
};

// opener returns what goes to a place's page and opens its words, or null if its file is not one that can be typed in.
function opener(spot, scope = "part") {
  const { file, line, column } = spot;
  if (!/\.(md|markdown|txt|csv|tsv|toml)$/i.test(file) || ["printed.toml", "synced.toml"].includes(baseName(file))) return null;
  return inPlaceOfProblems(() => visit(spot, (figure) => edit({ file, line, column, figure, isFault: true }, scope)));
}

// formFor returns what opens the form that would mend a problem in the settings or a card set, or null if no form would.
function formFor({ code, file, wording }) {
  const setting = file.endsWith(".toml") && wording.flat().find(({ action }) => action === "open-settings")?.subject;
  if (setting && !isCardSet(file)) return inPlaceOfProblems(() => openSettings(setting));
  return isCardSet(file) && !miswritten.includes(code) ? inPlaceOfProblems(() => openCardSet(file)) : null;
}

function buttonsFor(problem) {
  const { code, file, spot } = problem;
  const omitted = code === "omitted-chapter" && shownState().budget?.omitted.find((chapter) => chapter.file === file);
  if (omitted) return extras.omitted(omitted);
  const open = formFor(problem) ?? opener(spot, unreadable.includes(code) ? "file" : "part");
  return [code === "locked-row-changed" && button("link", () => lock(file), "Accept the change"), open && button("link", open, "Edit")];
}

// blockMarks are those of a heading, an item, a box and a table's row, at the ends of a line.
const blockMarks = /^(?:#+ |[-*] |>|\[![^\]]*\]|\||\s)+|\|\s*$/g;

// quoteFor gives "" for no quotation, and null for the line as it is written.
function quoteFor(problem) {
  if (formFor(problem)) return "";
  if (!/\.(md|markdown|txt)$/i.test(problem.file)) return null;
  return make("p", "quote", ...chapterNotation.nodesOf(problem.quote.replace(blockMarks, "").replaceAll(" | ", " · ")));
}

const actionFor = (action, subject, file) => ({
  lock: () => lock(subject ?? file),
  forget: () => ask("forget", { table: subject }),
  "mark-printed": markPrinted,
  "show-behind": showBehind,
  "open-settings": inPlaceOfProblems(() => openSettings(subject)),
  "set-table-property": () => ask("table-property", { file, setting: subject }),
})[action] ?? null;

Object.assign(extras, { problem: buttonsFor, place: opener, quote: quoteFor, action: actionFor });
