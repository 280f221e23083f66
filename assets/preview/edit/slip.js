// What the card controls ask with: dialogs that are made in script, and the browser's own for choosing pictures.

import { button, make } from "../dom.js";

export const closeButton = (close) => Object.assign(button("close", close, "×"), { ariaLabel: "Close" });

// newDialog has the parts that askWith needs. With no verb, it has no foot.
export function newDialog(id, title, children, verb = "") {
  const dialog = Object.assign(make("dialog", "slip"), { id });
  const close = () => dialog.close();
  dialog.setAttribute("aria-labelledby", `${id}-title`);
  dialog.append(make("form", "",
    make("div", "head", Object.assign(make("h2", "", title), { id: `${id}-title` }), closeButton(close)),
    make("div", "body", ...children),
    Object.assign(make("p", "refusal"), { role: "alert" }),
    verb && make("div", "foot", button("plain cancel", close, "Cancel"), make("button", "primary", verb))));
  return document.body.appendChild(dialog);
}

const chooser = document.body.appendChild(Object.assign(make("input"), { id: "card-picture-file", type: "file", accept: "image/*,.tif,.tiff,.svg", hidden: true }));

// choosePictures calls back with the files, unless none is chosen.
export function choosePictures(multiple, then) {
  Object.assign(chooser, { multiple, value: "", onchange: () => chooser.files.length && then([...chooser.files]) });
  chooser.click();
}
