// The desk: an element for each face, kept from state to state, and their size.

import { button, byId, icon, make, narrow, setChildren, setText, setVariables } from "./dom.js";
import { extras } from "./events.js";
import { newPicture, showPicture } from "./picture.js";

export const desk = byId("desk");

// Pixels to a point: the least at which facing pages can be read, and a card's usual size.
const leastFacing = 0.9;
const cardScale = 1.5;
// In pixels: the width of a page in the plan, and what a page needs above it and for its caption.
const thumbnailWidth = 98;
const pageSurround = 50;

// A row of pages is what lies open at once, or the two sides of a loose leaf. A cover ends a row of its own.
const openings = {
  saddle: { across: 2, hasCover: true },
  sheets: { across: 2, hasCover: false },
  "tri-fold": { across: 3, hasCover: true },
};

const groups = new Map();
const figures = new Map();
let view = "";
let zoom = 1;
// lastOrder spells out the faces and headings of the last state that came while typing.
let lastOrder = "";

// The browser watches each picture that waits to be loaded, at every frame. So a group far from sight is given none.
const nearness = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    target.classList.toggle("far", !isIntersecting);
    if (isIntersecting) for (const figure of target.querySelectorAll(".face")) figure.showPicture();
  }
}, { root: desk, rootMargin: "200% 0px" });

// nearFigures includes all that are in sight.
export const nearFigures = () => [...desk.querySelectorAll(".group:not(.far) .face")];
export const allFigures = () => [...desk.querySelectorAll(".face")];
export const opening = () => openings[desk.dataset.binding ?? "saddle"];
export const figureOf = (id) => figures.get(id);

// showFaces takes addressOf, which tells where a face's picture is, and download, for a group of sheets.
export function showFaces(state, viewName, { whenEmpty, addressOf, download }) {
  view = viewName;
  desk.dataset.binding = state.binding || "saddle";
  const starts = new Map(view === "plan" ? state.budget?.sections.map((section, index) => [`zine/${section.first}`, { ...section, index }]) : []);
  // A key changes few faces of a long book. Other states also try again the pictures that failed.
  const isTyping = document.body.matches(".unsaved") && view !== "plan";
  if (!isTyping) lastOrder = "";
  else if (refillInPlace(state.groups ?? [], addressOf)) return;
  const sections = (state.groups ?? []).map((group) => {
    const section = groupFor(group, download);
    setChildren(section.lastElementChild, group.faces.map((face) => {
      const figure = figures.get(face.id) ?? newFigure(face.id);
      if (figure.face !== face || !isTyping) {
        fill(figure, face, starts.get(face.id), addressOf);
        if (!section.matches(".far")) figure.showPicture();
      }
      return figure;
    }));
    return section;
  });
  const shelf = view === "plan" && extras.shelf();
  setChildren(desk, [...(sections.length ? sections : [make("p", "empty", whenEmpty)]), ...(shelf ? [shelf] : [])]);
  for (const section of groups.values()) if (!section.isConnected) nearness.unobserve(section);
  for (const known of [groups, figures]) {
    for (const [id, element] of known) if (!element.isConnected) known.delete(id);
  }
  desk.classList.toggle("zine", view === "pages" || view === "plan");
  desk.classList.toggle("plan", view === "plan");
  desk.classList.toggle("cards", view === "cards");
  fit();
}

// refillInPlace is showFaces for a state in which no face has come, gone or changed its size. It reports whether this is one.
function refillInPlace(shown, addressOf) {
  const faces = shown.flatMap((group) => group.faces);
  const changed = faces.filter((face) => figures.get(face.id)?.face !== face);
  const isInPlace = ({ id, width, height }) => figures.get(id)?.face.width === width && figures.get(id).face.height === height;
  const order = faces.map(({ id }) => id).join() + shown.map(({ title, note }) => title + note);
  const isSame = order === lastOrder && faces.length === figures.size && changed.every(isInPlace);
  lastOrder = order;
  if (!isSame) return false;
  for (const face of changed) {
    const figure = figures.get(face.id);
    fill(figure, face, null, addressOf);
    if (!figure.closest(".far")) figure.showPicture();
  }
  return true;
}

function groupFor({ id, title, note, output }, download) {
  if (!groups.has(id)) {
    const fetcher = output && button("plain", ({ currentTarget }) => download(output, currentTarget), icon("download"), output);
    groups.set(id, make("section", "group far", make("div", "", make("h2"), make("p"), fetcher), make("div", "faces")));
    nearness.observe(groups.get(id));
  }
  const section = groups.get(id);
  section.firstElementChild.hidden = !title;
  setText(section.querySelector("h2"), title);
  setText(section.querySelector("p"), note);
  return section;
}

