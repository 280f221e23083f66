// What "zinedeck edit" adds to the preview.

import { baseName, button, byId, iconButton, make, onClick, setText } from "../dom.js";
import { around, desk, figureOf, mark, unmark } from "../desk.js";
import { choosePurpose, showRefusal } from "../downloads.js";
import { extras, on } from "../events.js";
import { closers, keys } from "../keys.js";
import { tell, tellRefusal } from "../news.js";
import { isInSight, reveal } from "../place.js";
import { openProblems } from "../problems.js";
import { latestOnly } from "../server.js";
import { passageAt, passagesOf, pointOn } from "../source.js";
import { shownState } from "../views.js";
import { visit } from "../wording.js";
import "./arrange.js";
import { startAside } from "./aside.js";
import { showBehind } from "./behind.js";
import { offerCardPicture } from "./cardpictures.js";
import { makeCards, openCardSet } from "./cards.js";
import { refreshChoices } from "./choices.js";
import { recoverDraft } from "./drafts.js";
import { cancel, edit, makeWay, openDraft, resume, sync } from "./editor.js";
import { change, refreshHistory, travel } from "./history.js";
import { chapterNotation } from "./inline.js";
import { listFiles } from "./open.js";
import { onOnlyHere } from "./origin.js";
import { partButton, shelf } from "./parts.js";
import "./picture.js";
import { addChapter, changePages, openChapter } from "./sections.js";
import { openSettings } from "./settings.js";
import { addTable } from "./shape.js";
import "./styles.js";

const lock = (file) => makeWay() && change("lock", { file }).catch(tellRefusal);

const forget = (table) => makeWay() && change("forget", { table }).catch(tellRefusal);
const markPrinted = () => change("printed").then(() => choosePurpose("changes"), showRefusal);

// opener returns what goes to a place's page and opens its words, or null if its file is not one that can be typed in.
// What cannot be read has no parts, so it is opened whole.
function opener(spot, isUnread = false) {
  const { file, line, column } = spot;
  if (!/\.(md|markdown|txt|csv|tsv|toml)$/i.test(file) || ["printed.toml", "synced.toml"].includes(baseName(file))) return null;
  return () => {
    if (!makeWay()) return;
    document.querySelector("dialog[open]")?.close();
    openProblems(false);
    visit(spot, (figure) => edit({ file, line, column, figure, isFault: true }, isUnread ? "file" : "part"));
  };
}

// settingOf is the control that would mend a problem in the settings' file, if its hints name one.
const settingOf = ({ file, wording }) => /\.toml$/.test(file) && wording.flat().find(({ action }) => action === "open-settings")?.subject;

const sectionButton = (title, index) => iconButton("more", `Change the pages of ${title}, or rename, move or remove it`, () => changePages(index));

