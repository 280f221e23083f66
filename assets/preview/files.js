// Fetching a file to print, with the choices of paper and ink.

import { baseName, byId, capitalised, make } from "./dom.js";
import { on } from "./events.js";
import { hideNews, tell, tellRefusal } from "./news.js";
import { get, getFile } from "./server.js";
import { kept } from "./storage.js";

export const options = byId("options");

// Each purpose has its own choices, but a reprint must match what was printed at home.
const ownerOf = (purpose) => (purpose === "changes" ? "home" : purpose);
const chosen = kept.get("print-choices") ?? {};
let shownFor = "home";

// pollEvery is in milliseconds.
const pollEvery = 600;

// printOptions are those that bear on one purpose, under the names of build's flags.
export function printOptions(purpose = "home") {
  const fields = [...options.querySelectorAll(`[data-for~=${purpose}] [name]`)];
  return Object.fromEntries(fields.map((field) => [field.name, choiceIn(field, purpose)]));
}

// choiceIn passes over a choice that is no longer on offer.
function choiceIn(field, purpose) {
  const value = chosen[ownerOf(purpose)]?.[field.name];
  if (field.type === "checkbox") return !!value;
  return [...field.options].some((option) => option.value === value) ? value : "";
}

export function showOptionsFor(purpose) {
  shownFor = purpose;
  for (const label of options.children) label.hidden = !label.matches(`[data-for~=${purpose}]`);
  for (const field of options.elements) field[field.type === "checkbox" ? "checked" : "value"] = choiceIn(field, purpose);
}

let lastChoices = "";

// loadChoices fills the lists in, and returns the targets.
export async function loadChoices() {
  const choices = await get("choices");
  const { targets, vendors, paper, vendor } = choices;
  // Filling a list again would close it under the pointer.
  if (JSON.stringify(choices) === lastChoices) return targets;
  lastChoices = JSON.stringify(choices);
  const shops = (vendors ?? []).toSorted((a, b) => a.title.localeCompare(b.title));
  const set = shops.find(({ name }) => name === (vendor.toLowerCase() || "generic"));
  options.paper.options[0].text = `${paper} (as set)`;
  options.vendor.replaceChildren(
    new Option(`${set?.title ?? vendor}${vendor && " (as set)"}`, ""),
    ...shops.filter((shop) => shop !== set).map(({ name, title, summary }) => Object.assign(new Option(title, name), { title: summary })));
  showOptionsFor(shownFor);
  return targets;
}

// nameFor names a file so that it cannot pass for another kind, or for another shop's.
function nameFor(request) {
  const { target, path, vendor } = request;
  const kinds = [request["in-spite"] && "draft", (target === "reprint" || target === "press") && path && target, request["low-ink"] && "low-ink"];
  const own = path ? baseName(path) : `${[target, vendor].filter((part) => part).join("-")}.zip`;
  return [...kinds.filter((kind) => kind), own].join("-");
}

// download shows on a button that it is busy, and tells showProgress how long work is going, and then "".
export async function download(request, button, showProgress) {
  if (button.ariaBusy) return;
  button.ariaBusy = true;
  const job = crypto.randomUUID();
  const poll = setInterval(async () => {
    const line = await get("progress", { job }).catch(() => "");
    if (button.ariaBusy) showProgress(`${capitalised(line) || `Making ${nameFor(request)}`}…`);
  }, pollEvery);
  try {
    const file = await getFile("download", { ...request, job });
    const link = Object.assign(make("a"), { href: URL.createObjectURL(file), download: nameFor(request) });
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } finally {
    clearInterval(poll);
    button.ariaBusy = null;
    showProgress("");
  }
}

// plan tells what a target would make. If the project has errors that is drafts, where there can be any.
export async function plan(target, purpose) {
  const request = { target, ...printOptions(purpose) };
  const planned = await get("outputs", request);
  if (!planned.errors || purpose === "shop" || purpose === "changes") return { ...planned, request };
  request["in-spite"] = true;
  return { ...(await get("outputs", request)), request };
}

// downloadSheets fetches a file of the Sheets view.
export async function downloadSheets(name, button) {
  try {
    const { files, request } = await plan(name.startsWith("cards-") ? "cards" : "booklet", "home");
    const file = files.find(({ path }) => baseName(path) === name);
    if (!file) throw { message: "That file cannot be made until the errors are mended." };
    await download({ ...request, path: file.path }, button, (line) => (line ? tell(line) : hideNews()));
  } catch (refusal) {
    tellRefusal(refusal);
  }
}

// This listens on the way down, so that the choice is noted before anything asks for it.
options.addEventListener("change", ({ target }) => {
  (chosen[ownerOf(shownFor)] ??= {})[target.name] = target.type === "checkbox" ? target.checked : target.value;
  kept.set("print-choices", chosen);
}, { capture: true });
on("state", () => options.offsetParent && loadChoices().catch(() => {}));
showOptionsFor("home");
