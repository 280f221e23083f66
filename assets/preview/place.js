// The reader's place on the desk: keeping it while the faces change, and moving it.

import { allFigures, desk, figureOf, fit, opening } from "./desk.js";

// current is the face that was last gone to or clicked.
let current = null;

export function choose(figure) {
  current = figure;
}

export function isInSight(element) {
  const box = element.getBoundingClientRect();
  const sight = desk.getBoundingClientRect();
  return Math.min(box.bottom, sight.bottom) - Math.max(box.top, sight.top) > Math.min(box.height, sight.height) / 3;
}

// figureInHand is the current face, or if the reader has scrolled away, the first that is mostly in sight.
export function figureInHand() {
  if (current?.isConnected && isInSight(current)) return current;
  const top = desk.getBoundingClientRect().top;
  const all = allFigures();
  return all.find((figure) => {
    const box = figure.getBoundingClientRect();
    return box.top + box.height / 2 > top;
  }) ?? all.at(-1);
}

// placeNow is the scroll position in terms that outlast a change of size or of page
// numbers: a face, what is printed on it, and the share of it that is above the desk.
export function placeNow() {
  const figure = desk.scrollTop > 0 && figureInHand();
  if (!figure) return null;
  const box = figure.getBoundingClientRect();
  return { id: figure.dataset.id, landmarks: figure.face.landmarks, share: (desk.getBoundingClientRect().top - box.top) / box.height };
}

// find prefers the page that now prints the most of what a place's page did.
function find({ id, landmarks }) {
  const wanted = new Set(landmarks);
  const shared = (figure) => new Set(figure?.face.landmarks?.filter((landmark) => wanted.has(landmark))).size;
  const same = figureOf(id);
  if (2 * shared(same) >= wanted.size) return same;
  return allFigures().reduce((best, figure) => (shared(figure) > shared(best) ? figure : best), same);
}

export function returnTo(place) {
  const figure = place && find(place);
  if (!figure) return desk.scrollTo(desk.scrollLeft, 0);
  if (current?.dataset.id === place.id) choose(figure);
  const box = figure.getBoundingClientRect();
  const by = box.top + place.share * box.height - desk.getBoundingClientRect().top;
  if (Math.abs(by) >= 1) desk.scrollTop = Math.round(desk.scrollTop + by);
}

// A resize has already moved the faces when it is reported, so the place is noted beforehand.
let lastPlace = null;
export const notePlace = () => (lastPlace = placeNow());
desk.addEventListener("scroll", notePlace, { passive: true });
new ResizeObserver(() => {
  fit();
  returnTo(lastPlace);
}).observe(desk, { box: "border-box" });

// setZoom closes in on the chosen words, or else on the face in hand.
export function setZoom(factor) {
  const [place, figure] = [placeNow(), figureInHand()];
  fit(factor);
  if (!figure) return;
  choose(figure);
  returnTo(place);
  const [box, sight] = [figure, desk].map((element) => element.getBoundingClientRect());
  desk.scrollLeft += box.left + box.width / 2 - sight.left - desk.clientWidth / 2;
  if (factor === 1 && desk.matches(".zine:not(.plan)")) reveal(figure);
  else figure.querySelector(".marks :is(.chosen, .edited)")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  notePlace();
}

// reveal scrolls to a face, and then to any marks of a kind on it. It leaves the focus where it is.
export function reveal(figure, { block = "start", kind } = {}) {
  choose(figure);
  const section = figure.closest(".group");
  if (block === "start" && figure === section.querySelector(".face")) desk.scrollTop = section.offsetTop - parseFloat(getComputedStyle(desk).paddingTop);
  figure.scrollIntoView({ block: figure === section.querySelector(".face") ? "nearest" : block, inline: "nearest" });
  if (kind) figure.querySelector(`.marks .${kind}`)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  notePlace();
}

export function goTo(figure, how) {
  if (!figure) return;
  reveal(figure, how);
  figure.focus({ preventScroll: true });
}

// step turns a whole spread if it is all in sight, and else goes to the next face.
export function step(by) {
  const all = allFigures();
  const from = figureInHand();
  let index = all.indexOf(from) + by;
  const isPages = desk.matches(".zine:not(.plan)");
  if (isPages && !desk.matches(".single") && desk.scrollWidth <= desk.clientWidth) {
    const { across, hasCover } = opening();
    const emptyPlaces = hasCover ? across - 1 : 0;
    index = across * (Math.floor((all.indexOf(from) + emptyPlaces) / across) + by) - emptyPlaces;
    if (index >= all.length) return;
  }
  goTo(all[Math.max(Math.min(index, all.length - 1), 0)], { block: isPages ? "start" : "nearest" });
}
