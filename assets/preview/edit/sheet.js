// What can be done to a table's rows and columns. A sheet is plain data, and nothing here touches the page:
//
//   rows      { was, cells }, with any head first
//   columns   each one's index when the form was opened, or added
//   first     the index of the first row that is not the head
//   keys      the columns that hold cards or rolls
//   matrix    true of a d66 grid, whose entries run across
//   list      true of a numbered or bulleted list, which has no head
//   isPlain   true once a matrix, a list or a folded table has been made a plain one

import { added } from "./field.js";

// unwritten stands in the entries of a new table.
export const unwritten = "…";

const body = ({ rows, first }) => rows.slice(first);
const firstRollOf = (key) => parseInt(key, 10);
const isFolded = ({ keys }) => keys.length > 1;
export const isKey = ({ keys }, column) => keys.includes(column);

// hasOwnColumns is false where the columns are part of how the table is read.
export const hasOwnColumns = (sheet) => !sheet.list && !sheet.matrix && !isFolded(sheet);

// rollsOf writes the key of a matrix's cell: "23", or "11-13, 21-23" where its row or its column is a band.
function rollsOf(down, across) {
  // Rows may be headed 10, 20, 30.
  const bands = down.replace(/(?<=\d)0/g, "").split(",").map((band) => band.match(/\d/g)?.map(Number) ?? []);
  const tens = bands.flatMap((ends) => Array.from({ length: ends.at(-1) - ends[0] + 1 }, (_, i) => ends[0] + i));
  return tens.map((ten) => across.replace(/\d/g, `${ten}$&`)).join(", ");
}

// Each of these returns a sheet's rows with one entry to a row. Only the first that a row gives stands in its place in the file.
function matrixRows({ rows: [head, ...rest] }, keyHeading) {
  const entries = rest.flatMap(({ was, cells: [down, ...cells] }) => cells.map((words, i) => ({ was: i ? added : was, cells: [rollsOf(down, head.cells[i + 1]), words] })));
  return [{ was: head.was, cells: [keyHeading, "Entry"] }, ...entries.filter(({ cells: [, words] }) => words)];
}

function unfoldedRows(sheet) {
  const [, width] = sheet.keys;
  const fold = (start) => ({ was, cells }) => ({ was: start ? added : was, cells: cells.slice(start, start + width) });
  const entries = sheet.keys.flatMap((start) => body(sheet).map(fold(start))).filter(({ cells }) => cells.some((words) => words));
  // Rolls may run across the folds, and not down them.
  const rollOf = ({ cells: [key] }) => firstRollOf(key);
  if (entries.every((row) => rollOf(row) > 0)) entries.sort((a, b) => rollOf(a) - rollOf(b));
  return [...sheet.rows.slice(0, sheet.first).map(fold(0)), ...entries];
}

function listRows({ rows, columns }, keyHeading) {
  return [{ was: added, cells: columns.length > 1 ? [keyHeading || "Roll", "Entry"] : ["Name"] }, ...rows];
}

// makePlain gives a sheet columns of its own.
export function makePlain(sheet, keyHeading) {
  const rowsOf = (sheet.matrix && matrixRows) || (sheet.list && listRows) || unfoldedRows;
  const rows = rowsOf(sheet, keyHeading);
  Object.assign(sheet, { rows, columns: [...rows[0].cells.keys()], ...plainShape(sheet) });
}

// plainShape is what else differs in a sheet that has been made plain.
export const plainShape = ({ first, keys, list }) => ({ first: list ? 1 : first, keys: keys.slice(0, 1), matrix: false, list: false, isPlain: true });

// numbering returns what counts the rows again, if they are numbered from 1, and with them the sides of their die.
function numbering(sheet) {
  const [key] = sheet.keys;
  const before = body(sheet).length;
  if (sheet.keys.length !== 1 || sheet.matrix || !body(sheet).every(({ cells }, i) => cells[key] === `${i + 1}`)) return () => {};
  return () => {
    body(sheet).forEach(({ cells }, i) => (cells[key] = `${i + 1}`));
    const head = sheet.first ? sheet.rows[0].cells : [];
    if (head[key]?.toLowerCase() === `d${before}` && body(sheet).length > 1) head[key] = head[key][0] + body(sheet).length;
  };
}

const blankRow = ({ columns }) => ({ was: added, cells: columns.map(() => "") });

export function insertRow(sheet, at) {
  const renumber = numbering(sheet);
  sheet.rows.splice(at, 0, blankRow(sheet));
  renumber();
}

export function removeRow(sheet, at) {
  const renumber = numbering(sheet);
  sheet.rows.splice(at, 1);
  renumber();
}

function swap(list, a, b) {
  [list[a], list[b]] = [list[b], list[a]];
}

// moveRow leaves cards and rolls in their order, and moves what they lead to.
export function moveRow(sheet, from, to) {
  if (!sheet.keys.length) return swap(sheet.rows, from, to);
  const [a, b] = [sheet.rows[from].cells, sheet.rows[to].cells];
  for (const column of a.keys()) if (!isKey(sheet, column)) [a[column], b[column]] = [b[column], a[column]];
}

function spliceColumns(sheet, change) {
  const keys = sheet.columns.map((_, column) => isKey(sheet, column));
  change(sheet.columns, added);
  change(keys, false);
  for (const { cells } of sheet.rows) change(cells, "");
  sheet.keys = [...keys.keys()].filter((column) => keys[column]);
}

