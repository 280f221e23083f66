// The list of the project's files, to open one whole.

import { baseName, button, byId, grouped, icon, iconButton, make, onClick } from "../dom.js";
import { tellRefusal } from "../news.js";
import { act } from "../server.js";
import { makeCards, openCardSet } from "./cards.js";
import { isLocked } from "./contents.js";
import { edit, makeWay } from "./editor.js";
import { openChapter } from "./sections.js";
import { openSettings } from "./settings.js";
import { openTable, remove } from "./shape.js";

const dialog = byId("files");
const headings = { chapter: "Chapters", table: "Tables", workbook: "Tables", cards: "Card sets", budget: "The game", settings: "The game" };

function open({ role, file }) {
  dialog.close();
  if (role === "chapter") openChapter(file);
  else if (role === "cards") openCardSet(file);
  else if (role === "settings") openSettings();
  else if (role === "budget") edit({ file }, "table");
  else openTable(file);
}

function entry(listed) {
  const { role, file, title } = listed;
  const opener = button("", () => open(listed), make("span", "", title), isLocked(listed) && icon("lock"));
  const isPart = role !== "budget" && role !== "settings";
  const isTable = role === "table" || role === "workbook";
  return make("li", "", Object.assign(opener, { title: baseName(file) + (isLocked(listed) ? ", locked" : "") }),
    isTable && iconButton("cards", `Make cards from ${title}`, () => makeCards(file)), isPart && iconButton("bin", `Remove ${title}`, () => remove(listed)));
}

export async function listFiles() {
  try {
    const groups = grouped(await act("files") ?? [], ({ role }) => headings[role]);
    byId("file-groups").replaceChildren(...[...groups].map(([heading, files]) => make("section", "", make("h3", "", heading), make("ol", "", ...files.map(entry)))));
    dialog.showModal();
    dialog.querySelector("li button")?.focus();
  } catch (refusal) {
    tellRefusal(refusal);
  }
}

dialog.addEventListener("keydown", (event) => {
  const all = [...dialog.querySelectorAll("li > :first-child")];
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  all[all.indexOf(event.target) + by]?.focus();
});

onClick(byId("quit"), () => {
  dialog.close();
  if (makeWay()) act("quit").catch(tellRefusal);
});
