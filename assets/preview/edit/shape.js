// Adding a table, and renaming, moving or removing a table or a card set.

import { byId, make, onClick, setText } from "../dom.js";
import { figureOf } from "../desk.js";
import { tellRefusal } from "../news.js";
import { figureInHand, reveal } from "../place.js";
import { closeDrawer } from "../side.js";
import { act } from "../server.js";
import { isInside, isLocked, partOf, sectionOf, sections } from "./contents.js";
import { askWith } from "./dialog.js";
import { clearTheWay, edit } from "./editor.js";
import { change } from "./history.js";
import { lossesInWords, usersInWords } from "./losses.js";
import { base64, chooseFiles } from "./upload.js";

export const isSheet = ({ name }) => /\.(csv|tsv|xlsx?|ods|numbers)$/i.test(name);

const fields = byId("table").querySelector("form").elements;
onClick(byId("choose-sheet"), () => chooseFiles({ accept: ".csv,.tsv,.xlsx" }, ([sheet]) => addTable(sheet, fields.chapter.value)));

// chapterOptions has the chapters that could print a table, which include a cover only if it does already.
const chapterOptions = (present = "") => [
  ...sections().filter(({ file, cover }) => file && (!cover || file === present)).map(({ title, file }) => new Option(title, file)),
  new Option("Nowhere: it is only for cards", ""),
];

export async function openTable(file) {
  closeDrawer();
  if (!await edit({ file }, "table")) return;
  const printedIn = partOf(file)?.chapter;
  const first = printedIn && figureOf(`zine/${sectionOf(printedIn)?.first}`);
  if (first) reveal(first);
}

// addTable asks for a new table's keys or, given a spreadsheet, where it goes and whether it replaces its namesake.
export async function addTable(sheet = null, printedIn = "") {
  if (!clearTheWay()) return;
  const dialog = byId("table");
  const { title, keys, chapter, replaces } = fields;
  const namesake = sheet && await act("namesake", { name: sheet.name }).catch(() => null);
  const page = Number(figureInHand()?.face.label);
  setText(byId("table-title"), sheet ? `Add ${sheet.name}` : "Add a table");
  for (const field of [title, keys]) field.closest("label").hidden = field.disabled = !!sheet;
  byId("table-hint").hidden = !!sheet;
  title.value = "";
  chapter.replaceChildren(...chapterOptions());
  const inside = sections().filter(isInside);
  chapter.value = sheet ? printedIn : (inside.findLast(({ first }) => first <= page) ?? inside[0])?.file ?? "";
  replaces.closest("label").hidden = !namesake;
  replaces.replaceChildren(
    ...(namesake ? [new Option(`Replace the ${isLocked(namesake) ? "locked " : ""}rows of “${namesake.title}”`, namesake.file)] : []), new Option("Add it as another table", ""));
  replaces.onchange = () => {
    chapter.closest("label").hidden = !!replaces.value;
    setText(dialog.querySelector(".primary"), replaces.value ? "Replace" : "Add");
  };
  replaces.onchange();
  const adding = askWith(dialog, async () => change("table", {
    title: title.value, keys: keys.value, chapter: chapter.value, replaces: replaces.value, name: sheet?.name, data: sheet && await base64(sheet),
  }));
  if (sheet) dialog.querySelector(".primary").focus();
  const added = await adding;
  // The editor would hide what a replacing has to tell.
  if (added && !replaces.value && !/\.xlsx$/i.test(added.file)) openTable(added.file);
}

// changePart asks for the name of a card set, or of a table and the chapter that prints it. It gives what was changed, or null.
export function changePart(part) {
  if (!clearTheWay()) return null;
  const { title, file, chapter: printedIn } = part;
  const dialog = byId("part");
  const { name, chapter } = dialog.querySelector("form").elements;
  const isTable = printedIn !== undefined;
  setText(byId("part-title"), title);
  name.value = title;
  chapter.closest("label").hidden = !isTable || !sections().length;
  chapter.replaceChildren(...chapterOptions(printedIn));
  chapter.value = printedIn ?? "";
  byId("remove-part").onclick = () => remove(part);
  const asked = askWith(dialog, () => {
    const wanted = { ...(name.value !== title && { title: name.value }), ...(isTable && chapter.value !== printedIn && { chapter: chapter.value }) };
    return Object.keys(wanted).length ? change("part", { file, ...wanted }) : null;
  });
  name.select();
  return asked;
}

export async function remove({ file, title }) {
  if (!clearTheWay()) return;
  try {
    const losses = await act("uses", { file });
    const users = usersInWords(losses);
    const { mend } = byId("remove").querySelector("form").elements;
    setText(byId("remove-title"), `Remove “${title}”?`);
    setText(byId("remove-uses"), `${users ? `It is used in ${users}.` : "No page or card uses it."} Its file is deleted. Undo brings it back, until zinedeck stops.`);
    byId("remove-mending").hidden = !losses.length;
    byId("remove-losses").replaceChildren(...lossesInWords(losses).map((sentence) => make("li", "", sentence)));
    mend.checked = true;
    await askWith(byId("remove"), () => change("remove", { file, mend: mend.checked }));
  } catch (refusal) {
    tellRefusal(refusal);
  }
}
