package card

import (
	"slices"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
)

func TestACellThatNamesNoColourGetsAStandInAndOneWarning(t *testing.T) {
	in := project(t, map[string]string{"gear.csv": "Name,Kind\nRope,red\nWand,Spell\nOrb,spell\nPit,Trap\nRag,\n"})
	set, problems := lay("rows = 'gear'\n[[front]]\ntext = '{gear.Name}'\ncolor = '{gear.Kind}'\n", in)
	if len(problems) != 2 || problems.HasErrors() || problems[0].Code != codeStandIn ||
		problems[0].Span != (diag.Span{File: "tables/gear.csv", Line: 3, Column: 6}) || problems[1].Span.Line != 5 {
		t.Fatalf("got %v", problems)
	}
	var colors []frame.Color
	for _, card := range set.Cards {
		_, text := run(t, card.Front, card.Name)
		colors = append(colors, text.Color)
	}
	theme := in.Setter.Theme.Colors
	if want := []frame.Color{theme.Red, standInColors[0], standInColors[0], standInColors[1], theme.Text}; !slices.Equal(colors, want) {
		t.Errorf("got %v, want %v", colors, want)
	}
	if _, problems := lay("[[front]]\ntext = 'A'\ncolor = 'Spell'\n", in); !problems.HasErrors() {
		t.Error("the card file's own unknown colour was not refused")
	}
}

func TestWordsOnTheirSideTakeAnotherLineRatherThanOverflow(t *testing.T) {
	const words = "A kind that is far too long"
	set := mustLay(t, "[[front]]\nspace = '70%'\n[[front]]\nrow = [{ text = '"+words+"', turn = 'left', height = 'fill' }, { text = 'B' }]\n", project(t, nil))
	if got := letters(set.Cards[0].Front); got != squash(words+"B") {
		t.Errorf("the card has %q", got)
	}
}

func TestTheCleanSuffixInACellIsNoPartOfThePicturesName(t *testing.T) {
	in := project(t, map[string]string{
		"gear.csv": "Name,Art\nRope,dot.svg|clean\n",
		"dot.svg":  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>`,
	})
	set := mustLay(t, "rows = 'gear'\n[[front]]\npicture = '{gear.Art}'\n", in)
	if len(set.Cards[0].Front.Items) == 0 {
		t.Error("the picture is not on the card")
	}
}

func TestLightWordsTurnDarkWhereABlankCellLeavesOutTheirFill(t *testing.T) {
	in := project(t, map[string]string{"gear.csv": "Name,Kind\nRope,red\nRag,\n"})
	set := mustLay(t, "rows = 'gear'\n[[front]]\ntext = '{gear.Name}'\ncolor = 'paper'\nfill = '{gear.Kind}'\n", in)
	_, onRed := run(t, set.Cards[0].Front, "Rope")
	_, onNothing := run(t, set.Cards[1].Front, "Rag")
	if colors := in.Setter.Theme.Colors; onRed.Color != colors.Paper || onNothing.Color != colors.Text {
		t.Errorf("got %v and %v", onRed.Color, onNothing.Color)
	}
}
