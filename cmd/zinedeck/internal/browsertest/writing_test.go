package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestWritingInChromium(t *testing.T) { testWriting(t, launchChromium) }

func TestWritingInFirefox(t *testing.T) { testWriting(t, launchFirefox) }

func TestWritingInWebKit(t *testing.T) { testWriting(t, launchWebKit) }

const (
	markedText = "# Second\n\nSome **bold** words,\nand {title} in [[first]]\n\n> [!tip] Mind\n> The gap.\n"
	dot        = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><title>A dot</title><circle cx="4" cy="4" r="3"/></svg>`
)

func testWriting(t *testing.T, launch launcher) {
	files := sample()
	files["zine.toml"] = "format = 3\n" + settings
	files["chapters/first.md"] = "---\nlayout: cover\n---\n# First\n\n![[dot.svg]]\n"
	files["chapters/second.md"] = markedText
	files["page-budget.md"] = strings.Replace(budget, "[[fourth]] | 1", "[[fourth]] | 4", 1)
	files["art/dot.svg"] = dot
	openTab(newSite(t, "edit", files), launch).sit(
		typesOverAHeading, seesNoMarks, typesBracesAfterAChip, typesInABox, writesWithEnter, insertsEachThing, movesAndRemovesABlock, pastesAList, undoesAPictureAndKeepsTheWords, replacesSeveralBlocks, putsAnIconInACell, changesTheCoversPicture)
}

func typesOverAHeading(b *tab) {
	b.await(`drawn(1)`)
	b.openOn("zine/2", "Second")
	b.ctrl("a")
	b.keys("Next" + kb.Enter + "Under it.")
	b.saves("chapters/second.md", strings.Replace(markedText, "Second\n", "Next\n\nUnder it.\n", 1))

	// The dot that marks a changed chapter stands before its name, and the list of files needs nothing that Safari lacks.
	b.await(`parseFloat(getComputedStyle(one("#side-list .changed .name")).paddingLeft) > 8`)
	b.run(`delete Map.groupBy`)
	b.clickOn("#show-files", "")
	b.clickOn("#files .close", "")
}

// The caret can stand after a chip that ends a paragraph.
func seesNoMarks(b *tab) {
	before := b.file("chapters/second.md")
	b.openOn("zine/2", "Some")
	b.holds(`one("#editor rich-field").textContent === "Some bold words, and Sample in First" && says("#editor rich-field b", "bold")`)
	b.keys(", too")
	b.saves("chapters/second.md", strings.Replace(before, "[[first]]", "[[first]], too", 1))
}

func typesBracesAfterAChip(b *tab) {
	before := b.file("chapters/second.md")
	b.openOn("zine/2", "Some")
	b.clickOn("#editor .chip.lookup", "")
	b.keys(" {maybe} {title}")
	b.await(`says("#editor rich-field", "Sample {maybe} Sample in") && await prints("zine/2", "Sample {maybe} Sample") && says("#status", "No problems")`)
	b.saves("chapters/second.md", strings.Replace(before, ",\nand {title}", ",\nand {title} \\{maybe} {title}", 1))
}

func typesInABox(b *tab) {
	before := b.file("chapters/second.md")
	b.openOn("zine/2", "The gap.")
	b.keys(kb.Enter + "More." + kb.Enter + kb.Enter + "Outside.")
	b.saves("chapters/second.md", before+">\n> More.\n\nOutside.\n")
}

func writesWithEnter(b *tab) {
	b.openOn("zine/4", "The end.")
	b.keys(kb.Enter + "1. One" + kb.Enter + "Two" + kb.Enter + kb.Enter + "Sp lit" + kb.ArrowLeft + kb.ArrowLeft + kb.ArrowLeft + kb.Enter)
	b.await(`typed() === "lit"`)
	b.keys(kb.Backspace)
	b.await(`typed() === "Sp lit"`)
	b.ctrl("z")
	b.await(`typed() === "lit"`)
	b.ctrl("y")
	b.saves("chapters/fourth.md", "# Fourth\n\nThe end.\n\n1. One\n2. Two\n\nSp lit\n")
}

func insertsEachThing(b *tab) {
	before := b.file("chapters/fourth.md")
	b.openOn("zine/4", "Sp lit")
	b.keys(": ")
	b.insert("Link")
	b.choose("#link select", "Third")
	b.clickOn("#link .primary", "")
	b.await(`typed() === "Sp lit: [[third]]"`)
	b.insert("Box")
	b.keys("Aside" + kb.Enter + "Hush.")
	for _, thing := range []string{"Page break", "Table", "Card", "Contents"} {
		b.insert(thing)
	}
	b.saves("chapters/fourth.md", strings.TrimSuffix(before, "\n")+": [[third]]\n\n> [!note] Aside\n> Hush.\n\n\\page\n\n![[colours]]\n\n![[cards/paints]]\n\n\\contents\n")
	b.save("chapters/fourth.md", "# Fourth\n\nAbove.\n\nBelow.\n")
}

func movesAndRemovesABlock(b *tab) {
	b.await(`says("#status", "No problems") && await prints("zine/4", "Below.")`)
	b.openOn("zine/4", "Below.")
	b.clickOn("#block-tools button", "Move it up")
	b.choose("#block-kind", "Small heading")
	b.clickOn("#editor-widen", "Whole chapter")
	b.clickOn("#editor rich-field", "Above.")
	b.clickOn("#block-tools button", "Remove it")
	b.saves("chapters/fourth.md", "# Fourth\n\n### Below.\n")
}

func pastesAList(b *tab) {
	b.openOn("zine/4", "Below.")
	b.keys(kb.Enter)
	b.paste("Bring:\r\n•\trope\r\no\tlong\r\n•\ta lamp\r\nThen", "")
	b.await(`typed() === "Then"`)
	b.paste(" go.", "<span> <b>go</b>.</span>")
	b.await(`typed() === "Then **go**."`)
	b.saves("chapters/fourth.md", "# Fourth\n\n### Below.\n\nBring:\n\n- rope\n  - long\n- a lamp\n\nThen **go**.\n")
}

func undoesAPictureAndKeepsTheWords(b *tab) {
	typed := strings.Replace(b.file("chapters/fourth.md"), "**go**.", "**go**. Now.", 1)
	b.openOn("zine/4", "Then")
	b.keys(" Now." + kb.Enter)
	b.dropOnTheFocus("map.svg")
	b.await(`says("#news", "Added map.svg") && says("#editor", "map.svg")`)
	b.has("chapters/fourth.md", typed+"\n![[art/map.svg|fill]]\n")
	b.clickOn("#undo", "")
	b.await(`says("#news", "Undid") && says("#redo", "")`)
	b.has("chapters/fourth.md", typed)
}

func replacesSeveralBlocks(b *tab) {
	before := b.file("chapters/fourth.md")
	b.openOn("zine/4", "rope")
	b.ctrl("a")
	b.ctrl("a")
	b.await(`document.querySelectorAll(".block.selected").length === 3`)
	b.keys("Nothing.")
	b.saves("chapters/fourth.md", strings.Replace(before, "- rope\n  - long\n- a lamp", "Nothing.", 1))
}

func putsAnIconInACell(b *tab) {
	b.openOn("zine/3", "Amber")
	b.dropOnTheFocus("coin.svg")
	b.await(`says("#editor .chip", "coin")`)
	b.saves("tables/colours.md", strings.Replace(colours, "Amber", "Amber![coin](coin.svg)", 1))
}

func changesTheCoversPicture(b *tab) {
	b.dropOn("zine/1", "", "Moon.svg", strings.Replace(dot, "A dot", "A moon", 1))
	b.await(`says("#news", "Replaced dot.svg with moon.svg") && document.activeElement.matches("#editor input")`)
	b.keys("Full\t\t30")
	b.saves("chapters/first.md", "---\nlayout: cover\n---\n# First\n\n![[art/moon.svg|Full|30mm|fill]]\n")
	b.clickWordsUntil("zine/1", "", `says("#editor", "moon.svg")`)
	b.clickOn("#editor button", "Make it the whole cover")
	b.saves("chapters/first.md", "---\nlayout: cover\nart: art/moon.svg|Full\n---\n# First\n")
}
