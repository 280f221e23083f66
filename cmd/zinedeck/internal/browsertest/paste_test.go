package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestCellsArePastedAsATable(t *testing.T) {
	openTab(newSite(t, "edit", sample()), launchChromium).sit(pastesCellsIntoAChapter, opensAPastedTablesRows, pastesLinesThatOnlyLookLikeMore, pastesAWholeTableIntoANewOne)
}

const bandedCells = "d6\tSky\n1-2\tClear\n3\tGale | squall\n4-6\t\"Two\nlines\"\n"

func pastesCellsIntoAChapter(b *tab) {
	b.await(`drawn(1)`)
	b.openOn("zine/4", "The end.")
	b.keys(kb.Enter)
	b.paste(bandedCells, "<table><tr><td>d6</td></tr></table>")
	b.await(`one("#editor [data-kind=grid]") && await prints("zine/4", "Gale | squall")`)
	b.keys("Below.")
	b.saves("chapters/fourth.md", "# Fourth\n\nThe end.\n\n| d6 | Sky |\n| --- | --- |\n| 1-2 | Clear |\n| 3 | Gale \\| squall |\n| 4-6 | Two<br>lines |\n\nBelow.\n")
}

func opensAPastedTablesRows(b *tab) {
	b.openOn("zine/2", "An opening line.")
	b.keys(kb.Enter)
	b.paste("Thing\tPrice\nRope <thick>\t{5}\n", "")
	b.clickOn("#editor button", "Edit its rows")
	b.await(`says("#editor table", "Rope <thick>") && says("#status", "No problems") && await prints("zine/2", "{5}")`)
	b.keys(kb.Escape)
	b.await(isClosed)
}

func pastesLinesThatOnlyLookLikeMore(b *tab) {
	b.openOn("zine/1", "Some words.")
	b.keys(kb.Enter)
	b.paste("1.\tTrim\n2.\tSail\n", "")
	b.keys(kb.Enter + kb.Enter)
	b.paste("Count them.\n# of ships: 3", "")
	b.saves("chapters/first.md", "# First\n\nSome words.\n\n1. Trim\n2. Sail\n\nCount them.\n\n\\# of ships: 3\n")
}

func pastesAWholeTableIntoANewOne(b *tab) {
	b.clickOn("#add-table", "")
	b.await(`one("#table").open`)
	b.keys("Weather" + kb.Enter)
	b.await(`typed() === "…"`)
	b.paste(bandedCells, "")
	b.await(`[...document.querySelectorAll(".grid tr > :first-child")].map((key) => key.textContent).join() === "d6,1-2,3,4-6"`)
	b.saveGrid()
}
