// A card set's design as a form, beside its cards. Each control saves as it is used, as one step to undo.

import { button, byId, icon, make, setText } from "../dom.js";
import { desk, figureOf } from "../desk.js";
import { on } from "../events.js";
import { closers, keys, nameOf } from "../keys.js";
import { hideNews, tell, tellRefusal } from "../news.js";
import { isInSight, reveal } from "../place.js";
import { act, queue } from "../server.js";
import { shownState } from "../views.js";
import { plainly } from "../wording.js";
import { changeCards } from "./cardchange.js";
import { matchPictures } from "./cardpictures.js";
import { forgetForm, partIds, showForm } from "./designform.js";
import { edit, makeWay } from "./editor.js";
import { closeButton } from "./dialog.js";
import { choosePictures, uploadOf } from "./upload.js";

// mostProblems is as many as leave room for the controls.
const mostProblems = 2;

const title = Object.assign(make("h2"), { id: "design-title", tabIndex: -1 });
const sections = Object.assign(make("div"), { id: "design-sections" });
const refusalLine = Object.assign(make("p", "refusal"), { role: "alert" });
const problemList = Object.assign(make("ul"), { id: "design-problems", ariaLive: "polite" });
const panel = Object.assign(make("section", "",
  make("div", "head", title, closeButton(closeDesign)), sections, refusalLine, problemList,
  make("div", "foot",
    Object.assign(button("link", openAsText, "As text"), { id: "design-as-text" }),
    Object.assign(button("plain", addPictures, icon("picture"), "Add pictures"), { id: "design-pictures" }),
    Object.assign(button("primary", closeDesign, "Done"), { id: "design-done" }))), { id: "design", hidden: true });
panel.setAttribute("aria-labelledby", title.id);
byId("editor").after(panel);

// shown is the form as the server last gave it, or null while the panel is closed.
let shown = null;
// arrangement counts the times that parts have come, gone or moved. A field's id means one part only within one of those.
let arrangement = 0;
// Requests go in order, so that each starts from the text that the last one left.
const inTurn = queue();
// tried is the latest value that is still being typed or picked, or null.
let tried = null;

function show(design, hasMoved = false) {
  if (hasMoved || !shown || partIds(design).join() !== partIds(shown).join()) {
    arrangement++;
    // A refused value would stay in what is now another part's field.
    for (const field of sections.querySelectorAll("[aria-invalid]:not(:focus)")) Object.assign(field, { ariaInvalid: null }).classList.remove("unsent");
  }
  shown = design;
  panel.dataset.file = design.file;
  setText(title, `Design of ${design.title}`);
  showForm(sections, design, { attempt, commit });
}

export async function openDesign(file) {
  await inTurn(async () => {
    try {
      const design = await act("design", { file });
      const isAnother = shown?.file !== file;
      if (isAnother) forgetForm(sections);
      panel.hidden = false;
      setText(refusalLine, "");
      show(design, true);
      showProblems();
      if (isAnother) sections.scrollTop = 0;
      title.focus();
    } catch (refusal) {
      if (refusal.reason === "unreadable") await edit({ file }, "file");
      tellRefusal(refusal);
    }
  });
}

// closeDesign reports whether the panel was open.
function closeDesign() {
  if (panel.hidden) return false;
  const hadFocus = panel.contains(document.activeElement);
  // A field saves its words as it loses the focus.
  if (hadFocus) desk.focus({ preventScroll: true });
  panel.hidden = true;
  inTurn(() => {
    if (!panel.hidden) return;
    if (sections.querySelector(".unsent")) tell(`Your last change was not saved. ${refusalLine.textContent}`);
    shown = null;
    forgetForm(sections);
  });
  return true;
}

function openAsText() {
  const { file } = shown;
  closeDesign();
  inTurn(() => edit({ file }, "file"));
}

function addPictures() {
  if (makeWay()) choosePictures(true, (files) => matchPictures(shown.file, files));
}