export const insertColumn = (sheet, at) => spliceColumns(sheet, (list, blank) => list.splice(at, 0, blank));
export const removeColumn = (sheet, at) => spliceColumns(sheet, (list) => list.splice(at, 1));
export const moveColumn = (sheet, from, to) => spliceColumns(sheet, (list) => swap(list, from, to));

// cellsIn reads what a spreadsheet copies: tabs between cells, and quotation marks round one that has several lines.
export function cellsIn(text) {
  const rows = [[]];
  const cell = /(?:"((?:[^"]|"")*)"(?=\t|\n|$)|([^\t\n]*))(\t|\n|$)/y;
  const lines = text.replace(/\r\n?/g, "\n");
  while (cell.lastIndex < lines.length) {
    const [, quoted, bare, end] = cell.exec(lines);
    // A line of a list may well be a quotation, whose marks are its own.
    const isWrapped = quoted !== undefined && /[\t\n"]/.test(quoted);
    rows.at(-1).push((isWrapped ? quoted.replaceAll('""', '"') : bare ?? `"${quoted}"`).trim());
    if (end === "\n") rows.push([]);
  }
  return rows.filter((cells) => cells.some((words) => words));
}

const marker = /^(?:[-*•–]|\d+[.):])\s+/;

// pasteList fills the entries from a cell on, in the order in which the table is read. It returns the last one's place.
function pasteList(sheet, [row, column], lines) {
  const entries = lines.every((line) => marker.test(line)) ? lines.map((line) => line.replace(marker, "")) : lines;
  let place = [sheet.keys.length ? Math.max(row, sheet.first) : row, column];
  if (isKey(sheet, column)) place[1] = column + 1 < sheet.columns.length ? column + 1 : 0;
  const fold = isFolded(sheet) ? sheet.keys[1] - sheet.keys[0] : Infinity;
  const after = ([r, c]) => {
    if (sheet.matrix) return c + 1 < sheet.columns.length ? [r, c + 1] : [r + 1, 1];
    return r + 1 === sheet.rows.length && c + fold < sheet.columns.length ? [sheet.first, c + fold] : [r + 1, c];
  };
  entries.forEach((entry, i) => {
    if (i > 0) place = after(place);
    if (place[0] === sheet.rows.length) insertRow(sheet, place[0]);
    sheet.rows[place[0]].cells[place[1]] = entry;
  });
  return place;
}

const same = (a = "", b = "") => a.toLowerCase() === b.toLowerCase();

// hasKeysOf reports whether some rows open with a sheet's own keys, or with rolls that rise from its first.
function hasKeysOf(sheet, rows) {
  const [keys, own] = [rows, body(sheet).map(({ cells }) => cells)].map((all) => all.map(([key]) => key));
  const isRising = keys.every((key, i) => (i ? firstRollOf(key) > firstRollOf(keys[i - 1]) : firstRollOf(key) === firstRollOf(own[0])));
  return keys.length > 1 && (isRising || keys.every((key, i) => same(key, own[i])));
}

// cornerFor is where a range starts that is pasted at a place. Headings and keys that were copied along go over the table's own.
function cornerFor(sheet, [row, column], range) {
  const isAtTop = sheet.first > 0 && row === 1;
  if (isAtTop && column <= 1 && isKey(sheet, 0) && hasOwnColumns(sheet)) {
    if (hasKeysOf(sheet, range)) return [1, 0];
    if (hasKeysOf(sheet, range.slice(1))) return [0, 0];
  }
  return [isAtTop && range[0][0] && same(range[0][0], sheet.rows[0].cells[column]) ? 0 : row, column];
}

// dropCovered takes out the unwritten rows, below some row, whose rolls the bands down to that one have taken.
function dropCovered(sheet, row) {
  const lastRoll = Number(sheet.rows[row].cells[0].match(/\d+$/)?.[0]);
  const isCovered = ({ cells: [key, ...entries] }) => firstRollOf(key) <= lastRoll && entries.every((words) => !words || words === unwritten);
  sheet.rows = sheet.rows.filter((other, i) => i <= row || !isCovered(other));
}

// pasteRange fills down and across. It returns the last cell's place.
function pasteRange(sheet, place, range) {
  const [row, column] = cornerFor(sheet, place, range);
  const width = Math.max(...range.map((cells) => cells.length));
  while (hasOwnColumns(sheet) && sheet.columns.length < column + width) insertColumn(sheet, sheet.columns.length);
  while (sheet.rows.length < row + range.length) insertRow(sheet, sheet.rows.length);
  const last = sheet.columns.length - 1;
  range.forEach((cells, i) => {
    // A table that can have no more columns takes the rest in its last, so that no word is lost.
    const fitted = [...cells.slice(0, last - column), cells.slice(last - column).filter((words) => words).join(" ")];
    for (let j = 0; j < width && column + j <= last; j++) sheet.rows[row + i].cells[column + j] = fitted[j] ?? "";
  });
  if (column === 0 && isKey(sheet, 0)) dropCovered(sheet, row + range.length - 1);
  return [row + range.length - 1, Math.min(column + width - 1, last)];
}

export const paste = (sheet, place, range) => (range.every((cells) => cells.length === 1) ? pasteList(sheet, place, range.flat()) : pasteRange(sheet, place, range));
