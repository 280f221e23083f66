// Adding a picture: by dropping it on a page, or from the editor's button. A document or a spreadsheet that is dropped is passed on.

import { byId, onClick } from "../dom.js";
import { around, desk, mark, unmark } from "../desk.js";
import { tell } from "../news.js";
import { passagesOf, pointOn } from "../source.js";
import { shownState, shownView } from "../views.js";
import { isDocument, takeDocument } from "./behind.js";
import { dropOnCards } from "./cards.js";
import { askWith } from "./dialog.js";
import { makeWay, openDraft } from "./editor.js";
import { currentField } from "./fields.js";
import { change } from "./history.js";
import { lastLine } from "./sections.js";
import { addTable, isSheet } from "./shape.js";
import { base64 } from "./upload.js";

const largest = 64 << 20;
const chooser = byId("picture-file");

// add asks how a picture is to stand below a line of a chapter.
async function add(picture, { file, line }) {
  if (picture.size > largest) return tell(`${picture.name} is over ${largest >> 20} MB. Make it smaller, or put it in the art folder yourself.`);
  if (!makeWay()) return;
  const sample = byId("picture-sample");
  Object.assign(sample, { src: URL.createObjectURL(picture), hidden: false, onerror: () => (sample.hidden = true) });
  byId("picture").querySelector("input").value = "";
  await askWith(byId("picture"), async ({ description, place }) =>
    change("picture", { file, line, name: picture.name, data: await base64(picture), description: description.value, place: place.value }));
  URL.revokeObjectURL(sample.src);
}

// target is where a drop would go: below the last of the chapter's own words that start above the pointer.
async function target(event) {
  const figure = event.target.closest?.(".zine .face");
  const page = Number(figure?.face.label);
  const { file } = shownState().budget?.sections.findLast(({ first }) => first <= page) ?? {};
  if (!file) return null;
  const [x, y] = pointOn(figure, event);
  const own = (await passagesOf(figure)).filter((passage) => passage.file === file && passage.isContent);
  const above = own.filter(({ boxes }) => boxes[0][1] <= y);
  // In columns, the words above are those of the pointer's own column.
  const passage = above.findLast(({ boxes }) => around(boxes)[0] <= x) ?? above.at(-1) ?? own[0];
  return { figure, file, line: passage?.line ?? lastLine, boxes: passage?.boxes };
}

const carriesFiles = (event) => event.dataTransfer.types.includes("Files");
// isDragging keeps a late answer from drawing the line after the drop.
let isDragging = false;

addEventListener("dragover", async (event) => {
  if (!carriesFiles(event)) return;
  // Otherwise the browser would leave this page to show the file.
  event.preventDefault();
  isDragging = true;
  const { figure, boxes } = await target(event) ?? {};
  unmark("drop");
  if (!isDragging || !figure) return;
  const [, top, , height] = boxes ? around(boxes) : [0, figure.face.height / 2, 0, 0];
  mark(figure, "drop", [[figure.face.width * 0.06, top + height + 3, figure.face.width * 0.88, 2]]);
});

function endDrag() {
  isDragging = false;
  unmark("drop");
}
desk.addEventListener("dragleave", endDrag);

addEventListener("drop", async (event) => {
  if (!carriesFiles(event)) return;
  event.preventDefault();
  endDrag();
  const [picture] = event.dataTransfer.files;
  if (picture && isDocument(picture)) return takeDocument(picture);
  if (picture && isSheet(picture)) return addTable(picture);
  if (!picture || document.querySelector("dialog[open]")) return;
  if (shownView() === "cards") return dropOnCards([...event.dataTransfer.files], event);
  const place = await target(event);
  if (place) add(picture, place);
  else tell("Drop the picture on a page of a chapter, where it should go.");
});

onClick(byId("choose-picture"), () => {
  const { place, form } = openDraft().opened;
  const area = currentField();
  const line = form.kind === "file" ? area.value.slice(0, area.selectionStart).split("\n").length : form.last;
  if (!makeWay()) return;
  chooser.value = "";
  chooser.onchange = () => add(chooser.files[0], { file: place.file, line });
  chooser.click();
});
