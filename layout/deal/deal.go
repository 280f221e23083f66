package deal

import (
	"math/rand/v2"

	"zinedeck/layout/deck"
	"zinedeck/layout/table"
)

// Options are a designer's choices for one deal.
type Options struct {
	Seed uint64
	// Counts gives Players, or samples, by name.
	Counts map[string]int
}

// Step is one part of a dealt game.
type Step struct {
	Title string
	// Rule is the game's own words for the step, or "".
	Rule string
	// Count is nil for a step that happens once.
	Count *Count
	Flips []Flip
}

// Count is how many times a step happens, and why.
type Count struct {
	// Name is "" for a number written in the file.
	Name   string
	Value  int
	Origin Origin
	// Min and Max are the range of a Sampled count.
	Min, Max int
	// RaisedFrom is what the count was before the step's floor raised it, if Raised.
	Raised     bool
	RaisedFrom int
}

// Origin is what decided a count.
type Origin string

// The origins.
const (
	// Given is by the file or by Options.
	Given Origin = "given"
	// Flipped is by an earlier card.
	Flipped Origin = "card"
	// Sampled is a guess from the seed, at something that only play decides.
	Sampled Origin = "sample"
)

// Flip is one card turned over, or one roll of dice.
type Flip struct {
	// Round counts the step's repeats from 1.
	Round int
	Label string
	// Outcome is what came up. Card is the same, if that is one of the 52 playing cards.
	Outcome deck.Outcomes
	Card    deck.Card
	// Reshuffled is set if the deck had run out, and all of its DeckSize cards were shuffled again for this flip.
	Reshuffled bool
	DeckSize   int
	Results    []Result
}

// Result is what a table says about an outcome.
type Result struct {
	Table *table.Table
	Row   *table.Row
}

type dealer struct {
	*Sequence
	seed uint64
	// Samples, dice and each deck have a generator of their own, so that a change to one moves none of the others.
	sampler, roller *rand.Rand
	piles           map[supply]*pile
	counts          map[string]Count
}

// Deal plays the sequence from one shuffle of each deck. The same options give the same deal.
func (s *Sequence) Deal(o Options) []Step {
	d := &dealer{
		Sequence: s, seed: o.Seed, sampler: rand.New(rand.NewPCG(o.Seed, 2)), roller: rand.New(rand.NewPCG(o.Seed, 3)), piles: map[supply]*pile{},
		counts: map[string]Count{Players: {Name: Players, Value: s.players, Origin: Given}},
	}
	for name, value := range o.Counts {
		d.counts[name] = Count{Name: name, Value: value, Origin: Given}
	}
	steps := make([]Step, len(s.steps))
	for i, spec := range s.steps {
		step, rounds := Step{Title: spec.Title, Rule: spec.Rule}, 1
		if spec.Repeat != nil {
			count := d.atLeast(d.count(*spec.Repeat), spec.AtLeast)
			step.Count, rounds = &count, count.Value
		}
		for round := range rounds {
			for _, flip := range spec.Flips {
				step.Flips = append(step.Flips, d.flip(flip, round+1))
			}
		}
		steps[i] = step
	}
	return steps
}

// atLeast raises a step's count to its floor. One that a card set stays raised for the steps that follow.
func (d *dealer) atLeast(count Count, floor amount) Count {
	if least := d.count(floor).Value; count.Value < least {
		count.Raised, count.RaisedFrom, count.Value = true, count.Value, least
		if count.Origin == Flipped {
			d.counts[count.Name] = count
		}
	}
	return count
}

func (d *dealer) count(a amount) Count {
	if a.name == "" {
		return Count{Value: a.number, Origin: Given}
	}
	if count, found := d.counts[a.name]; found {
		return count
	}
	sample, isSample := d.samples[a.name]
	if !isSample {
		// The step whose flip would have set it happened no times.
		return Count{Name: a.name, Origin: Flipped}
	}
	most := d.count(sample.Max).Value
	least := min(d.count(sample.Min).Value, most)
	d.counts[a.name] = Count{Name: a.name, Value: least + d.sampler.IntN(most-least+1), Origin: Sampled, Min: least, Max: most}
	return d.counts[a.name]
}

func (d *dealer) flip(spec flipSpec, round int) Flip {
	flip := Flip{Round: round, Label: spec.Label}
	if from := d.supplyOf(spec); from.kind == deck.Dice {
		flip.Outcome = from.table.Domain().Roll(d.roller)
	} else {
		p := d.pile(from)
		flip.Outcome, flip.Reshuffled = p.draw(func(card deck.Outcomes) bool { return d.reads(spec, card) })
		flip.DeckSize = len(p.all)
	}
	for card := range flip.Outcome.Cards().Cards() {
		flip.Card = card
	}
	for i, name := range spec.Tables {
		t := d.tables[name]
		row := t.Find(flip.Outcome)
		if row == nil {
			continue // Only a table with errors has a gap.
		}
		flip.Results = append(flip.Results, Result{t, row})
		if i == 0 && spec.Sets != "" {
			number, _, _ := rowNumber(t, row)
			d.counts[spec.Sets] = Count{Name: spec.Sets, Value: number, Origin: Flipped}
		}
	}
	return flip
}
