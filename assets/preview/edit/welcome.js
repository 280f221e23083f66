// The page for a folder with no project: it offers the templates, and the designer's own file.

import { byId, capitalised, make, setText } from "../dom.js";
import { act, get } from "../server.js";
import { base64, pictureOf } from "./upload.js";

const form = byId("start");
const [ownChoice, chooser] = [byId("own"), byId("own-file")];
const showRefusal = ({ message }) => setText(form.querySelector(".refusal"), message);
// ownFile is the document or spreadsheet that was last chosen or dropped.
let ownFile = null;

function sample(template) {
  const holder = make("span", "sample");
  // A choice does without its pictures if they cannot be had.
  act("sample", { template }).then((drawn) => holder.append(...drawn.map(pictureOf)), () => {});
  return holder;
}

function choice({ name, title, summary }, index) {
  const radio = Object.assign(make("input"), { type: "radio", name: "template", value: name, checked: index === 0 });
  return make("label", "", sample(name), make("span", "name", radio, make("strong", "", title)), make("span", "quiet", `${capitalised(summary)}.`));
}

async function offer() {
  const [templates, { editing }] = await Promise.all([act("templates"), get("about")]);
  byId("templates").replaceChildren(...templates.map(choice), ownChoice.closest("label"));
  setText(byId("folder"), `Its files will be in ${editing}`);
  showRefusal({ message: "" });
  form.querySelector("input").focus();
}

function takeOwn(file) {
  if (!file) return;
  ownFile = file;
  ownChoice.checked = true;
  setText(byId("own-name"), file.name);
  showRefusal({ message: "" });
}

async function start() {
  const request = Object.fromEntries(new FormData(form));
  if (ownChoice.checked) Object.assign(request, { name: ownFile.name, data: await base64(ownFile) });
  await act("start", request);
  location.reload();
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  if (ownChoice.checked && !ownFile) chooser.click();
  else start().catch(showRefusal);
});
byId("own-name").addEventListener("click", () => chooser.click());
chooser.addEventListener("change", () => takeOwn(chooser.files[0]));
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  takeOwn(event.dataTransfer.files[0]);
});
addEventListener("hashchange", () => offer().catch(showRefusal));
offer().catch(showRefusal);
