package browsertest

import (
	"strings"
	"testing"
)

const firstDesign = "Rowing\nRow for 30 strokes.\nTides:\n| Suit | Tide |\n|---|---|\n| red | High |\n| black | Low |\n"

func TestANewDocumentIsCarriedInInChromium(t *testing.T) {
	files := map[string]string{
		"zine.toml":       "format = 3\ntitle = \"Boats\"\n[budget]\nmin = 1\n",
		"chapters/0.md":   "# Welcome\n\nHello.\n",
		"chapters/row.md": "---\nfollows: Rowing\n---\n# Row\n\nPull hard.\n\nStop after 30 strokes.\n\n![[tides]]\n",
		"tables/tides.md": "---\nfollows: Tides\n---\n| Suit | Tide |\n|---|---|\n| red | High |\n| black | Low |\n",
	}
	openTab(newSite(t, "edit", files), launchChromium).sit(takesAFirstDocument, tellsHowToExport, carriesInTheNext, bringsInANewTable)
}

func takesAFirstDocument(b *tab) {
	b.await(`drawn(1)`)
	b.dropFile("Boats v1.txt", firstDesign)
	b.await(`says("#behind-list", "not yet recorded")`)
	b.has("design.txt", firstDesign)
	b.clickOn("#accept-all", "All are right now")
	b.await(`says("#behind-lead", "Nothing is behind design.txt")`)
}

func tellsHowToExport(b *tab) {
	b.dropFile("Boats.docx", "PK")
	b.await(`says("#behind .refusal", "in Word, choose")`)
	b.has("design.txt", firstDesign)
}

func carriesInTheNext(b *tab) {
	b.dropFile("Boats v2.txt", strings.NewReplacer("30", "40", "Low", "Out").Replace(firstDesign))
	b.await(`says("#behind-list .was mark", "Low") && says("#behind-list .now mark", "Out") && one("#behind-list img").naturalWidth > 0`)
	b.clickOn("#behind-list button", "Copy the rows")
	b.await(`says("#behind-news", "Copied the rows into tides") && says("#behind-lead", "1 thing")`)
	b.has("tables/tides.md", "---\nfollows: Tides\n---\n| Suit | Tide |\n|---|---|\n| red | High |\n| black | Out |\n")
	b.clickOn("#behind-list .clue button", "Stop after")
	b.await(`typed() === "Stop after 30 strokes." && says("#editor-reason", "Now: Row for 40 strokes.")`)
	b.clickOn("#editor button", "Back to the list")
	b.clickOn("#behind-list .answers button", "Edit")
	b.await(`typed() === "Stop after 30 strokes." && says("#editor", "Pull hard.")`)
	b.clickOn("#editor button", "Back to the list")
	b.clickOn("#behind-list button", "This is right now")
	b.await(`says("#behind-lead", "Nothing is behind") && says("#status", "No problems")`)
}

func bringsInANewTable(b *tab) {
	const rows = "| d2 | Wind |\n|---|---|\n| 1 | Calm |\n| 2 | Gale |\n"
	b.dropFile("Boats v3.txt", b.file("design.txt")+"Winds\nRoll at dawn.\n"+rows)
	b.await(`says("#behind-lead", "not in the zine yet: “Winds”")`)
	b.clickOn("#behind-rest button", "Copy the rows")
	b.await(`says("#behind-news", "a new table")`)
	b.has("tables/winds.md", "---\ntitle: \"Winds\"\nfollows: \"Winds\"\n---\n\n"+rows)

	// The table does not answer for the sentence beside it.
	b.clickOn("#accept-all", "")
	b.await(`says("#behind .refusal", "1 item")`)
	b.clickOn("#behind-list button", "Add it to a chapter")
	// The chapter that follows the section above it is offered, though it is not the first.
	b.clickOn("#new-section .primary", "")
	b.await(`typed() === "Winds"`)
	b.has("chapters/row.md", "---\nfollows: Rowing, Winds\n---\n# Row\n\nPull hard.\n\nStop after 30 strokes.\n\n![[tides]]\n\n## Winds\n\nRoll at dawn.\n\n![[winds]]\n")
}
