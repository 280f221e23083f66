package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestConflictsInChromium(t *testing.T) { testConflicts(t, launchChromium) }

func TestConflictsInFirefox(t *testing.T) { testConflicts(t, launchFirefox) }

func testConflicts(t *testing.T, launch launcher) {
	openTab(newSite(t, "edit", sample()), launch).sit(followsTheFile, answersEachClash, putsLostWordsBack, showsAClashWithoutMarks, choosesInANarrowWindow)
}

func followsTheFile(b *tab) {
	b.await(`drawn(1)`)
	b.openOn("zine/2", "A closing line.")
	b.save("chapters/second.md", "# Second\n\nNew above.\n\nAn opening line.\n\nA last closing line.\n")
	b.await(`typed() === "A last closing line." && one("#editor-save").disabled`)
	b.save("chapters/second.md", "# Second\n\nNew above.\n\nAn opening line.\n")
	b.await(isClosed + ` && says("#news", "removed elsewhere")`)
}

// Amber and Moss clash, and each side alone changes one more row.
func answersEachClash(b *tab) {
	b.openOn("zine/3", "Amber")
	b.clickOn("#editor-widen", "Whole table")
	b.await(`one("#editor table") && typed() === "Amber"`)
	b.keys(" glow" + kb.Enter + "y" + kb.Enter + "s")
	theirs := strings.NewReplacer("Crimson", "Ruby", "Amber", "Ochre", "| ♣ | Moss |\n", "").Replace(colours)
	b.save("tables/colours.md", theirs)
	b.ctrl("s")
	b.await(`one("#clashes").children.length === 2 && says("#clashes .theirs mark", "Ochre") && says("#clashes", "This was removed.")`)
	b.holds(`says("#clashes .mine", "Colour") && one("#conflict .primary").disabled`)
	answer := func() {
		b.clickOn("#clashes fieldset:first-child .theirs", "")
		b.clickOn("#clashes fieldset:last-child .mine", "")
		b.clickOn("#conflict .primary", "")
	}

	theirs = strings.Replace(theirs, "Ochre", "Umber", 1)
	b.save("tables/colours.md", theirs)
	answer()
	b.await(`says("#conflict-lead", "changed again") && says("#clashes", "Umber") && one("#show-aside").hidden`)
	b.has("tables/colours.md", theirs)
	answer()
	b.await(`says("#news", "Saved Colours") && one("#editor-save").disabled`)
	b.has("tables/colours.md", strings.NewReplacer("Crimson", "Ruby", "Amber", "Umber", "Moss", "Mossy", "Slate", "Slates").Replace(colours))
}

func putsLostWordsBack(b *tab) {
	want := strings.Replace(b.file("tables/colours.md"), "Umber", "Amber glow", 1)
	b.reload()
	b.clickOn("#show-aside", "(1)")
	b.await(`says("#aside", "Amber glow")`)
	b.clickOn("#aside button", "Put back")
	b.await(`says("#news", "back in their place") && says("#editor table", "Amber glow")`)
	b.clickOn("#editor-save", "")
	b.await(`says("#news", "Saved Colours") && one("#editor-save").disabled`)
	b.has("tables/colours.md", want)
	b.clickOn("#editor-cancel", "")
	b.clickOn("#show-aside", "")
	b.clickOn("#aside button", "Delete")
	b.await(`!one("#aside").open && one("#show-aside").hidden`)
}

func showsAClashWithoutMarks(b *tab) {
	b.save("chapters/first.md", "# First\n\n- See **bold** [[third|this]] again\n")
	b.openOn("zine/1", "See")
	b.keys(" now")
	b.save("chapters/first.md", "# First\n\n- See **brave** [[fourth|this]] again\n")
	b.ctrl(kb.Enter)
	b.await(`says("#conflict-title", "in First") && one("#clashes .mine .wording").textContent === "Bulleted listSee bold this again now"`)
	b.holds(`says("#clashes .theirs b mark", "brave") && says("#clashes .theirs mark a", "this")`)
	b.clickOn("#clashes .theirs", "")
	b.clickOn("#conflict .primary", "")
	b.await(isClosed + ` && says("#news", "Left First as it is") && one("#news button").hidden`)
	b.clickOn("#show-aside", "")
	b.clickOn("#aside button", "Put back")
	b.await(`says("#editor [data-kind=bullet]", "See bold this again now")`)
	b.saves("chapters/first.md", "# First\n\n- See **bold** [[third|this]] again now\n")
}

func choosesInANarrowWindow(b *tab) {
	must(b, b.resize(400, 700))
	b.await(`one("#side").hidden && one("#desk.single")`)
	b.openOn("zine/4", "The end.")
	b.keys(" Mine.")
	b.save("chapters/fourth.md", "# Fourth\n\nThe very end.\n")
	b.ctrl(kb.Enter)
	b.clickOn("#clashes .both", "")
	b.holds(`one("#conflict .body").scrollWidth <= one("#conflict .body").clientWidth`)
	b.clickOn("#conflict .primary", "")
	b.await(isClosed)
	b.has("chapters/fourth.md", "# Fourth\n\nThe end. Mine.\n\nThe very end.\n")
}
