package flow

import (
	"strings"
	"testing"

	"zinedeck/layout/geom"
)

// Formats 1 and 2 count bytes, and must keep their pages. So each test also shows that its case tells the two apart.
var countsLetters = map[int]bool{2: false, 3: true}

func TestAPriceStandsAsNearItsItemInAnyCurrency(t *testing.T) {
	for format, want := range countsLetters {
		priceAt := func(sign string) geom.Length {
			table := "| Item | Cost | Where |\n|-|-|-|\n| Rope | " + sign + "5 | at the chandler's by the harbour wall |\n| Lamp | " + sign + "7 | anywhere |"
			return project{chapters: []string{table}, format: format}.layout(t).boxOf(t, "Cost").X
		}
		if dollars, euros := priceAt("$"), priceAt("€"); (dollars == euros) != want {
			t.Errorf("in format %d, dollars are at %v and euros at %v", format, dollars, euros)
		}
	}
}

func TestATablesTitleAsksForAsMuchWidthInAnyAlphabet(t *testing.T) {
	for format, want := range countsLetters {
		// The name of the die stands at the right of the title's band.
		rightEdge := func(sheet string) geom.Length {
			// Within a box it keeps its usual form.
			chapter := "> [!note]\n> ![[" + sheet + "]]"
			return project{chapters: []string{chapter}, format: format}.layout(t).boxOf(t, "d2").Right()
		}
		if latin, cyrillic := rightEdge("latin"), rightEdge("cyrillic"); (latin == cyrillic) != want {
			t.Errorf("in format %d, titles of as many letters end their tables at %v and %v", format, latin, cyrillic)
		}
	}
}

func TestALabelStaysWithItsTextInAnyAlphabet(t *testing.T) {
	for format, want := range countsLetters {
		staysWithText := true
		for above := format2Lines - 4; above < format2Lines; above++ {
			chapter := lines(above) + "**Правила ночного дозора здесь**\n\nfollows" + strings.Repeat(" x\\\n", 20) + "x"
			r := project{chapters: []string{chapter}, format: format}.layout(t)
			staysWithText = staysWithText && r.pageOf(t, "Правила") == r.pageOf(t, "follows")
		}
		if staysWithText != want {
			t.Errorf("in format %d, the label stays with its text: %t", format, staysWithText)
		}
	}
}
