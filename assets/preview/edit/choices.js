// What the project has that a writer can put in a chapter: its tables, cards, chapters, pictures and terms.

import { capitalised } from "../dom.js";
import { act } from "../server.js";

export const choices = {
  tables: [], cards: [], links: [], pictures: [], terms: [], answers: [], colors: [], boxes: [], styles: [],
  hasDocument: false, hasPagePictures: false, hasStyles: false,
};

// styleTitle is for a style or a kind of box, whose name has hyphens for spaces.
export const styleTitle = (name) => capitalised(name.replaceAll("-", " "));

// refreshChoices keeps the last ones if zinedeck has stopped, which the page says.
export async function refreshChoices() {
  const fresh = await act("choices").catch(() => choices);
  for (const name of Object.keys(choices)) choices[name] = fresh[name] ?? [];
}

// A name is matched as zinedeck matches it, without regard to case, hyphens or spaces.
const folded = (name) => name.toLowerCase().replace(/[\s_-]+/g, "");

// choiceNamed looks within each choice too.
export const choiceNamed = (list, name) => list.flatMap((choice) => [choice, ...choice.within ?? []]).find((choice) => folded(choice.name) === folded(name));

// isLookup reports whether some words between braces ask for something that the game has.
export function isLookup(inside) {
  const asked = folded(inside.replace(/^\s*(count|max|min|sum) of /i, ""));
  return /^\s*page of /i.test(inside) || [...choices.terms, ...choices.tables].some(({ name }) => asked.startsWith(folded(name)));
}

// titleOfPart names a part of a choice, such as the red half of a table.
function titleOfPart(list, name) {
  const [whole, ...part] = name.split("#");
  return [choiceNamed(list, whole)?.title ?? whole, ...part].join(": ");
}

// optionsOf lists some choices for a select, each with those within it. It adds the present one if the list lacks it.
export function optionsOf(list, present) {
  const options = list.flatMap(({ name, title, within = [] }) => [new Option(title, name), ...within.map((inner) => new Option(`${title}: ${inner.title}`, inner.name))]);
  const chosen = choiceNamed(list, present)?.name ?? present;
  if (present && !options.some(({ value }) => value === chosen)) options.push(new Option(titleOfPart(list, present), present));
  for (const option of options) option.selected = option.value === chosen;
  return options;
}
