// One block on screen: its words, and the controls for what it is.

import { baseName, button, make } from "../dom.js";
import { emit } from "../events.js";
import { choiceNamed, choices, optionsOf, styleTitle } from "./choices.js";
import { roleOptions } from "./colors.js";
import { colorControl, labelled, numberControl, selectControl, textControl, tickControl } from "./controls.js";
import { field } from "./field.js";
import { isFigure, isItem, isText, titleOf } from "./kinds.js";
import { richField } from "./rich.js";

// A button here only says what is asked for. The toolbar does it, to the block in hand.
const asks = (label, topic) => button("link", () => emit("asked", topic), label);

function words(block, label, placeholder = "") {
  const element = richField(block.words, label);
  element.classList.add("words");
  element.dataset.placeholder = placeholder;
  return element;
}

// asTyped is for words that have no marks to hide, or whose marks have no controls.
function asTyped(block) {
  const wrapper = field(block.words, titleOf(block));
  wrapper.firstElementChild.classList.add("words");
  return wrapper;
}

// folded keeps controls out of the way of the words round them.
const folded = (summary, open, ...controls) => Object.assign(make("details", "", make("summary", "", summary), ...controls), { open });

const boxTitles = { note: "Note", tip: "Tip", warning: "Warning", statblock: "Stat block", ticket: "Ticket", recipe: "Recipe card", chalkboard: "Chalkboard", sketch: "Room to draw in", "": "Quotation" };
const isCover = ({ layout }) => layout === "cover" || layout === "back";

const boxPlaces = { "": "Between the text", left: "Left of the text", right: "Right of the text", wide: "Across all columns" };

function boxControls(block) {
  const looks = { ...Object.fromEntries([...choices.boxes, ...choices.styles].map((kind) => [kind, styleTitle(kind)])), ...boxTitles };
  const { name = "", label = "" } = block;
  const look = selectControl("Look", looks, name, (box, value) => (box.name = value));
  const setLabel = (box, value) => (box.label = value);
  const isPlace = label in boxPlaces || label.includes("no-title");
  return [
    make("div", "controls slight", look, isPlace ? selectControl("Place", boxPlaces, label, setLabel) : textControl("Label", label, setLabel), asks("No box", "unbox")),
    words(block, "The box’s title", "A title, if you like"),
  ];
}

const places = { "": "Between the text", fill: "In the room to spare", left: "Left of the text", right: "Right of the text", page: "On a page of its own" };
const edges = {
  top: "Along the top", bottom: "Along the bottom", "top-left": "Top left corner", "top-right": "Top right corner",
  "bottom-left": "Bottom left corner", "bottom-right": "Bottom right corner", spread: "Across two pages",
};

function placingControls({ placing = {} }, offered) {
  const set = (name) => (block, value) => (block.placing = { ...block.placing, [name]: value });
  return {
    place: selectControl("Place", offered, placing.place ?? "", set("place")),
    width: numberControl("Width in mm", placing.width, "its own", set("width")),
    description: textControl("What it shows, for people who cannot see it", placing.description, set("description")),
    clean: tickControl("Take away the paper of a photographed drawing", placing.clean, set("clean")),
    behind: tickControl("Behind the text", placing.behind, set("behind")),
  };
}

function pictureControls(block, { chapter = {} }, isOpen) {
  const { place, width, description, clean, behind } = placingControls(block, choices.hasPagePictures ? { ...places, ...edges } : places);
  const isPhotograph = !/\.svg$/i.test(block.name);
  description.classList.add("wide");
  const caption = labelled("Caption", words(block, "Caption", "None"));
  caption.classList.add("wide");
  return [folded(`Picture: ${baseName(block.name)}`, isOpen,
    make("div", "named", asks("Replace it", "replace-picture"), isCover(chapter) && asks("Make it the whole cover", "whole-cover")),
    make("div", "controls", description, place, width, caption,
      choices.hasPagePictures && isPhotograph && clean, choices.hasPagePictures && (block.placing?.behind || block.placing?.place in edges) && behind),
  )];
}

const setName = (block, value) => (block.name = value);

function cardControls(block) {
  const { place, width } = placingControls(block, places);
  const card = selectControl("Card", optionsOf(choices.cards, block.name), null, setName);
  card.classList.add("wide");
  return [make("div", "controls", card, place, width)];
}

function embedControls(block) {
  const isTable = choiceNamed(choices.tables, block.name.split("#")[0]);
  const table = selectControl(isTable ? "Table" : "Table or note", optionsOf(choices.tables, block.name), null, setName);
  return [make("div", "controls", table, isTable && asks("Edit its rows", "edit-table"), asks("A new table", "new-table"))];
}

