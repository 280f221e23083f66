// Putting a link or a term among some words.

import { button, make, setText } from "../dom.js";
import { choices, optionsOf } from "./choices.js";
import { labelled } from "./controls.js";
import { askWith, newDialog } from "./dialog.js";
import { holder } from "./field.js";
import { sourceOfAll } from "./inline.js";

const named = (tag, name, properties = {}) => Object.assign(make(tag), { name, ...properties });

const target = named("select", "target", { autofocus: true });
const address = named("input", "address", { type: "text", inputMode: "url", autocomplete: "off", required: true, placeholder: "example.com" });
const words = named("input", "words", { type: "text", autocomplete: "off", placeholder: "Its title" });
const linkDialog = newDialog("link", "A link", [labelled("It leads to", target), labelled("Address", address), labelled("Its words", words),
  make("p", "quiet", "In print, a link to a chapter or a heading gives its page.")], "Insert");
const unlink = button("link", () => linkDialog.close("unlink"), "Take the link away");
linkDialog.querySelector(".foot").prepend(unlink);

// toTheWeb is the value of that choice. No chapter has such a name.
const toTheWeb = "://";

function showAddress() {
  address.parentElement.hidden = address.disabled = target.value !== toTheWeb;
  words.placeholder = address.disabled ? "Its title" : "The address";
}
target.addEventListener("change", showAddress);

function linkText() {
  const label = words.value.replace(/[[\]|]/g, " ").trim();
  if (target.value !== toTheWeb) return label ? `[[${target.value}|${label}]]` : `[[${target.value}]]`;
  const typed = address.value.trim();
  const whole = (/^(\w+:\/\/|mailto:)/.test(typed) ? typed : `https://${typed}`).replace(/[\s()]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return `[${label || typed.replace(/[[\]]/g, "")}](${whole})`;
}

// A link that is a chip has no words of its own.
const ownWords = (link) => (link.matches("a") ? sourceOfAll(link.childNodes) : "");

// askForLink makes a link of a field's selection, or changes one of its links.
export async function askForLink(field, old = null) {
  const was = old?.dataset.target ?? "";
  const isWeb = /^\w+:/.test(was);
  target.replaceChildren(...optionsOf(choices.links, isWeb ? "" : was), new Option("A page on the web", toTheWeb, false, isWeb));
  address.value = isWeb ? was : "";
  words.value = old ? ownWords(old) : field.selectedText;
  // A word that is double-clicked may come with the space after it.
  const space = !old && words.value.endsWith(" ") ? " " : "";
  unlink.hidden = !old;
  setText(linkDialog.querySelector(".primary"), old ? "Change it" : "Insert");
  linkDialog.returnValue = "";
  showAddress();
  const text = await askWith(linkDialog, linkText);
  if (linkDialog.returnValue === "unlink") field.insert(words.value || old.textContent, old);
  else if (text) field.insert(text + space, old);
  else field.focus();
}

// A link with words of its own is typed in like any others, so it takes a double click.
for (const [kind, selector] of [["click", ".block .chip[data-target]"], ["dblclick", ".block a[data-target]"]]) {
  holder.addEventListener(kind, (event) => {
    const old = event.target.closest(selector);
    if (old) askForLink(old.closest("rich-field"), old);
  });
}

const term = named("select", "term", { autofocus: true, required: true });
const termDialog = newDialog("term", "A term", [labelled("Print the words of", term),
  make("p", "quiet", "A term is stated once, in Settings. Wherever you insert it, it follows.")], "Insert");

export async function askForTerm(field) {
  term.replaceChildren(...choices.terms.map(({ name, title }) => new Option(`${name}: ${title}`, name)));
  const name = await askWith(termDialog, () => term.value);
  if (name) field.insert(`{${name}}`);
  else field.focus();
}
