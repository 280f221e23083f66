// A field that shows bold as bold, and a link or a lookup as a chip. To the rest of the editor it is a textarea:
// its value is the words with their marks, and its selection counts the characters of that.

import { make } from "../dom.js";
import { chapterNotation, isWhole, keepSigns, openingOf, sourceOf, sourceOfAll, styled } from "./inline.js";

// A last line that is empty, or ends in a chip, has room for the caret only if a break follows. That break is no part of the words.
function withoutLastBreak(fragment) {
  let last = fragment;
  while (last.lastChild && !isWhole(last)) last = last.lastChild;
  if (last.tagName === "BR") last.remove();
  return fragment;
}

const elementAt = (node) => (node.nodeType === Node.TEXT_NODE ? node.parentElement : node);

// guardOpening keeps a "!" or a "^" from making a picture or a footnote of the link or the styled words after it.
function guardOpening(node) {
  if (node?.nodeType !== Node.ELEMENT_NODE || !sourceOf(node).startsWith("[")) return;
  if (node.previousSibling?.nodeType === Node.TEXT_NODE) keepSigns(node.previousSibling, /[!^]$/);
}

class RichField extends HTMLElement {
  notation = chapterNotation;
  // given is the value as it was set, until something is typed.
  #given = "";
  // range is the selection, which outlasts a visit to a button or a dialog.
  #range = new Range();

