// Words with their inline marks, as nodes that show no marks, and back again.
// This only chooses how the text is shown: every character is kept in a node or its data, so what it mistakes is merely shown as typed.

import { baseName, make } from "../dom.js";
import { choiceNamed, choices } from "./choices.js";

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

function link(open, words, close, target) {
  const element = wrapper("a", "", open, nodesOf(words), close);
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

// marks are tried in this order at each place. Each has a pattern, and what makes a node of the match and its groups.
const marks = [
  [/\\([!-/:-@[-`{-~])/, (source, sign) => chip(source, "sign", sign)],
  [/&nbsp;/, (source) => chip(source, "sign", "\u00a0")],
  [/<br ?\/?>/, (source) => chip(source, "quiet", "↵", "A line break")],
  [/(?<!\S)\^[\w-]+$/, (source) => chip(source, "quiet", "#", "Links may lead here")],
  [/`([^`]+)`/, (_, words) => wrapper("code", "", "`", [words], "`")],
  [/(?<!\w)%%(.+?)%%/, (_, words) => wrapper("span", "aside", "%%", [words], "%%")],
  [/!\[\[([^[\]|]+)[^[\]]*\]\]/, pictureChip],
  [/!\[[^[\]]*\]\(([^()\s]+)[^()]*\)/, pictureChip],
  [/\[\[([^[\]|]+)\|([^[\]]+)\]\]/, (_, target, words) => link(`[[${target}|`, words, "]]", target)],
  [/\[\[([^[\]|]+)\]\]/, bareLink],
  [/\^\[([^[\]]+)\]/, (_, words) => wrapper("span", "footnote", "^[", nodesOf(words), "]")],
  [/\[\^([^[\]]+)\]/, (source, name) => chip(source, "footnote", name, "A footnote")],
  [/\[([^[\]]+)\]\(([^()\s]+)\)/, (_, words, target) => link("[", words, `](${target})`, target)],
  [/\[([^[\]]+)\](\{[^{}]+\})/, (_, words, braces) => Object.assign(wrapper("span", "marked", "[", nodesOf(words), `]${braces}`), { title: braces.slice(1, -1) })],
  [/\{([^{}]+)\}/, lookup],
  [/\*\*(?=\S)(.+?)(?<=\S)\*\*(?!\*)/, (_, words) => make("b", "", ...nodesOf(words))],
  [/(?<![\w*])\*(?=[^\s*])((?:[^*]|\*\*[^*]+\*\*)+?)(?<=\S)\*(?![\w*])/, (_, words) => make("i", "", ...nodesOf(words))],
  [/(?<!\w)__(?=[^\s_])(.+?)(?<=[^\s_])__(?!\w)/, (_, words) => wrapper("b", "", "__", nodesOf(words), "__")],
  [/(?<!\w)_(?=[^\s_])(.+?)(?<=[^\s_])_(?!\w)/, (_, words) => wrapper("i", "", "_", nodesOf(words), "_")],
  [/==(?=\S)(.+?)(?<=\S)==/, (_, words) => wrapper("mark", "", "==", nodesOf(words), "==")],
  [/~~(?=\S)(.+?)(?<=\S)~~/, (_, words) => wrapper("s", "", "~~", nodesOf(words), "~~")],
  [/\n/, () => make("br")],
].map(([pattern, toNode]) => [new RegExp(pattern, "ys"), toNode]);

const startsAMark = /[\\&<^`%![{*_=~\n]/;

function markAt(text, at) {
  for (const [pattern, toNode] of marks) {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    if (found) return { node: toNode(...found), length: found[0].length };
  }
  return null;
}

export function nodesOf(text) {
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

// Browsers make these when words are made bold or italic.
const marksOfTag = { B: "**", STRONG: "**", I: "*", EM: "*" };

export const openingOf = (node) => node.dataset?.open ?? marksOfTag[node.tagName] ?? "";
const closingOf = (node) => node.dataset?.close ?? marksOfTag[node.tagName] ?? "";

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
