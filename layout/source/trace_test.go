package source

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func TestATraceCleansAsDecodeDoesAndLeadsBack(t *testing.T) {
	pieces := []string{"|", "|", "a", "e", " ", "\n", "\t", "\u00a0", "\u0301", "\u0323", "\u200b", "\u2028", "\u2029", "\x07", "😀", "\u1100", "\u1161", "\uf0b7"}
	for seed := range uint64(2000) {
		random := rand.New(rand.NewPCG(seed, 1))
		text := "Start "
		for range 20 {
			text += pieces[random.IntN(len(pieces))]
		}
		trace := NewTrace("a.md", text)
		decoded, _ := clean("a.md", []byte(text))
		if trace.File.Text != decoded.Text {
			t.Fatalf("%+q is traced as %+q, and decoded as %+q", text, trace.File.Text, decoded.Text)
		}
		for offset, letter := range decoded.Text {
			at := decoded.Locator().At(offset)
			if got := decoded.Offset(at.Line, at.Column); got != offset {
				t.Fatalf("%+q: %v is at %d, not %d", text, at, offset, got)
			}
			back := trace.Offset(offset)
			isSameBar := strings.HasPrefix(Cleaned(text[back:]), "|") && strings.Count(text[:back], "|") == strings.Count(decoded.Text[:offset], "|")
			if letter == '|' && !isSameBar {
				t.Fatalf("%+q: the bar at %d leads to %d", text, offset, back)
			}
		}
	}
}
