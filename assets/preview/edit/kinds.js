// What the kinds of block are called, and which of them are text.
import { baseName } from "../dom.js";

// textKinds are those that a block of text can be turned into.
export const textKinds = [
  { title: "Paragraph", kind: "paragraph", level: 0 },
  { title: "Title", kind: "heading", level: 1 },
  { title: "Heading", kind: "heading", level: 2 },
  { title: "Small heading", kind: "heading", level: 3 },
  { title: "Bulleted list", kind: "bullet", level: 0 },
  { title: "Numbered list", kind: "number", level: 0 },
  { title: "Tick boxes", kind: "tick", level: 0 },
  { title: "Note to self", kind: "comment", level: 0 },
];

const otherTitles = {
  settings: "This chapter", box: "Box", picture: "Picture", card: "Card", embed: "Table", grid: "Table", rule: "Dividing line", source: "As it is written",
};

// commandTitles go by a command's first word.
const commandTitles = {
  page: "Page break", contents: "Table of contents", index: "Index", fill: "Space that pushes what follows down", colophon: "Author, rights and edition",
  lines: "Lines to write on", columns: "Columns start", column: "Next column", end: "Columns end", table: "Form of the next table",
};

export const isItem = ({ kind }) => kind === "bullet" || kind === "number" || kind === "tick";
export const isFigure = ({ kind }) => kind === "picture" || kind === "card" || kind === "embed";
export const isText = ({ kind }) => textKinds.some((text) => text.kind === kind);

// textKindOf gives the deepest heading's for any that is deeper.
export const textKindOf = ({ kind, level }) => textKinds.findLast((text) => text.kind === kind && text.level <= (level ?? 0));

export function titleOf(block) {
  if (block.kind === "command") return commandTitles[block.name.split(" ")[0]] ?? block.name;
  return textKindOf(block)?.title ?? otherTitles[block.kind];
}

// describe tells all that a block is, apart from its words.
export function describe(block) {
  const { kind, name, label, inBox, placing = {} } = block;
  const { description, place, width, clean, behind } = placing;
  const details = [
    inBox && "in a box", kind !== "command" && name && baseName(name), label,
    description && `“${description}”`, place, width && `${width} mm`, clean && "cleaned", behind && "behind the text",
  ];
  return [titleOf(block), ...details.filter((detail) => detail)].join(" · ");
}

// starts are what a writer types, or a pasted line has, at the start of another kind of block.
const starts = [
  // A line such as "# of players" is no title.
  [/^(?!# \p{Ll})(#{1,6})\s+/u, ([, marks]) => ({ kind: "heading", level: marks.length })],
  [/^(?:(?:[-*] )?\[ ?\]|☐)\s+/, () => ({ kind: "tick" })],
  [/^[-*•·●\uf0b7]\s+/, () => ({ kind: "bullet" })],
  // Word processors give inner items other bullets, one of which is a letter.
  [/^(?:o\t|[◦○▪■\uf0a7])\s*/, () => ({ kind: "bullet", level: 1 })],
  [/^1[.)]\s+/, () => ({ kind: "number" })],
];

// startedBy returns the block that some words begin, with the rest of them as its own, or null. In a numbered list, any number will do.
export function startedBy(words, above) {
  const counted = above?.kind === "number" ? words.replace(/^\d+(?=[.)]\s)/, "1") : words;
  for (const [pattern, blockOf] of starts) {
    const found = pattern.exec(counted);
    if (found) return { ...blockOf(found), words: counted.slice(found[0].length) };
  }
  return null;
}
