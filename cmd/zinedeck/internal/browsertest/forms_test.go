package browsertest

import (
	"strings"
	"testing"
)

func TestFormsInChromium(t *testing.T) {
	files := sample()
	files["zine.toml"] = "format = 3\n" + settings
	files["chapters/second.md"] = boxedText
	files["tables/gear.csv"] = "head: none,\nRope,Frayed\nLamp,Dented\n"
	openTab(newSite(t, "edit", files), launchChromium).sit(typesWhereALongBlockWasClicked, editsAGridWithNoHead)
}

const boxedText = "# Second\n\nAbove\n:::tip\nUpper é words.\n\nLower words.\n:::\nBelow\n\n![[gear]]\n"

func typesWhereALongBlockWasClicked(b *tab) {
	b.await(`drawn(1)`)
	b.openOn("zine/2", "Lower words.")
	b.await(`typed().startsWith(":::tip") && typed().endsWith(":::")`)
	b.keys("New. ")
	b.clickOn("#editor-save", "")
	b.await(isClosed)
	b.has("chapters/second.md", strings.Replace(boxedText, "Lower", "New. Lower", 1))
}

func editsAGridWithNoHead(b *tab) {
	b.openOn("zine/2", "Dented")
	b.await(`says("#editor", "Column 2")`)
	b.clickOn("#editor-widen", "Whole table")
	b.await(`one("#editor table") && !one("#editor th")`)
	b.clickOn("#editor td button", "")
	b.clickOn("#editor-save", "")
	b.await(`says("#news", "Saved Gear")`)
	b.has("tables/gear.csv", "head: none,\nLamp,Dented\n")
}
