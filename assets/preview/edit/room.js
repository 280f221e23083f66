// The line in the editor's head that tells how full the chapter is, and how many more words it can take.

import { byId, count, later, make } from "../dom.js";
import { get } from "../server.js";
import { sectionOf } from "./contents.js";

// lull, in milliseconds, lets a typist's page be drawn before its words are counted.
const lull = 120;

// known is the last room that was found in the file that is open. It stays in sight while the next is on its way.
let known = { file: "", words: "" };
// Counting takes a while in a long chapter, so there is one request at a time.
let isCounting = false;
let isWaiting = false;

function inWords({ words, over }) {
  if (over !== null) return `${count(over, "word")} over`;
  if (words === null) return "";
  return words > 0 ? `room for ${count(words, "word")}` : "full";
}

// show reports whether the chapter has a budget.
function show() {
  const line = byId("editor-budget");
  const { used, budget, pages } = sectionOf(known.file) ?? {};
  const pagesUsed = budget && `${used.toFixed(1)} of ${count(budget, "page")}`;
  line.classList.toggle("over", pages > budget);
  // The line may break only between its halves.
  const halves = known.words ? [make("span", "", `${pagesUsed},`), " ", make("span", "", known.words)] : [pagesUsed];
  line.replaceChildren(...(budget ? halves : []));
  return !!budget;
}

const countSoon = later(lull, async () => {
  isWaiting = isCounting;
  if (isCounting) return;
  isCounting = true;
  const { file } = known;
  const room = await get("room", { file }).catch(() => null);
  isCounting = false;
  if (room && known.file === file) known = { file, words: inWords(room) };
  show();
  if (isWaiting) countSoon();
});

// showRoom tells of the chapter in a file: its pages at once, and its words when they have been counted.
export function showRoom(file) {
  if (known.file !== file) known = { file, words: "" };
  if (show()) countSoon();
}
