// Adding a chapter, and changing a section's name, pages and place.

import { byId, count, setText } from "../dom.js";
import { figureOf } from "../desk.js";
import { on } from "../events.js";
import { tellRefusal } from "../news.js";
import { figureInHand, reveal } from "../place.js";
import { closeDrawer } from "../side.js";
import { openView, shownState } from "../views.js";
import { pageNumberOf, sectionOf, sections } from "./contents.js";
import { askWith } from "./dialog.js";
import { clearTheWay, edit, makeWay } from "./editor.js";
import { change } from "./history.js";
import { remove } from "./shape.js";

// lastLine is past the end of any file.
export const lastLine = 1e9;

// openChapter shows a chapter's first page, with its text beside it.
export function openChapter(file, line = 0) {
  if (!makeWay()) return;
  closeDrawer();
  openView("pages", () => {
    const first = figureOf(`zine/${sectionOf(file)?.first}`);
    if (first) reveal(first);
    edit({ file, line }, "chapter");
  });
}

export function changePages(index) {
  if (!makeWay()) return;
  const all = sections();
  const { title, cover, budget, pages, used } = all[index];
  const dialog = byId("pages");
  setText(byId("pages-title"), title);
  setText(byId("pages-now"), `Its words and pictures now take ${count(pages, "page")}, and fill ${used.toFixed(1)}.`);
  const { name, after, pages: allowed } = dialog.querySelector("form").elements;
  allowed.value = budget || pages;
  name.value = title;
  // A cover is called that, whatever is typed on it.
  name.closest("label").hidden = cover;
  const places = all.map((section, i) => new Option(section.title, i)).filter((_, i) => i !== index && !(i > 0 && i === all.length - 1 && all[i].cover));
  after.replaceChildren(...(all[0].cover ? [] : [new Option("Nothing: it is first", -1)]), ...places);
  after.value = index - 1;
  after.closest("label").hidden = cover || after.length < 2;
  byId("remove-section").onclick = () => removeSection(index);
  askWith(dialog, () => {
    const isMoved = !cover && after.value !== "" && Number(after.value) !== index - 1;
    const isRenamed = name.value !== title;
    // A section with no budget of its own gets none by being renamed or moved.
    const isKept = (isMoved || isRenamed) && allowed.valueAsNumber === (budget || pages);
    return change(isMoved ? "move" : "pages", {
      section: index, sections: all.length, pages: isKept ? 0 : allowed.valueAsNumber, after: Number(after.value), name: isRenamed ? name.value : "",
    });
  });
  const first = cover ? allowed : name;
  first.focus();
  first.select();
}

export function removeSection(index) {
  const all = sections();
  if (all[index].file) remove(all[index]);
  else if (clearTheWay()) change("remove-section", { section: index, sections: all.length }).catch(tellRefusal);
}

// roomToWrite is the pages that a new chapter may take. It takes only those that it needs, so more than one costs nothing.
const roomToWrite = () => (shownState()?.binding === "tri-fold" ? 1 : 4);

// addChapter adds a new one; or one that has a file and no row; or that of the section at an index, which has a row and no file.
export async function addChapter({ title = "", file = "", index } = {}) {
  if (!makeWay()) return;
  const all = sections();
  const dialog = byId("chapter");
  const fields = dialog.querySelector("form").elements;
  const inPlace = index !== undefined;
  const page = pageNumberOf(figureInHand()?.dataset.id) ?? Infinity;
  // It goes after the section in sight, but not after the last, which is most often the back cover.
  const here = Math.max(Math.min(all.findLastIndex(({ first }) => first <= page), all.length - 2), 0);
  fields.after.replaceChildren(...all.map((section, i) => Object.assign(new Option(section.title, i), { disabled: i > 0 && i === all.length - 1 && section.cover })));
  fields.after.value = index ?? here;
  fields.after.closest("label").hidden = inPlace || !all.length;
  Object.assign(fields.title, { value: title, readOnly: !!file });
  fields.pages.value = all[index]?.budget || roomToWrite();
  const added = await askWith(dialog, () => change("chapter", {
    title: fields.title.value, file, inPlace, section: Number(fields.after.value), sections: all.length, pages: fields.pages.valueAsNumber,
  }));
  if (added) pending = added.file;
  openPending();
}

// pending is a chapter that has been added. It is opened once the pages have it, which may be before or after the answer.
let pending = "";
function openPending() {
  if (!pending || !(shownState().held || sectionOf(pending))) return;
  const file = pending;
  pending = "";
  openChapter(file, lastLine);
}
on("state", openPending);
