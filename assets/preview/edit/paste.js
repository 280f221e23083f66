// Pasting several paragraphs, or words with their formatting, among a chapter's blocks.

import { act } from "../server.js";
import { indexOf, newRow, reshape } from "./blocks.js";
import { holder } from "./field.js";
import { startedBy } from "./kinds.js";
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
    else if (blocks[0].kind === "paragraph" || !before) block.words = before + pasted.shift().words;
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
  const blocks = formatted || blocksIn(field.notation.pasted(text));
  if (!field.isConnected) return;
  // A few words keep the spaces at their ends.
  if (blocks.length > 1 || blocks[0].kind !== "paragraph") putIn(field, blocks);
  else field.insert(text.replace(/\S(?:.*\S)?/s, () => blocks[0].words).replaceAll(/^\n+|\n+$/g, ""));
}, { capture: true });
