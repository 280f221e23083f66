// The controls of a card set's design. Each is made once and then shown newer fields, so that it keeps its focus and its typing.

import { button, icon, make, offer, setText } from "../dom.js";
import { colorChooser } from "./colors.js";
import { cardNotation } from "./inline.js";
import { openMenu } from "./menu.js";
import { richField } from "./rich.js";
import { choosePictures } from "./upload.js";

// Each maker is given what to call as a value is being chosen and once it is, and returns an element and what shows a field in it.
const makers = {
  words: (handlers) => withChips(true, handlers),
  phrase: (handlers) => withChips(false, handlers),

  line(handlers) {
    const input = Object.assign(make("input"), { type: "text", autocomplete: "off" });
    const showValue = typed(input, input, handlers);
    return withLabel(input, input, ({ value }) => showValue(value));
  },

  choice({ commit }) {
    const select = Object.assign(make("select"), { onchange: () => commit(select.value) });
    return withLabel(select, select, ({ options, value }) => {
      offer(select, options);
      select.value = value;
    });
  },

  color({ attempt, commit }) {
    const chooser = colorChooser();
    const note = chooser.appendChild(make("span", "quiet"));
    chooser.picker.oninput = () => attempt(chooser.picker.value);
    chooser.onchange = () => commit(chooser.chosen());
    return withLabel(chooser, chooser.select, (field) => {
      chooser.show({ options: [], ...field });
      chooser.picker.name = `${field.id}/picker`;
      setText(note, field.options || field.swatch ? "" : "Not chosen yet");
    });
  },

  tick({ commit }) {
    const box = Object.assign(make("input"), { type: "checkbox", onchange: () => commit(box.checked ? "true" : "") });
    const words = make("span");
    return [make("label", "tick", box, words), ({ id, label, value }) => {
      Object.assign(box, { name: id, checked: !!value });
      setText(words, label);
    }];
  },

  picture: ({ commit }) => pressed(() => choosePictures(false, ([file]) => commit("", file)), icon("picture")),
  button: ({ commit }) => pressed(() => commit("")),
};

// withLabel returns what a maker does. Named is the control that takes the field's id.
function withLabel(content, named, show) {
  const words = make("span");
  return [make("label", "", words, content), (field) => {
    named.name = field.id;
    setText(words, field.label);
    show(field);
  }];
}

// withChips is a field that shows each lookup by its name, and has a menu of others to put in.
function withChips(hasLines, handlers) {
  const input = Object.assign(richField("", ""), { ariaMultiLine: hasLines });
  const label = make("span");
  let offered = [];
  const commands = () => offered.map(({ source, entry }) => ({ name: source, label: entry, run: () => input.insert(source) }));
  const opener = Object.assign(button("link", () => openMenu(opener, commands(), input), icon("plus"), "Insert"), {
    ariaHasPopup: "menu", ariaExpanded: false, title: "A column, a term or a fact about the card (Alt+Enter)",
    // The field keeps the focus, so that what is typed and what is inserted are saved as one step.
    onmousedown: (event) => event.preventDefault(),
  });
  const element = make("div", "chipped", label, opener, input);
  const showValue = typed(input, element, handlers);
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !event.altKey) return;
    event.preventDefault();
    opener.click();
  });
  return [element, ({ id, label: words, value, chips = [] }) => {
    offered = chips.filter(({ entry }) => entry);
    opener.hidden = !offered.length;
    opener.name = `${id}/insert`;
    setText(label, words);
    Object.assign(input, { ariaLabel: words, notation: cardNotation(chips) }).setAttribute("name", id);
    showValue(value);
  }];
}

// typed saves an input's words when the focus leaves the element around it. It returns what shows the file's value there,
// which never replaces one that is being typed or has been refused.
function typed(input, around, { attempt, commit }) {
  let saved = "";
  input.oninput = () => {
    input.classList.add("unsent");
    input.ariaInvalid = null;
    attempt(input.value);
  };
  async function send() {
    const { value } = input;
    if (!input.matches(".unsent") || input.sent === value) return;
    input.sent = value;
    input.ariaInvalid = await commit(value) ? null : "true";
    if (input.value === value && !input.ariaInvalid) input.classList.remove("unsent");
    input.sent = null;
  }
  // A value that was refused may clash with another program's, so leaving the field does not send it again.
  around.addEventListener("focusout", ({ relatedTarget }) => input.ariaInvalid || around.contains(relatedTarget) || send());
  input.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing && !event.altKey && (input.ariaMultiLine !== "true" || event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      send();
    } else if (event.key === "Escape" && input.matches(".unsent")) {
      event.preventDefault();
      Object.assign(input, { value: saved, ariaInvalid: null }).classList.remove("unsent");
      attempt(null);
    }
  };
  return (value) => {
    saved = value;
    if (!input.matches(".unsent") && input.value !== value) input.value = value;
  };
}

function pressed(action, picture) {
  const words = make("span");
  const element = button("plain", action, picture, words);
  return [element, ({ id, label }) => {
    element.name = id;
    setText(words, label);
  }];
}

// newControl returns an element with a method show(field). Commit gives whether the value was taken, and attempt(null) withdraws one.
export function newControl(control, handlers) {
  const [element, show] = makers[control](handlers);
  element.classList.add(`is-${control}`);
  return Object.assign(element, { show });
}
