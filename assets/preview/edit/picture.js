// Adding or replacing a picture: by dropping it on a page, or from the editor. A document or a spreadsheet that is dropped is passed on.

import { baseName, byId, onClick } from "../dom.js";
import { around, desk, mark, unmark } from "../desk.js";
import { hideNews, tell, tellRefusal } from "../news.js";
import { act } from "../server.js";
import { passageAt, passagesOf, pointOn } from "../source.js";
import { shownView } from "../views.js";
import { isDocument, takeDocument } from "./behind.js";
import { allRows, blockRows, focusBlock, indexOf, newRow } from "./blocks.js";
import { dropOnCards } from "./cards.js";
import { sections } from "./contents.js";
import { edit, makeWay, openDraft, saved } from "./editor.js";
import { currentField } from "./fields.js";
import { change } from "./history.js";
import { isItem } from "./kinds.js";
import { lastLine } from "./sections.js";
import { addTable, isSheet } from "./shape.js";
import { insertInto } from "./toolbar.js";
import { choosePictures, isPicture, uploadOf } from "./upload.js";

// place saves a chapter's rows, with a picture in the one at an index. It throws a refusal.
async function place(picture, { place: at, base }, rows, index) {
  return change("place-picture", { typed: { place: at, base, rows: blockRows(rows) }, row: index, ...await uploadOf(picture) });
}

// placeInDraft puts a picture in the editor's row at an index, or else in a new one.
// Whatever has been typed is saved first, so that undoing the picture leaves the words.
async function placeInDraft(picture, index) {
  const { file, scope } = openDraft().opened.place;
  const typed = structuredClone(allRows());
  const chosen = index ?? insertInto(typed, { kind: "picture" });
  const written = blockRows(typed.slice(0, chosen)).length;
  if (!await saved() || !makeWay()) return;
  try {
    const opened = await act("open", { file, scope: "chapter" });
    const { rows } = opened.form;
    const row = Math.min(written, rows.length);
    if (index === undefined) rows.splice(row, 0, newRow({ kind: "picture" }));
    if (rows[row]?.block.kind !== typed[chosen].block.kind) throw { message: "The chapter has just changed. Try again." };
    const { line } = await place(picture, opened, rows, row);
    await edit({ file, line, keepsNews: true }, line ? scope : "chapter");
  } catch (refusal) {
    tellRefusal(refusal);
  }
}

// placeInWords puts a picture in a cell or a card's text: as the whole of it if it names a picture, and else as an icon.
async function placeInWords(picture, field, icon = null) {
  try {
    const { file } = await change("store-picture", await uploadOf(picture));
    if (!icon && isPicture({ name: field.value })) {
      field.setSelectionRange(0, field.value.length);
      field.insert(baseName(file));
    } else {
      // An icon is described by its name, since it has no place for controls.
      field.insert(`![${baseName(file).replace(/\.\w+$/, "").replaceAll("-", " ")}](${encodeURI(baseName(file))})`, icon);
    }
    // The picture is not yet on any page, so there is nothing to undo that can be seen.
    hideNews();
  } catch (refusal) {
    tellRefusal(refusal);
  }
}

// chooseIcon asks for a picture to go among a field's words, in place of one of its icons if that is given or selected.
export function chooseIcon(field, icon = field.chosen(".chip.icon-name")) {
  if (!field.readOnly) choosePictures(false, ([picture]) => placeInWords(picture, field, icon));
}

byId("editor").addEventListener("click", ({ target: clicked }) => {
  const icon = clicked.closest("rich-field .chip.icon-name");
  if (icon) chooseIcon(icon.closest("rich-field"), icon);
});
onClick(byId("choose-icon"), () => chooseIcon(currentField()));

// dropOnEditor reports whether the editor has a place for a picture.
function dropOnEditor(picture, element) {
  const field = element.closest("rich-field");
  const icon = element.closest(".chip.icon-name");
  if (openDraft().opened.form.shape === "blocks" && !icon) {
    if (element.closest(".block")) focusBlock(indexOf(element));
    placeInDraft(picture);
    return true;
  }
  if (field && !field.readOnly) placeInWords(picture, field, icon);
  return !!field;
}

export const choosePicture = (index) => choosePictures(false, ([picture]) => placeInDraft(picture, index));

byId("editor").addEventListener("paste", (event) => {
  const [picture] = event.clipboardData.files;
  // Words that are copied from some programs come with a picture of them.
  if (!picture || event.clipboardData.getData("text/plain") || openDraft().opened.form.shape !== "blocks") return;
  event.preventDefault();
  placeInDraft(picture);
}, { capture: true });

