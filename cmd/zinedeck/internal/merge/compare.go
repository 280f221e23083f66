package merge

import (
	"strings"
	"unicode"
)

// Span is a piece of a text.
type Span struct {
	Text string `json:"text"`
	// Differs is set for words that another text does not have in that place.
	Differs bool `json:"differs"`
}

// Compared cuts a text into the pieces that it shares with another, and those that it does not.
func Compared(text, other string) []Span {
	spans := []Span{}
	tokens := tokensOf(text)
	places := matches(tokens, tokensOf(other))
	differs := func(i int) bool {
		if tokens[i] != " " || i == 0 || i+1 == len(tokens) {
			return places[i] == absent
		}
		// A space joins two marked words, and is no part of a mark's edge.
		before, after := places[i-1] == absent, places[i+1] == absent
		return before && after || !before && !after && places[i] == absent
	}
	for first := 0; first < len(tokens); {
		end := first + 1
		for end < len(tokens) && differs(end) == differs(first) {
			end++
		}
		spans = append(spans, Span{strings.Join(tokens[first:end], ""), differs(first)})
		first = end
	}
	return spans
}

// tokensOf cuts a text into its words and its other characters.
func tokensOf(text string) (tokens []string) {
	start, wasInWord := 0, false
	for offset, r := range text {
		isInWord := unicode.IsLetter(r) || unicode.IsNumber(r) || unicode.IsMark(r)
		if offset > 0 && (!isInWord || !wasInWord) {
			tokens = append(tokens, text[start:offset])
			start = offset
		}
		wasInWord = isInWord
	}
	if text != "" {
		tokens = append(tokens, text[start:])
	}
	return tokens
}
