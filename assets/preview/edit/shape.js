// Adding a table, and removing a chapter, a table or a card set.

import { baseName, byId, setText } from "../dom.js";
import { tellRefusal } from "../news.js";
import { figureInHand } from "../place.js";
import { act } from "../server.js";
import { shownState } from "../views.js";
import { askWith } from "./dialog.js";
import { clearTheWay, edit } from "./editor.js";
import { change } from "./history.js";
import { base64 } from "./upload.js";

export const isSheet = ({ name }) => /\.(csv|tsv|xlsx?|ods|numbers)$/i.test(name);

// addTable asks for a new table's keys or, given a spreadsheet, only where it goes.
export async function addTable(sheet = null) {
  if (!clearTheWay()) return;
  const dialog = byId("table");
  const { title, keys, chapter } = dialog.querySelector("form").elements;
  const sections = (shownState()?.budget?.sections ?? []).filter(({ file, cover }) => file && !cover);
  const page = Number(figureInHand()?.face.label);
  setText(byId("table-title"), sheet ? `Add ${sheet.name}` : "Add a table");
  for (const field of [title, keys]) field.closest("label").hidden = field.disabled = !!sheet;
  byId("table-hint").hidden = !!sheet;
  title.value = "";
  chapter.replaceChildren(...sections.map((section) => new Option(section.title, section.file)), new Option("Nowhere: it is only for cards", ""));
  chapter.value = sheet ? "" : (sections.findLast(({ first }) => first <= page) ?? sections[0])?.file ?? "";
  const added = await askWith(dialog, async () =>
    change("table", { title: title.value, keys: keys.value, chapter: chapter.value, name: sheet?.name, data: sheet && await base64(sheet) }));
  if (added && !/\.xlsx$/i.test(added.file)) edit({ file: added.file }, "table");
}

export async function remove({ file, title }) {
  if (!clearTheWay()) return;
  try {
    const users = await act("uses", { file });
    const uses = users.length ? `It is used in ${new Intl.ListFormat("en-GB").format(users.map((user) => `“${user}”`))}, which you will need to mend.` : "Nothing else uses it.";
    setText(byId("remove-title"), `Remove “${title}”?`);
    setText(byId("remove-uses"), `${uses} Its file, ${baseName(file)}, is deleted. Undo brings it back, until zinedeck stops.`);
    await askWith(byId("remove"), () => change("remove", { file }));
  } catch (refusal) {
    tellRefusal(refusal);
  }
}
