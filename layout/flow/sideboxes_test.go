package flow

import (
	"strings"
	"testing"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

func TestANewSectionStartsBelowWhatStandsBesideTheLast(t *testing.T) {
	const picture = "![[200x200.svg|left|1.5in]]\n\n"
	for name, c := range map[string]struct {
		chapter  string
		isBeside bool
	}{
		"the next section":             {"## Clock\n\n" + picture + "Short.\n\n## Dome\n\nWide.", false},
		"the section after its own":    {picture + "## Clock\n\nShort.\n\n## Dome\n\nWide.", false},
		"the section after a box":      {"## Clock\n\n> [!note|left]\n> " + filler(50) + "Short.\n\n## Dome\n\nWide.", false},
		"a lower heading":              {"## Clock\n\n" + picture + "Short.\n\n### Dome\n\nWide.", true},
		"the heading that it is above": {"## Clock\n\nShort.\n\n" + picture + "## Dome\n\nWide.", true},
	} {
		r := format3(t, "", "# Rooms\n\n"+c.chapter)
		if isBeside := r.boxOf(t, "Dome").X > r.boxOf(t, "Rooms").X+r.boxOf(t, "Dome").H; isBeside != c.isBeside {
			t.Errorf("%s: beside is %v", name, isBeside)
		}
	}
}

func TestACalloutOfNoShapeIsOnlyItsWords(t *testing.T) {
	paths := func(r result) (count int) {
		for placed := range frame.Walk(r.Document.Pages[0].Items) {
			if _, isPath := placed.Item.(*frame.Path); isPath {
				count++
			}
		}
		return count
	}
	r := format3(t, "[callouts.pull]\nshape = 'none'", "Above.\n\n> [!pull]\n> Quoted.")
	r.wantCodes(t)
	if got, want := paths(r), paths(format3(t, "", "Above.")); got != want || r.boxOf(t, "Quoted").X != r.boxOf(t, "Above").X {
		t.Errorf("it has a box, or padding:\n%s", r.Document.Pages[0].Dump())
	}
}

func TestALabelWithAPlaceAndMoreIsReported(t *testing.T) {
	format3(t, "", "> [!note|right|2in]\n> Mind.\n\nWords.").wantCodes(t, "unknown-callout")
}

func TestAShortCalloutStaysInItsColumn(t *testing.T) {
	for words := 20; words <= 90; words += 35 {
		r := format3(t, twoColumns, "> [!note]\n> plums "+strings.Repeat("word ", words)+"\n\n\\page\n\nEnd.")
		if r.spans(t, "plums") {
			t.Errorf("a note of %d words spans the columns", words)
		}
	}
}

func TestColumnsAboveSomethingThatSpansStaySideBySide(t *testing.T) {
	text := "\n" + strings.Repeat("word ", 22) + "\n\n"
	const block, table = "\\columns 1\nAcross.\n\\end", "\\table wide\n\n| a | b |\n|-|-|\n| Across | it |"
	for _, c := range []struct{ parting, spanning string }{{"", block}, {"\\column\n", block}, {"\\column\n", table}} {
		r := format3(t, twoColumns, "# Title\n\n## Left"+text+c.parting+"## Right"+text+c.spanning)
		r.wantLevel(t, "Left", "Right")
		r.wantBelow(t, "Right", "Across")
	}
}

func TestThingsSideBySideTakeTheColumnGap(t *testing.T) {
	const settings = "[text]\ncolumn-gap = '60pt'"
	flowing := format3(t, settings+"\ncolumns = 2", "Left.\n\n\\column\n\nRight.").boxOf(t, "Right")
	for _, command := range []string{`\columns`, `\columns 2`} {
		r := format3(t, settings, command+"\nLeft.\n\\column\nRight.\n\\end")
		r.wantCodes(t)
		if got := r.boxOf(t, "Right").X; (got - flowing.X).Abs() > geom.Pt/10 {
			t.Errorf("after %s, the second column is at %v, not %v", command, got, flowing.X)
		}
	}
}
