// What "zinedeck edit" adds to the preview.

import { button, byId, iconButton, onClick, setText } from "../dom.js";
import { around, desk, figureOf, mark, unmark } from "../desk.js";
import { extras, on } from "../events.js";
import { closers, keys } from "../keys.js";
import { tell } from "../news.js";
import { isInSight, reveal } from "../place.js";
import { latestOnly } from "../server.js";
import { passageAt, passagesOf, pointOn } from "../source.js";
import "./arrange.js";
import { startAside } from "./aside.js";
import { offerCardPicture } from "./cardpictures.js";
import { makeCards, openCardSet } from "./cards.js";
import { refreshChoices } from "./choices.js";
import { recoverDraft } from "./drafts.js";
import { cancel, edit, makeWay, openDraft, resume, sync } from "./editor.js";
import { refreshHistory, travel } from "./history.js";
import { listFiles } from "./open.js";
import { onOnlyHere } from "./origin.js";
import { partButton, shelf } from "./parts.js";
import "./picture.js";
import { lock, markPrinted } from "./remedies.js";
import { addChapter, changePages, openChapter } from "./sections.js";
import { openSettings } from "./settings.js";
import { addTable } from "./shape.js";
import "./styles.js";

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
const save = () => byId("editor-save").click();
Object.assign(keys, { o: listFiles, "ctrl+z": undo, "ctrl+y": () => undo({ shiftKey: true }), "ctrl+s": save, "ctrl+enter": save });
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
  await refreshChoices();
  const draft = await recoverDraft(folder);
  if (!draft) return;
  resume(draft);
  tell("These are the words that you had not saved yet.");
}
