package doc

import (
	"slices"

	"zinedeck/layout/diag"
)

// From makes Text of unstyled words that are printed for one place, and written at another.
func From(home diag.Span, words string, at diag.Span) Text {
	return withOrigin(Plain(words, at), &diag.Origin{Home: home})
}

// Made makes Text of words that no file has.
func Made(kind diag.Made, words string, at diag.Span) Text {
	return withOrigin(Plain(words, at), &diag.Origin{Made: kind})
}

// Origin is that of words which stand for t in another place, as a running title does for its heading.
// If all of t is one lookup's answer, they come from where that does. It is nil for no text.
func (t Text) Origin() *diag.Origin {
	if len(t) == 0 {
		return nil
	}
	first := t[0]
	if first.From != nil && !slices.ContainsFunc(t, func(piece Inline) bool { return piece.Source != first.Source }) {
		return first.From
	}
	return &diag.Origin{Home: first.Source}
}

// Echo makes Text of words that stand for t at another place.
func (t Text) Echo(words string, at diag.Span) Text { return withOrigin(Plain(words, at), t.Origin()) }

func withOrigin(text Text, origin *diag.Origin) Text {
	for i := range text {
		text[i].From = origin
	}
	return text
}
