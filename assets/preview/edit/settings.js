// The settings as a form. Only what is changed in it is written to the file.

import { button, byId, capitalised, iconButton, make, onClick } from "../dom.js";
import { tell, tellRefusal } from "../news.js";
import { act, latestOnly } from "../server.js";
import { askWith } from "./dialog.js";
import { edit, makeWay } from "./editor.js";
import { change } from "./history.js";
import { showStyles, styleChanges } from "./stylesform.js";
import { pictureOf } from "./upload.js";

const dialog = byId("settings");
const form = dialog.querySelector("form");
const pageSizes = ["half-letter", "a5", "letter", "a4", "a6", "quarter-letter"];
const papers = ["letter", "a4", "legal", "tabloid", "a3"];
// opened is what the server told when the form was opened.
let opened = null;

// fillList adds the present value if the list lacks it.
function fillList(select, options) {
  const value = opened.values[select.name];
  select.replaceChildren(...options, ...(options.some((option) => option.value === value) ? [] : [new Option(value)]));
}

function sizeOptions(names) {
  return names.flatMap((wanted) => opened.sizes.filter(({ name }) => name === wanted)).map(({ name, measure }) => new Option(`${capitalised(name)}, ${measure}`, name));
}

function termRow(name = "") {
  const words = Object.assign(make("input"), { type: "text", value: opened.values[`terms.${name}`] ?? "", required: !name, ariaLabel: `The words of ${name || "the term"}` });
  const label = Object.assign(make("input"), { type: "text", value: name, required: true, pattern: "[^.\\{\\}]+", title: "A name, with no full stop or brace", placeholder: "Its name", ariaLabel: "A term’s name" });
  const remove = () => {
    row.remove();
    checkFields();
    byId("add-term").focus();
  };
  const row = make("li", "", label, words, iconButton("remove", `Remove ${name || "this term"}`, remove));
  row.dataset.was = name;
  return row;
}

function themeChoice(name) {
  const radio = Object.assign(make("input"), { type: "radio", name: "theme", value: name });
  const sample = make("span", "sample");
  // A choice does without its pictures if they cannot be had.
  act("draw-settings", { values: { theme: name } }).then((drawn) => sample.append(...drawn.map(pictureOf)), () => {});
  return make("label", "", sample, make("span", "", radio, capitalised(name)));
}

const fetchThemeValues = latestOnly((theme) => act("theme-values", { values: { theme } }));

// The fields that have not been touched follow the chosen theme, as they will when it is saved.
byId("themes").addEventListener("change", async ({ target }) => {
  for (const [path, value] of Object.entries(await fetchThemeValues(target.value) ?? {})) {
    const field = form.elements.namedItem(path);
    if (field.value === opened.values[path]) field.value = value;
    opened.values[path] = value;
  }
});

// A field drops line ends, and that is no change.
const asInAField = (value) => value.replaceAll("\n", "");

// changes has the settings that differ, the new name of each term that was renamed or removed, and the styles that came or went.
function changes() {
  const isChanged = (value, path) => value !== asInAField(opened.values[path] ?? "");
  const values = Object.fromEntries([...new FormData(form)].filter(([path, value]) => isChanged(value, path)));
  const terms = Object.fromEntries(opened.terms.map((name) => [name, ""]));
  for (const { dataset: { was }, children: [{ value: typed }, words] } of byId("terms").children) {
    const name = typed.trim();
    if (name === was) delete terms[was];
    else if (was) terms[was] = name;
    if (isChanged(words.value, `terms.${was}`)) values[`terms.${name}`] = words.value;
  }
  const styles = styleChanges();
  return { ...styles, values: { ...values, ...styles.values }, terms };
}

function fill() {
  const { elements } = form;
  fillList(elements.trim, sizeOptions(pageSizes));
  fillList(elements.paper, sizeOptions(papers));
  fillList(elements.language, [...elements.language.options]);
  for (const select of form.querySelectorAll("[name^='fonts.']")) fillList(select, opened.fonts.map((family) => new Option(family)));
  byId("themes").replaceChildren(...opened.themes.map(themeChoice));
  byId("terms").replaceChildren(...opened.terms.map(termRow));
  showStyles(opened);
  for (const [path, value] of Object.entries(opened.values)) if (elements.namedItem(path)) elements.namedItem(path).value = value;
  checkFields();
}

// openSettings may be given the name or id of the control to start in.
export async function openSettings(first = "title") {
  if (!makeWay()) return;
  try {
    opened = await act("settings");
  } catch (refusal) {
    tellRefusal(refusal);
    return;
  }
  fill();
  await askForSettings(first);
}

async function askForSettings(first) {
  const asking = askWith(dialog, () => change("set-settings", changes()));
  form.elements.namedItem(first).focus();
  const isSaved = await asking;
  const hasChanges = Object.values(changes()).some((some) => Object.keys(some).length);
  if (!isSaved && hasChanges) tell("Your changes to the settings were not saved.", "Bring them back", () => askForSettings(first));
}

// checkFields has the browser refuse, at the very field, a term that would replace another and a budget that cannot be met.
function checkFields() {
  const names = [...byId("terms").children].map((row) => row.firstElementChild);
  const key = ({ value }) => value.trim().toLowerCase();
  for (const name of names) {
    const isChanged = name.value !== name.parentElement.dataset.was;
    name.setCustomValidity(isChanged && names.some((other) => other !== name && key(other) === key(name)) ? "Another term has this name." : "");
  }
  const [fewest, most] = ["budget.min", "budget.max"].map((path) => form.elements.namedItem(path));
  fewest.setCustomValidity(fewest.valueAsNumber > most.valueAsNumber ? "The fewest pages cannot be more than the most." : "");
}
form.addEventListener("input", checkFields);

onClick(byId("add-term"), () => byId("terms").appendChild(termRow()).firstElementChild.focus());
dialog.querySelector(".foot").prepend(button("link", () => {
  dialog.close();
  edit({ file: opened.file }, "file");
}, "As text"));
