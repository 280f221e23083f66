package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

func TestPartsAreRenamedMovedAndFilledInChromium(t *testing.T) {
	files := sample()
	files["zine.toml"] = "format = 3\n" + settings
	files["page-budget.md"] = strings.Replace(budget, "[[first]]", "[Old name](chapters/first.md)", 1)
	files["chapters/first.md"] = "# First\n\nRope costs {gear.Cost for Rope}. See [[Second]].\n"
	files["chapters/fourth.md"] = "# Fourth\n\n![[gear]]\n\n![[omens]]\n"
	files["tables/gear.csv"] = "Name,Cost,Text\nRope,1,Long\nLamp,2,Dim\n"
	files["tables/omens.md"] = "# Omens\n\n1. A crow\n2. A *cat*\n3. A hare\n4. Rain\n"
	openTab(newSite(t, "edit", files), launchChromium).sit(
		renamesAndMovesByKey, reshapesAGrid, pastesARange, editsAList, fillsANewTable, replacesATable, arrangesThePlan, keepsAWideGridReadable)
}

func TestAnyTableCanBeMadePlainAndGainAColumnInChromium(t *testing.T) {
	files := sample()
	files["zine.toml"] = "format = 3\n" + settings
	files["chapters/first.md"] = "# First\n\n{omens for 2}, {doors for 25}, {winds for 3}, {count of kit}.\n"
	files["chapters/fourth.md"] = "# Fourth\n\n![[omens]]\n\n![[doors]]\n\n![[winds]]\n\n![[kit]]\n"
	files["page-budget.md"] = strings.Replace(budget, "[[fourth]] | 1", "[[fourth]] | 4", 1)
	tables := []struct{ title, file, written, plain string }{
		{"Omens", "tables/omens.md", "# Omens\n1. A crow\n2-4. A *cat* | dog\n", "# Omens\n\n| d4 | Entry | More |\n|---|---|---|\n| 1 | A crow | x |\n| 2-4 | A *cat* \\| dog |  |\n"},
		{"Kit", "tables/kit.md", "- Rope\n- Lamp\n", "| Name | More |\n|---|---|\n| Rope | x |\n| Lamp |  |\n"},
		{"Doors", "tables/doors.csv", "d66,1-3,4-6\n1-2,Oak,Ash\n3-6,Elm,Yew\n",
			"d66,Entry,More\n\"11-13, 21-23\",Oak,x\n\"14-16, 24-26\",Ash,\n\"31-33, 41-43, 51-53, 61-63\",Elm,\n\"34-36, 44-46, 54-56, 64-66\",Yew,\n"},
		{"Winds", "tables/winds.csv", "d4,Wind,d4,Wind\n1,North,2,East\n3,South,4,West\n", "d4,Wind,More\n1,North,x\n2,East,\n3,South,\n4,West,\n"},
	}
	for _, table := range tables {
		files[table.file] = table.written
	}
	b := openTab(newSite(t, "edit", files), launchChromium)
	for _, table := range tables {
		b.sit(func(b *tab) {
			b.openGrid(table.title)
			b.clickOn("#grid-plain", "")
			b.clickOn("#grid-add-column", "")
			b.keys("More" + kb.Enter + "x")
			b.saveGrid()
			b.has(table.file, table.plain)
		})
	}
	b.has("chapters/first.md", files["chapters/first.md"])
}

const listedSections = `[...document.querySelectorAll("#side-list .name")].map((name) => name.textContent).join()`

func renamesAndMovesByKey(b *tab) {
	b.await(listedSections + ` === "First,Second,Third,Fourth"`)
	b.run(`one("#side-list [data-section='1'] .row").focus()`)
	b.keys(kb.F2)
	b.keys("Laws" + kb.Enter)
	b.await(listedSections + ` === "First,Laws,Third,Fourth" && document.activeElement.matches("#side-list [data-section='1'] .row")`)
	b.has("chapters/first.md", "# First\n\nRope costs {gear.Cost for Rope}. See [[Laws]].\n")

	b.pressWith(alt, "ArrowDown")
	b.await(listedSections + ` === "First,Third,Laws,Fourth" && document.activeElement.textContent.includes("Laws")`)
}

