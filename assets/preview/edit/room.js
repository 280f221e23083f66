// The line in the editor's head that tells how full the chapter is, and how many more words it can take.

import { byId, count, setText } from "../dom.js";
import { get } from "../server.js";
import { shownState } from "../views.js";

// Counting takes a while in a long chapter, so there is one request at a time. waiting is the file to ask about next.
let isCounting = false;
let waiting = null;

// known is the last room that was found. It stays in sight while the next is on its way.
let known = { file: "", words: "" };

function inWords({ words, over }) {
  if (over !== null) return `${count(over, "word")} over`;
  if (words === null) return "";
  return words > 0 ? `room for ${count(words, "word")}` : "full";
}

// showRoom tells of the chapter in a file: its pages at once, and its words when they have been counted.
export async function showRoom(file) {
  const line = byId("editor-budget");
  const { used, budget, pages } = shownState()?.budget?.sections.find((section) => section.file === file) ?? {};
  const show = () => {
    const parts = budget ? [`${used.toFixed(1)} of ${count(budget, "page")}`, known.words] : [];
    setText(line, parts.filter(Boolean).join(", "));
  };
  if (known.file !== file) known = { file, words: "" };
  line.classList.toggle("over", pages > budget);
  show();
  if (!budget) return;
  if (isCounting) {
    waiting = file;
    return;
  }
  isCounting = true;
  const room = await get("room", { file }).catch(() => null);
  isCounting = false;
  if (room && known.file === file) known = { file, words: inWords(room) };
  const next = waiting;
  waiting = null;
  if (next) showRoom(next);
  else if (known.file === file) show();
}
