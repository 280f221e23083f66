// Files between the page and zinedeck: one that the designer has dropped or chosen, and a picture that has been drawn.

import { make } from "../dom.js";

export const pictureOf = (svg) => Object.assign(make("img"), { alt: "", src: URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })) });

export const base64 = (file) => new Promise((read, failed) => {
  const reader = Object.assign(new FileReader(), {
    onload: () => read(reader.result.slice(reader.result.indexOf(",") + 1)),
    onerror: () => failed({ message: `${file.name} cannot be read.` }),
  });
  reader.readAsDataURL(file);
});

const largestPicture = 64 << 20;

// uploadOf throws a refusal for a picture that is too large.
export async function uploadOf(picture) {
  if (picture.size > largestPicture) throw { message: `${picture.name} is over ${largestPicture >> 20} MB. Make it smaller, or put it in the art folder yourself.` };
  return { name: picture.name, data: await base64(picture) };
}

// A system may not know that all of these are pictures.
const pictureExtensions = ["png", "apng", "jpg", "jpeg", "jpe", "jfif", "jif", "svg", "webp", "gif", "tif", "tiff", "bmp", "dib"];
export const isPicture = ({ name }) => pictureExtensions.includes(name.split(".").at(-1).toLowerCase());

const chooser = document.body.appendChild(Object.assign(make("input"), { id: "chosen-files", type: "file", hidden: true }));

// chooseFiles calls back with the files, unless none is chosen.
export function chooseFiles({ accept = "", multiple = false }, then) {
  Object.assign(chooser, { accept, multiple, value: "", onchange: () => chooser.files.length && then([...chooser.files]) });
  chooser.click();
}

const anyPicture = ["image/*", ...pictureExtensions.map((extension) => `.${extension}`)].join();
export const choosePictures = (multiple, then) => chooseFiles({ accept: anyPicture, multiple }, then);
