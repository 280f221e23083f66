// One side's words in a clash, with what differs marked.

import { make } from "../dom.js";

export const marked = (spans) => spans.map(({ text, differs }) => (differs ? make("mark", "", text) : text));

// cellTexts gives each cell's words without their marks.
export const cellTexts = (cells) => cells.map((spans) => spans.map(({ text }) => text).join(""));

// wording shows a row as its cells, each beside its label, and anything else as one text.
export function wording({ subject, labels }, cells) {
  if (subject !== "row") return make("span", "wording", ...cells.flatMap(marked));
  const pairs = cells.flatMap((spans, i) => [make("span", "quiet", labels?.[i]), make("span", "", ...marked(spans))]);
  return make("span", "wording row", ...pairs);
}

// subjectOf names what a clash is about.
export function subjectOf({ subject, key, base, mine, theirs }) {
  const longest = 60;
  const [first] = base ?? cellTexts(mine ?? theirs);
  const [line] = first.split("\n");
  const opening = line.length > longest ? `${line.slice(0, longest).replace(/\s+\S*$/, "")}…` : line;
  if (subject === "file") return "The whole file";
  if (subject === "row") return opening ? `Row ${opening}` : "A row";
  if (subject === "setting") return key ? `The setting “${key}”` : "Some settings";
  return base ? `It was “${opening}”` : "New words";
}
