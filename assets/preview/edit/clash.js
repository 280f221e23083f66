// One side's words in a clash, shown as the editor shows them, with what differs marked.
import { make } from "../dom.js";
import { chapterNotation, closingOf, isWhole, openingOf, sourceOf } from "./inline.js";
import { describe } from "./kinds.js";

// longestOpening is the most characters by which a clash is named.
const longestOpening = 60;

export const marked = (spans) => spans.map(({ text, differs }) => (differs ? make("mark", "differs", text) : text));

export const textOf = (spans) => spans.map(({ text }) => text).join("");

// between cuts some spans down to the characters from one offset up to another.
function between(spans, from, to) {
  let start = 0;
  return spans.flatMap(({ text, differs }) => {
    const kept = text.slice(Math.max(from - start, 0), Math.max(to - start, 0));
    start += text.length;
    return kept ? [{ text: kept, differs }] : [];
  });
}

// markWithin marks what differs among an element's nodes, whose source starts at an offset in the spans.
function markWithin(element, spans, offset) {
  const differs = (from, to) => between(spans, from, to).some((span) => span.differs);
  let start = offset;
  for (const node of [...element.childNodes]) {
    const end = start + sourceOf(node).length;
    const [wordsStart, wordsEnd] = [start + openingOf(node).length, end - closingOf(node).length];
    if (node.nodeType === Node.TEXT_NODE) {
      node.replaceWith(...marked(between(spans, start, end)));
    } else if (isWhole(node) ? differs(start, end) : differs(start, wordsStart) || differs(wordsEnd, end)) {
      node.replaceWith(make("mark", "differs", node.cloneNode(true)));
    } else if (!isWhole(node)) {
      markWithin(node, spans, wordsStart);
    }
    start = end;
  }
}

function withoutMarks(spans) {
  const words = make("span", "", ...chapterNotation.nodesOf(textOf(spans)));
  markWithin(words, spans, 0);
  // A click chooses this side, and leads nowhere.
  for (const link of words.querySelectorAll("a")) link.removeAttribute("href");
  return words;
}

// labelsOf names each text of one side, unless all on both sides are paragraphs or there is nothing to name them by.
function labelsOf({ subject, labels, blocks }, side) {
  if (subject === "row") return labels ?? [];
  const isPlain = (all) => (all ?? []).every((block) => !block.inBox && block.kind === "paragraph");
  return !blocks || (isPlain(blocks.mine) && isPlain(blocks.theirs)) ? null : blocks[side].map(describe);
}

// wording shows the side "mine" or "theirs". A whole file is shown as it is written.
export function wording(clash, side) {
  const texts = clash[side].map((spans) => (clash.subject === "file" ? make("span", "", ...marked(spans)) : withoutMarks(spans)));
  const labels = labelsOf(clash, side);
  if (!labels) return make("span", "wording", ...texts);
  return make("span", "wording row", ...texts.flatMap((text, i) => [make("span", "quiet", labels[i]), text]));
}

// subjectOf names what a clash is about.
export function subjectOf({ subject, key, base, mine, theirs, blocks }) {
  const [first] = base ?? (mine ?? theirs).map(textOf);
  const line = make("span", "", ...chapterNotation.nodesOf(first.split("\n")[0])).textContent;
  const opening = line.length > longestOpening ? `${line.slice(0, longestOpening).replace(/\s+\S*$/, "")}…` : line;
  if (subject === "file") return "The whole file";
  if (subject === "row") return opening ? `Row ${opening}` : "A row";
  if (subject === "setting") return key ? `The setting “${key}”` : "Some settings";
  if (!base) return "New words";
  return opening || !blocks ? `It was “${opening}”` : describe(blocks.base[0]);
}
