// The labelled controls of a block. Each is given what sets its value in that block.

import { make } from "../dom.js";
import { colorChooser } from "./colors.js";

export const labelled = (label, control) => make("label", "", label, control);

// setterOf is how the list of blocks learns what a control does.
const setters = new WeakMap();
export const setterOf = (control) => setters.get(control);

function input(properties, set) {
  const control = Object.assign(make("input"), { autocomplete: "off", ...properties });
  setters.set(control, (block) => set(block, control));
  return control;
}

export const textControl = (label, value, set) => labelled(label, input({ type: "text", value: value ?? "" }, (block, control) => set(block, control.value)));

// numberControl gives 0 while it is blank, and says what blank means.
export function numberControl(label, value, placeholder, set) {
  const wholeNumber = ({ valueAsNumber }) => Math.max(Math.round(valueAsNumber) || 0, 0);
  return labelled(label, input({ type: "number", min: 1, max: 2000, value: value || "", placeholder }, (block, control) => set(block, wholeNumber(control))));
}

export const tickControl = (label, isTicked, set) => make("label", "tick", input({ type: "checkbox", checked: !!isTicked }, (block, control) => set(block, control.checked)), label);

// The blank value comes first, where an object would list its numbers.
const optionsByValue = (titles, value) => Object.entries(titles).sort(([a], [b]) => !b - !a).map(([name, title]) => new Option(title, name, false, name === value));

// selectControl takes options that are ready, or else titles by value, to which it adds the present value if they lack it.
export function selectControl(label, offered, value, set) {
  const select = make("select");
  select.append(...(Array.isArray(offered) ? offered : optionsByValue({ ...offered, [value]: offered[value] ?? value }, value)));
  setters.set(select, (block) => set(block, select.value));
  return labelled(label, select);
}

export function colorControl(label, options, value, set) {
  const chooser = colorChooser();
  chooser.show({ label, options, value });
  setters.set(chooser.select, (block) => set(block, chooser.chosen()));
  setters.set(chooser.picker, (block) => set(block, chooser.picker.value));
  return labelled(label, chooser);
}
