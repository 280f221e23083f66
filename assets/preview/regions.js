// The parts of the window that F6 goes round, since Tab takes long to cross a list or a grid.

import { tabStopsIn } from "./dom.js";

const regions = [
  "header", "#side-options", "#side-list", "#side-parts", "#side-foot", "#desk", "#notices", "#dock",
  "#editor > .head", "#editor-question", "#block-tools", "#editor-fields", "#editor > .foot", "#design-sections", "#design > .foot", "footer",
].join();

// left has the control that last had the focus in each region.
const left = new WeakMap();
addEventListener("focusin", ({ target }) => {
  const region = target.closest(regions);
  if (region) left.set(region, target);
});

// entryOf is undefined for a region that has no control in sight.
function entryOf(region) {
  if (left.get(region)?.offsetParent && !left.get(region).disabled) return left.get(region);
  return region.tabIndex >= 0 ? region : tabStopsIn(region)[0];
}

export function stepRegion(by) {
  const here = document.activeElement;
  const all = [...document.querySelectorAll(regions)].filter((region) => !region.contains(here) && entryOf(region));
  const isAhead = (region) => here.compareDocumentPosition(region) & Node.DOCUMENT_POSITION_FOLLOWING;
  const next = by > 0 ? all.find(isAhead) ?? all[0] : all.findLast((region) => !isAhead(region)) ?? all.at(-1);
  entryOf(next).focus();
}
