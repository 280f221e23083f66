// The controls of a card set's design. Each is made once and then shown newer fields, so that it keeps its focus and its typing.

import { button, icon, make, setText } from "../dom.js";
import { choosePictures } from "./upload.js";

// ownColour is the entry of a list of colours that stands for the picker's.
const ownColour = "#";

// offer fills a list, unless it has those entries already.
export function offer(select, options) {
  const wanted = JSON.stringify(options);
  if (select.offered === wanted) return;
  select.offered = wanted;
  select.replaceChildren(...options.map(({ value, label }) => new Option(label, value)));
}

// Each maker is given what to call as a value is being chosen and once it is, and returns an element and what shows a field in it.
const makers = {
  words: (handlers) => typed(Object.assign(make("textarea"), { rows: 2 }), handlers),
  line: (handlers) => typed(Object.assign(make("input"), { type: "text", autocomplete: "off" }), handlers),

  choice({ commit }) {
    const select = Object.assign(make("select"), { onchange: () => commit(select.value) });
    return labelled(select, select, ({ options, value }) => {
      offer(select, options);
      select.value = value;
    });
  },

  color({ attempt, commit }) {
    const picker = Object.assign(make("input"), { type: "color", oninput: () => attempt(picker.value), onchange: () => commit(picker.value) });
    const select = Object.assign(make("select"), { onchange: () => commit(select.value === ownColour ? picker.value : select.value) });
    const note = make("span", "quiet");
    return labelled(make("span", "colour", select, picker, note), select, ({ id, label, options = [], value, swatch }) => {
      offer(select, [...options.filter((option) => !option.value.startsWith("#")), { value: ownColour, label: "A colour of your own" }]);
      Object.assign(select, { value: value.startsWith("#") ? ownColour : value, hidden: !options.length });
      Object.assign(picker, { name: `${id}/picker`, value: swatch ?? "#808080", ariaLabel: `${label}: pick a colour` });
      picker.classList.toggle("unset", !swatch);
      setText(note, options.length || swatch ? "" : "Not chosen yet");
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

function labelled(content, named, show) {
  const words = make("span");
  return [make("label", "", words, content), (field) => {
    named.name = field.id;
    setText(words, field.label);
    show(field);
  }];
}

// typed keeps what is being typed, or has been refused, from being replaced by the file's value.
function typed(input, { attempt, commit }) {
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
  input.onblur = () => input.ariaInvalid || send();
  input.onkeydown = (event) => {
    if (event.key === "Enter" && !event.isComposing && (input.matches("input") || event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      send();
    } else if (event.key === "Escape" && input.matches(".unsent")) {
      event.preventDefault();
      Object.assign(input, { value: saved, ariaInvalid: null }).classList.remove("unsent");
      attempt(null);
    }
  };
  const note = make("small");
  return labelled(make("span", "", input, note), input, ({ value, hint = "" }) => {
    saved = value;
    setText(note, hint);
    if (!input.matches(".unsent") && input.value !== value) input.value = value;
  });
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
