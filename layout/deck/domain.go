package deck

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Kind is a family of domains whose outcomes are alike: a 7♥ is the same with jokers or without.
type Kind uint8

// The kinds of domain.
const (
	PlayingCards Kind = iota
	Tarot
	Dice
	Names
)

// Domain is all that can come up on a table: a deck's cards, the rolls of some dice, or a list
// of names. It never changes once made.
type Domain struct {
	kind     Kind
	name     string
	all      runs
	notation notation
}

// notation is how a kind of domain writes its keys.
type notation interface {
	// parse may return outcomes that the domain lacks, or none. Its error is a reason, without the key.
	parse(text string) (runs, error)
	key(set runs) string
	describe(set runs) string
	// show returns what is printed for a key that was typed so.
	show(typed string, set runs) string
	// example says what a key is, as a hint.
	example() string
}

// Kind returns the domain's family.
func (d *Domain) Kind() Kind { return d.kind }

// String names the domain as a sentence would: "the 52 cards", "2d6".
func (d *Domain) String() string { return d.name }

// All returns every outcome.
func (d *Domain) All() Outcomes { return Outcomes{d, d.all} }

// Example says what the domain's keys look like.
func (d *Domain) Example() string { return d.notation.example() }

// Parse reads a key as a designer writes it. Without an error, the set is not empty.
func (d *Domain) Parse(text string) (Outcomes, error) {
	text = strings.TrimSpace(text)
	switch {
	case text == "":
		return Outcomes{}, errors.New("the key is empty")
	case len(text) > longestKey && d.kind != Names:
		return Outcomes{}, errors.New("this is too long to be a key")
	}
	set, err := d.notation.parse(text)
	if err != nil && isAny(text) {
		set, err = d.all, nil
	}
	if set = set.intersect(d.all); err == nil && len(set) == 0 {
		err = fmt.Errorf("it is not among %s", d.name)
	}
	if err != nil {
		return Outcomes{}, &notAKey{text, err}
	}
	return Outcomes{d, set}, nil
}

// notAKey is worded only if it is shown. Most are not, since a table's keys are tried in one domain after another.
type notAKey struct {
	text   string
	reason error
}

func (e *notAKey) Error() string { return fmt.Sprintf("%q is not a key: %v", e.text, e.reason) }

func (e *notAKey) Unwrap() error { return e.reason }

func isAny(text string) bool { return strings.EqualFold(text, "any") || strings.EqualFold(text, "all") }

// Show returns what is printed for a key that was typed so: "Q♥" for "queen of hearts", "01–05" for "01-05".
func (o Outcomes) Show(typed string) string {
	return o.domain.notation.show(strings.TrimSpace(typed), o.runs)
}

// In returns the same outcomes in another domain. It fails if there are none, or that domain lacks any.
// Named rows are matched by name.
func (o Outcomes) In(d *Domain) (Outcomes, bool) {
	switch {
	case o.IsEmpty() || d == nil:
		return Outcomes{}, false
	case o.domain == d:
		return o, true
	case o.domain.kind == PlayingCards && d.ReadsRanks():
		return o.asRanks(d)
	case o.domain.kind != d.kind:
		return Outcomes{}, false
	case d.kind == Names:
		return o.byName(d)
	case d.kind == Dice:
		o.runs = d.notation.(*rolls).clamp(o.runs)
	}
	return Outcomes{d, o.runs}, len(o.runs.without(d.all)) == 0
}

// ReadsRanks reports whether the outcomes are numbered 1 to 13. No die rolls those, so
// a playing card may be read on such a table by its rank.
func (d *Domain) ReadsRanks() bool {
	if d.kind != Dice && d.kind != Names || d.All().Len() != int(King) {
		return false
	}
	if n, isNamed := d.notation.(*rowNames); isNamed {
		return slices.Equal(n.rows["1"], one(0)) && slices.Equal(n.rows["13"], one(12))
	}
	return d.all.bounds() == run{1, 13}
}

func (o Outcomes) asRanks(d *Domain) (ranks Outcomes, ok bool) {
	for card := range o.Cards().Cards() {
		rank, _ := d.Parse(strconv.Itoa(int(card.Rank)))
		ranks = ranks.Union(rank)
	}
	return ranks, !ranks.IsEmpty() && o.Cards().Len() == o.Len()
}

// Named returns the deck that front matter or a card set names, or nil.
func Named(name string) *Domain {
	switch strings.Join(strings.Fields(strings.ToLower(name)), " ") {
	case "cards", "standard", "playing cards", "52", "52 cards":
		return Standard
	case "jokers", "54", "54 cards":
		return WithJokers
	case "tarot", "78", "78 cards":
		return FullTarot
	case "major", "majors", "major arcana":
		return MajorArcana
	case "minor", "minors", "minor arcana":
		return MinorArcana
	}
	return nil
}
