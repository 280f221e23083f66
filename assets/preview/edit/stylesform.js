// The designer's own styles, in the form of the settings. A style changes only what is chosen for it.

import { byId, iconButton, make, offer, onClick } from "../dom.js";
import { styleTitle } from "./choices.js";
import { colorChooser, roleOptions } from "./colors.js";
import { labelled } from "./controls.js";

const list = byId("styles");
const unchanged = "Unchanged";

// Each has a setting's key, its label, and its choices' labels by value.
const typeSettings = [
  ["font", "Font", { body: "As text", display: "As titles", sans: "As tables and labels", hand: "Handwriting", mono: "Typewriter" }],
  ["size", "Size", { "0.8em": "Smaller", "0.9em": "A little smaller", "1.15em": "A little larger", "1.3em": "Larger", "1.6em": "Much larger", "2em": "Twice as large" }],
  ["weight", "Weight", { regular: "Regular", medium: "Medium", semibold: "Semibold", bold: "Bold" }],
  ["italic", "Slant", { true: "Italic", false: "Upright" }],
  ["caps", "Capitals", { none: "As typed", upper: "All capitals", small: "Small capitals" }],
  ["align", "Alignment", { left: "Left", center: "Centre", right: "Right", justify: "Justified" }],
];

// opened is what the server told when the form was opened.
let opened = null;

// A setting is its element, pathOf(name) for the path of its setting in a style, and chosen().
function typeSetting([key, label, labels], style) {
  const pathOf = (name) => `styles.${name}.${key}`;
  const value = opened.values[pathOf(style)] ?? "";
  const families = key === "font" ? opened.fonts.map((family) => [family, family]) : [];
  const all = new Map([["", unchanged], ...Object.entries(labels), ...families]);
  if (!all.has(value)) all.set(value, value);
  const select = make("select");
  select.dataset.key = key;
  offer(select, [...all].map(([name, title]) => ({ value: name, label: title })));
  select.value = value;
  return { element: labelled(label, select), pathOf, chosen: () => select.value };
}

function colorSetting(label, unset, pathOf, style) {
  const swatches = Object.entries(opened.values).filter(([path]) => path.startsWith("colors.")).map(([path, swatch]) => [path.slice("colors.".length), swatch]);
  const chooser = colorChooser();
  chooser.show({ label, options: roleOptions(unset, Object.fromEntries(swatches)), value: opened.values[pathOf(style)] ?? "" });
  return { element: labelled(label, chooser), pathOf, chosen: chooser.chosen };
}

// styleRow asks for a name only if the style is new, since the words that have a style know it by that.
function styleRow(was = "") {
  const ofWords = [...typeSettings.map((setting) => typeSetting(setting, was)), colorSetting("Colour", unchanged, (name) => `styles.${name}.color`, was)];
  const controls = [...ofWords, colorSetting("Behind it, as a box", "As a note", (name) => `callouts.${name}.fill`, was)];
  const typed = Object.assign(make("input"), {
    type: "text", required: true, pattern: "[\\p{L}\\p{N} _\\-]*\\p{L}[\\p{L}\\p{N} _\\-]*", title: "A name, of letters, digits and spaces", placeholder: "Its name", ariaLabel: "A style’s name",
  });
  const remove = () => {
    row.remove();
    byId("add-style").focus();
  };
  const row = make("li", "",
    make("div", "wide", was ? make("strong", "", styleTitle(was)) : typed, iconButton("remove", `Remove ${was || "this style"}`, remove)),
    ...controls.map(({ element }) => element));
  const check = () => typed.setCustomValidity(ofWords.some(({ chosen }) => chosen()) ? "" : "Choose a font, a size or something else for this style’s words.");
  row.addEventListener("input", check);
  return Object.assign(row, { was, controls, styleName: () => was || typed.value.trim().toLowerCase().replace(/\s+/g, "-") });
}

export function showStyles(settings) {
  opened = settings;
  list.closest("fieldset").hidden = !opened.hasStyles && !opened.styles.length;
  list.replaceChildren(...opened.styles.map(styleRow));
}

// styleChanges has the settings that differ, by path, and the names of the styles that have come and gone.
export function styleChanges() {
  const rows = [...list.children];
  const values = {};
  for (const { was, controls, styleName } of rows) {
    for (const { pathOf, chosen } of controls) {
      if (chosen().toLowerCase() !== (opened.values[pathOf(was)] ?? "").toLowerCase()) values[pathOf(styleName())] = chosen();
    }
  }
  return {
    values,
    addedStyles: rows.filter(({ was }) => !was).map(({ styleName }) => styleName()),
    removedStyles: opened.styles.filter((name) => !rows.some(({ was }) => was === name)),
  };
}

onClick(byId("add-style"), () => {
  const row = list.appendChild(styleRow());
  row.querySelector("input").focus();
  row.scrollIntoView({ block: "nearest" });
});
