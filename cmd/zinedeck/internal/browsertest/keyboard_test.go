package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const listAndTable = "# Third\n\nSee [[fourth]]\n\n1. One\n2. Two\n3. Three\n\n![[colours]]\n"

func TestEverythingIsReachedByKeys(t *testing.T) {
	files := sample()
	files["chapters/third.md"] = listAndTable
	files["zine.toml"] = settings + "[terms]\ncrew = \"four\"\n"
	openTab(newSite(t, "edit", files), launchChromium).sit(
		stepsToARightHandPage, takesALinkAway, tabsThroughAListAndChangesNothing, removesATableFromItsOwnControl, leavesAGridWithF6, choosesASpreadsheet, isLedToAFaultySetting, seesFieldsFollowATheme)
}

func stepsToARightHandPage(b *tab) {
	b.await(`drawn(1)`)
	b.keys(kb.ArrowRight + kb.Enter)
	b.await(`says("#source-text", "Second")`)
	b.keys(kb.ArrowRight)
	b.await(`says("#source-text", "Third") && document.activeElement === page(3)`)
}

func takesALinkAway(b *tab) {
	b.keys(kb.ArrowDown + kb.Enter)
	b.await(`typed() === "See [[fourth]]"`)
	b.ctrl("k")
	b.await(`one("#link").open && one("#link [name=target]").value === "fourth"`)
	b.clickOn("#link button", "Take the link away")
	b.await(`typed() === "See Fourth"`)
	b.keys(kb.Escape)
	b.await(isClosed)
}

func tabsThroughAListAndChangesNothing(b *tab) {
	b.clickOn("#side-list button", "Edit Third")
	b.await(`typed()`)
	eventually(func() bool {
		b.keys(kb.Tab)
		return value[bool](b, `document.activeElement.matches("select")`)
	})
	b.holds(`one("#editor-save").disabled && document.activeElement.closest("[data-kind=embed]")`)
}

func removesATableFromItsOwnControl(b *tab) {
	b.pressWith(shift, "Tab")
	b.holds(`document.activeElement.id === "insert"`)
	b.keys(kb.Tab + kb.Tab + kb.Enter)
	b.await(`!one("[data-kind=embed]")`)
	b.keys(kb.F6)
	b.ctrl(kb.Enter)
	b.comesToHave("chapters/third.md", strings.TrimSuffix(listAndTable, "\n![[colours]]\n"))
	b.await(`one("#editor-save").disabled && typed() === "Three"`)
	b.keys(kb.Escape)
}

func leavesAGridWithF6(b *tab) {
	b.openGrid("Colours")
	b.keys(kb.F6)
	b.holds(`document.activeElement.id === "editor-widen"`)
	b.pressWith(shift, "F6")
	b.holds(`typed() === "Crimson"`)
	b.pressWith(shift, "F6")
	b.keys(kb.Tab + kb.Tab + kb.Enter)
	b.choosePictures("coin.svg")
	b.await(`typed() === "Crimson![coin](coin.svg)"`)
	b.clickOn("#choose-icon", "")
	b.choosePictures("gem.svg")
	b.await(`typed() === "Crimson![gem](gem.svg)"`)
	b.keys(kb.Escape)
	b.await(isClosed)
}

func choosesASpreadsheet(b *tab) {
	b.clickOn("#add-table", "")
	b.choose("#table [name=chapter]", "Fourth")
	b.clickOn("#choose-sheet", "")
	b.run(`const chosen = new DataTransfer(), input = one("#chosen-files");
		chosen.items.add(new File(["Name,Price\nRope,5\n"], "kit.csv"));
		input.files = chosen.files;
		input.dispatchEvent(new Event("change"))`)
	b.await(`says("#table-title", "Add kit.csv")`)
	b.keys(kb.Enter)
	b.await(`one("#grid-title")?.value === "Kit" && says("#editor table", "Rope")`)
	b.has("chapters/fourth.md", "# Fourth\n\nThe end.\n\n![[kit]]\n")
}

func isLedToAFaultySetting(b *tab) {
	before := b.file("zine.toml")
	b.clickOn("#show-settings", "")
	b.clickOn("#add-term", "")
	b.keys("Crew" + kb.Tab + "nine" + kb.Enter)
	b.await(`document.activeElement.value === "Crew" && document.activeElement.validity.customError`)
	b.keys(kb.End + "s")
	b.retype(`#settings [name="budget.min"]`, "99")
	b.clickOn("#settings .primary", "")
	b.await(`document.activeElement.name === "budget.min" && document.activeElement.validity.customError`)
	b.has("zine.toml", before)
}

func seesFieldsFollowATheme(b *tab) {
	const body = `one('#settings [name="fonts.body"]').value`
	b.keys(kb.Escape)
	b.clickOn("#show-settings", "")
	b.await(`one("#settings").open`)
	before := value[string](b, body)
	b.clickOn("#themes label", "Rulebook")
	b.await(body + ` !== "` + before + `"`)
	b.clickOn("#settings .primary", "")
	b.await(hasNoDialog)
	if text := b.file("zine.toml"); !strings.Contains(text, `theme = "rulebook"`) || strings.Contains(text, "[fonts]") {
		b.Fatalf("the settings are %q", text)
	}
}
