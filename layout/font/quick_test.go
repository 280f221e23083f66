package font

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// agrees fails if the quick shaper differs from the full one, and reports whether it took the word at all.
func agrees(t *testing.T, face *Face, text string) bool {
	quick := face.quick().shape(text)
	if quick == nil {
		return false
	}
	full := face.shapeFully(text)
	if got, want := quick.Runs[0], full.Runs[0]; len(full.Runs) != 1 || got.Font != want.Font || got.Advance != want.Advance || !slices.Equal(got.Glyphs, want.Glyphs) {
		t.Fatalf("%+v: %q is %v, want %v", face.style, text, got.Glyphs, want.Glyphs)
	}
	return true
}

func TestQuickShapingEqualsFullShaping(t *testing.T) {
	library, words, random := NewLibrary(), prose(t), rand.New(rand.NewPCG(1, 2))
	// The letters that fonts have rules for come often.
	alphabet := []rune("ffffffiiijjlltTQ  ..,-–—’“”…·/()<>=0123456789abcdeghkmnopqrsuvwxyzABCDEFGHIJKLMNOPRSUVWXYZ!?áéíïßœłÍ")
	languages := []string{"", "en", "en-GB", "de", "fr", "es", "it", "pt-BR", "nl", "pl"}
	for _, family := range bundledFamilies() {
		for _, style := range family.styles {
			if !family.offered {
				continue
			}
			plain := Style{Family: family.name, Weight: style.weight, Italic: style.italic, Language: "en"}
			face := library.Face(plain)
			for r := range '\u2030' {
				if r < '\u0300' || r > '\u2000' {
					agrees(t, face, "f"+string(r)+"A")
				}
			}
			for pair := range rune(95 * 95) {
				agrees(t, face, string([]rune{' ' + pair/95, ' ' + pair%95}))
			}
			for range 4000 {
				varied, n := plain, random.IntN(8)
				varied.SmallCaps, varied.Tabular, varied.NoLigatures = n&1 != 0, n&2 != 0, n&4 != 0
				varied.Language = languages[random.IntN(len(languages))]
				word := make([]rune, 1+random.IntN(10))
				for i := range word {
					word[i] = alphabet[random.IntN(len(alphabet))]
				}
				agrees(t, library.Face(varied), string(word))
			}
			taken := 0
			for _, word := range words {
				if agrees(t, face, word) {
					taken++
				}
			}
			// A script font joins most letters by rules of its own.
			if family.name != "Pacifico" && taken < len(words)*9/10 {
				t.Errorf("%s %s: only %d words of %d are shaped quickly", family.name, style.suffix, taken, len(words))
			}
		}
	}
}
