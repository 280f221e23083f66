package deck

import (
	"errors"
	"slices"
	"strings"

	"zinedeck/layout/names"
)

// The decks of playing cards. A card's number is its bit in a Set, and the jokers come last.
var (
	Standard   = &Domain{PlayingCards, "the 52 cards", runs{{0, redJoker - 1}}, playing{}}
	WithJokers = &Domain{PlayingCards, "the 54 cards", runs{{0, blackJoker}}, playing{jokers: true}}
)

const redJoker, blackJoker = 52, 53

// Outcomes returns the cards as outcomes of Standard.
func (s Set) Outcomes() Outcomes {
	var set runs
	for n := range redJoker {
		switch last := len(set) - 1; {
		case s>>n&1 == 0:
		case last >= 0 && set[last].high == n-1:
			set[last].high = n
		default:
			set = append(set, run{n, n})
		}
	}
	return Outcomes{Standard, set}
}

// Cards returns those of the 52 playing cards that are in the set.
func (o Outcomes) Cards() Set {
	if o.IsEmpty() || o.domain.kind != PlayingCards {
		return 0
	}
	return o.runs.cards()
}

func (r runs) cards() (cards Set) {
	for _, s := range r {
		cards |= 1<<(s.high+1) - 1<<s.low
	}
	return cards & All
}

// Color returns Red or Black if the set is of playing cards that all have that colour, jokers included, and otherwise 0.
func (o Outcomes) Color() Set {
	if o.IsEmpty() || o.domain.kind != PlayingCards {
		return 0
	}
	switch cards := o.Cards(); {
	case cards&Black == 0 && !o.runs.has(blackJoker):
		return Red
	case cards&Red == 0 && !o.runs.has(redJoker):
		return Black
	}
	return 0
}

// Index is what a card's corner shows. What the cards of a set do not share is "".
type Index struct {
	// Rank is "Q", "Joker", "Page" or "XVI".
	Rank string
	// Suit is "♥", "★" for a joker, or for tarot the same as SuitName.
	Suit string
	// SuitName is "hearts", "joker", "cups" or "major".
	SuitName string
}

// Index returns the rank and suit that all the cards of the set have.
func (o Outcomes) Index() (shared Index) {
	if o.IsEmpty() || o.domain.kind > Tarot {
		return Index{}
	}
	indexOf := playingIndex
	if o.domain.kind == Tarot {
		indexOf = tarotIndex
	}
	shared = indexOf(o.First())
	for n := range o.Numbers() {
		own := indexOf(n)
		if own.Rank != shared.Rank {
			shared.Rank = ""
		}
		if own.Suit != shared.Suit {
			shared.Suit, shared.SuitName = "", ""
		}
	}
	return shared
}

func playingIndex(n int) Index {
	if n >= redJoker {
		return Index{"Joker", "★", "joker"}
	}
	suit := Suit(n / 13)
	return Index{(Ace + Rank(n%13)).String(), suit.String(), suit.Name()}
}

// playing is the notation of ParseKey, and jokers if the deck has them. "red" and "black" leave those out.
type playing struct{ jokers bool }

func (p playing) parse(text string) (set runs, _ error) {
	if p.jokers && isAny(text) {
		return runs{{0, blackJoker}}, nil
	}
	var rest [][]string
	for _, words := range splitKey(text) {
		at := slices.IndexFunc(words, func(word string) bool { return word == "joker" || word == "jokers" || word == "🃏" })
		if at < 0 || !p.jokers {
			rest = append(rest, words)
			continue
		}
		switch strings.Trim(strings.Join(slices.Delete(words, at, at+1), ""), "-") {
		case "", "any", "either", "both":
			set = set.union(runs{{redJoker, blackJoker}})
		case "red":
			set = set.union(one(redJoker))
		case "black":
			set = set.union(one(blackJoker))
		default:
			return nil, errors.New("a joker is red or black")
		}
	}
	if len(rest) == 0 && len(set) > 0 {
		return set, nil
	}
	cards, err := parseParts(rest)
	return set.union(cards.Outcomes().runs), err
}

func (p playing) key(set runs) string {
	var parts []string
	switch cards := set.cards(); {
	case cards == All && p.jokers:
		if set.has(redJoker) && set.has(blackJoker) {
			return "any"
		}
		parts = append(parts, "A–K")
	case cards != 0:
		parts = append(parts, cards.Key())
	}
	switch red, black := set.has(redJoker), set.has(blackJoker); {
	case red && black:
		parts = append(parts, "joker")
	case red:
		parts = append(parts, "red joker")
	case black:
		parts = append(parts, "black joker")
	}
	return strings.Join(parts, ", ")
}

func (p playing) describe(set runs) string {
	key := p.key(set)
	switch cards := set.cards(); {
	case key == "joker":
		return "the jokers"
	case cards == 0:
		return "the " + key
	case len(key) <= 2 && cards.Len() == 4:
		return "rank " + key
	}
	if suit, is := wholeSuit(set); is {
		return key + " " + suit.Name()
	}
	return key
}

// show keeps the name of a suit that was given by name.
func (p playing) show(typed string, set runs) string {
	suit, is := wholeSuit(set)
	if name := suit.Name(); is && strings.Contains(strings.ToLower(typed), name[:len(name)-1]) {
		return suit.String() + " " + names.Capitalised(name)
	}
	return p.key(set)
}

func wholeSuit(set runs) (Suit, bool) {
	low := set[0].low
	return Suit(low / 13 % 4), len(set) == 1 && low%13 == 0 && set[0].high == low+12
}

func (p playing) example() string {
	const keys = "a key is a rank, band, suit, colour or card: 7, 10–K, ♥ Hearts, red, red 7, 7♥"
	if p.jokers {
		return keys + ", joker, red joker"
	}
	return keys
}