function linesControls(block) {
  const count = Number(block.name.split(" ")[1]);
  return [make("div", "controls", numberControl(titleOf(block), count, "as many as fit", (lines, value) => (lines.name = value ? `lines ${value}` : "lines")))];
}

const layouts = { "": "Pages of text", cover: "The cover", back: "The back cover" };
const startsOn = { "": "As usual", page: "A new page", left: "A left-hand page", right: "A right-hand page", "run-on": "The page before" };
const columns = { "": "As usual", 1: "One", 2: "Two", 3: "Three" };

function settingsControls({ chapter = {} }, isOpen) {
  const set = (name) => (block, value) => (block.chapter = { ...block.chapter, [name]: value });
  const colors = roleOptions("As usual", Object.fromEntries(choices.colors.map(({ name, title }) => [name, title])));
  const art = chapter.art && baseName(chapter.art.replace(/^!?\[\[|\]\]$|\|.*/g, ""));
  return [folded(isCover(chapter) ? `${layouts[chapter.layout]}: its colours and picture` : "This chapter’s pages", isOpen,
    make("div", "controls",
      chapter.title && textControl("Its name", chapter.title, set("title")),
      colorControl("Colour behind it", colors, chapter.background ?? "", set("background")),
      choices.hasStyles && colorControl("Colour of its words", colors, chapter.textColor ?? "", set("textColor")),
      selectControl("It is", layouts, chapter.layout ?? "", set("layout")),
      selectControl("It starts on", startsOn, chapter.start ?? "", set("start")), selectControl("Columns", columns, chapter.columns ?? "", set("columns")),
      textControl("Label above its title", chapter.kicker, set("kicker")),
      (choices.hasDocument || chapter.follows) && textControl("Sections of your document that it follows", chapter.follows, set("follows"))),
    make("div", "named", make("span", "quiet", "Picture filling the page:"), art && make("strong", "", art), asks(art ? "Replace" : "Choose", "replace-picture"), art && asks("Remove", "remove-art")),
  ), make("div", "named clearing", asks("Clear all but its title", "clear-chapter"))];
}

function contentOf(block, settings, isInHand) {
  switch (block.kind) {
  case "settings": return settingsControls(block, isInHand);
  case "box": return boxControls(block);
  case "picture": return pictureControls(block, settings, isInHand);
  case "card": return cardControls(block);
  case "embed": return embedControls(block);
  case "grid": return [make("div", "named", make("strong", "", "A table"), asks("Edit its rows", "edit-grid"))];
  case "comment": return [folded("A note, which is not printed", isInHand, asTyped(block))];
  case "source": return [asTyped(block)];
  default:
    if (isText(block)) return [words(block, titleOf(block), block.kind === "paragraph" ? "Write here" : titleOf(block))];
    return block.name?.startsWith("lines") ? linesControls(block) : [make("p", "divider", titleOf(block))];
  }
}

// numberOf counts an item on from the last above it that has a number of its own.
function numberOf(rows, index) {
  const level = rows[index].block.level ?? 0;
  let count = 1;
  for (let i = index - 1; isItem(rows[i].block) && (rows[i].block.level ?? 0) >= level; i--) {
    const { kind, label, level: own = 0 } = rows[i].block;
    if (own > level) continue;
    if (kind !== "number") break;
    if (/\d$/.test(label)) return Number(label.match(/\d+$/)[0]) + count;
    count++;
  }
  return count;
}

// ownNumber can be typed over, for a keyed room or a band of rolls.
function ownNumber(rows, index) {
  const control = textControl("Its number", rows[index].block.label, (item, value) => (item.label = value.trim()));
  Object.assign(control.lastElementChild, { placeholder: numberOf(rows, index), pattern: "\\d+([\\-–]\\d+)?", title: "A number, or a band such as 4-6" });
  control.className = "marker";
  return control;
}

export function blockElement(rows, index, isInHand) {
  const { block } = rows[index];
  const element = make("div", "block", ...contentOf(block, rows[0].block, isInHand));
  if (isFigure(block) && isFigure(rows[index - 1].block)) {
    element.querySelector(".controls").append(tickControl("Always beside the one before it", block.beside, (figure, value) => (figure.beside = value)));
  }
  Object.assign(element.dataset, { index, kind: block.kind, level: block.level ?? 0 });
  if (block.kind === "number") element.prepend(ownNumber(rows, index));
  element.classList.toggle("in-box", block.kind === "box" || !!block.inBox);
  element.style.setProperty("--level", isItem(block) ? block.level ?? 0 : 0);
  if (!element.querySelector(".words, input, select, button")) {
    Object.assign(element, { tabIndex: 0, ariaLabel: titleOf(block) });
    element.setAttribute("role", "group");
  }
  return element;
}
