// Giving one of the designer's own styles to the selected words, or to all of a field's.

import { byId, onClick } from "../dom.js";
import { nameOf } from "../keys.js";
import { choices, styleTitle } from "./choices.js";
import { saved } from "./editor.js";
import { currentField } from "./fields.js";
import { openMenu } from "./menu.js";
import { openSettings } from "./settings.js";

const opener = byId("choose-style");

function offerStyles() {
  const field = currentField();
  const hasWords = field.matches("rich-field") && !field.readOnly && !!field.value.trim();
  const give = (name) => hasWords && (() => field.restyle(name));
  openMenu(opener, [
    ...choices.styles.map((name) => ({ name: `style/${name}`, label: styleTitle(name), run: give(name) })),
    { name: "no-style", label: "No style", run: hasWords && field.querySelector(".styled") && give("") },
    { name: "edit-styles", label: choices.styles.length ? "Add or change a style…" : "Make a style…", run: async () => await saved() && openSettings("add-style") },
  ], field);
}

onClick(opener, offerStyles);
byId("editor").addEventListener("keydown", (event) => {
  if (nameOf(event) !== "ctrl+e" || opener.closest("[hidden]")) return;
  event.preventDefault();
  offerStyles();
});
