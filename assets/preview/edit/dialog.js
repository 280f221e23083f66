// A dialog with a form, which stays open with the reason if what it asks for is refused.

import { button, make, setText } from "../dom.js";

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

// askWith opens a dialog, and calls submit with its fields. It gives what submit gave, or null if it was cancelled.
export function askWith(dialog, submit) {
  const form = dialog.querySelector("form");
  const [refusal, go] = [".refusal", ".primary"].map((part) => dialog.querySelector(part));
  let result = null;
  setText(refusal, "");
  form.onsubmit = async (event) => {
    event.preventDefault();
    if (go.ariaBusy) return;
    go.ariaBusy = true;
    try {
      result = await submit(form.elements);
      dialog.close();
    } catch ({ message }) {
      setText(refusal, message);
      // The refusal takes its room from the fields.
      document.activeElement.scrollIntoView({ block: "nearest" });
    }
    go.ariaBusy = null;
  };
  dialog.showModal();
  return new Promise((closed) => dialog.addEventListener("close", () => closed(result), { once: true }));
}
