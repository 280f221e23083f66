package labels

import (
	"strings"
	"unicode"

	"zinedeck/layout/names"
)

// deckPrefix starts the label of a word of the decks. The rest is the word in English: "deck-hearts", "deck-the-tower".
const deckPrefix = "deck-"

func deckName(english string) string { return strings.ReplaceAll(strings.ToLower(english), " ", "-") }

// HasDeckWord reports whether some English words name a card, a rank or a suit.
func (c *Catalogue) HasDeckWord(english string) bool {
	return c != nil && c.deck[deckName(english)] != nil
}

// DeckWord gives the words for a card, a rank or a suit, with a capital if the English has one.
// What has no label, such as a number, stays as it is, and so does everything in a nil catalogue.
func (c *Catalogue) DeckWord(english string) string {
	if !c.HasDeckWord(english) {
		return english
	}
	said := c.deck[deckName(english)].Text
	if unicode.IsUpper(rune(english[0])) {
		return names.Capitalised(said)
	}
	return said
}
