package browsertest

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/chromedp/chromedp/kb"
)

// These are the things that a designer does in the editor, as more than one test needs them.

func (b *tab) openOn(id, words string) {
	b.Helper()
	b.clickWordsUntil(id, words, fmt.Sprintf(`typed()?.includes(%q)`, words))
}

// saves saves the open words, expects a chapter's new text, and closes the editor if it is still open.
func (b *tab) saves(name, want string) {
	b.Helper()
	b.ctrl("s")
	b.comesToHave(name, want)
	b.await(isClosed + ` || one("#editor-save").disabled && !one(".frozen")`)
	b.run(`if (!one("#editor").hidden) one("#editor-cancel").click()`)
}

func (b *tab) insert(what string) {
	b.Helper()
	b.clickOn("#insert", "")
	b.clickOn("#insert-menu button", what)
}

// choose picks from a list by the words of an option.
func (b *tab) choose(selector, words string) {
	b.Helper()
	b.await(fmt.Sprintf(`[...one(%q)?.options ?? []].some((option) => option.text.includes(%q))`, selector, words))
	b.run(fmt.Sprintf(`const select = one(%q);
		select.value = [...select.options].find((option) => option.text.includes(%q)).value;
		for (const kind of ["input", "change"]) select.dispatchEvent(new Event(kind, { bubbles: true }))`, selector, words))
}

// retype replaces all the words of a field.
func (b *tab) retype(selector, words string) {
	b.Helper()
	b.clickOn(selector, "")
	b.ctrl("a")
	b.keys(words)
}

// modifier is a key that is held down, as a KeyboardEvent names it.
type modifier string

const (
	alt   modifier = "altKey"
	shift modifier = "shiftKey"
)

// pressWith presses a key where the focus is. Only the page's own listeners hear it.
func (b *tab) pressWith(held modifier, key string) {
	b.run(fmt.Sprintf(`document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: %q, %s: true, bubbles: true, cancelable: true }))`, key, held))
}

// paste makes its own event, since Firefox gives one that a script has made no data from a DataTransfer.
func (b *tab) paste(text, html string) {
	b.run(fmt.Sprintf(`const paste = new Event("paste", { bubbles: true, cancelable: true });
		paste.clipboardData = { files: [], getData: (kind) => (kind === "text/html" ? %q : %q) };
		document.activeElement.dispatchEvent(paste)`, html, text))
}

func (b *tab) drag(from, to string) {
	b.run(fmt.Sprintf(`const dataTransfer = new DataTransfer();
		for (const [kind, on] of [["dragstart", %q], ["dragover", %q], ["drop", %[2]q], ["dragend", %[1]q]]) {
			one(on).dispatchEvent(new DragEvent(kind, { dataTransfer, bubbles: true, cancelable: true }));
		}`, from, to))
}

func (b *tab) openGrid(title string) {
	b.clickOn("#side-parts .row", title)
	b.await(fmt.Sprintf(`one("#grid-title")?.value === %q && document.activeElement.closest(".grid td")`, title))
}

func (b *tab) saveGrid() {
	b.ctrl(kb.Enter)
	b.await(`says("#editor-cancel", "Close") && !one("#editor-fields.frozen") && says("#status", "No problems")`)
	b.clickOn("#editor-cancel", "Close")
}

// drawings is a script's expression for a DataTransfer of small pictures, each unlike the others.
func drawings(names ...string) string {
	list, _ := json.Marshal(names)
	return fmt.Sprintf(`%s.reduce((all, name) => (all.items.add(new File(
		['<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><desc>' + name + '</desc><rect width="9" height="9"/></svg>'], name)), all), new DataTransfer())`, list)
}

// dropOn drops a file where a face prints some text, or with "", on its picture.
func (b *tab) dropOn(id, text, name, content string) {
	b.Helper()
	at := b.pointAt(id, text)
	b.run(fmt.Sprintf(`const drop = Object.assign(new Event("drop", { bubbles: true, cancelable: true }),
		{ dataTransfer: { types: ["Files"], files: [new File([%q], %q)] }, clientX: %.0f, clientY: %.0f });
		face(%q).dispatchEvent(drop)`, content, name, at[0], at[1], id))
}

func (b *tab) dropOnTheFocus(name string) {
	b.run(fmt.Sprintf(`document.activeElement.dispatchEvent(Object.assign(new Event("drop", { bubbles: true, cancelable: true }),
		{ dataTransfer: { types: ["Files"], files: [new File([%q], %q)] } }))`, strings.Replace(dot, "A dot", name, 1), name))
}

func (b *tab) dropOnCard(id string, names ...string) {
	b.run(fmt.Sprintf(`face(%q).dispatchEvent(new DragEvent("drop", { dataTransfer: %s, bubbles: true }))`, id, drawings(names...)))
}

func (b *tab) dropFile(name, text string) {
	b.run(fmt.Sprintf(`const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%q], %q));
		one("#desk").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }))`, text, name))
}

func (b *tab) choosePictures(names ...string) {
	b.run(fmt.Sprintf(`const input = one("#chosen-files"); input.files = %s.files; input.dispatchEvent(new Event("change"))`, drawings(names...)))
}
