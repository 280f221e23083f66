// Words with their inline marks, as nodes that show no marks, and back again.
// This only chooses how the text is shown: every character is kept in a node or its data, so what it mistakes is merely shown as typed.

import { baseName, make } from "../dom.js";
import { choiceNamed, choices, isLookup, styleTitle } from "./choices.js";

// A chip stands for some marks, and is selected and deleted whole.
function chip(source, kind, label, title = "") {
  const element = Object.assign(make("span", `chip ${kind}`, label), { contentEditable: "false", title });
  element.dataset.source = source;
  return element;
}

// A wrapper holds words that can be typed in, between marks that cannot.
function wrapper(tag, kind, open, children, close) {
  const element = make(tag, kind, ...children);
  Object.assign(element.dataset, { open, close });
  return element;
}

function link(open, children, close, target) {
  const element = wrapper("a", "", open, children, close);
  element.dataset.target = target;
  return Object.assign(element, { href: "#", title: `A link to ${linkTitle(target)}` });
}

const linkTitle = (target) => choiceNamed(choices.links, target)?.title ?? target.replace(/^#/, "");

function bareLink(source, target) {
  const element = chip(source, "to-page", linkTitle(target), "A link, which prints this title and its page");
  element.dataset.target = target;
  return element;
}

// A lookup shows its words if they are the same wherever it is printed, and else what it asks for.
function lookup(source, name) {
  const words = choices.answers.find((answer) => answer.name === name)?.title ?? choiceNamed(choices.terms, name)?.title;
  return chip(source, "lookup", words || name.replace(".", ": "), `These words follow “${name}”. To change them everywhere, click them on the page.`);
}

const pictureChip = (source, name) => chip(source, "icon-name", baseName(name).replace(/\.\w+$/, ""), `${name}: click to replace it`);

// keepSigns makes a chip of each sign in a text node that a pattern matches, so that it is printed and is no part of a mark.
export function keepSigns(text, pattern) {
  const parts = text.data.split(new RegExp(`(${pattern.source})`));
  // Split puts the matches at the odd places.
  if (parts.length > 1) text.replaceWith(...parts.map((part, i) => (i % 2 ? chip(`\\${part}`, "sign", part) : part)));
}

// styled holds words in one of the designer's own styles.
export function styled(name, children) {
  const element = wrapper("span", "styled", "[", children, `]{.${name}}`);
  element.dataset.style = styleTitle(name);
  return element;
}

// span holds words that are followed by braces, which give them a style or say what they quote.
function span(children, braces) {
  const style = choices.styles.find((name) => braces === `{.${name}}`);
  return style ? styled(style, children) : Object.assign(wrapper("span", "marked", "[", children, `]${braces}`), { title: braces.slice(1, -1) });
}

const anyLookup = /\{([^{}]+)\}/;

// A mark is a pattern, and what makes a node of the match and its groups. They are tried in order at each place.
// Those that hold other words read them with nodesOf.
const commonMarks = (nodesOf) => [
  [/\\([!-/:-@[-`{-~])/, (source, sign) => chip(source, "sign", sign)],
  [/&nbsp;/, (source) => chip(source, "sign", "\u00a0")],
  [/<br ?\/?>/, (source) => chip(source, "quiet", "↵", "A line break")],
  [/(?<!\S)\^[\w-]+$/, (source) => chip(source, "quiet", "#", "Links may lead here")],
  [/`([^`]+)`/, (_, words) => wrapper("code", "", "`", [words], "`")],
  [/(?<!\w)%%(.+?)%%/, (_, words) => wrapper("span", "aside", "%%", [words], "%%")],
  [/!\[\[([^[\]|]+)[^[\]]*\]\]/, pictureChip],
  [/!\[[^[\]]*\]\(([^()\s]+)[^()]*\)/, pictureChip],
  [/\[\[([^[\]|]+)\|([^[\]]+)\]\]/, (_, target, words) => link(`[[${target}|`, nodesOf(words), "]]", target)],
  [/\[\[([^[\]|]+)\]\]/, bareLink],
  [/\^\[([^[\]]+)\]/, (_, words) => wrapper("span", "footnote", "^[", nodesOf(words), "]")],
  [/\[\^([^[\]]+)\]/, (source, name) => chip(source, "footnote", name, "A footnote")],
  [/\[([^[\]]+)\]\(([^()\s]+)\)/, (_, words, target) => link("[", nodesOf(words), `](${target})`, target)],
  // A span's words may have escaped brackets, and others two deep, as a link has.
  [/\[((?:\\.|[^[\]\\]|\[(?:[^[\]]|\[[^[\]]*\])*\])+)\](\{[^{}]+\})/, (_, words, braces) => span(nodesOf(words), braces)],
  [anyLookup, (source, name) => (isLookup(name) ? lookup(source, name) : source)],
  [/\*\*(?=\S)(.+?)(?<=\S)\*\*(?!\*)/, (_, words) => make("b", "", ...nodesOf(words))],
  [/(?<![\w*])\*(?=[^\s*])((?:[^*]|\*\*[^*]+\*\*)+?)(?<=\S)\*(?![\w*])/, (_, words) => make("i", "", ...nodesOf(words))],
  [/(?<!\w)__(?=[^\s_])(.+?)(?<=[^\s_])__(?!\w)/, (_, words) => wrapper("b", "", "__", nodesOf(words), "__")],
  [/(?<!\w)_(?=[^\s_])(.+?)(?<=[^\s_])_(?!\w)/, (_, words) => wrapper("i", "", "_", nodesOf(words), "_")],
  [/==(?=\S)(.+?)(?<=\S)==/, (_, words) => wrapper("mark", "", "==", nodesOf(words), "==")],
  [/~~(?=\S)(.+?)(?<=\S)~~/, (_, words) => wrapper("s", "", "~~", nodesOf(words), "~~")],
  [/\n/, () => make("br")],
];

const startsAMark = /[\\&<^`%![{}*_=~\n]/;

// readerOf returns what makes nodes of some words. It tries some marks of its own before the common ones.
function readerOf(ownMarks) {
  const marks = [...ownMarks, ...commonMarks(nodesOf)].map(([pattern, toNode]) => [new RegExp(pattern, "ys"), toNode]);
  function markAt(text, at) {
    for (const [pattern, toNode] of marks) {
      pattern.lastIndex = at;
      const found = pattern.exec(text);
      if (found) return { node: toNode(...found), length: found[0].length };
    }
    return null;
  }
  function nodesOf(text) {
    const nodes = [];
    let done = 0;
    for (let at = 0; at < text.length; at++) {
      const mark = startsAMark.test(text[at]) && markAt(text, at);
      if (!mark) continue;
      nodes.push(text.slice(done, at), mark.node);
      done = at + mark.length;
      at = done - 1;
    }
    return [...nodes, text.slice(done)].filter((node) => node);
  }
  return nodesOf;
}

// A notation is how one kind of file writes its words:
//
//   nodesOf(words)   shows them
//   signs            has what is written for each sign that would be a mark if it were typed
//   pasted(text)     gives what is written for pasted text, which may have been copied with its marks
//
// A "<" would open a tag of HTML.
export const chapterNotation = {
  nodesOf: readerOf([]),
  signs: { "<": "\\<" },
  // Braces that ask for nothing, and a tag that HTML lacks, are only words. Braces after a bracket belong to a span, and code needs no backslash.
  pasted: (text) => text.replace(/`[^`]+`|(?<![\\\]{])\{([^{}]+)\}|(?<!\\)<([a-z]+)[a-z ]*>/gi, (source, inside, tag) => {
    const isOnlyWords = inside ? !isLookup(inside) : tag && make(tag) instanceof HTMLUnknownElement;
    return isOnlyWords ? `\\${source}` : source;
  }),
};

// cardNotation is that of a card set's file, in which a brace is doubled. Chips names its lookups, each a { source, label }.
export function cardNotation(chips) {
  const labelOf = (source) => chips.find((known) => known.source === source)?.label;
  const cardLookup = (source, name) => (labelOf(source) ? chip(source, "lookup", labelOf(source), "This is filled in for each card") : lookup(source, name));
  return {
    nodesOf: readerOf([
      [/\{\{|\}\}/, (source) => chip(source, "sign", source[0])],
      [/!\[\[([^[\]|]*\{[^[\]|]+)[^[\]]*\]\]/, (source, name) => chip(source, "icon-name", labelOf(name.match(anyLookup)?.[0]) ?? name)],
      [anyLookup, cardLookup],
    ]),
    signs: { ...chapterNotation.signs, "{": "{{", "}": "}}" },
    pasted: (text) => text.replace(/\{\{|\}\}|(?<=\])\{\.[^{}]+\}|\{[^{}]+\}|[{}]/g, (found) => {
      const isMeant = labelOf(found) || /^(\{\{|\}\}|\{\.)/.test(found);
      return isMeant ? found : found.replace(/[{}]/g, "$&$&");
    }),
  };
}

// Browsers make these when words are made bold or italic.
const marksOfTag = { B: "**", STRONG: "**", I: "*", EM: "*" };

export const openingOf = (node) => node.dataset?.open ?? marksOfTag[node.tagName] ?? "";
export const closingOf = (node) => node.dataset?.close ?? marksOfTag[node.tagName] ?? "";

// isWhole is true of a node that has no place inside it for the caret.
export const isWhole = (node) => node.tagName === "BR" || node.dataset?.source !== undefined;

export function sourceOf(node) {
  if (node.nodeType === Node.TEXT_NODE) return node.data;
  if (isWhole(node)) return node.dataset.source ?? "\n";
  return marked(node, sourceOfAll(node.childNodes));
}

// marked keeps spaces outside the marks of bold and italics, which would otherwise be printed.
function marked(node, inside) {
  if (!inside.trim()) return inside;
  if (!marksOfTag[node.tagName]) return openingOf(node) + inside + closingOf(node);
  return inside.replace(/\S(?:.*\S)?/s, (words) => openingOf(node) + words + closingOf(node));
}

// sourceOfAll joins neighbours of one style, whose marks would run together.
export function sourceOfAll(nodes) {
  const runs = [];
  for (const node of nodes) {
    const last = runs.at(-1);
    if (last && marksOfTag[node.tagName] && openingOf(node) === openingOf(last[0])) last.push(node);
    else if (node.nodeType !== Node.TEXT_NODE || node.data) runs.push([node]);
  }
  return runs.map((run) => (run.length > 1 ? marked(run[0], sourceOfAll(run.flatMap((node) => [...node.childNodes]))) : sourceOf(run[0]))).join("");
}
