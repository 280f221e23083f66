package deck

import (
	"regexp"
	"strings"
	"sync"

	"zinedeck/layout/labels"
)

// Say puts a key of these outcomes, or a part of one, in a catalogue's words, as "rot D" for "red Q". Keys are
// typed, matched and locked in English, so this is only for print. With no catalogue, or for rolls and names, the key stays.
func (o Outcomes) Say(shown string, c *labels.Catalogue) string {
	if o.IsEmpty() || shown == "" || c == nil {
		return shown
	}
	switch o.domain.kind {
	case PlayingCards:
		return sayKey(shown, c)
	case Tarot:
		return sayTarot(shown, o.Key(), c)
	default:
		return shown
	}
}

// In puts the index in a catalogue's words.
func (i Index) In(c *labels.Catalogue) Index {
	return Index{c.DeckWord(i.Rank), c.DeckWord(i.Suit), c.DeckWord(i.SuitName)}
}

// sayTarot keeps the designer's own spelling of a key unless the catalogue has other words for its usual one. A numeral always stays.
func sayTarot(shown, usual string, c *labels.Catalogue) string {
	said := sayKey(usual, c)
	if said == usual {
		return shown
	}
	numeral := leadingNumeral().FindString(shown)
	if numeral == shown {
		return shown
	}
	// The usual key has its own numbers if it is a suit's card, as in "3 of coins", or names several cards.
	isOfSuit := strings.HasPrefix(usual, strings.TrimSpace(numeral)+" of ")
	isSeveral := strings.Contains(usual, ", ") || strings.Contains(usual, "–")
	if isOfSuit || isSeveral {
		return said
	}
	return numeral + said
}

var (
	leadingNumeral = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[0-9IVX–]+($|[.:]? [–: ]*)`) })
	latinWord      = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`[A-Za-z]+`) })
)

// sayKey translates a key in its usual form.
func sayKey(key string, c *labels.Catalogue) string {
	parts := strings.Split(key, ", ")
	for i, part := range parts {
		parts[i] = sayPart(part, c)
	}
	return strings.Join(parts, ", ")
}

// sayPart takes the label for a whole phrase if there is one, since languages order and inflect its words in their own ways.
func sayPart(part string, c *labels.Catalogue) string {
	if c.HasDeckWord(part) {
		return c.DeckWord(part)
	}
	ranks, phrase := part, ""
	if before, suit, isOfSuit := strings.Cut(part, " of "); isOfSuit {
		ranks = before
		phrase = "rank of " + suit
	} else if color, after, hasTwo := strings.Cut(part, " "); hasTwo && (color == "red" || color == "black") {
		ranks = after
		phrase = color + " rank"
	}
	ranks = latinWord().ReplaceAllStringFunc(ranks, c.DeckWord)
	if phrase == "" {
		return ranks
	}
	return labels.Label{Text: c.DeckWord(phrase)}.Fill(labels.Gaps{"rank": ranks}).Text
}
