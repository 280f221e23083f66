package deal

import (
	"hash/fnv"
	"math/rand/v2"
	"slices"

	"zinedeck/layout/deck"
	"zinedeck/layout/internal/numbers"
	"zinedeck/layout/table"
)

// supply is what a flip takes from. All tables of playing cards share one deck, as do all of tarot.
type supply struct {
	kind deck.Kind
	// table is set for dice, and for a named deck, whose quantities are in column, or -1.
	table  *table.Table
	column int
}

// supplyOf goes by the flip's first table.
func (s *Sequence) supplyOf(flip flipSpec) supply {
	t := s.tables[flip.Tables[0]]
	switch kind := t.Domain().Kind(); {
	case t.Domain().ReadsRanks() && (kind == deck.Dice || t.QuantityColumn() < 0):
		return supply{kind: deck.PlayingCards}
	case kind == deck.PlayingCards || kind == deck.Tarot:
		return supply{kind: kind}
	case flip.Copies != "":
		return supply{kind, t, t.Column(flip.Copies)}
	default:
		return supply{kind, t, t.QuantityColumn()}
	}
}

// reads reports whether every table of a flip has the outcome.
func (s *Sequence) reads(flip flipSpec, outcome deck.Outcomes) bool {
	return !slices.ContainsFunc(flip.Tables, func(name string) bool { return !outcome.Within(s.tables[name].Domain().All()) })
}

// cardsOf lists a supply's cards in order. A shared deck has every card that any of its flips can read.
func (s *Sequence) cardsOf(from supply) (cards []deck.Outcomes) {
	if from.table != nil {
		for i := range from.table.Rows {
			row := &from.table.Rows[i]
			copies, _ := from.copiesOf(row)
			cards = append(cards, slices.Repeat([]deck.Outcomes{row.Outcomes()}, min(max(copies, 0), mostCards-len(cards)))...)
		}
		return cards
	}
	whole := deck.FullTarot
	if from.kind == deck.PlayingCards {
		whole = deck.WithJokers
	}
	for card := range whole.All().Each() {
		if slices.ContainsFunc(s.steps, func(step stepSpec) bool {
			return slices.ContainsFunc(step.Flips, func(flip flipSpec) bool {
				return len(flip.Tables) > 0 && s.supplyOf(flip) == from && s.reads(flip, card)
			})
		}) {
			cards = append(cards, card)
		}
	}
	return cards
}

// pile is a shuffled deck.
type pile struct {
	all, left []deck.Outcomes
	shuffler  *rand.Rand
}

func (d *dealer) pile(from supply) *pile {
	if d.piles[from] == nil {
		// Stream 1 is the playing cards'. It must stay so, or a noted seed would deal other cards.
		stream := uint64(1 + 3*from.kind)
		if from.table != nil {
			hash := fnv.New64a()
			_, _ = hash.Write([]byte(from.table.Name)) // A hash cannot fail.
			stream = hash.Sum64()
		}
		d.piles[from] = &pile{all: d.cardsOf(from), shuffler: rand.New(rand.NewPCG(d.seed, stream))}
		d.piles[from].shuffle()
	}
	return d.piles[from]
}

func (p *pile) shuffle() {
	p.left = slices.Clone(p.all)
	p.shuffler.Shuffle(len(p.left), func(i, j int) { p.left[i], p.left[j] = p.left[j], p.left[i] })
}

// draw takes the first card that will do, and leaves those above it, such as jokers, for a flip that can read them.
func (p *pile) draw(willDo func(deck.Outcomes) bool) (card deck.Outcomes, reshuffled bool) {
	if reshuffled = !slices.ContainsFunc(p.left, willDo); reshuffled {
		p.shuffle()
	}
	if i := slices.IndexFunc(p.left, willDo); i >= 0 {
		card = p.left[i]
		p.left = slices.Delete(p.left, i, i+1)
	}
	return card, reshuffled
}

// copiesOf reads how many of a row's card a named deck has.
func (s supply) copiesOf(row *table.Row) (int, bool) {
	cell := row.Cell(s.column)
	return numbers.Quantity(cell.String(), s.table.Numbers(cell))
}
