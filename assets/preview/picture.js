// A face's picture. While words are typed, a small patch is laid over it at each key, and the whole is fetched in a pause.

import { later, make } from "./dom.js";

// pause is in milliseconds.
const pause = 900;

// behind maps each figure whose whole picture is out of date to what fetches it.
const behind = new Map();
const catchUp = later(pause, () => behind.forEach((fetchWhole) => fetchWhole()));

export function newPicture() {
  const picture = Object.assign(make("img"), { loading: "lazy", draggable: false });
  for (const outcome of ["load", "error"]) {
    picture.addEventListener(outcome, () => {
      const figure = picture.closest(".face");
      figure.classList.toggle("failed", outcome === "error");
      if (!behind.has(figure)) figure.querySelector(".patch")?.remove();
    });
  }
  return picture;
}

// showPicture takes addressOf, which tells where the face's picture is, or its patch over the one with a name.
export function showPicture(figure, name, addressOf) {
  const picture = figure.querySelector("img");
  const isLoaded = picture.complete && picture.naturalWidth > 0;
  const fetchWhole = () => {
    behind.delete(figure);
    // The browser goes on showing the old picture until it has the new one. One that failed is tried again.
    if (picture.dataset.name !== name || (picture.complete && !picture.naturalWidth)) picture.src = addressOf();
    else if (picture.complete) figure.querySelector(".patch")?.remove();
    picture.dataset.name = name;
  };
  if (!isLoaded || picture.dataset.name === name || !document.body.matches(".unsaved")) return fetchWhole();
  behind.set(figure, fetchWhole);
  catchUp();
  const { top, bottom } = figure.getBoundingClientRect();
  if (bottom < 0 || top > innerHeight || figure.querySelector(".patch")?.dataset.name === name) return;
  const patch = figure.querySelector(".patch") ?? Object.assign(make("img", "patch"), { alt: "", draggable: false });
  if (!patch.isConnected) picture.after(patch);
  patch.dataset.name = name;
  patch.src = addressOf(picture.dataset.name);
}
