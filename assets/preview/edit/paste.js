// Pasting several paragraphs, a spreadsheet's cells, or words with their formatting, among a chapter's blocks.

import { act } from "../server.js";
import { indexOf, newRow, reshape } from "./blocks.js";
import { holder } from "./field.js";
import { isText, startedBy } from "./kinds.js";
import { cellsIn } from "./sheet.js";
import { successorOf } from "./typing.js";

// blocksIn cuts plain text at each line. If it has blank lines, a line that starts nothing carries on the one above.
function blocksIn(text) {
  const isWrapped = /\n\s*\n/.test(text.trim());
  const blocks = [];
  let isOpen = false;
  for (const untrimmed of text.split("\n")) {
    const line = untrimmed.trim();
    const started = startedBy(line, blocks.findLast(({ level }) => !level));
    const isIndented = started && started.kind !== "heading" && blocks.length > 0 && /^(\t| {2})/.test(untrimmed);
    if (line && !started && isOpen) blocks.at(-1).words += ` ${line}`;
    else if (line) blocks.push({ ...started ?? { kind: "paragraph", words: line }, ...(isIndented && { level: 1 }) });
    isOpen = isWrapped && !!line && blocks.at(-1).kind !== "heading";
  }
  return blocks;
}

// isTable tells a spreadsheet's cells from a list whose bullets or numbers are followed by tabs, and from indented lines.
function isTable(rows) {
  const isEven = rows.length > 1 && rows[0].length > 1 && rows.every(({ length }) => length === rows[0].length);
  return isEven && rows.filter(([first]) => first).length > 1 && !startedBy(`${rows[0][0]}\t`);
}

// tableOf takes the first row for the head, unless that starts with a number. A paragraph follows, to go on writing in.
function tableOf(rows) {
  const line = (cells) => `| ${cells.map((words) => words.replaceAll("|", "\\|").replaceAll("\n", "<br>")).join(" | ")} |`;
  const [head, ...body] = /^\d/.test(rows[0][0]) ? [rows[0].map(() => ""), ...rows] : rows;
  return [{ kind: "grid", words: [head, head.map(() => "---"), ...body].map(line).join("\n") }, { kind: "paragraph", words: "" }];
}

function plainBlocksIn(text) {
  const cells = cellsIn(text);
  return isTable(cells) ? tableOf(cells) : blocksIn(text);
}

// putIn puts some blocks in place of a field's selection. The first joins the words before it, and the last those after.
function putIn(field, blocks) {
  const index = indexOf(field);
  const [before, after] = field.halves;
  reshape((rows) => {
    const { block } = rows[index];
    const successor = successorOf(block);
    // Plain lines that are pasted into a list are its items.
    const pasted = blocks.map((one) => ({ ...one, ...(one.kind === "paragraph" ? successor : { inBox: successor.inBox }) }));
    if (!before && block.kind === "paragraph") Object.assign(block, pasted.shift());
    else if (blocks[0].kind === "paragraph" || (!before && isText(blocks[0]))) block.words = before + pasted.shift().words;
    else block.words = before;
    rows.splice(index + 1, 0, ...pasted.map(newRow));
    const last = rows[index + pasted.length].block;
    const caret = last.words.length;
    last.words += after;
    return [index + pasted.length, caret];
  });
}

holder.addEventListener("paste", async (event) => {
  const field = document.activeElement.closest(".block > rich-field");
  const text = event.clipboardData.getData("text/plain").replace(/\r\n?/g, "\n");
  const html = event.clipboardData.getData("text/html");
  if (!field || field.readOnly || !text.trim() || (!html && !text.trim().includes("\n"))) return;
  event.preventDefault();
  const formatted = html && await act("paste", { html }).catch(() => null);
  const blocks = formatted || plainBlocksIn(field.notation.pasted(text));
  if (!field.isConnected) return;
  // A few words keep the spaces at their ends.
  if (blocks.length > 1 || blocks[0].kind !== "paragraph") putIn(field, blocks);
  else field.insert(text.replace(/\S(?:.*\S)?/s, () => blocks[0].words).replaceAll(/^\n+|\n+$/g, ""));
}, { capture: true });
