package browsertest

import (
	"fmt"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"zinedeck/layout/testtool"
)

func TestEditInChromium(t *testing.T) { testEdit(t, launchChromium) }

func TestEditInFirefox(t *testing.T) { testEdit(t, launchFirefox) }

func testEdit(t *testing.T, launch launcher) {
	openTab(newSite(t, "edit", sample()), launch).sit(
		editsAParagraph, editsByKeyboardAlone, mergesAndConflicts, keepsUnsavedWords, editsAGridAndALockedRow, editsACard,
		downloadsAndReprints, addsAChapterAndPages, takesADroppedPicture, editsInANarrowWindow, startsFromATemplate, startsFromADocument)
}

const isClosed = `one("#editor").hidden`

func editsAParagraph(b *tab) {
	b.await(`drawn(1) && location.hash === ""`)
	b.openOn("zine/2", "An opening line.")
	b.run(`window.before = sources()`)
	b.keys(" More")
	b.await(`await prints("zine/2", "line. More") && differing(before) === "2" && drawn(2) && page(2).querySelector(".reworded")`)
	b.has("chapters/second.md", secondText)

	b.clickWords("zine/2", "A closing line.")
	b.await(`says("#editor", "Save or cancel") && typed().endsWith("More")`)
	b.keys(kb.Escape)
	b.await(isClosed + ` && differing(before) === ""`)
	b.clickOn("#news button", "Bring it back")
	b.clickOn("#editor-save", "")
	b.await(isClosed + ` && says("#news", "Saved Second")`)
	b.has("chapters/second.md", strings.Replace(secondText, "opening line.", "opening line. More", 1))
	b.clickOn("#undo", "")
	b.await(`says("#news", "Undid") && differing(before) === ""`)
	b.has("chapters/second.md", secondText)
}

func editsByKeyboardAlone(b *tab) {
	b.keys(kb.Home + kb.Enter)
	b.await(`says("#source", "First")`)
	b.keys(kb.ArrowDown + kb.Enter)
	b.await(`typed() === "Some words."`)
	b.ctrl("a")
	b.ctrl("b")
	b.ctrl(kb.Enter)
	b.await(isClosed + ` && document.activeElement === page(1)`)
	b.has("chapters/first.md", "# First\n\n**Some words.**\n")
	b.ctrl("z")
	b.await(`says("#news", "Undid")`)
	b.has("chapters/first.md", "# First\n\nSome words.\n")
}

func mergesAndConflicts(b *tab) {
	b.openOn("zine/2", "A closing line.")
	b.keys(" Mine.")
	b.save("chapters/second.md", "# Second\n\nTheir opening.\n\nA closing line.\n")
	b.await(`await prints("zine/2", "Their opening.") && await prints("zine/2", "Mine.")`)

	const theirs = "# Second\n\nTheir opening.\n\nTheir close.\n"
	b.save("chapters/second.md", theirs)
	b.ctrl(kb.Enter)
	b.await(`says("#clashes .theirs", "Their close.") && one("#editor rich-field").value === "A closing line. Mine."`)
	b.has("chapters/second.md", theirs)
	b.clickOn("#clashes .mine", "")
	b.clickOn("#conflict .primary", "")
	b.await(isClosed)
	b.has("chapters/second.md", "# Second\n\nTheir opening.\n\nA closing line. Mine.\n")
}

func keepsUnsavedWords(b *tab) {
	b.openOn("zine/4", "The end.")
	b.keys(" Or")
	b.reload()
	b.await(`typed() === "The end. Or"`)
	b.stop()
	b.keys(" is it?")
	b.ctrl(kb.Enter)
	b.await(`says("#editor-question", "has stopped")`)
	b.start()
	b.await(`says("#stale", "earlier start")`)
	b.run(fmt.Sprintf(`location.href = %q`, b.url))
	b.await(`one("#stale").hidden && await prints("zine/4", "Or is it?")`)
	b.clickOn("#editor-save", "")
	b.await(isClosed)
	b.has("chapters/fourth.md", "# Fourth\n\nThe end. Or is it?\n")
}

func editsAGridAndALockedRow(b *tab) {
	b.openOn("zine/3", "Amber")
	b.clickOn("#editor-widen", "Whole table")
	b.await(`one("#editor table") && typed() === "Amber"`)
	b.keys(" glow" + kb.Enter + "y")
	b.ctrl("s")
	b.await(`says("#news", "Saved Colours") && one("#editor-save").disabled`)
	table := strings.NewReplacer("Amber", "Amber glow", "Moss", "Mossy").Replace(colours)
	b.has("tables/colours.md", table)
	b.clickOn("#editor-lock", "")
	b.await(isClosed + ` && says("#news", "Locked")`)

	b.clickWords("zine/3", "Slate")
	b.await(`says("#editor-question", "This row is locked") && one("#editor rich-field").readOnly`)
	b.keys(kb.Enter)
	b.await(`typed() === "Slate"`)
	b.keys("s")
	b.await(`await prints("zine/3", "Slates") && says("#status", "No problems")`)
	b.keys(kb.Enter)
	b.await(isClosed + ` && says("#news", "locked it again") && says("#status", "No problems")`)
	b.has("tables/colours.md", strings.Replace(table, "Slate", "Slates", 1))
}

