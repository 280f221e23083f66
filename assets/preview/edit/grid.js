// A table as a grid of fields, with its title and the commands for its rows and columns.

import { button, count, icon, iconButton, make } from "../dom.js";
import { act, latestOnly } from "../server.js";
import { openDraft } from "./editor.js";
import { edited, holder, rowOf } from "./field.js";
import { chapterNotation } from "./inline.js";
import { lossesInWords } from "./losses.js";
import { openMenu } from "./menu.js";
import { richField } from "./rich.js";
import { cellsIn, hasOwnColumns, insertColumn, insertRow, isKey, makePlain, moveColumn, moveRow, paste, plainShape, removeColumn, removeRow, unwritten } from "./sheet.js";

// form is the one that is open, and shape all of its sheet but the rows, which the fields hold.
let form = null;
let shape = null;
// place is the row and column that the commands act on.
let place = [0, 0];
// earlier has the sheet and the place before each command, back to the last key that was typed.
let earlier = [];

const title = Object.assign(make("input"), { id: "grid-title", type: "text", maxLength: 200, autocomplete: "off" });
const note = Object.assign(make("p", "notice"), { id: "grid-note", role: "status", hidden: true });
const body = make("tbody");
const below = make("div", "grid-below");
const rowMenu = menuButton("grid-row", "Row", "Alt+Enter", rowCommands);
const columnMenu = menuButton("grid-column", "Column", "Alt+Shift+Enter", columnCommands);

const fieldAt = ([row, column]) => body.rows[row]?.cells[column]?.querySelector("rich-field");
const placeOf = (area) => [area.closest("tr").sectionRowIndex, area.closest("td, th").cellIndex];
const rowsShown = () => [...body.rows].map((row) => ({ was: Number(row.dataset.was), cells: [...row.querySelectorAll("rich-field")].map(({ value }) => value) }));
const sheetShown = () => ({ ...structuredClone(shape), rows: rowsShown() });

export function gridRows() {
  const rows = rowsShown();
  const isMoved = shape.columns.length !== form.labels.length || shape.columns.some((was, i) => was !== i);
  const isRetitled = form.grid.title && title.value.trim() && title.value.trim() !== form.grid.title;
  const reshaped = { ...(isMoved && { columns: shape.columns }), ...(shape.isPlain && { plain: true }), ...(isRetitled && { title: title.value }) };
  if (Object.keys(reshaped).length) rows[0].reshaped = reshaped;
  return rows;
}

export function showGrid(opened, rows) {
  form = opened;
  const { grid, labels, headless } = form;
  const columns = rows[0].reshaped?.columns ?? [...labels.keys()];
  title.value = rows[0].reshaped?.title ?? grid.title;
  place = [form.row, form.cell];
  earlier = [];
  tellInGrid("");
  // A grid that is shown again, as after a save, stays where it was scrolled to.
  const { scrollLeft, scrollTop } = holder.querySelector(".grid-cells") ?? {};
  const written = { first: headless ? 0 : 1, keys: grid.keys, matrix: grid.matrix, list: grid.list };
  const typed = rows[0].reshaped?.plain ? plainShape(written) : written;
  show({ rows, columns, ...typed, keys: typed.keys.map((was) => columns.indexOf(was)) });
  for (const control of [title, rowMenu, columnMenu]) control.disabled = false;
  holder.replaceChildren(
    make("div", "grid-bar", grid.title && make("label", "", "Title", title), rowMenu, columnMenu),
    // The note comes below, so that no row moves from under the pointer.
    make("div", "grid-cells", make("table", "", body), below), note);
  note.previousElementSibling.scrollTo(scrollLeft, scrollTop);
}

// firstEntry is the first column that is not of keys.
const firstEntry = () => Math.max(shape.columns.findIndex((_, column) => !isKey(shape, column)), 0);

export const focusFirstEntry = () => goTo([shape.first, firstEntry()]);

// In a narrow window, a table of more columns than this shows each row as a list of its cells.
const mostAbreast = 3;

function show({ rows, ...rest }) {
  shape = rest;
  body.replaceChildren(...rows.map((row, i) => gridRow(row, i < shape.first)));
  for (const i of shape.columns.keys()) labelColumn(i);
  for (const i of shape.columns.keys()) body.rows[0].cells[i].style.minWidth = `${leastWidth(rows, i)}em`;
  holder.toggleAttribute("data-wide", !shape.matrix && shape.columns.length > mostAbreast);
  showBelow();
}

const toPlain = () => command((sheet) => makePlain(sheet, form.grid.keyHeading), [1, 1], "It now has a row for each entry, and may print differently.");

