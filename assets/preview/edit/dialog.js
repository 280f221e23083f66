// A dialog with a form, which stays open with the reason if what it asks for is refused.

import { button, make, setText } from "../dom.js";

// newDialog adds one to the page, with some fields, and a verb for the button that submits them.
export function newDialog(id, title, verb, ...fields) {
  const close = () => dialog.close();
  const refusal = make("p", "refusal");
  refusal.setAttribute("role", "alert");
  const dialog = Object.assign(make("dialog", "slip", make("form", "",
    make("div", "head", make("h2", "", title), Object.assign(button("close", close, "×"), { ariaLabel: "Close" })),
    make("div", "body", ...fields), refusal,
    make("div", "foot", button("plain cancel", close, "Cancel"), make("button", "primary", verb)))), { id, ariaLabel: title });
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
    }
    go.ariaBusy = null;
  };
  dialog.showModal();
  return new Promise((closed) => dialog.addEventListener("close", () => closed(result), { once: true }));
}