// attempt has the cards show a value before it is saved, or with null, the saved design again.
function attempt(field, value) {
  const own = value === null ? null : { field, value };
  tried = own;
  if (!own) setText(refusalLine, "");
  inTurn(async () => {
    if (own !== tried || !shown) return;
    // Half a value is often no value, and saving will say what is wrong with a whole one.
    await (own ? act("try-design", { file: shown.file, base: shown.base, ...own }) : act("cancel")).catch(() => {});
  });
}

// commit saves a field's value, or a picture for it. It gives whether that was done.
function commit(field, value, { picture, moves = false } = {}) {
  const meantFor = arrangement;
  tried = null;
  return inTurn(async () => {
    if (!shown) return false;
    try {
      if (!makeWay()) throw { message: "Save or cancel the words that you are typing first." };
      if (meantFor !== arrangement) throw { message: "The parts had just changed, so that was not done. Try it again." };
      panel.ariaBusy = true;
      const { design } = await changeCards("set-design", { file: shown.file, base: shown.base, field, value, picture: picture && await uploadOf(picture) });
      setText(refusalLine, "");
      // Any news is of an earlier step, which its Undo would no longer take back.
      hideNews();
      show(design ?? shown, moves);
      return true;
    } catch ({ message, reason }) {
      setText(refusalLine, message);
      if (makeWay()) await act("cancel").catch(() => {});
      show((reason === "conflict" && await act("design", { file: shown.file }).catch(() => null)) || shown);
      return false;
    } finally {
      panel.ariaBusy = null;
    }
  });
}

// follow keeps the form in step with the files, unless something is being typed: that must be saved against the text that it began in.
function follow() {
  const isIdle = () => shown && !tried && !sections.querySelector(".unsent:focus");
  inTurn(async () => {
    if (!isIdle()) return;
    try {
      const design = await act("design", { file: shown.file });
      if (isIdle()) show(design, design.base !== shown.base);
    } catch ({ reason, message }) {
      if (reason === "forbidden") closeDesign();
      else setText(refusalLine, message);
    }
  });
}

// showProblems lists those of the set's file, and of the rows on its cards.
function showProblems() {
  const { groups, problems = [] } = shownState() ?? {};
  const id = groups?.find(({ file }) => file === panel.dataset.file)?.id;
  const own = problems.filter(({ file, face, code }) => file === panel.dataset.file || face.startsWith(`${id}/`) || ["card-overflow", "stand-in-color"].includes(code));
  const items = own.slice(0, mostProblems).map(({ severity, wording: [message] }) => make("li", severity, plainly(message)));
  if (items.map((item) => item.textContent).join("") !== problemList.textContent) problemList.replaceChildren(...items);
}

// showSide brings into sight a face of the side that the control in hand is for. A set's backs come after all of its fronts.
function showSide() {
  const section = document.activeElement.closest("#design [data-section]")?.dataset.section;
  const group = shownState()?.groups?.find(({ file }) => file === panel.dataset.file);
  if (!group || !["columns", "front", "back"].includes(section)) return;
  const side = `${group.id}/${section === "back" ? "back" : "front"}/`;
  const figures = group.faces.filter(({ id }) => id.startsWith(side)).map(({ id }) => figureOf(id));
  if (figures.length && !figures.some(isInSight)) reveal(figures[0]);
}
panel.addEventListener("focusin", showSide);

on("state", () => {
  if (panel.hidden) return;
  follow();
  showProblems();
  if (panel.ariaBusy || tried) showSide();
});
on("arrived", ({ view }) => view === "cards" || view === "sheets" || closeDesign());
closers.push(closeDesign);

// The page's keys leave fields alone, but one with nothing typed in it has nothing of its own to undo.
panel.addEventListener("keydown", (event) => {
  const key = nameOf(event);
  if (!["ctrl+z", "ctrl+y"].includes(key) || event.target.matches(".unsent")) return;
  event.preventDefault();
  inTurn(() => keys[key](event));
});