// showBelow offers more rows and columns, or says why there can be no more.
function showBelow() {
  const link = (id, action, ...label) => Object.assign(button("link", action, ...label), { id });
  const addRow = () => command((sheet) => insertRow(sheet, sheet.rows.length), [body.rows.length, firstEntry()]);
  const addColumn = () => command((sheet) => insertColumn(sheet, sheet.columns.length), [0, shape.columns.length]);
  const layout = (shape.list && "a list") || (shape.matrix && "a grid of two dice") || "parts side by side";
  below.replaceChildren(
    make("p", "", !shape.matrix && link("grid-add-row", addRow, icon("plus"), "Add a row"), hasOwnColumns(shape) && link("grid-add-column", addColumn, icon("plus"), "Add a column")),
    hasOwnColumns(shape) ? "" : make("p", "quiet", `It is written as ${layout}, so its columns are fixed.`, link("grid-plain", toPlain, "Make it a plain table")));
}

// A column's least width, in ems, is its padding and a power of its length, up to the widest.
const [padding, growth, widest, widthOfBlank] = [1.5, 0.62, 17, 9];

// leastWidth goes by a column's longest cell, but less than in proportion. One that is yet to be written has room for that.
function leastWidth(rows, column) {
  const lengths = rows.slice(shape.first).map(({ cells }) => (cells[column] === unwritten ? 0 : cells[column].length));
  const longest = lengths.reduce((a, b) => Math.max(a, b), 0);
  return longest ? Math.min(padding + longest ** growth, widest) : widthOfBlank;
}

// labelColumn names a column's cells after its heading, for a screen reader and for rows that are shown as lists.
function labelColumn(column) {
  const heading = (shape.first && fieldAt([0, column]).textContent) || form.labels[shape.columns[column]] || `Column ${column + 1}`;
  for (const [row, { cells }] of [...body.rows].entries()) {
    const label = row < shape.first ? `Heading ${column + 1}` : heading;
    cells[column].dataset.label = label;
    cells[column].firstElementChild.ariaLabel = label;
  }
}

function gridRow({ was, cells }, isHead) {
  const row = rowOf(was, "tr", ...cells.map((words, i) => {
    const cell = make(isHead ? "th" : "td", isKey(shape, i) ? "key" : "", richField(words, ""));
    cell.classList.toggle("unwritten", words === unwritten);
    return cell;
  }));
  const remover = !isHead && iconButton("remove", "Remove this row", () => rowRemoval(row.sectionRowIndex)?.());
  // The keyboard has the menu, so Tab goes from cell to cell.
  if (!shape.matrix) row.append(make(isHead ? "th" : "td", "tools", remover && Object.assign(remover, { tabIndex: -1 })));
  return row;
}

function goTo([row, column]) {
  const area = fieldAt([Math.min(row, body.rows.length - 1), Math.min(column, shape.columns.length - 1)]);
  area.setSelectionRange(isUnwritten(area) ? 0 : area.value.length, area.value.length);
  area.focus();
  area.scrollIntoView({ block: "nearest", inline: "nearest" });
}

// command changes the sheet, and then goes to a place, or else to the one that the change returns.
function command(change, then, news = "") {
  if (fieldAt([0, 0]).readOnly) return;
  const sheet = sheetShown();
  earlier.push([sheetShown(), place]);
  const reached = change(sheet);
  show(sheet);
  goTo(then ?? reached);
  tellInGrid(news);
  edited();
}

function takeBack() {
  const [sheet, then] = earlier.pop();
  show(sheet);
  goTo(then);
  tellInGrid("");
  edited();
}

// forgetCommands leaves a warning in sight, since that holds until the table is saved.
function forgetCommands() {
  earlier = [];
  note.querySelector("button")?.remove();
  note.hidden = !note.matches(".warning");
}

function tellInGrid(news, isWarning = false) {
  note.hidden = !news;
  note.classList.toggle("warning", isWarning);
  note.replaceChildren(make("span", "", news), ...(earlier.length ? [button("link", takeBack, "Undo")] : []));
}

const fetchLosses = latestOnly(() => act("losses", { place: openDraft().opened.place, base: openDraft().opened.base, rows: gridRows() }));

// removal also tells what used the row or column, and what saving will do about that.
async function removal(change, then, news) {
  command(change, then, news);
  const commands = earlier.length;
  const losses = commands && await fetchLosses();
  if (losses?.length && commands === earlier.length) tellInGrid(`${news} Once you save: ${lossesInWords(losses).join(" ")}`, true);
}

// rowRemoval is null for the head, for a matrix's row, and for the last row that is left.
function rowRemoval(row) {
  if (shape.matrix || row < shape.first || body.rows.length <= shape.first + 1) return null;
  return () => removal((sheet) => removeRow(sheet, row), [row, place[1]], "Removed the row.");
}

function rowCommands() {
  const [row, column] = place;
  const isBody = (index) => index >= shape.first && index < body.rows.length;
  const insert = (at) => !shape.matrix && at >= shape.first && (() => command((sheet) => insertRow(sheet, at), [at, firstEntry()]));
  const move = (to) => isBody(row) && isBody(to) && (() => command((sheet) => moveRow(sheet, row, to), [to, column]));
  return [
    { name: "row-above", label: "Insert a row above", run: insert(row) },
    { name: "row-below", label: "Insert a row below", run: insert(row + 1) },
    { name: "row-up", label: "Move it up", keys: "Alt+↑", run: move(row - 1) },
    { name: "row-down", label: "Move it down", keys: "Alt+↓", run: move(row + 1) },
    { name: "row-remove", label: "Remove the row", run: rowRemoval(row) },
  ];
}

