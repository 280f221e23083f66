// Choosing a colour: one of a list, or any from a picker.

import { capitalised, make, offer } from "../dom.js";

const roleTitles = {
  accent: "Titles’ colour", secondary: "Headings’ colour", deep: "Dark covers’ colour", tint: "Pale covers’ colour",
  wash: "Notes’ colour", highlight: "Marked words’ colour", text: "Text colour", paper: "The paper’s colour",
};

// roleOptions lists the theme's colours, after the choice of none. Swatches has their values by name.
export const roleOptions = (unset, swatches) => [
  { value: "", label: unset },
  ...Object.entries({ ...swatches, paper: "#ffffff" }).map(([value, swatch]) => ({ value, label: roleTitles[value] ?? capitalised(value), swatch })),
];

// own is the entry of the list that stands for the picker's colour.
const own = "#";
// The picker opens on this grey while it has no colour.
const noSwatch = "#808080";

// colorChooser returns an element with its select, its picker, chosen() and show(). Both controls send the usual events.
export function colorChooser() {
  const select = make("select");
  const picker = Object.assign(make("input"), { type: "color" });
  let offered = [];
  function showSwatch(swatch) {
    picker.value = swatch ?? noSwatch;
    picker.classList.toggle("unset", !swatch);
  }
  picker.addEventListener("input", () => {
    select.value = own;
    showSwatch(picker.value);
  });
  select.addEventListener("change", () => showSwatch(select.value === own ? picker.value : offered.find(({ value }) => value === select.value).swatch));
  return Object.assign(make("span", "colour", select, picker), {
    select,
    picker,
    chosen: () => (select.value === own ? picker.value : select.value),
    show({ label, options, value, swatch }) {
      const isOwn = /^#[\da-f]{6}$/i.test(value);
      offered = options.filter((option) => !isOwn || option.value !== value);
      // A file may name a colour in a way that the list lacks.
      if (!isOwn && !offered.some((option) => option.value === value)) offered.push({ value, label: value });
      offer(select, [...offered, { value: own, label: "A colour of your own" }]);
      Object.assign(select, { value: isOwn ? own : value, hidden: !options.length });
      picker.ariaLabel = `${label}: pick a colour`;
      showSwatch(swatch ?? (isOwn ? value : offered.find((option) => option.value === value).swatch));
    },
  });
}
