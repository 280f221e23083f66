package follow

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"zinedeck/layout/markdown"
	"zinedeck/layout/sentence"
	"zinedeck/layout/source"
)

// outlineOf gives each section as its line, its name and how many lie below it.
func outlineOf(t *testing.T, text string) []string {
	t.Helper()
	document, problems := ReadDocument(&source.File{Path: "design.txt", Text: text}, markdown.Options{})
	if problems != nil {
		t.Fatal(problems)
	}
	var outline []string
	for _, section := range document.Sections {
		outline = append(outline, fmt.Sprintf("%d:%s+%d", section.At.Line, section.Name, len(section.Below)))
	}
	return outline
}

func TestWhereSectionsStart(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"short lines of plain text":       {"Rowing\nPull hard.\nWho Steers?\nThe cat does.\n", "1:Rowing+0 3:Who Steers?+0"},
		"a heading over headings":         {"Rules\n1. Rowing\nPull.\n2. Resting\nStop.\n", "1:Rules+2 2:Rowing+0 4:Resting+0"},
		"a heading over one other":        {"Rules\nRowing\nPull.\nResting\nStop.\n", "1:Rules+1 2:Rowing+0 4:Resting+0"},
		"a title and its byline":          {"BOATS\nby Anon\n", "1:BOATS+0"},
		"labels, bold or not":             {"# Boat\nOars (locked):\nTwo.\n\n**Sails**\nOne.\n", "1:Boat+2 2:Oars+0 5:Sails+0"},
		"words above the first heading":   {"It is a game.\n\n# Boat\nIt floats.\n", "1:Opening+0 3:Boat+0"},
		"a short line beside real marks":  {"# Boat\n\nNo full stop\n\nMore words.\n", "1:Boat+0"},
		"items, rows and values":          {"Kit\n- Rope\n- Lamp\nPlayers: 4\nRed | Blue\n", "1:Kit+0"},
		"a line that was broken to fit":   {"Kit\nTake the Long\nrope along.\n", "1:Kit+0"},
		"code, where nothing is a label":  {"# Kit\n```\nRope:\n```\n", "1:Kit+0"},
		"a numbered list of short things": {"Kit\nTake these.\n1. Rope\n2. Lamp\n", "1:Kit+0"},
	} {
		if got := strings.Join(outlineOf(t, c.text), " "); got != c.want {
			t.Errorf("%s: got %q, want %s", name, got, c.want)
		}
	}
}

func TestARecordWithOnlyFingerprintsStillFindsAChange(t *testing.T) {
	key := Key{File: "a.md", Kind: SectionLeader, Leader: "Boat"}
	var written Record
	written.agree(key, sentence.Know("It floats.", "It has \"two\" oars."))
	text, _ := written.Bytes(FileName)
	bare, _, _ := strings.Cut(string(text), "words = [")
	record, problems := ParseRecord(&source.File{Path: FileName, Text: bare})
	if problems != nil {
		t.Fatal(problems)
	}
	if got := sentence.Changes(record.agreed[key], sentence.Know("It floats.", "It has “two”  oars.")); got != nil {
		t.Errorf("other marks gave %v", got)
	}
	want := []sentence.Change{{Now: "It has one oar.", Unknown: 1}}
	if got := sentence.Changes(record.agreed[key], sentence.Know("It floats.", "It has one oar.")); !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