// Keys that come first stay first, since further on they might not be known as keys.
function columnCommands() {
  if (!hasOwnColumns(shape)) return [{ name: "make-plain", label: "Make it a plain table, whose columns can change", run: toPlain }];
  const [row, column] = place;
  const isFree = (index) => index >= 0 && index < shape.columns.length && !isKey(shape, index);
  const insert = (at) => (at > 0 || isFree(0)) && (() => command((sheet) => insertColumn(sheet, at), [0, at]));
  const move = (to) => isFree(column) && isFree(to) && (() => command((sheet) => moveColumn(sheet, column, to), [row, to]));
  const remove = () => removal((sheet) => removeColumn(sheet, column), place, "Removed the column.");
  return [
    { name: "column-before", label: "Insert a column before", run: insert(column) },
    { name: "column-after", label: "Insert a column after", run: insert(column + 1) },
    { name: "column-left", label: "Move it left", run: move(column - 1) },
    { name: "column-right", label: "Move it right", run: move(column + 1) },
    { name: "column-remove", label: "Remove the column", run: isFree(column) && shape.columns.length > shape.keys.length + 1 && remove },
  ];
}

function menuButton(id, label, keys, commands) {
  const opener = button("plain", () => openMenu(opener, commands(), fieldAt(place)), label, icon("down"));
  return Object.assign(opener, { id, ariaHasPopup: "menu", ariaExpanded: false, title: `The ${label.toLowerCase()} that you are in (${keys})` });
}

// cellsAboveAndBelow gives the places that are drawn over and under the one in hand.
function cellsAboveAndBelow() {
  const [row, column] = place;
  const isListed = getComputedStyle(body).display === "block";
  if (!isListed) return [[row - 1, column], [row + 1, column]];
  const last = shape.columns.length - 1;
  return [column > 0 ? [row, column - 1] : [row - 1, last], column < last ? [row, column + 1] : [row + 1, 0]];
}

// keyAction is what a key does in a cell, or nothing if it is left to the text.
function keyAction({ key, altKey, shiftKey, ctrlKey, metaKey, target }) {
  const [row, column] = place;
  const named = (name) => rowCommands().find((other) => other.name === name).run || (() => {});
  const [atStart, atEnd] = [target.selectionEnd === 0, target.selectionStart === target.value.length];
  const isOn = (edge) => isUnwritten(target) || target.isCaretOn(edge);
  const step = (to) => fieldAt(to) && (() => goTo(to));
  if (ctrlKey || metaKey) return key === "z" && !shiftKey && earlier.length > 0 && takeBack;
  if (altKey) return { ArrowUp: named("row-up"), ArrowDown: named("row-down"), Enter: () => (shiftKey ? columnMenu : rowMenu).click() }[key];
  if (shiftKey) return null;
  const [above, under] = cellsAboveAndBelow();
  return {
    Enter: step([row + 1, column]) || (shape.keys.length ? () => {} : named("row-below")),
    ArrowUp: isOn("top") && step(above),
    ArrowDown: (atEnd || isOn("bottom")) && step(under),
    ArrowLeft: atStart && step([row, column - 1]),
    ArrowRight: atEnd && step([row, column + 1]),
  }[key];
}

body.addEventListener("keydown", (event) => {
  const action = event.target.matches("rich-field") && !event.isComposing && keyAction(event);
  if (!action) return;
  event.preventDefault();
  action();
});

body.addEventListener("focusin", ({ target }) => {
  if (!target.matches("rich-field")) return;
  place = placeOf(target);
  body.querySelector(".current")?.classList.remove("current");
  target.classList.add("current");
});

// A short cell's field does not fill its row.
body.addEventListener("click", ({ target }) => target.matches("td, th") && target.querySelector("rich-field") && goTo(placeOf(target)));

body.addEventListener("input", ({ target }) => {
  target.closest(".unwritten")?.classList.remove("unwritten");
  if (target.closest("th")) labelColumn(target.closest("th").cellIndex);
  forgetCommands();
});

body.addEventListener("paste", (event) => {
  const range = cellsIn(chapterNotation.pasted(event.clipboardData.getData("text/plain")));
  if (range.flat().length < 2) return;
  event.preventDefault();
  command((sheet) => paste(sheet, placeOf(event.target), range), null, `Pasted ${count(range.length, "row")}.`);
}, { capture: true });

// Typing takes the place of an entry that is yet to be written, in a row's form as in the grid.
const isUnwritten = (area) => area.value === unwritten;
for (const kind of ["beforeinput", "paste", "click"]) {
  holder.addEventListener(kind, ({ target }) => {
    const area = target.closest(":is(.grid, .row) rich-field");
    if (area && isUnwritten(area)) area.setSelectionRange(0, area.value.length);
  }, { capture: true });
}