Object.assign(extras, {
  page: ({ title }, index) => sectionButton(title, index),
  shelf: () => shelf,
  section: ({ title, file }, index) => [
    sectionButton(title, index),
    iconButton("pencil", `${file ? "Edit" : "Write"} ${title}`, () => (file ? openChapter(file) : addChapter({ title, index }))),
  ],
  omitted: (chapter) => [button("link", () => addChapter(chapter), "Add it")],
  group: ({ title, file }) => (file ? [
    partButton({ file, title }), iconButton("pencil", `Edit the design of ${title}`, () => openCardSet(file)),
  ] : []),
  problem: ({ code, file, spot, wording }) => {
    const setting = settingOf({ file, wording });
    if (setting) return [button("link", () => openSettings(setting), "Edit")];
    const omitted = code === "omitted-chapter" && shownState().budget?.omitted.find((chapter) => chapter.file === file);
    if (omitted) return extras.omitted(omitted);
    const open = opener(spot, ["toml-syntax", "front-matter", "merge-conflict"].includes(code));
    return [code === "locked-row-changed" && button("link", () => lock(file), "Accept the change"), open && button("link", open, "Edit")];
  },
  place: opener,
  quote: ({ file, quote, wording }) => {
    if (settingOf({ file, wording })) return "";
    const words = quote.replace(/^[#>|\s-]+|\|\s*$/g, "").replaceAll(" | ", " · ");
    return /\.(md|markdown|txt)$/i.test(file) ? make("p", "quote", ...chapterNotation.nodesOf(words)) : null;
  },
  action: (action, subject) => ({
    lock: () => lock(subject), forget: () => forget(subject), "mark-printed": markPrinted, "show-behind": showBehind, "open-settings": () => openSettings(subject),
  })[action] ?? null,
});

// chosen is the passage that the editor was last opened for.
let chosen = null;
on("choose", (passage) => {
  if (!passage) return document.body.matches("[data-editor=column]") || makeWay();
  if (!passage.file) return makeWay() && tell(passage.reason);
  // A word of the theme's has no line, since it is not written in the project yet.
  if (!passage.line && passage.file.endsWith(".toml")) return openSettings("labels.sketch");
  if (offerCardPicture(passage)) return true;
  if (makeWay()) chosen = passage;
  return edit(passage, "part");
});
onOnlyHere((place) => edit({ ...place, figure: chosen.figure, boxes: chosen.boxes }, "part"), openCardSet);

// While a whole file is typed in, the desk goes to where the words land.
on("changed", (fresh) => {
  const figures = fresh.filter(({ boxes }) => boxes.length).map(({ face }) => figureOf(face)).filter((figure) => figure);
  if (openDraft() && byId("editor").matches(".whole") && figures.length && !figures.some(isInSight)) reveal(figures[0], { kind: "reworded" });
});

// The words under the pointer show that they can be clicked.
const fetchPassages = latestOnly(async (figure) => (figure ? passagesOf(figure) : []));
desk.addEventListener("pointermove", async (event) => {
  const figure = event.pointerType !== "touch" && event.target.closest("#desk:not(.plan) .face");
  const passages = await fetchPassages(figure);
  if (!passages) return;
  const passage = figure && passages[passageAt(passages, pointOn(figure, event)).index];
  unmark("pointed");
  desk.classList.toggle("pointing", !!passage);
  if (passage) mark(figure, "pointed", [around(passage.boxes)]);
});
for (const kind of ["pointerleave", "click"]) desk.addEventListener(kind, () => unmark("pointed"));
on("state", () => unmark("pointed"));

const undo = ({ shiftKey }) => makeWay() && travel(shiftKey ? "redo" : "undo");
Object.assign(keys, { o: listFiles, "ctrl+z": undo, "ctrl+y": () => undo({ shiftKey: true }), "ctrl+s": () => byId("editor-save").click() });
closers.unshift(cancel);
onClick(byId("undo"), undo);
on("redo", () => undo({ shiftKey: true }));
onClick(byId("show-files"), listFiles);
onClick(byId("show-settings"), () => openSettings());
onClick(byId("add-chapter"), () => addChapter());
onClick(byId("add-table"), () => addTable());
onClick(byId("editor-cards"), () => makeCards(openDraft().opened.place.file));
onClick(byId("editor-lock"), () => lock(openDraft().opened.place.file));
onClick(byId("mark-printed"), markPrinted);

// The server shows one draft at a time: that of the tab in front.
on("connected", () => {
  sync();
  refreshHistory();
});

function putBack({ opened, rows }) {
  if (!makeWay()) return;
  resume({ opened, rows, unlock: false });
  sync();
  tell("The words are back in their place. Save to keep them.");
}

export async function startEditing(folder) {
  document.body.classList.add("editable");
  // The recipes are in Markdown, which someone who edits here need never see.
  byId("show-help").href = "manual/edit.md";
  setText(byId("folder"), `Your files are in ${folder}`);
  startAside(folder, putBack);
  const draft = await recoverDraft(folder);
  if (!draft) return;
  await refreshChoices();
  resume(draft);
  tell("These are the words that you had not saved yet.");
}
