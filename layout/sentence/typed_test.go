package sentence

import (
	"slices"
	"testing"
)

func TestAFileAsTypedKeepsItsMarksAndNotItsLineEnds(t *testing.T) {
	text := "---\nkicker: Part one\n---\n# Fog\nFlip a\ncard. Read {weather}.\n\n![[boat.svg|2in]]\n- Row\n  hard.\n- Rest.\n| 1 |  Rain. Hail. |\n"
	want := []string{"---", "kicker: Part one", "---", "# Fog", "Flip a card.", "Read {weather}.", "![[boat.svg|2in]]", "- Row hard.", "- Rest.", "| 1 | Rain. Hail. |"}
	if got := AsTyped(text, true); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got, want := AsTyped("a,b. C\n\nd,e\n", false), []string{"a,b. C", "d,e"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
