// Words that lost in a conflict. They are kept in the browser until the designer deletes them.

import { button, byId, make, onClick, setText } from "../dom.js";
import { act } from "../server.js";
import { kept } from "../storage.js";
import { subjectOf, textOf, wording } from "./clash.js";

const dialog = byId("aside");
const opener = byId("show-aside");
const refusal = dialog.querySelector(".refusal");

// Each save's losers are one record, under a key of its own, so that two tabs cannot overwrite each other's.
// A record has the title of the file, the time, the losers, and in "origin" the texts that putting one back needs.
let prefix = "";
// unstored holds, by key, the records that the browser had no room for.
const unstored = new Map();
let reopen = null;

function store(key, record) {
  unstored.delete(key);
  if (!record.losers.length) {
    kept.remove(key);
  } else if (!kept.set(key, record) && !kept.set(key, { ...record, origin: null })) {
    unstored.set(key, record);
  }
  showCount();
}

const recordAt = (key) => unstored.get(key) ?? kept.get(key);

// records gives the keys with their records, the newest first.
function records() {
  const keys = new Set([...kept.keys().filter((key) => key.startsWith(prefix)), ...unstored.keys()]);
  const all = [...keys].map((key) => [key, recordAt(key)]).filter(([, record]) => record);
  return all.sort(([, a], [, b]) => b.time - a.time);
}

function showCount() {
  const total = records().reduce((sum, [, { losers }]) => sum + losers.length, 0);
  opener.hidden = !total;
  setText(opener, `Set aside (${total})`);
}

// setAside keeps the losing side of each clash, and returns what takes them off the list again.
export function setAside({ question, typed, choices }) {
  const losers = question.clashes
    .map((clash, index) => ({ clash, index, side: { mine: "theirs", theirs: "mine" }[choices[index]] }))
    .filter(({ clash, side }) => clash[side]);
  const origin = { typed: { ...typed, answers: { version: question.version, choices } }, theirs: question.text };
  const key = `${prefix}${question.version} ${choices.map((choice) => choice[0]).join("")}`;
  const earlier = recordAt(key) ?? { losers: [] };
  store(key, { title: question.title, time: Date.now(), losers, origin });
  return () => store(key, earlier);
}

function entry(key, { title, time, origin }, { clash, index, side }) {
  const copy = async ({ target }) => {
    try {
      await navigator.clipboard.writeText(clash[side].map(textOf).join(clash.subject === "row" ? "\t" : "\n"));
      setText(target, "Copied");
    } catch {
      setText(refusal, "The browser would not copy them. Select the words, and copy them yourself.");
    }
  };
  const putBack = async () => {
    try {
      const draft = await act("put-back", { ...origin, clash: index });
      dialog.close();
      reopen(draft);
    } catch ({ message }) {
      setText(refusal, message);
    }
  };
  const remove = () => {
    const record = recordAt(key);
    if (record) store(key, { ...record, losers: record.losers.filter((loser) => loser.index !== index) });
    showList();
    dialog.querySelector(".close").focus();
  };
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return make("li", "",
    make("h3", "", `${side === "mine" ? "Mine" : "Theirs"}, in ${title}`),
    make("p", "quiet", `${subjectOf(clash)} · ${when}`),
    wording(clash, side),
    make("div", "answers", origin && button("plain", putBack, "Put back"), button("plain", copy, "Copy"), button("quiet", remove, "Delete for good")));
}

function showList() {
  const entries = records().flatMap(([key, record]) => record.losers.map((loser) => entry(key, record, loser)));
  byId("aside-list").replaceChildren(...entries);
  setText(refusal, unstored.size ? "The browser has no room to keep all of these. Copy them before you close this page." : "");
  if (!entries.length) dialog.close();
}

// startAside takes what opens the editor on words that are put back.
export function startAside(folder, openDraft) {
  prefix = `aside ${folder} `;
  reopen = openDraft;
  showCount();
  addEventListener("storage", showCount);
}

onClick(opener, () => {
  dialog.showModal();
  showList();
});
addEventListener("beforeunload", (event) => unstored.size && event.preventDefault());
