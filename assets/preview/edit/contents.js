// The game's sections, tables and card sets, as the pages that are shown have them.

import { shownState } from "../views.js";

export const sections = () => shownState()?.budget?.sections ?? [];

// isInside is true of a section that has a chapter and is no cover, and so can take a table.
export const isInside = ({ file, cover }) => !!file && !cover;

export const sectionOf = (file) => sections().find((section) => section.file === file);

// partOf finds a table or a card set by its file.
export function partOf(file) {
  const { tables = [], sets = [] } = shownState()?.parts ?? {};
  return [...tables, ...sets].find((part) => part.file === file);
}

export const isCardSet = (file) => !!shownState()?.parts?.sets.some((set) => set.file === file);

// isLocked takes a table, or a form. Nothing else has a lock.
export const isLocked = ({ lock }) => !!lock && lock !== "unlocked";

// pageNumberOf gives the number in a page's id, and undefined for any other face.
export const pageNumberOf = (id) => Number(id?.match(/^zine\/(\d+)$/)?.[1]) || undefined;