func editsACard(b *tab) {
	b.keys("3")
	b.openOn("cards/paints/front/♥", "Paint")
	b.keys(` "pot"`)
	b.await(`await prints("cards/paints/front/♠", "pot")`)
	b.ctrl(kb.Enter)
	b.await(isClosed)
	b.has("cards/paints.toml", strings.Replace(sample()["cards/paints.toml"], "Paint", `Paint \"pot\"`, 1))
	b.keys("1")
}

func downloadsAndReprints(b *tab) {
	expect := func(name, words string) {
		b.Helper()
		b.clickOn("#outputs:not([aria-busy]) button", "Download "+strings.NewReplacer("reprint-", "", "press-", "", "low-ink-", "").Replace(name))
		if text := testtool.Run(b, "pdftotext", b.downloaded(name), "-"); !strings.Contains(text, words) {
			b.Fatalf("%s lacks %q: %s", name, words, text)
		}
	}
	b.clickOn("#show-downloads", "")
	expect("cards-paints.pdf", "Slates")
	b.clickOn("#options label", "Low ink")
	expect("low-ink-zine-booklet.pdf", "Or is it?")
	b.holds(`says("#outputs", "actual size") && says("#outputs", "staple")`)
	b.clickOn("#purposes button", "Print shop")
	b.await(`says("#outputs", "Preflight found")`)
	b.holds(`!one("[name=low-ink]").checked && one("[name=vendor] [value=riso]").text === "A risograph shop"`)
	expect("press-zine.pdf", "Mine.")
	b.clickOn("#purposes button", "To share")
	b.await(`says("#outputs", "files in images/")`)
	b.clickOn("#purposes button", "Reprint")
	b.holds(`one("[name=low-ink]").checked`)
	b.clickOn("#options label", "Low ink")
	b.await(`says("#outputs", "Nothing is marked as printed")`)
	b.clickOn("#mark-printed", "")
	b.await(`says("#outputs", "Nothing has changed")`)
	b.save("chapters/first.md", "# First\n\nLater words.\n")
	b.await(`says("#outputs", "page 1 changed") && !says("#outputs", "cards-")`)
	expect("reprint-zine-booklet.pdf", "Later words.")
	b.clickOn("#downloads .close", "")
}

func addsAChapterAndPages(b *tab) {
	b.keys(kb.Home)
	b.clickOn("#add-chapter", "")
	b.keys("Extra" + kb.Enter)
	b.await(`typed() === "" && says("#editor-fields", "Extra") && says("#editor-budget", " page")`)
	b.keys("New words.")
	b.await(`says("#editor-budget", "room for")`)
	b.ctrl("s")
	b.await(`says("#news", "Saved Extra") && one("#editor-save").disabled`)
	b.keys(kb.Escape)
	b.has("chapters/extra.md", "# Extra\n\nNew words.\n")
	b.clickOn("#side-list button", "Change the pages of Extra")
	b.keys("\t3" + kb.Enter)
	b.await(`says("#side-list", "of 3") && !one("#pages").open`)
	b.has("page-budget.md", strings.Replace(budget, "| [[second]]", "| [[extra]] | 3 |\n| [[second]]", 1))
}

func takesADroppedPicture(b *tab) {
	at := b.pointAt("zine/3", "Their opening.")
	b.run(fmt.Sprintf(`const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(['<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>'], "Big Dot.svg", { type: "image/svg+xml" }));
		page(3).dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, clientX: %.0f, clientY: %.0f }))`, at[0], at[1]))
	b.await(`says("#news", "Added big-dot.svg") && document.activeElement.matches("#editor input")`)
	b.keys("A dot" + kb.Enter)
	b.await(isClosed + ` && says("#status", "No problems")`)
	b.has("chapters/second.md", "# Second\n\nTheir opening.\n\n![[art/big-dot.svg|A dot|fill]]\n\nA closing line. Mine.\n")
}

func editsInANarrowWindow(b *tab) {
	must(b, b.resize(400, 700))
	b.await(`one("#side").hidden && one("#desk.single")`)
	b.openOn("zine/3", "A closing line.")
	b.await(`inSight(one(".edited")) && one("#editor-save").getBoundingClientRect().bottom <= innerHeight`)
	b.holds(`[one("#desk"), one("header"), one("#editor")].every((part) => part.scrollWidth <= part.clientWidth)`)
	b.clickOn("#editor-cancel", "")
}

func startsFromATemplate(b *tab) {
	b.site = newSite(b.TB, "edit", nil)
	must(b, b.navigate(b.url))
	b.await(`one("#templates input:checked") && one(".sample img")?.naturalWidth > 0`)
	b.clickOn("input[name=title]", "")
	b.keys("Brand New" + kb.Enter)
	b.await(`says("#title", "Brand New") && says("#status", "No problems") && drawn(1)`)
}

func startsFromADocument(b *tab) {
	b.site = newSite(b.TB, "edit", nil)
	must(b, b.navigate(b.url))
	b.await(`one("#templates input:checked")`)
	b.run(`const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["# Moon Boats\n\n## Rowing\n\nPull hard.\n"], "rules.md"));
		document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }))`)
	b.clickOn(".primary", "Start")
	b.await(`says("#title", "Moon Boats") && says("#status", "No problems") && await prints("zine/2", "Pull hard.")`)
}
