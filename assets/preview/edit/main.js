// What "zinedeck edit" adds to the preview.

import { button, byId, iconButton, onClick, setText } from "../dom.js";
import { around, desk, figureOf, mark, unmark } from "../desk.js";
import { choosePurpose, showRefusal } from "../downloads.js";
import { extras, on } from "../events.js";
import { closers, keys } from "../keys.js";
import { tell, tellRefusal } from "../news.js";
import { isInSight, reveal } from "../place.js";
import { latestOnly } from "../server.js";
import { passageAt, passagesOf, pointOn } from "../source.js";
import { shownState } from "../views.js";
import { recoverDraft } from "./drafts.js";
import { cancel, edit, makeWay, openDraft, resume, sync } from "./editor.js";
import { change, refreshHistory, travel } from "./history.js";
import { listFiles, openCardSet } from "./open.js";
import { onOnlyHere } from "./origin.js";
import "./picture.js";
import { addChapter, changePages, openChapter } from "./sections.js";

const lock = (file) => makeWay() && change("lock", { file }).catch(tellRefusal);

Object.assign(extras, {
  section: ({ title, file }, index) => [
    iconButton("pages", `Change the pages of ${title}`, () => changePages(index)),
    iconButton("pencil", `${file ? "Edit" : "Write"} ${title}`, () => (file ? openChapter(file) : addChapter({ title, index }))),
  ],
  omitted: (chapter) => [button("link", () => addChapter(chapter), "Add it")],
  group: ({ title, file }) => (file ? [iconButton("pencil", `Edit the design of ${title}`, () => openCardSet(file))] : []),
  problem: ({ code, file, line, column, face }) => {
    const omitted = code === "omitted-chapter" && shownState().budget?.omitted.find((chapter) => chapter.file === file);
    if (omitted) return extras.omitted(omitted);
    const isText = /\.(md|markdown|txt|csv|tsv|toml)$/i.test(file);
    return [
      code === "locked-row-changed" && button("link", () => lock(file), "Accept the change"),
      isText && button("link", () => edit({ file, line, column, figure: figureOf(face) }, file.endsWith(".toml") ? "file" : "part"), "Edit"),
    ];
  },
});

// chosen is the passage that the editor was last opened for.
let chosen = null;
on("choose", (passage) => {
  if (!passage) return document.body.matches("[data-editor=column]") || makeWay();
  if (!passage.file) return makeWay() && tell(passage.reason);
  if (makeWay()) chosen = passage;
  return edit(passage, "part");
});
onOnlyHere((place) => edit({ ...place, figure: chosen.figure, boxes: chosen.boxes }, "part"));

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
onClick(byId("show-files"), listFiles);
onClick(byId("add-chapter"), () => addChapter());
onClick(byId("editor-lock"), () => lock(openDraft().opened.place.file));
onClick(byId("mark-printed"), () => change("printed").then(() => choosePurpose("changes"), showRefusal));

// The server shows one draft at a time: that of the tab in front.
on("connected", () => {
  sync();
  refreshHistory();
});

export async function startEditing(folder) {
  document.body.classList.add("editable");
  setText(byId("folder"), `Your files are in ${folder}`);
  const draft = await recoverDraft(folder);
  if (!draft) return;
  resume(draft);
  tell("These are the words that you had not saved yet.");
}
