// Where the caret starts when the editor opens.

import { allRows, focusBlock, newRow, reshape } from "./blocks.js";
import { holder } from "./field.js";
import { depthOf, fieldAt, selectIn } from "./fields.js";
import { focusFirstEntry } from "./grid.js";
import { isText } from "./kinds.js";

// longText, in characters, is more than a writer would replace or add to without aiming.
const longText = 120;

// putCaret goes to the chosen place in a long text, and to the end of a short one. For a problem that has a column, it goes to the very words.
export function putCaret({ place, form }, isFault) {
  const isExact = isFault && place.column > 0;
  if (form.shape === "blocks") putCaretInBlock(place, form, isExact);
  else if (form.kind === "file") putCaretInFile(place, form, isExact);
  else if (form.shape === "grid" && !place.line) focusFirstEntry();
  else putCaretInField(form, isExact);
}

function putCaretInField(form, isExact) {
  const area = fieldAt(form.row, form.cell) ?? fieldAt(0, 0);
  const isLong = (form.shape === "text" && area.value.includes("\n")) || (form.kind === "string" && form.caret > 0);
  selectIn(area, isExact || isLong ? form.caret : area.value.length);
  area.focus();
}

// putCaretInFile goes to the end of the chosen line, and brings that to the middle.
function putCaretInFile(place, form, isExact) {
  const area = fieldAt(0, 0);
  selectIn(area, isExact ? form.caret : area.value.split("\n", place.line ?? 0).join("\n").length);
  area.focus();
  holder.scrollTop = depthOf(area, area.selectionStart) - holder.clientHeight / 2;
}

// A chapter that has only its title opens on a first paragraph.
function putCaretInBlock(place, form, isExact) {
  const rows = allRows();
  const chosen = place.line ? rows.findIndex(({ was }) => was === form.row) : rows.findIndex(({ block }) => isText(block) && block.kind !== "comment");
  const index = chosen < 0 ? rows.length - 1 : chosen;
  const { kind, words } = rows[index].block;
  if (form.kind === "chapter" && rows.length <= 2 && ["settings", "heading"].includes(kind)) {
    reshape(() => [rows.push(newRow({ kind: "paragraph" })) - 1]);
    return;
  }
  focusBlock(index, isExact || words.length > longText || words.includes("\n") ? form.caret : Infinity);
  document.activeElement.scrollIntoView({ block: "nearest" });
}
