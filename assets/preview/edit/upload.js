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
