package card

import (
	"strings"
	"testing"
)

func TestALookupInsideALinkIsFilledIn(t *testing.T) {
	set := mustLay(t, "cards = '7♥'\nfront = [{ text = '[[{fruit}]] [{season}](https://example.com)' }]", orchard(t, ""))
	if got := letters(set.Cards[0].Front); got != "QuinceSpring" {
		t.Errorf("got %q", got)
	}
}

func TestAnEmptyEditionDoesNotHideAPicture(t *testing.T) {
	in := orchard(t, "")
	in.Edition = ""
	const file = "front = [{ picture = 'bar%s.svg' }]"
	got, want := mustLay(t, strings.Replace(file, "%s", "{edition}", 1), in), mustLay(t, strings.Replace(file, "%s", "", 1), in)
	if got.Cards[0].Front.Hash() != want.Cards[0].Front.Hash() {
		t.Errorf("got:\n%s", got.Cards[0].Front.Dump())
	}
}

func TestARowBesideTheEditionStillChangesItsCard(t *testing.T) {
	const file = "cards = '7♥'\nfront = [{ text = '{fruit.2} ({edition})' }]"
	before, after := mustLay(t, file, orchard(t, "Hard.")), mustLay(t, file, orchard(t, "Sour."))
	if before.Cards[0].Front.Hash() == after.Cards[0].Front.Hash() {
		t.Error("the reworded card would not be reprinted")
	}
}

func TestForcedLinesAreCutExactly(t *testing.T) {
	_, problems := lay(`front = [{ text = "a\nb\nc\nd\ne", max-lines = 3 }]`, orchard(t, ""))
	if len(problems) != 1 || !strings.Contains(problems[0].Message, "2 lines too long") || !strings.Contains(problems[0].Message, "about 2 words") {
		t.Errorf("got %v", problems)
	}
}
