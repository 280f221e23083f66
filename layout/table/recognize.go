package table

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"zinedeck/layout/deck"
)

// domain returns the deck or dice of the keys, or nil for named rows. The manual tells these rules.
//
// Locks and lookups depend on the answer. So a rule may change only for tables that it refuses: one that
// loads without errors, with keys or with names, must go on being read as it is.
func (c keyColumn) domain() *deck.Domain {
	// A long sheet of names is told from its top, since trying each as every kind of key is slow.
	if !slices.ContainsFunc(c.keys[:min(len(c.keys), mostAboveBody)], isKey) {
		return nil
	}
	whole := c.wholeDeck()
	isRolled := kindOfHeading(c.heading) == diceHeading && c.hasAny(isRollOrDate) && !c.most(isFace)
	switch {
	case whole != nil && whole.Kind() == deck.PlayingCards:
		return whole
	case isRolled:
		return c.dice()
	case whole != nil:
		return whole
	case c.sortsRows():
		return nil
	case c.most(isRollOrDate) && !c.hasAny(isFace):
		return c.numbered()
	}
	return c.deckWithSlips()
}

// isRollOrDate takes a date for the band that a spreadsheet has made it of.
func isRollOrDate(key string) bool { return isRoll(key) || looksLikeDate(key) }

// leastSuits is the fewest rows that divide a deck by suit.
const leastSuits = 4

// wholeDeck returns the deck whose every card the keys name once, not by numbers alone.
func (c keyColumn) wholeDeck() *deck.Domain {
	if playing := c.playingDeck(); c.hasAny(isFace) && c.fills(playing) {
		return playing
	}
	// Two things called Major and Minor are no tarot deck.
	if kindOfHeading(c.heading) == dataHeading && len(c.keys) < leastSuits || !c.hasAny(isTarotOnly) {
		return nil
	}
	if tarot := c.tarotDeck(); c.fills(tarot) {
		return tarot
	}
	return nil
}

// sortsRows reports whether the cells repeat so much that they group the rows, as a column of suits may, and do not tell them apart.
func (c keyColumn) sortsRows() bool {
	return len(c.keys) > leastSuits && 2*c.distinct() <= len(c.keys)
}

// numbered judges a column of numbers under a heading that names no dice.
func (c keyColumn) numbered() *deck.Domain {
	kind := kindOfHeading(c.heading)
	switch {
	case kind == dataHeading:
		return nil
	case kind != numberHeading && c.fills(deck.Standard):
		return deck.Standard
	case kind == cardHeading || kind == looseHeading:
		return c.ranksWithSlips()
	}
	dice := c.dice()
	if dice == nil {
		return nil
	}
	if c.hasAny(isBand) {
		if covered, _ := c.cover(dice); covered.First() == dice.All().First() {
			return dice
		}
		return nil
	}
	if c.isNumberedList(dice) {
		return dice
	}
	return nil
}

// mostOwnRanks is how many ranks a game may give a deck of its own, and not be taken to have left out the face cards.
const mostOwnRanks = 10

// ranksWithSlips takes numbers under Rank or Card for ranks, if they have bands or run past ten.
func (c keyColumn) ranksWithSlips() *deck.Domain {
	strangers := len(c.keys) - c.count(isKeyOrDate(deck.Standard))
	if strangers <= 1 && (c.hasAny(isBand) || c.distinct() > mostOwnRanks) {
		return deck.Standard
	}
	return nil
}

// isNumberedList reports whether the keys only count off the entries of a short table: every roll, in order,
// under no heading of their own.
func (c keyColumn) isNumberedList(dice *deck.Domain) bool {
	mostColumns := 3
	if c.ofThings {
		mostColumns = 2
	}
	saysNothing := c.heading == "" || kindOfHeading(c.heading) != plainHeading
	return saysNothing && c.width <= mostColumns && c.ascends() && c.fills(dice)
}

// deckWithSlips returns the deck that the keys were meant to cover, so that their mistakes can be told.
func (c keyColumn) deckWithSlips() *deck.Domain {
	if c.isSerial() {
		return nil
	}
	if c.hasAny(isTarotName) {
		if tarot := c.tarotDeck(); c.isMostOf(tarot) {
			return tarot
		}
	}
	playing := c.playingDeck()
	kind := kindOfHeading(c.heading)
	saysCards := kind == cardHeading || kind == keyHeading
	if c.isMostOf(playing) || saysCards && c.hasAny(isFace) && 2*c.count(isKeyOrDate(playing)) >= len(c.keys) {
		return playing
	}
	return nil
}

// isMostOf reports whether most keys are cards of a deck, and name most of it. Names and IDs must name nearly all.
func (c keyColumn) isMostOf(d *deck.Domain) bool {
	if !c.most(isKeyOrDate(d)) {
		return false
	}
	if kindOfHeading(c.heading) == dataHeading {
		return len(c.keys) >= leastSuits && c.nearlyFills(d)
	}
	covered, _ := c.cover(d)
	// One colour is plainly of playing cards, but Coins and Swords may be anything.
	if d.Kind() == deck.PlayingCards {
		return 2*covered.Len() >= d.All().Len()
	}
	return 2*covered.Len() > d.All().Len()
}

// serialPattern is a letter that is no suit, and then a number.
var serialPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^[^\PLHDCS]\d+$`) })

// isSerial reports whether the column runs A, B, C or A1, A2, B1, though some of those would read as cards.
func (c keyColumn) isSerial() bool {
	return slices.Contains(c.keys, "B") && slices.Contains(c.keys, "C") || c.count(serialPattern().MatchString) > 1
}

// playingDeck has jokers if a key names one.
func (c keyColumn) playingDeck() *deck.Domain {
	if c.hasAny(func(key string) bool { return isKeyOf(deck.WithJokers, key) && !isKeyOf(deck.Standard, key) }) {
		return deck.WithJokers
	}
	return deck.Standard
}

// tarotDeck is the part of the deck that the keys keep to.
func (c keyColumn) tarotDeck() *deck.Domain {
	covered, _ := c.cover(deck.FullTarot)
	for _, part := range []*deck.Domain{deck.MajorArcana, deck.MinorArcana} {
		if len(c.keys) > 1 && covered.Within(part.All()) {
			return part
		}
	}
	return deck.FullTarot
}

// isTarotOnly reports whether a key names tarot cards, and could be nothing else.
func isTarotOnly(key string) bool {
	return isKeyOf(deck.FullTarot, key) && !isRoll(key) && !isKeyOf(deck.Standard, key)
}

// isTarotName leaves out bare numerals, since acts and ages are numbered I to XII too.
func isTarotName(key string) bool { return isTarotOnly(key) && strings.Trim(key, "IVX") != "" }

func isKeyOrDate(d *deck.Domain) func(string) bool {
	return func(key string) bool { return isKeyOf(d, key) || looksLikeDate(key) }
}

func isBand(key string) bool {
	_, is := deck.IsRoll(typedKey(key))
	return is
}

// dice takes the dice that the heading names, or else those that the keys suggest.
func (c keyColumn) dice() *deck.Domain {
	throw, named := deck.FindThrow(c.heading)
	if !named {
		throw = deck.GuessThrow(c.typed())
	}
	return throw.Domain(c.typed())
}
