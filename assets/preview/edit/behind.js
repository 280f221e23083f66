// The list of all that is behind the designer's own document, each item beside the page that it touches.

import { baseName, button, byId, count, make, onClick, openDialog, setText } from "../dom.js";
import { on } from "../events.js";
import { problemItem } from "../problems.js";
import { address, get, latestOnly } from "../server.js";
import { plainly, visit } from "../wording.js";
import { openCardSet } from "./cards.js";
import { marked, textOf } from "./clash.js";
import { isInside, sections } from "./contents.js";
import { labelled } from "./controls.js";
import { askWith, newDialog } from "./dialog.js";
import { edit, makeWay, saved } from "./editor.js";
import { change } from "./history.js";
import { base64, chooseFiles } from "./upload.js";

const dialog = byId("behind");
const refusal = dialog.querySelector(".refusal");
const codes = ["out-of-date", "missing-section", "stale-quote"];
// mostRetold is as many changes as fit above the editor's words.
const mostRetold = 3;

export const isDocument = ({ name }) => /\.(md|markdown|txt|docx?|odt|rtf|pages|gdoc|pdf)$/i.test(name);

// ask makes a change, and keeps the list open with the reason if it is refused.
async function ask(action, request, outcome = "") {
  try {
    const { news } = await change(action, request);
    setText(refusal, "");
    setText(byId("behind-news"), news && `${news}.`);
  } catch ({ message }) {
    setText(refusal, outcome + message);
  }
  await refresh();
}

function changeRows({ was, now, unknown }) {
  const row = (label, ...words) => [make("dt", "", label), make("dd", label.toLowerCase(), ...words)];
  if (unknown && !now.length) return row("Gone", `${count(unknown, "sentence")}, whose words were not recorded`);
  if (unknown) return row("Now", textOf(now));
  if (!was.length) return row("New", textOf(now));
  if (!now.length) return row("Gone", textOf(was));
  return [...row("Was", ...marked(was)), ...row("Now", ...marked(now))];
}

function thumbnail({ spot, face }) {
  if (!face) return make("span");
  const picture = Object.assign(make("img"), { alt: "", loading: "lazy", src: address("picture", { view: spot.view, name: face.picture }) });
  picture.style.aspectRatio = `${face.width} / ${face.height}`;
  const show = () => {
    dialog.close();
    visit(spot, () => {});
  };
  return Object.assign(button("thumbnail", show, picture, make("span", "", face.name)), { title: "Go to it" });
}

// backToList stands in the editor's foot while the editor was opened from the list.
const backToList = Object.assign(button("link", async () => await saved() && showBehind(), "Back to the list"), { hidden: true });
byId("editor-widen").after(backToList);
on("editor-closed", () => (backToList.hidden = true));

// inShort tells the editor's reader what the document now says, since the list is no longer in sight.
function inShort(changes) {
  const told = changes.slice(0, mostRetold).map(({ was, now }) => (now.length ? `Now: ${textOf(now)}` : `Gone: ${textOf(was)}`));
  return [...told, ...(changes.length > mostRetold ? [`And ${changes.length - mostRetold} more, in the list.`] : [])].join("\n");
}

function openAt(spot, scope, changes, { line, column } = spot) {
  if (!makeWay()) return;
  dialog.close();
  visit(spot, async (figure) => {
    backToList.hidden = !await edit({ file: spot.file, line, column, figure, isFault: true, reason: inShort(changes) }, scope);
  });
}

// open edits typed words where they stand. What follows a section has no one place, so it is opened whole, at any old words.
function open({ key, state, role, spot, changes, clues }) {
  const isWhole = ["section", "original"].includes(key.kind) && !key.picture && state !== "lost";
  if (isWhole && role === "cards") {
    dialog.close();
    openCardSet(spot.file);
  } else if (isWhole) {
    const first = clues.find((clue) => clue.spot.file === spot.file)?.spot ?? { line: 0, column: 0 };
    openAt(spot, role === "table" ? "table" : "chapter", changes, first);
  } else {
    openAt(spot, "part", changes);
  }
}

function clueLine({ words, spot }, item) {
  const shown = spot.face ? spot : { ...spot, view: item.spot.view, face: item.spot.face };
  return make("p", "clue", "The old words are still in ", button("link", () => openAt(shown, "part", item.changes), words));
}

const chapter = Object.assign(make("select"), { autofocus: true, required: true });
const sectionDialog = newDialog("new-section", "Add it to a chapter", [labelled("Put it at the end of", chapter),
  make("p", "quiet", "Its words and its table are copied as they are, for you to reword. The chapter is then told when the section changes.")], "Add");

