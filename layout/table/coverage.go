package table

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
)

const (
	// codeDuplicateKey is two rows with the same key.
	codeDuplicateKey diag.Code = "duplicate-key"
	// codeOverlappingKeys is two rows whose different keys share a card.
	codeOverlappingKeys diag.Code = "overlapping-keys"
	// codeMissingKey is a card that no row covers.
	codeMissingKey diag.Code = "missing-key"
)

// checkCoverage holds that each card is in exactly one row. A gap is usually the other half of
// a doubled or unreadable key, and is then told as a hint on that, not as an error of its own.
func (t *Table) checkCoverage(badKeys diag.List) diag.List {
	missing := deck.All
	for _, row := range t.Rows {
		missing &^= row.Cards
	}
	gap := ""
	if missing != 0 {
		gap = "no row covers " + missing.Key()
	}

	var problems diag.List
	for _, bad := range badKeys {
		if missing != deck.All {
			bad = bad.Hintf("%s", gap)
		}
		problems.Add(bad)
	}
	for i, row := range t.Rows {
		clash := slices.IndexFunc(t.Rows[:i], func(r Row) bool { return r.Cards&row.Cards != 0 })
		if clash < 0 {
			continue
		}
		other := t.Rows[clash]
		problem := diag.Errorf(codeDuplicateKey, row.Source, "%s has two rows", describe(row.Cards))
		hint := fmt.Sprintf("the other %s is on line %d", row.Cards.Key(), other.Source.Line)
		if other.Cards != row.Cards {
			problem = diag.Errorf(codeOverlappingKeys, row.Source, "%s and %s both cover %s", other.Key, row.Key, describe(row.Cards&other.Cards))
			hint = fmt.Sprintf("%s is on line %d", other.Key, other.Source.Line)
		}
		problems.Add(problem.Hintf("%s", strings.TrimPrefix(gap+"; "+hint, "; ")))
	}
	if missing != 0 && len(problems) == 0 {
		problems.Add(diag.Errorf(codeMissingKey, t.placeFor(missing), "no row covers %s", describe(missing)).
			Hintf("each of the 52 cards needs exactly one row: add one, or widen a key to a band such as J–K"))
	}
	return problems
}

// describe names a set of cards in a sentence.
func describe(cards deck.Set) string {
	for rank := deck.Ace; rank <= deck.King; rank++ {
		if cards == rank.Set() {
			return "rank " + rank.String()
		}
	}
	for suit := deck.Hearts; suit <= deck.Spades; suit++ {
		if cards == suit.Set() {
			return suit.String() + " " + suit.Name()
		}
	}
	return cards.Key()
}

// placeFor returns the row after which the first missing card belongs, or the head.
func (t *Table) placeFor(missing deck.Set) diag.Span {
	before := deck.Set(1) << bits.TrailingZeros64(uint64(missing)) >> 1
	for _, row := range t.Rows {
		if row.Cards&before != 0 {
			return row.Source
		}
	}
	return t.Source
}