  constructor() {
    super();
    this.addEventListener("beforeinput", (event) => this.#beforeInput(event));
    this.addEventListener("paste", (event) => this.#paste(event));
    this.addEventListener("click", (event) => this.#click(event));
    this.addEventListener("focusout", () => this.#selection());
  }

  get value() {
    return this.#given ?? this.#between(null, null);
  }

  set value(words) {
    this.replaceChildren(...this.notation.nodesOf(words), make("br"));
    this.#given = words;
    this.#range = new Range();
    this.classList.toggle("blank", !words);
  }

  get readOnly() {
    return this.contentEditable !== "true";
  }

  set readOnly(isFrozen) {
    this.contentEditable = !isFrozen;
    this.ariaReadOnly = isFrozen;
  }

  // noteChange is called before anything else hears of an input.
  noteChange() {
    this.#given = null;
    this.classList.toggle("blank", !this.value);
  }

  #selection() {
    const selection = getSelection();
    if (selection.rangeCount && this.contains(selection.anchorNode) && this.contains(selection.focusNode)) this.#range = selection.getRangeAt(0).cloneRange();
    if (!this.contains(this.#range.commonAncestorContainer)) this.#collapseToStart();
    return this.#range;
  }

  #collapseToStart() {
    this.#range = new Range();
    this.#range.setStart(this, 0);
    this.#range.collapse(true);
  }

  // between gives the words from one point to another, with the marks that they need. A point is [node, offset], or null for that end.
  #between(start, end) {
    const range = new Range();
    range.selectNodeContents(this);
    if (start) range.setStart(...start);
    if (end) range.setEnd(...end);
    const fragment = range.cloneContents();
    fragment.normalize();
    return sourceOfAll((end ? fragment : withoutLastBreak(fragment)).childNodes);
  }

  // halves are the words before the selection and after it.
  get halves() {
    const { startContainer, startOffset, endContainer, endOffset } = this.#selection();
    return [this.#between(null, [startContainer, startOffset]), this.#between([endContainer, endOffset], null)];
  }

  get selectedText() {
    return this.#selection().toString();
  }

  // chosen is the element of some kind that the selection is in or holds, or that the caret has just passed. It may be null.
  chosen(selector) {
    const { selectionStart, selectionEnd } = this;
    return [...this.querySelectorAll(selector)].find((element) => {
      const start = this.#offsetBefore(element);
      const end = start + sourceOf(element).length;
      return start < selectionEnd && (selectionStart < end || selectionEnd === end);
    }) ?? null;
  }

  #offsetBefore(node) {
    return this.#offsetOf(node.parentNode, [...node.parentNode.childNodes].indexOf(node));
  }

  #offsetOf(node, offset) {
    if (node.nodeType === Node.TEXT_NODE) return this.#offsetBefore(node) + offset;
    const within = sourceOfAll([...node.childNodes].slice(0, offset)).length;
    if (node === this) return within;
    return this.#offsetBefore(node) + openingOf(node).length + within;
  }

  get selectionStart() {
    const { startContainer, startOffset } = this.#selection();
    return Math.min(this.#offsetOf(startContainer, startOffset), this.value.length);
  }

  get selectionEnd() {
    const { endContainer, endOffset } = this.#selection();
    return Math.min(this.#offsetOf(endContainer, endOffset), this.value.length);
  }

  #pointAt(parent, offset) {
    let left = offset;
    for (const [index, node] of [...parent.childNodes].entries()) {
      const { length } = sourceOf(node);
      if (node.nodeType === Node.TEXT_NODE && left <= length) return [node, Math.max(left, 0)];
      if (left <= 0 || (parent === this && node === this.lastChild && node.tagName === "BR")) return [parent, index];
      if (left < length) return isWhole(node) ? [parent, index] : this.#pointAt(node, left - openingOf(node).length);
      left -= length;
    }
    return [parent, parent.childNodes.length];
  }

  setSelectionRange(start, end) {
    this.#range = new Range();
    this.#range.setStart(...this.#pointAt(this, start));
    this.#range.setEnd(...this.#pointAt(this, end));
    if (document.activeElement === this) this.#select(this.#range);
  }

  select() {
    this.setSelectionRange(0, this.value.length);
  }

  #select(range) {
    getSelection().setBaseAndExtent(range.startContainer, range.startOffset, range.endContainer, range.endOffset);
  }

  focus(options) {
    if (document.activeElement === this) return;
    const range = (this.contains(this.#range.commonAncestorContainer) ? this.#range : this.#selection()).cloneRange();
    super.focus(options);
    this.#select(range);
  }

  // insert puts some words, with their marks, in place of the selection or of one of the field's elements.
  insert(words, replaced = null) {
    this.focus();
    const range = this.#selection();
    const fragment = new DocumentFragment();
    fragment.append(...this.notation.nodesOf(words));
    if (replaced) range.selectNode(replaced);
    range.deleteContents();
    const { firstChild } = fragment;
    range.insertNode(fragment);
    guardOpening(firstChild);
    range.collapse(false);
    const rest = new Range();
    rest.selectNodeContents(this);
    rest.setStart(range.endContainer, range.endOffset);
    if (!rest.toString() && !rest.cloneContents().querySelector("br")) this.append(make("br"));
    this.#select(range);
    this.dispatchEvent(new Event("input", { bubbles: true }));
  }

  // restyle gives a style, or with "" none, to the styled words that the selection is in, or else to the selection.
  // With nothing selected, it gives that to all the words.
  restyle(name) {
    this.focus();
    const range = this.#selection();
    const inside = elementAt(range.commonAncestorContainer);
    // A link's words, and code, can hold no marks of a style.
    const around = inside.closest(".styled") ?? inside.closest("a, code");
    if (around) {
      range.selectNode(around);
    } else if (range.collapsed) {
      range.selectNodeContents(this);
      if (this.lastChild.tagName === "BR") range.setEndBefore(this.lastChild);
    }
    const words = range.extractContents();
    for (const inner of words.querySelectorAll(".styled")) inner.replaceWith(...inner.childNodes);
    // A bracket among the words might otherwise pair with one of the style's own.
    for (const node of [...words.childNodes]) if (name && node.nodeType === Node.TEXT_NODE) keepSigns(node, /[[\]]/);
    const restyled = name ? styled(name, [words]) : words;
    range.insertNode(restyled);
    guardOpening(restyled);
    this.#select(range);
    this.dispatchEvent(new Event("input", { bubbles: true }));
  }

  // isCaretOn tells whether the caret is on the "top" or the "bottom" line.
  isCaretOn(edge) {
    const [before, after] = this.halves;
    const caret = [...this.#selection().getClientRects()].at(-1);
    if (!caret) return !(edge === "top" ? before : after).trim();
    return Math.abs(caret[edge] - this.getBoundingClientRect()[edge]) < caret.height;
  }

  // A click on a chip would leave the field with no caret, and what was typed next would go nowhere.
  #click(event) {
    if (event.target.closest("a")) event.preventDefault();
    const chip = event.target.closest(".chip");
    if (!chip || !getSelection().isCollapsed) return;
    this.focus();
    getSelection().collapse(chip.parentNode, [...chip.parentNode.childNodes].indexOf(chip) + 1);
  }

  // The browser would break a line, or style some words, in ways of its own.
  #beforeInput(event) {
    const { inputType } = event;
    if (inputType === "insertParagraph" || inputType === "insertLineBreak") {
      event.preventDefault();
      const isTaken = inputType === "insertParagraph" && !this.dispatchEvent(new Event("enter", { bubbles: true, cancelable: true }));
      if (!isTaken) this.insert("\n");
    } else if (inputType === "insertText" && Object.hasOwn(this.notation.signs, event.data)) {
      event.preventDefault();
      this.insert(this.notation.signs[event.data]);
    } else if (inputType === "insertText" && event.data === "}") {
      this.#closeBraces(event);
    } else if (inputType === "insertFromDrop" || (inputType.startsWith("format") && !["formatBold", "formatItalic"].includes(inputType))) {
      event.preventDefault();
    }
  }

  // closeBraces takes what has been typed between two braces as if it had been pasted, so that it shows as it will print.
  #closeBraces(event) {
    const range = this.#selection();
    const { startContainer: text, startOffset } = range;
    const opened = text.data?.slice(0, startOffset).match(/(?<![\\\]{])\{[^{}]+$/);
    if (!opened || text.parentElement.closest("code")) return;
    event.preventDefault();
    range.setStart(text, opened.index);
    this.#select(range);
    this.insert(this.notation.pasted(`${opened[0]}}`));
  }

  #paste(event) {
    const text = event.clipboardData.getData("text/plain").replace(/\r\n?/g, "\n");
    if (event.defaultPrevented || this.readOnly) return;
    event.preventDefault();
    if (text) this.insert(this.notation.pasted(text));
  }

  // copy gives the clipboard the selected words with their marks, so that a lookup that is moved is still one.
  copy(event) {
    const { startContainer, startOffset, endContainer, endOffset, collapsed } = this.#selection();
    if (collapsed) return;
    event.preventDefault();
    event.clipboardData.setData("text/plain", this.#between([startContainer, startOffset], [endContainer, endOffset]));
    if (event.type === "cut" && !this.readOnly) this.insert("");
  }
}
customElements.define("rich-field", RichField);

const fieldOf = ({ target }) => elementAt(target).closest?.("rich-field");
addEventListener("input", (event) => fieldOf(event)?.noteChange(), { capture: true });
for (const kind of ["copy", "cut"]) addEventListener(kind, (event) => fieldOf(event)?.copy(event));

export function richField(value, label, notation = chapterNotation) {
  const field = Object.assign(make("rich-field"), { notation, value, readOnly: false, tabIndex: 0, ariaLabel: label, ariaMultiLine: true });
  field.setAttribute("role", "textbox");
  return field;
}