// target is where a drop would go: on a picture of the chapter, or below the last of its own words that start above the pointer.
async function target(event) {
  const figure = event.target.closest?.(".zine .face");
  const page = Number(figure?.face.label);
  const { file } = sections().findLast(({ first }) => first <= page) ?? {};
  if (!file) return null;
  const [x, y] = pointOn(figure, event);
  const all = (await passagesOf(figure)).filter((passage) => passage.file === file);
  const pointed = all[passageAt(all, [x, y]).index];
  if (pointed && !pointed.text) return { figure, file, line: pointed.line, column: pointed.columns[0], boxes: pointed.boxes, isOnPicture: true };
  const own = all.filter(({ isContent }) => isContent);
  const above = own.filter(({ boxes }) => boxes[0][1] <= y);
  // In columns, the words above are those of the pointer's own column.
  const passage = above.findLast(({ boxes }) => around(boxes)[0] <= x) ?? above.at(-1) ?? own[0];
  return { figure, file, line: passage?.line ?? lastLine, boxes: passage?.boxes };
}

// dropAt returns the line of the picture's block, which is 0 for one that fills the page.
async function dropAt(picture, { file, line, column = 1, isOnPicture }) {
  const opened = await act("open", { file, line, column, scope: "chapter" });
  const { rows } = opened.form;
  let index = opened.form.row;
  if (isOnPicture && rows[0].block.chapter?.art && line < (rows[1]?.block.line ?? lastLine)) {
    index = 0;
  } else if (!isOnPicture || rows[index].block.kind !== "picture") {
    do index++; while (index < rows.length && (rows[index].block.inBox || rows[index].block.beside || (isItem(rows[index].block) && isItem(rows[index - 1].block))));
    rows.splice(index, 0, newRow({ kind: "picture" }));
  }
  return (await place(picture, opened, rows, index)).line;
}

// dropOnPage puts each picture below the last, and opens the controls of the last one.
async function dropOnPage(pictures, spot) {
  if (!makeWay()) return;
  const refusals = [];
  let last = spot;
  for (const picture of pictures) {
    try {
      last = { file: spot.file, figure: spot.figure, column: last.column, line: await dropAt(picture, last) };
    } catch ({ message }) {
      refusals.push(message.includes(picture.name) ? message : `${picture.name}: ${message}`);
    }
  }
  if (last !== spot) await edit({ ...last, keepsNews: true }, "block");
  if (refusals.length) tellRefusal({ message: refusals.join(" ") });
}

const carriesFiles = (event) => event.dataTransfer.types.includes("Files");
// isDragging keeps a late answer from drawing the line after the drop.
let isDragging = false;

addEventListener("dragover", async (event) => {
  if (!carriesFiles(event)) return;
  // Otherwise the browser would leave this page to show the file.
  event.preventDefault();
  isDragging = true;
  const { figure, boxes, isOnPicture } = await target(event) ?? {};
  unmark("drop");
  unmark("pointed");
  if (!isDragging || !figure) return;
  const [, top, , height] = boxes ? around(boxes) : [0, figure.face.height / 2, 0, 0];
  if (isOnPicture) mark(figure, "pointed", [around(boxes)]);
  else mark(figure, "drop", [[figure.face.width * 0.06, top + height + 3, figure.face.width * 0.88, 2]]);
});

function endDrag() {
  isDragging = false;
  unmark("drop");
  unmark("pointed");
}
desk.addEventListener("dragleave", endDrag);

addEventListener("drop", async (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  endDrag();
  const files = [...event.dataTransfer.files];
  const [first] = files;
  if (files.length === 1 && isDocument(first)) return takeDocument(first);
  if (files.length === 1 && isSheet(first)) return addTable(first);
  if (!first) return;
  if (document.querySelector("dialog:modal")) return tell("Nothing was added. Close this first, and then drop the picture where it should go.");
  if (files.length === 1 && event.target.closest("#editor") && dropOnEditor(first, event.target)) return;
  if (shownView() === "cards") return dropOnCards(files, event);
  if (files.some((file) => isDocument(file) || isSheet(file))) return tell("Nothing was added. Drop a document or a spreadsheet by itself; pictures may come together.");
  const spot = await target(event);
  if (spot) dropOnPage(files, spot);
  else tell("Drop the picture on a page of a chapter, where it should go.");
});
