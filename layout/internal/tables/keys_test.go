package tables

import (
	"testing"

	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
)

func TestOnlyKeysThatCountOnAreTakenForRuns(t *testing.T) {
	for rows, want := range map[string]int{
		"| 1 | a | 3 | c |\n| 2 | b | 4 | d |":        2,
		"| 1 | a | 2 | b |\n| 3 | c | 4 | d |":        2,
		"| 1 | a | 3 | c |\n| 2 | b | | |":            2,
		"| 1 | a | 1 | c |\n| 2 | b | 2 | d |":        1,
		"| 1 | a | 50 | gp |\n| 2 | b | 200 | gp |":   1,
		"| Ann | 4 | Axe | 6 |\n| Bo | 5 | Bow | 7 |": 1,
	} {
		chapter, _ := markdown.ParseChapter(&source.File{Path: "c.md", Text: "| | | | |\n|-|-|-|-|\n" + rows}, markdown.Options{})
		table := chapter.Blocks[0].(*doc.Table)
		if _, runs := unfolded(table); runs != want {
			t.Errorf("%q is taken for %d runs, want %d", rows, runs, want)
		}
	}
}
