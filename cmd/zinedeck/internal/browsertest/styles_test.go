package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
)

const unstyledText = "# Second\n\nSoft **and** low\n\n[[first]] comes first\n\n> [!tip] Mind\n> The gap.\n"

func TestStylesAndColoursInChromium(t *testing.T) {
	files := sample()
	files["zine.toml"] = "format = 3\n" + settings
	files["chapters/first.md"] = "---\nlayout: cover\n---\n# First\n"
	files["chapters/second.md"] = unstyledText
	openTab(newSite(t, "edit", files), launchChromium).sit(makesAStyle, stylesWordsAParagraphAndABox, takesAStyleAway, keepsSignsBesideAStyle, coloursACoversWords)
}

func makesAStyle(b *tab) {
	b.await(`drawn(1)`)
	b.openOn("zine/2", "Soft")
	b.clickOn("#choose-style", "")
	b.clickOn("[data-command=edit-styles]", "")
	b.await(`document.activeElement.id === "add-style"`)
	b.keys(kb.Enter + "Read aloud")
	b.choose("#styles [data-key=font]", "Handwriting")
	b.choose("#styles label:last-child select", "Marked")
	b.clickOn("#settings .primary", "")
	b.await(hasNoDialog)
	b.has("zine.toml", "format = 3\n"+settings+"\n[callouts.read-aloud]\nfill = \"highlight\"\n\n[styles.read-aloud]\nfont = \"hand\"\n")
}

var styledText = strings.NewReplacer(
	"Soft **and**", "[Soft **and**]{.read-aloud}", "[[first]] comes first", "[[[first]] comes first]{.read-aloud}", "!tip", "!read-aloud",
).Replace(unstyledText)

func stylesWordsAParagraphAndABox(b *tab) {
	b.openOn("zine/2", "Soft")
	b.clickOn("#editor-widen", "Whole chapter")
	b.run(`document.activeElement.setSelectionRange(0, "Soft **and**".length)`)
	b.ctrl("e")
	b.keys(kb.Enter)
	b.clickOn("#editor rich-field", "comes first")
	b.clickOn("#choose-style", "")
	b.clickOn(".menu button", "Read aloud")
	b.choose("#editor [data-kind=box] select", "Read aloud")
	b.saves("chapters/second.md", styledText)
	b.await(`says("#status", "No problems") && await prints("zine/2", "comes first") && !await prints("zine/2", "read-aloud")`)
}

func takesAStyleAway(b *tab) {
	b.openOn("zine/2", "comes first")
	b.holds(`one("#editor .styled").textContent === "First comes first"`)
	b.clickOn("#choose-style", "")
	b.clickOn("[data-command=no-style]", "")
	b.saves("chapters/second.md", strings.Replace(styledText, "[[[first]] comes first]{.read-aloud}", "[[first]] comes first", 1))
}

func keepsSignsBesideAStyle(b *tab) {
	b.save("chapters/second.md", "# Second\n\nRun! Turn to a] now\n")
	b.openOn("zine/2", "Run!")
	b.run(`document.activeElement.setSelectionRange("Run!".length, "Run! Turn to a]".length)`)
	b.ctrl("e")
	b.keys(kb.Enter)
	b.saves("chapters/second.md", "# Second\n\nRun\\![ Turn to a\\]]{.read-aloud} now\n")
	b.openOn("zine/2", "Turn")
	b.holds(`one("#editor rich-field").textContent === "Run! Turn to a] now" && await prints("zine/2", "Run! Turn to a] now")`)
	b.keys(kb.Escape)
}

func coloursACoversWords(b *tab) {
	b.clickOn("#side-list [data-section='0'] .tool", "Edit ")
	b.clickOn("#editor summary", "")
	b.run(`const picker = document.querySelectorAll("#editor [type=color]")[1];
		picker.value = "#ffcc00";
		picker.dispatchEvent(new Event("input", { bubbles: true }))`)
	b.saves("chapters/first.md", "---\nlayout: cover\ntext-color: \"#ffcc00\"\n---\n# First\n")
	b.await(`says("#status", "No problems")`)
}
