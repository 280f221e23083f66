package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestAGameIsReshapedWithControlsInChromium(t *testing.T) {
	openTab(newSite(t, "edit", sample()), launchChromium).sit(changesSettings, mendsTheBudgetFromItsError, movesAChapter, addsATableAndItsCards, takesADroppedSheet, removesATable)
}

func changesSettings(b *tab) {
	b.await(`drawn(1)`)
	b.clickOn("#show-settings", "")
	b.await(`one("#settings").open && one("#themes img")?.naturalWidth > 0`)
	b.run(`const { elements } = one("#settings form"); elements.author.value = 'A "B"'; elements["colors.accent"].value = "#0000ff"; elements["budget.min"].value = 2`)
	b.run(`one("#add-term").click()`)
	b.keys("crew\t4" + kb.Enter)
	b.await(`says("#news", "Saved the settings")`)
	b.has("zine.toml", "title = \"Sample\"\nedition = \"First\"\nauthor = \"A \\\"B\\\"\"\n[budget]\nmin = 2\n\n[colors]\naccent = \"#0000ff\"\n\n[terms]\ncrew = 4\n")
}

func mendsTheBudgetFromItsError(b *tab) {
	b.clickOn("#show-settings", "")
	b.await(`one("#settings").open`)
	b.run(`one("#settings form").elements["budget.min"].value = 12; one("#settings form").requestSubmit()`)
	b.await(`says("#problem-list", "lower Fewest pages, in Settings") && !says("#problem-list", "[budget]")`)
	b.clickOn("#problem-list .actions button", "Edit")
	b.await(`one("#settings").open && document.activeElement.name === "budget.min"`)
	b.run(`document.activeElement.value = 2`)
	b.keys(kb.Enter)
	b.await(`!one("#settings").open && !says("#problem-list", "Fewest pages")`)
}

func movesAChapter(b *tab) {
	b.clickOn("#side-list button", "Change the pages of First")
	b.run(`one("#pages select").value = 2`)
	b.keys(kb.Enter)
	b.await(`says("#news", "Moved First") && await prints("zine/3", "Some words.")`)
}

func addsATableAndItsCards(b *tab) {
	b.clickOn("#add-table", "")
	b.run(`const { keys, chapter } = one("#table form").elements; keys.value = "d4"; chapter.selectedIndex = 0`)
	b.keys("Strong winds" + kb.Enter)
	b.await(`says("#editor-place", "Strong winds")`)
	b.has("chapters/second.md", sample()["chapters/second.md"]+"\n![[strong-winds]]\n")
	b.has("tables/strong-winds.md", "---\ntitle: \"Strong winds\"\n---\n\n| d4 | Entry |\n|---|---|\n| 1 | … |\n| 2 | … |\n| 3 | … |\n| 4 | … |\n")
	b.clickOn("#editor-cards", "")
	b.await(`face("cards/strong-winds/front/4") && says("#status", "No problems")`)
}

func takesADroppedSheet(b *tab) {
	const sheet = "Name,Cost\nRope,1\nLamp,2\n"
	b.dropFile("My Gear.csv", sheet)
	b.clickOn("#table .primary", "Add")
	b.await(`says("#editor-place", "My gear")`)
	b.has("tables/my-gear.csv", sheet)
	b.clickOn("#editor-cancel", "Close")
}

func removesATable(b *tab) {
	before := b.file("tables/strong-winds.md")
	b.clickOn("#show-files", "")
	b.clickOn("#files button", "Remove Strong winds")
	b.await(`says("#remove-uses", "“Second”") && says("#remove-uses", "“Strong winds”")`)
	b.clickOn("#remove [name=mend]", "")
	b.clickOn("#remove .primary", "Remove")
	b.await(`says("#status", "error")`)
	b.clickOn("#undo", "")
	b.await(`says("#status", "No problems")`)
	b.has("tables/strong-winds.md", before)

	b.keys("1")
	b.clickOn("#side-list button", "Change the pages of Fourth")
	b.clickOn("#remove-section", "")
	b.clickOn("#remove .primary", "Remove")
	b.await(`says("#news", "Removed Fourth") && says("#status", "No problems")`)
	if strings.Contains(b.file("page-budget.md"), "fourth") {
		b.Error("the chapter's row is still in the budget")
	}
}