func reshapesAGrid(b *tab) {
	b.openGrid("Gear")
	b.keys("s" + kb.ArrowUp + kb.Tab + kb.End + "s")
	b.clickOn("#grid-column", "")
	b.clickOn("[data-command=column-right]", "")
	b.await(`typed() === "Costs"`)

	b.pressWith(alt, "Enter")
	b.keys(kb.Escape)
	b.clickOn("#grid-column", "")
	b.clickOn("[data-command=column-remove]", "")
	b.await(`says("#grid-note", "“First”")`)
	b.ctrl("z")
	b.await(`typed() === "Costs" && says("#status", "No problems")`)

	b.run(`one("#grid-title").select()`)
	b.keys("Kit")
	b.saveGrid()
	b.has("tables/kit.csv", "title: Kit,,\nName,Text,Costs\nRopes,Long,1\nLamp,Dim,2\n")
	b.has("chapters/first.md", "# First\n\nRope costs {kit.Costs for Ropes}. See [[Laws]].\n")
}

func pastesARange(b *tab) {
	b.openGrid("Kit")
	b.keys(kb.Enter)
	b.paste("Oil\tWet, and\t3\tnew\nWick\t\"Two\nlines\"\t4\t\n", "")
	b.pressWith(alt, "ArrowUp")
	b.saveGrid()
	b.has("tables/kit.csv", "title: Kit,,\nName,Text,Costs,\nRopes,Long,1,\nWick,\"Two\nlines\",4,\nOil,\"Wet, and\",3,new\n")
}

func editsAList(b *tab) {
	b.openGrid("Omens")
	b.holds(`one(".grid td i, .grid td em")?.textContent === "cat"`)
	b.pressWith(alt, "ArrowDown")
	b.clickOn("#grid-add-row", "")
	b.keys("Fog")
	b.saveGrid()
	b.has("tables/omens.md", "# Omens\n\n1. A *cat*\n2. A crow\n3. A hare\n4. Rain\n5. Fog\n")
}

func fillsANewTable(b *tab) {
	b.clickOn("#add-table", "")
	b.run(`one("#table form").elements.keys.value = "d4"`)
	b.keys("Winds" + kb.Enter)
	b.await(`typed() === "…"`)
	b.keys("North" + kb.Enter)
	b.paste("- East\n- South\n\n- West\n- Up\n- Down\n", "")
	b.saveGrid()
	b.has("tables/winds.md", "---\ntitle: \"Winds\"\n---\n\n| d6 | Entry |\n|---|---|\n| 1 | North |\n| 2 | East |\n| 3 | South |\n| 4 | West |\n| 5 | Up |\n| 6 | Down |\n")
}

func replacesATable(b *tab) {
	const sheet = "Name,Text,Price,A,B,C,Unpronounceableness,E,F\nRopes,Long and thin and rather frayed,5,1,2,3,4,5,6\nOil,Wet,1,1,2,3,4,5,6\n"
	b.dropFile("Kit (1).csv", sheet)
	b.clickOn("#table .primary", "Replace")
	b.await(`says("#news", "Replaced the rows of Kit")`)
	b.has("tables/kit.csv", sheet)
	b.has("chapters/first.md", "# First\n\nRope costs {kit.Price for Ropes}. See [[Laws]].\n")
}

func arrangesThePlan(b *tab) {
	b.keys("2")
	b.await(`one(".shelf") && page(1).draggable`)
	b.drag(`[data-id="zine/1"]`, `[data-id="zine/2"]`)
	b.await(listedSections + ` === "Third,First,Laws,Fourth"`)
	b.drag(`.shelf [data-file$="omens.md"]`, `[data-id="zine/1"]`)
	b.await(`says('.shelf [data-file$="omens.md"]', "in Third")`)
	b.has("chapters/third.md", "# Third\n\n![[colours]]\n\n![[omens]]\n")

	b.clickOn(".shelf button", "Rename or remove paints")
	b.keys("Inks" + kb.Enter)
	b.await(`one('.shelf [data-file$="inks.toml"]')`)

	b.clickOn(".face button", "Change the pages of Laws")
	b.clickOn("#remove-section", "")
	b.await(`says("#remove-losses", "“First”")`)
	b.clickOn("#remove .primary", "Remove")
	b.await(listedSections + ` === "Third,First,Fourth" && !says("#status", "error")`)
	b.await(`await prints("zine/2", "See Laws.")`)
}

func keepsAWideGridReadable(b *tab) {
	must(b, b.resize(400, 720))
	b.clickOn(".shelf .row", "Kit")
	b.await(`typed() === "Ropes" && one(".grid-cells").scrollWidth <= one(".grid-cells").clientWidth`)
	b.keys(kb.ArrowDown)
	b.await(`typed().startsWith("Long") && document.activeElement.parentElement.dataset.label === "Text"`)
	must(b, b.resize(1280, 720))
	b.await(`[...document.querySelectorAll(".grid th rich-field")].every((head) => head.offsetHeight < 40 && head.parentElement.offsetTop === one(".grid th").offsetTop && head.scrollWidth <= head.clientWidth)`)
}
