// A page of the manual: its search, and the list of pages, which a narrow window keeps behind a button.

import { byId, count, make, onClick, setText } from "./dom.js";

const wanted = byId("wanted");
const hits = byId("hits");
const showPages = byId("show-pages");

function hitItem({ link, page, heading, excerpt }) {
  const anchor = make("a", "", make("strong", "", heading), page !== heading && make("span", "quiet", page), make("span", "", excerpt));
  anchor.href = link;
  return make("li", "", anchor);
}

function showHits(found, tally) {
  hits.replaceChildren(...found.map(hitItem));
  setText(byId("tally"), tally);
}

async function search() {
  const words = wanted.value.trim();
  if (!words) return showHits([], "");
  const found = await fetch(`search?${new URLSearchParams({ for: words })}`).then((answer) => answer.json()).catch(() => null);
  // An answer may come after that to a later search.
  if (words !== wanted.value.trim()) return;
  if (found) showHits(found, found.length ? count(found.length, "place") : "Nothing has all of those words.");
  else showHits([], "zinedeck has stopped. Start it again to search.");
}

function closeLists() {
  wanted.value = "";
  showPages.ariaExpanded = false;
  showHits([], "");
}

// step moves the focus among the search field and the links that show under it.
function step(by) {
  const stops = [wanted, ...document.querySelectorAll("nav a")].filter((stop) => stop.offsetParent);
  stops[stops.indexOf(document.activeElement) + by]?.focus();
}

wanted.addEventListener("input", search);
// A place on this very page is reached with no reload, and in a narrow window the list would hide it.
onClick(hits, closeLists);
onClick(showPages, () => {
  const wasOpen = showPages.ariaExpanded === "true";
  closeLists();
  showPages.ariaExpanded = !wasOpen;
});

addEventListener("keydown", (event) => {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
  if (key === "/" && target !== wanted) wanted.focus();
  else if (!target.closest("nav")) return;
  else if (key === "ArrowDown" || key === "ArrowUp") step(key === "ArrowDown" ? 1 : -1);
  else if (key === "Enter" && target === wanted) hits.querySelector("a")?.click();
  else if (key === "Escape") {
    closeLists();
    byId("the-page").focus({ preventScroll: true });
  } else return;
  event.preventDefault();
});

// scrollIntoView would also move the place from which Tab starts.
const list = byId("all-pages");
list.scrollTop = list.querySelector("[aria-current]").offsetTop - list.clientHeight / 2;
