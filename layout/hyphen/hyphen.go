// Package hyphen finds where words may be divided, by Liang's method.
package hyphen

import (
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"zinedeck/assets"
)

// Hyphenator divides the words of one language. It is safe for concurrent use.
type Hyphenator struct {
	name string
	// left and right are the fewest letters before and after a hyphen; shortest is the shortest word divided.
	left, right, shortest int

	once       sync.Once
	patterns   patterns
	exceptions map[string]string
}

var languages = [...]Hyphenator{
	{name: "en-us", left: 2, right: 3, shortest: 5},
	{name: "en-gb", left: 2, right: 3, shortest: 5},
	{name: "de", left: 2, right: 2, shortest: 5},
	// French printers carry over three letters or more, though the patterns allow two.
	{name: "fr", left: 2, right: 3, shortest: 5},
	{name: "es", left: 2, right: 2, shortest: 5},
}

// For returns the hyphenator for a BCP 47 tag, or nil if there are no patterns for it.
func For(language string) *Hyphenator {
	name, rest, _ := strings.Cut(strings.ReplaceAll(strings.ToLower(language), "_", "-"), "-")
	if name == "en" {
		switch region, _, _ := strings.Cut(rest, "-"); region {
		case "gb", "ie", "au", "nz", "za", "in":
			name = "en-gb"
		default:
			name = "en-us"
		}
	}
	for i := range languages {
		if languages[i].name == name {
			return &languages[i]
		}
	}
	return nil
}

func (h *Hyphenator) load() {
	// The patterns are built in, and a language need not have exceptions.
	list, _ := assets.Hyphenation.ReadFile("hyphenation/" + h.name + ".patterns")
	words, _ := assets.Hyphenation.ReadFile("hyphenation/" + h.name + ".exceptions")
	h.patterns = indexPatterns(list)
	h.exceptions = map[string]string{}
	for divided := range strings.FieldsSeq(string(words)) {
		h.exceptions["."+strings.ReplaceAll(divided, "-", "")+"."] = divided
	}
}

// Points returns the byte offsets in word, rising, before which a hyphen may go.
// Punctuation may cling to the word: each run of letters is divided on its own,
// so no hyphen comes next to an apostrophe or a dash. A nil Hyphenator divides nothing.
func (h *Hyphenator) Points(word string) []int {
	if h == nil || len(word) < h.shortest {
		return nil
	}
	h.once.Do(h.load)
	var points []int
	start := 0
	for at, r := range word {
		if !unicode.IsLetter(r) && !unicode.Is(unicode.Mn, r) {
			points = h.divide(points, word[start:at], start)
			_, size := utf8.DecodeRuneInString(word[at:])
			start = at + size
		}
	}
	return h.divide(points, word[start:], start)
}

// divide appends the points of a run of letters that starts at offset in its word.
func (h *Hyphenator) divide(points []int, letters string, offset int) []int {
	count := utf8.RuneCountInString(letters)
	if count < h.shortest {
		return points
	}
	var lowerRoom, levelRoom [48]byte
	lower := append(lowerRoom[:0], '.')
	for _, r := range letters {
		lower = utf8.AppendRune(lower, unicode.ToLower(r))
	}
	lower = append(lower, '.')

	// levels[i] stands before lower[i]; an odd level allows a hyphen.
	levels := append(levelRoom[:0], make([]byte, len(lower)+1)...)
	if divided, found := h.exceptions[string(lower)]; found {
		at := 1
		for syllable := range strings.SplitSeq(divided, "-") {
			at += len(syllable)
			levels[at] = 1
		}
	} else {
		h.patterns.raise(levels, lower)
	}

	// A capital and its small letter may differ in length, so each string has its own cursor.
	before, inLower := 0, 1
	for at, r := range letters {
		if levels[inLower]%2 == 1 && before >= h.left && count-before >= h.right && unicode.IsLetter(r) {
			points = append(points, offset+at)
		}
		before++
		inLower += utf8.RuneLen(unicode.ToLower(r))
	}
	return points
}
