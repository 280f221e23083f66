// Package labels is the catalogue of the words that zinedeck itself prints on pages, on sheets and in the guide for players.
package labels

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
)

// Label is a word or a sentence, which may have gaps such as {count}.
type Label struct {
	Text string
	// At is where the project replaced it, or the zero Span for our own words.
	At diag.Span
}

// Gaps gives the words for each gap, by its name.
type Gaps map[string]string

var gap = regexp.MustCompile(`\{[^{}]*\}`)

// Fill returns the label with its gaps filled. What goes into one is never read for gaps of its own.
func (l Label) Fill(gaps Gaps) Label {
	l.Text = gap.ReplaceAllStringFunc(l.Text, func(written string) string { return gaps[strings.Trim(written, "{}")] })
	return l
}

// gaps lists the label's gaps as they are written, sorted.
func (l Label) gaps() []string {
	return slices.Compact(slices.Sorted(slices.Values(gap.FindAllString(l.Text, -1))))
}

// Join runs sentences together. The result stands where the first that the project replaced does.
func Join(sentences ...Label) Label {
	var whole Label
	for _, sentence := range sentences {
		whole.Text = strings.TrimSpace(whole.Text + " " + sentence.Text)
		whole.At = cmp.Or(whole.At, sentence.At)
	}
	return whole
}

// Count fills the singular or the plural with a number.
func Count(n int, one, many Label) string {
	chosen := many
	if n == 1 {
		chosen = one
	}
	return chosen.Fill(Gaps{"count": strconv.Itoa(n)}).Text
}
