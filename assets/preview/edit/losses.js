// What other files lose with a chapter, a table, a card set, a column or a row, in words.

import { grouped } from "../dom.js";

const listed = (titles) => new Intl.ListFormat("en-GB").format(titles);
const quoted = (titles) => listed(titles.map((title) => `“${title}”`));

const sentences = {
  unplaced: (titles) => `It is no longer printed in ${quoted(titles)}.`,
  unlinked: (titles) => `In ${quoted(titles)}, what links to it or looks it up becomes plain words.`,
  parts: (titles) => `The cards of ${quoted(titles)} lose the parts that show it.`,
  set: (titles) => `The cards of ${quoted(titles)} are made from it, and are removed too.`,
  flips: () => "The sample deal no longer draws from it.",
  copy: (titles) => `Its copy in the edition ${quoted(titles)} is removed too.`,
};

// lossesInWords gives a sentence for each kind of loss.
export const lossesInWords = (losses) => [...grouped(losses, ({ kind }) => kind)].map(([kind, all]) => sentences[kind](all.map(({ title }) => title)));

export const usersInWords = (losses) => quoted([...new Set(losses.filter(({ kind }) => kind !== "flips" && kind !== "copy").map(({ title }) => title))]);
