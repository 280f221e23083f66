package doc

import (
	"slices"
	"strings"
	"unicode"
)

// WordCount counts what spaces and line breaks divide.
func (t Text) WordCount() int { return len(strings.Fields(t.String())) }

// FirstWords returns the text up to the start of word n, counting from 0, with no line break at its end.
func (t Text) FirstWords(n int) Text {
	inWord := false
	for i, piece := range t {
		inWord = inWord && piece.Kind != LineBreak
		for at, r := range piece.Text {
			if !inWord && !unicode.IsSpace(r) {
				n--
				if n < 0 {
					piece.Text = piece.Text[:at]
					return append(slices.Clone(t[:i]), piece).trimmed()
				}
			}
			inWord = !unicode.IsSpace(r)
		}
	}
	return t
}

func (t Text) trimmed() Text {
	for len(t) > 0 && strings.TrimSpace(t[len(t)-1:].String()) == "" {
		t = t[:len(t)-1]
	}
	return t
}
