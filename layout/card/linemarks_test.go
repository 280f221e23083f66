package card

import (
	"fmt"
	"strings"
	"testing"

	"zinedeck/layout/frame"
)

func withCell(t *testing.T, cell string) Input {
	in := project(t, map[string]string{"gear.csv": "Name,Cost,Text\nOar,2,\"" + cell + "\"\nNet,3,Cast.\n"})
	in.HangLists = true
	return in
}

func oarCard(text string) string {
	return "rows = 'gear'\nwhen = 'Oar'\n[[front]]\ntext = '''" + text + "'''\n"
}

func TestMarksAtTheStartOfALine(t *testing.T) {
	for text, want := range map[string]string{
		"# Setup\n- Row\n* Rest":        "Setup • Row • Rest",
		"## 2 players":                  "2 players",
		"# {gear.Name}":                 "Oar",
		"# **Setup**":                   "Setup",
		"# {gear.Cost}":                 "# 2",
		"# of players":                  "# of players",
		`\# Setup`:                      "# Setup",
		"\\- a\n\\- b":                  "- a - b",
		"Row well.\n- A ferryman":       "Row well. - A ferryman",
		"+ 1 Might\n- 1 Wits\n- 1 Grit": "+ 1 Might - 1 Wits - 1 Grit",
		"{gear.Cost}*STR, {gear.Cost}*{gear.Cost} and 3*{gear.Cost}": "2*STR, 2*2 and 3*2",
	} {
		if got := letters(mustLay(t, oarCard(text), withCell(t, "Row.")).Cards[0].Front); got != squash(want) {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
	for cell, want := range map[string]string{
		"# Setup\n- Row": "Setup • Row", "# Copies": "# Copies", "\\# Setup\nRow": "# Setup Row", "2*Might or 3*Wits": "2*Might or 3*Wits",
	} {
		if got := letters(mustLay(t, oarCard("{gear.Text}"), withCell(t, cell)).Cards[0].Front); got != squash(want) {
			t.Errorf("the cell %q: got %q, want %q", cell, got, want)
		}
	}
}

func TestHeadingsAreBoldAndListsHang(t *testing.T) {
	const item = "Lose all of the cards that you hold in your own hand, and in your pack"
	left := func(p frame.Placed) float64 { return p.Transform.Apply(p.Item.(*frame.Text).Origin).X.In(1) }
	for _, list := range []string{"# Setup\n- " + item + "\n- Rest", "# Setup\n1. " + item + "\n2. Rest"} {
		for _, text := range []string{list, "{gear.Text}"} {
			page := mustLay(t, oarCard(text), withCell(t, list)).Cards[0].Front
			heading, bold := run(t, page, "Setup")
			first, plain := run(t, page, "Lose")
			turned, _ := run(t, page, "pack")
			if !strings.Contains(bold.Font.Name, "Bold") || strings.Contains(plain.Font.Name, "Bold") {
				t.Errorf("%q: the heading is in %s, and the list in %s", text, bold.Font.Name, plain.Font.Name)
			}
			if left(first) <= left(heading) || left(turned) != left(first) {
				t.Errorf("%q does not hang:\n%s", text, page.Dump())
			}
		}
	}
}

func TestAHangingIndentIsNeverWhyTextDoesNotFit(t *testing.T) {
	hanging := withCell(t, "Row.")
	flush := hanging
	flush.HangLists = false
	for words := range 40 {
		file := oarCard("- Rest\n- "+strings.Repeat("ebb ", words+1)) + "max-lines = 3"
		_, without := lay(file, flush)
		if _, with := lay(file, hanging); with.HasErrors() != without.HasErrors() {
			t.Errorf("%d words: %v with an indent, and %v without", words+1, with, without)
		}
	}
}

func TestBracketsThatACardDropsGetAWarning(t *testing.T) {
	for cell, want := range map[string]int{
		"Gain [Fish](2) and [*big* Eel](1).": 2, "Pay [[coin]].": 1,
		`Gain \[Fish](2), pay \[[coin]].`: 0, "[Rules](rules.md), [[rules#Oars]] and [ours](https://a.example)": 0,
	} {
		_, problems := lay(oarCard("{gear.Text}"), withCell(t, cell))
		if len(problems) != want {
			t.Errorf("%q: got %v, want %d warnings", cell, problems, want)
		}
		for _, p := range problems {
			if got := fmt.Sprint(p.Code, " ", p.Span.File, ":", p.Span.Line); got != "link-on-card tables/gear.csv:2" {
				t.Errorf("%q: got %s", cell, got)
			}
		}
	}
}
