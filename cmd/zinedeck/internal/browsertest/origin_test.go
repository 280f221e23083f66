package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const (
	termSettings = "format = 3\ntitle = \"Sample\"\n[terms]\ntimer = \"thirty seconds\"\n[budget]\nmin = 1\n"
	termChapter  = "# First\n\n{timer}\n\nDraw for {timer}, and stop.\n"
)

func TestLookedUpWordsInChromium(t *testing.T) {
	files := map[string]string{"zine.toml": termSettings, "chapters/a.md": termChapter, "chapters/b.md": "# Second\n\nOnly {timer}.\n"}
	openTab(newSite(t, "edit", files), launchChromium).sit(editsATermEverywhere, changesOnePlaceOnly, isToldOfAPageNumber)
}

func editsATermEverywhere(b *tab) {
	b.await(`drawn(1)`)
	b.openOn("zine/1", "thirty seconds")
	b.await(`typed() === "thirty seconds" && says("#editor-places", "Printed in 3 places")`)
	b.clickOn("#editor-places .next", "")
	b.await(`says("#editor-places", "1 of 3")`)
	b.clickOn("#editor-places .previous", "")
	b.await(`says("#editor-places", "3 of 3") && page(2).querySelector(".placed")`)
	b.run(`one("#editor rich-field").focus()`)
	b.ctrl("a")
	b.keys("a minute")
	b.ctrl(kb.Enter)
	b.await(isClosed + ` && await prints("zine/2", "Only a minute.")`)
	b.has("zine.toml", strings.Replace(termSettings, "thirty seconds", "a minute", 1))
	b.has("chapters/a.md", termChapter)
}

func changesOnePlaceOnly(b *tab) {
	b.openOn("zine/1", "a minute")
	b.clickOn("#editor-only-here", "")
	b.await(`says("#editor-reason", "“timer”") && says("#editor-place", "First")`)
	b.keys("an hour")
	b.ctrl(kb.Enter)
	b.await(isClosed)
	b.has("chapters/a.md", strings.Replace(termChapter, "{timer}", "an hour", 1))
}

func isToldOfAPageNumber(b *tab) {
	b.await(`!one("#desk .placed")`)
	b.clickWords("zine/2", "2")
	b.await(isClosed + ` && says("#news", "number")`)
}