async function addToAChapter({ spot, home }) {
  const inside = sections().filter(isInside);
  chapter.replaceChildren(...inside.map(({ title, file }) => new Option(title, file, false, file === home)));
  const added = await askWith(sectionDialog, () => change("bring-in", { line: spot.line, chapter: chapter.value }));
  if (!added) return;
  const first = inside.find(({ file }) => file === chapter.value).first;
  openAt({ file: chapter.value, line: added.line, view: "pages", face: `zine/${first}` }, "chapter", []);
}

function entry(item) {
  const { key, title, state, wording, changes, clues, spot } = item;
  const [message, ...hints] = wording;
  const canAccept = state !== "rows-differ" && state !== "lost";
  return make("li", "", thumbnail(item), make("div", "",
    make("h3", "", title),
    make("p", "", `${plainly(message)}.`),
    ...hints.map((hint) => make("p", "quiet", plainly(hint))),
    ...changes.map((one) => make("dl", "wording", ...changeRows(one))),
    ...clues.map((clue) => clueLine(clue, item)),
    make("div", "answers",
      state === "rows-differ" && button("primary", () => ask("copy-rows", { keys: [key] }), "Copy the rows"),
      state === "new-section" && button("primary", () => addToAChapter(item), "Add it to a chapter"),
      state !== "new-section" && !/\.xlsx$/i.test(spot.file) && button("plain", () => open(item), "Edit"),
      canAccept && button("plain", () => ask("accept", { keys: [key] }), state === "new-section" ? "It is not for the zine" : "This is right now"))));
}

const bringIn = ({ line }) => button("link", () => ask("copy-rows", { line }), "Copy the rows");

function unfollowed(title, parts, control = () => null) {
  const items = parts.map((part) => make("li", "", part.section, part.new && make("b", "", "new"), control(part)));
  return parts.length ? make("section", "unfollowed", make("h3", "", title), make("ul", "", ...items)) : "";
}

function lead({ document: file, items, sections }) {
  const fresh = sections.filter((part) => part.new).map(({ section }) => `“${section}”`).join(", ");
  const news = fresh && ` New, and not in the zine yet: ${fresh}.`;
  if (items.length) return `${count(items.length, "thing")} to look at.${news}`;
  if (file) return `Nothing is behind ${baseName(file)}.${news} After your next playtest, drop the new document here.`;
  return "If you keep the whole game in a document of your own, drop it here as Markdown or plain text. Each file that follows a part of it is then told when that part changes.";
}

const fetchList = latestOnly(() => get("behind"));
let shown = "";
// doubts counts the items that are new, or that still have old words, until the designer has been asked about them.
let doubts = 0;

async function refresh() {
  const list = await fetchList();
  const wanted = JSON.stringify(list);
  if (!list || wanted === shown) return;
  shown = wanted;
  const hadFocus = dialog.querySelector(".body").contains(document.activeElement);
  setText(byId("behind-lead"), lead(list));
  byId("behind-problems").replaceChildren(...list.problems.map((problem) => problemItem(problem)));
  byId("behind-list").replaceChildren(...list.items.map(entry));
  byId("behind-rest").replaceChildren(unfollowed("Sections that nothing follows", list.sections), unfollowed("Tables that are not in the zine", list.tables, bringIn));
  byId("accept-all").hidden = !list.items.some(({ state }) => state !== "rows-differ" && state !== "lost");
  doubts = list.items.filter(({ state, clues }) => state === "new-section" || clues.length).length;
  if (hadFocus) byId("behind-lead").focus({ preventScroll: true });
}

export function showBehind() {
  if (!makeWay()) return false;
  if (!dialog.open) {
    openDialog()?.close();
    setText(refusal, "");
    setText(byId("behind-news"), "");
    dialog.showModal();
  }
  refresh();
  return true;
}

export async function takeDocument(file) {
  if (!showBehind()) return;
  try {
    // Only the name of a word processor's file is needed, to say how to export it.
    const data = /\.(md|markdown|txt)$/i.test(file.name) ? await base64(file) : "";
    await ask("document", { name: file.name, data }, `${file.name} was not taken. `);
  } catch ({ message }) {
    setText(refusal, message);
  }
}

on("state", ({ problems }) => {
  const badge = byId("show-behind").querySelector("b");
  const behind = problems.filter(({ code }) => codes.includes(code)).length;
  badge.hidden = !behind;
  setText(badge, String(behind));
  if (dialog.open) refresh();
});

onClick(byId("show-behind"), showBehind);
onClick(byId("accept-all"), () => {
  if (doubts) setText(refusal, `${count(doubts, "item")} in the list ${doubts === 1 ? "is" : "are"} new or still ${doubts === 1 ? "has" : "have"} old words. If all really is right, choose that again.`);
  else ask("accept", { keys: [] });
  doubts = 0;
});
onClick(byId("choose-document"), () => chooseFiles({}, ([file]) => takeDocument(file)));
