// The sections, parts and fields of a card set's design. An element is kept for as long as its id is in the form.

import { button, grouped, icon, iconButton, make, offer, setChildren, setText } from "../dom.js";
import { newControl } from "./designcontrols.js";
import { choosePictures } from "./upload.js";

// elements holds those on show by a key, and earlier those of the last showing.
let elements = new Map();
let earlier = new Map();
// last is what showForm was last given.
let last = null;
// openPart is the id of the part whose fields are on show, or "".
let openPart = "";

function kept(key, create) {
  elements.set(key, earlier.get(key) ?? create());
  return elements.get(key);
}

export function forgetForm(holder) {
  holder.replaceChildren();
  elements = new Map();
  openPart = "";
}

const partsIn = (list) => list?.parts.flatMap((part) => [part, ...part.lists.flatMap(partsIn)]) ?? [];
export const partIds = (design) => design.sections.flatMap(({ parts }) => partsIn(parts)).map(({ id }) => id);

// showForm takes the handlers attempt(id, value) and commit(id, value, { picture, moves }).
export function showForm(holder, design, handlers) {
  last = { holder, design, handlers };
  earlier = elements;
  elements = new Map();
  setChildren(holder, design.sections.map(section));
}

const showAgain = () => showForm(last.holder, last.design, last.handlers);

// fold is a heading that opens on some elements.
function fold(key, title, isOpen, children) {
  const element = kept(key, () => Object.assign(make("details", "", make("summary"), make("div", "inside")), { open: isOpen }));
  setText(element.firstElementChild, title);
  setChildren(element.lastElementChild, children);
  return element;
}

function section({ id, title, fields, parts }) {
  const element = fold(`section ${id}`, title, true, [...fieldGroups(id, fields ?? []), ...(parts ? [list(parts)] : [])]);
  element.dataset.section = id;
  return element;
}

function fieldGroups(owner, fields) {
  return [...grouped(fields, (field) => field.fold ?? "")].map(([title, own]) => {
    const grid = kept(`fields ${owner} ${title}`, () => make("div", "fields"));
    setChildren(grid, own.map(control));
    return title ? fold(`fold ${owner} ${title}`, title, false, [grid]) : grid;
  });
}

function control(field) {
  const { id } = field;
  const element = kept(`${field.control} ${id}`, () => newControl(field.control, {
    attempt: (value) => last.handlers.attempt(id, value),
    commit: (value, picture) => last.handlers.commit(id, value, { picture }),
  }));
  element.show(field);
  return element;
}

function list({ title, parts, add }) {
  const element = kept(`list ${add.id}`, () => make("div", "part-list", make("h3"), make("ol"), adder(add.id)));
  const [heading, items, { children: [kinds, go] }] = element.children;
  element.parts = parts;
  setText(heading, title);
  setChildren(items, parts.map((one, index) => part(one, parts[index - 1], parts[index + 1], kinds)));
  offer(kinds, [{ value: "", label: `${add.label}…` }, ...add.options]);
  kinds.ariaLabel = add.label;
  go.hidden = !kinds.value;
  return element;
}

// adder has a button, since the arrow keys choose each entry of a list that they pass.
function adder(id) {
  const kinds = Object.assign(make("select"), { name: id, onchange: () => (go.hidden = !kinds.value) });
  async function add(picture) {
    if (!await last.handlers.commit(id, kinds.value, { picture })) return;
    kinds.value = "";
    open(elements.get(`list ${id}`).parts.at(-1).id);
    const added = elements.get(`part ${openPart}`);
    const first = added.querySelector(".is-words rich-field") ?? added.querySelector(".name");
    first.focus();
    first.select?.();
  }
  const go = button("plain", () => (kinds.value === "picture" ? choosePictures(false, ([file]) => add(file)) : add()), icon("plus"), "Add");
  go.name = `${id}/go`;
  return make("div", "adder", kinds, go);
}

function open(id) {
  openPart = id;
  showAgain();
}

// tool is one of the small buttons of a part. It keeps its room, but is disabled, if there is no field for it.
function tool(key, picture, field, action) {
  const element = kept(key, () => iconButton(picture, "", () => element.action()));
  return Object.assign(element, { action, name: field?.id ?? "", disabled: !field, ariaLabel: field?.label ?? null, title: field?.label ?? "", ariaHidden: field ? null : "true" });
}

// part takes its neighbours, and what has the focus once it is gone.
function part({ id, name, detail, fields, lists, up, down, remove }, before, after, fallback) {
  const opener = kept(`name ${id}`, () => button("name", () => open(openPart === id ? "" : id), make("strong"), make("span", "quiet")));
  setText(opener.firstElementChild, name);
  setText(opener.lastElementChild, detail && ` ${detail}`);
  Object.assign(opener, { name: id, ariaExpanded: openPart === id });

  // The focus goes along with the part.
  const mover = (direction, field, neighbour) => tool(`${direction} ${id}`, direction, field, async () => {
    if (!await last.handlers.commit(field.id, "", { moves: true })) return;
    open(openPart === id ? neighbour.id : "");
    const same = elements.get(`${direction} ${neighbour.id}`);
    (same.disabled ? elements.get(`name ${neighbour.id}`) : same).focus();
  });
  const remover = tool(`remove ${id}`, "bin", remove, async () => {
    if (!await last.handlers.commit(remove.id, "", { moves: true })) return;
    open("");
    (elements.get(`name ${id}`) ?? elements.get(`name ${before?.id}`) ?? (fallback.isConnected ? fallback : last.holder.querySelector("summary"))).focus();
  });
  const line = kept(`line ${id}`, () => make("div", "line"));
  setChildren(line, [opener, mover("up", up, before), mover("down", down, after), remover]);

  const settings = openPart === id ? [kept(`settings ${id}`, () => make("div", "settings"))] : [];
  for (const holder of settings) setChildren(holder, fieldGroups(id, fields));
  const item = kept(`part ${id}`, () => make("li"));
  item.dataset.part = id;
  setChildren(item, [line, ...settings, ...lists.map(list)]);
  return item;
}