function newFigure(id) {
  const figure = make("figure", "face",
    make("div", "paper", newPicture(), make("div", "marks")),
    make("figcaption", "", make("span", "label"), make("span", "section"), make("span", "excess")));
  figure.dataset.id = id;
  figure.tabIndex = -1;
  figures.set(id, figure);
  return figure;
}

// fill takes the section that starts on a page of the plan, if one does.
function fill(figure, face, section, addressOf) {
  figure.showPicture = () => showPicture(figure, face.picture, (over) => addressOf(face, over));
  figure.face = face;
  figure.querySelector("img").alt = figure.ariaLabel = face.name;
  figure.classList.toggle("over", face.over !== "");
  setVariables(figure, { width: face.width, height: face.height, bleed: face.bleed, safe: face.safe });
  setText(figure.querySelector(".label"), face.label);
  setText(figure.querySelector(".section"), section?.title ?? "");
  showTool(figure, section);
  setText(figure.querySelector(".excess"), face.over);
}

// showTool leaves a button that is right alone, since it may have the focus.
function showTool(figure, section) {
  const wanted = section ? `${section.index} ${section.title}` : "";
  if ((figure.dataset.starts ?? "") === wanted) return;
  figure.dataset.starts = wanted;
  figure.querySelector(":scope > .tool")?.remove();
  const tool = section && extras.page(section, section.index);
  if (tool) figure.append(tool);
}

// fit sizes each group's faces for the window, then by the zoom.
export function fit(factor = zoom) {
  zoom = factor;
  const style = getComputedStyle(desk);
  const gap = parseFloat(style.getPropertyValue("--gap"));
  const room = Math.max(desk.clientWidth - 2 * parseFloat(style.paddingLeft) - 1, 100);
  // In a narrow window a page fills the width, or it would shrink away above the editor or a keyboard.
  const tall = Math.max(desk.offsetHeight - pageSurround, narrow.matches ? 640 : 240);
  const abreast = opening().across;
  const parting = opening().hasCover ? 0 : gap;
  let single = false;
  for (const section of groups.values()) {
    const { width, height } = section.querySelector(".face").face;
    // across gives the scale at which a whole number of faces fill a row, near a wanted scale.
    const across = (wanted) => {
      const many = Math.max(Math.round((room + gap) / (width * wanted + gap)), 1);
      return Math.min((room - (many - 1) * gap) / many / width, wanted * 1.3);
    };
    let scale;
    if (view === "plan") {
      const spreads = Math.max(Math.round(room / (abreast * thumbnailWidth * zoom + gap)), zoom > 1 ? 1 : 2);
      setVariables(section, { spreads });
      scale = (room / spreads - gap) / abreast / width;
    } else if (view === "pages") {
      single = room / abreast / width < Math.min(leastFacing, tall / height);
      scale = zoom * Math.min((single ? room : (room - parting) / abreast) / width, tall / height);
    } else {
      scale = zoom * Math.min(across(view === "cards" ? cardScale : Math.min(tall / Math.max(width, height), 0.85)), tall / height);
    }
    setVariables(section, { point: `${scale}px` });
  }
  desk.classList.toggle("single", single);
}

// mark draws boxes of one kind on a face, in place of its others of that kind. They are x, y, width and height in points.
export function mark(figure, kind, boxes) {
  const layer = figure.querySelector(".marks");
  const { width, height } = figure.face;
  for (const old of layer.querySelectorAll(`.${kind}`)) old.remove();
  for (const [x, y, w, h] of boxes) {
    const box = layer.appendChild(make("i", kind));
    Object.assign(box.style, { left: `${100 * x / width}%`, top: `${100 * y / height}%`, width: `${100 * w / width}%`, height: `${100 * h / height}%` });
  }
}

export function unmark(kind) {
  for (const box of desk.querySelectorAll(`.marks .${kind}`)) box.remove();
}

// around is the one box around some others.
export function around(boxes) {
  const [left, top] = [0, 1].map((axis) => Math.min(...boxes.map((box) => box[axis])));
  const [right, bottom] = [0, 1].map((axis) => Math.max(...boxes.map((box) => box[axis] + box[axis + 2])));
  return [left, top, right - left, bottom - top];
}
