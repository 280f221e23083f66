package browsertest

import (
	"strings"
	"testing"
)

func TestProblemsLeadToTheirCauseInChromium(t *testing.T) {
	openTab(newSite(t, "edit", sample()), launchChromium).sit(
		editsAFaultOnALaterPage, editsAFaultOnACard, editsASyntaxError, followsAHintToAnotherLine, letsALostTableGo, saysWhichRowIsTheHead)
}

// fromCaret is the editor's words from the caret on.
const fromCaret = `typed()?.slice(document.activeElement.selectionStart)`

// provoke saves a fault, and opens the list of problems once it is there.
func (b *tab) provoke(name, text, message string) {
	b.Helper()
	b.await(`says("#status", "No problems") && one(".face")`)
	b.save(name, text)
	b.await(`one("#problem-list").textContent.includes("` + message + `")`)
	b.run(`if (one("#problems").hidden) one("#status").click()`)
}

func (b *tab) mend(name string) {
	b.clickOn("#editor-cancel", "Close")
	b.save(name, sample()[name])
}

func editsAFaultOnALaterPage(b *tab) {
	b.provoke("chapters/fourth.md", "# Fourth\n\nThe end is in [[nowhere]], they say.\n", "leads nowhere")
	b.clickOn("#problem-list button", "Edit")
	b.await(fromCaret + ` === "[[nowhere]], they say." && inSight(page(4))`)
	b.mend("chapters/fourth.md")
}

func editsAFaultOnACard(b *tab) {
	const name = "cards/paints.toml"
	b.provoke(name, strings.Replace(sample()[name], `"Paint"`, `"Paint {colors} well"`, 1), "colors")
	b.clickOn("#problem-list button", "Edit")
	b.await(fromCaret + ` === "Paint {colors} well" && location.hash === "#cards"`)
	b.mend(name)
}

func editsASyntaxError(b *tab) {
	b.provoke("zine.toml", strings.Replace(settings, "[budget]", "[budget", 1), "heading is not complete")
	b.holds(`document.querySelectorAll("#problem-list li").length === 1`)
	b.clickOn("#problem-list button", "Edit")
	b.await(`typed()?.startsWith("title") && ` + fromCaret + ` === "\nmin = 1"`)
	b.mend("zine.toml")
}

func followsAHintToAnotherLine(b *tab) {
	b.provoke("zine.toml", "edition = \"Zeroth\"\n"+settings, "given twice")
	b.holds(`!/line \d/.test(one("#problem-list .hint").textContent)`)
	b.clickOn("#problem-list .hint button", "Zeroth")
	b.await(`typed()?.includes("Zeroth")`)
	b.mend("zine.toml")
}

func saysWhichRowIsTheHead(b *tab) {
	const sheet = "My gear,\nName,Cost\nRope,1\nLamp,2\n"
	b.provoke("tables/gear.csv", sheet, "is not printed")
	b.holds(`says("#problem-list .place", "Gear") && !/head:|\.csv/.test(one("#problem-list").textContent)`)
	b.clickOn("#problem-list .hint button", "say so")
	b.await(`says("#status", "No problems")`)
	b.has("tables/gear.csv", "head: 3,\n"+sheet)
}

func letsALostTableGo(b *tab) {
	b.provoke("tables.lock", "format = 1\n\n[lost]\n| Suit | Word |\n| ♥ | One |\n", "no longer in the tables folder")
	b.holds(`!says("#problem-list", "zinedeck lock")`)
	b.clickOn("#problem-list .hint button", "let it go")
	b.await(`says("#status", "No problems")`)
}
