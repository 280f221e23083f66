// A short list of commands under a button.

import { button, make } from "../dom.js";

// In pixels: a menu's distance from its button, and its least from the edge of the window.
const gap = 4;
const margin = 8;

// openMenu takes commands as { name, label, keys, run }. One with no run cannot be chosen. Back is given the focus as it closes.
export function openMenu(opener, commands, back) {
  const items = commands.map(({ name, label, keys, run }) => {
    const choose = () => {
      back.focus();
      run();
    };
    const item = Object.assign(button("", choose, make("span", "", label), keys && make("span", "quiet", keys)), { role: "menuitem", disabled: !run });
    item.dataset.command = name;
    return item;
  });
  const menu = Object.assign(make("div", "menu slip", ...items), { role: "menu", ariaLabel: opener.textContent });
  const open = items.filter(({ disabled }) => !disabled);
  function close() {
    if (opener.ariaExpanded !== "true") return;
    opener.ariaExpanded = false;
    menu.remove();
  }
  menu.addEventListener("keydown", (event) => {
    const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (by) open.at((open.indexOf(event.target) + by) % open.length).focus();
    else if (event.key === "Escape" || event.key === "Tab") back.focus();
    else return;
    event.preventDefault();
  });
  menu.addEventListener("focusout", ({ relatedTarget }) => menu.contains(relatedTarget) || close());
  // Safari gives no focus to a button that is clicked, so the menu would close before the click.
  menu.addEventListener("mousedown", (event) => event.preventDefault());
  if (!open.length) return;
  opener.ariaExpanded = true;
  opener.after(menu);
  const { right, bottom } = opener.getBoundingClientRect();
  menu.style.maxHeight = `${innerHeight - 2 * margin}px`;
  menu.style.left = `${Math.max(right - menu.offsetWidth, margin)}px`;
  menu.style.top = `${Math.min(bottom + gap, innerHeight - menu.offsetHeight - margin)}px`;
  open[0].focus({ preventScroll: true });
}
