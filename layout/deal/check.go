package deal

import (
	"fmt"
	"maps"
	"slices"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/internal/numbers"
	"zinedeck/layout/table"
)

type checker struct {
	*Sequence
	// known is the counts that have a value by this step.
	known    []string
	flips    int
	problems diag.List
}

func (c *checker) refuse(key, hint, format string, args ...any) {
	c.problems.Add(diag.Errorf(codeBadDeal, c.keys.At(key), format, args...).Hintf("%s", hint))
}

func (c *checker) exampleTable() string {
	return append(slices.Sorted(maps.Keys(c.tables)), "NAME")[0]
}

func (c *checker) exampleFlips() string {
	return fmt.Sprintf("flips = [{ tables = %q }]", c.exampleTable())
}

func (c *checker) step(step stepSpec, path string) {
	if step.Repeat != nil {
		name := step.Repeat.name
		if sample, found := c.samples[name]; found && !slices.Contains(c.known, name) {
			c.sample(sample, "samples."+name)
			c.known = append(c.known, name)
		}
		c.amount(*step.Repeat, path+".repeat")
		c.amount(step.AtLeast, path+".at-least")
	} else if c.keys.Has(path + ".at-least") {
		c.refuse(path+".at-least", "change at-least to repeat", "at-least does nothing in a step with no repeat")
	}
	if len(step.Flips) == 0 {
		c.refuse(path, "add to it: "+c.exampleFlips(), "this step has no flips")
	}
	for i, flip := range step.Flips {
		c.flip(flip, fmt.Sprintf("%s.flips[%d]", path, i))
	}
}

func (c *checker) sample(sample sampleSpec, path string) {
	if !c.keys.Has(path + ".max") {
		c.refuse(path, "add max = 6, or in place of the number the name of an earlier count", "this sample has no max")
	} else if sample.Max.name == "" && sample.Min.number > sample.Max.number {
		c.refuse(path+".min", "", "min, %d, is more than max, %d", sample.Min.number, sample.Max.number)
	}
	c.amount(sample.Min, path+".min")
	c.amount(sample.Max, path+".max")
}

func (c *checker) amount(a amount, key string) {
	if a.name == "" || slices.Contains(c.known, a.name) {
		return
	}
	hint := diag.DidYouMean(a.name, append(c.Samples(), c.known...))
	if hint == "" {
		hint = fmt.Sprintf("a count is players, one that a flip of an earlier step sets, or a [samples.%s]", a.name)
	}
	c.refuse(key, hint, "nothing before this step gives a count called %q", a.name)
}

func (c *checker) tableNames(flip flipSpec, path string) {
	for i, name := range flip.Tables {
		if c.tables[name] == nil {
			c.refuse(fmt.Sprintf("%s.tables[%d]", path, i), diag.DidYouMean(name, slices.Sorted(maps.Keys(c.tables))), "no table is called %q", name)
		}
	}
}

func (c *checker) flip(flip flipSpec, path string) {
	c.flips++
	if c.flips == mostFlips+1 {
		c.problems.Add(diag.Errorf(diag.OverLimit, c.keys.At(path), "a deal may list %d flips at most", mostFlips).Hintf("use repeat for flips that are alike"))
	}
	if len(flip.Tables) == 0 {
		c.refuse(path, fmt.Sprintf("add tables = %q", c.exampleTable()), "this flip is not read on any table")
		return
	}
	c.flipSupply(flip, path)
	if flip.Sets == "" {
		return
	}
	if _, isSample := c.samples[flip.Sets]; isSample || flip.Sets == Players {
		c.refuse(path+".sets", "choose another name", "the count %q does not come from a card", flip.Sets)
	}
	c.known = append(c.known, flip.Sets)
	if t := c.tables[flip.Tables[0]]; t != nil {
		c.counts(t, flip.Sets, c.keys.At(path+".sets"))
	}
}

// counts checks that each row of a table has a number for the count that a flip sets.
func (c *checker) counts(t *table.Table, name string, setAt diag.Span) {
	for _, row := range t.Rows {
		count, first, found := rowNumber(t, &row)
		switch {
		case !found:
			c.problems.Add(diag.Errorf(codeBadDeal, row.Source, "this row has no number from 0 to %d in its first column after the key", MostRepeats).
				Hintf("%s takes the count %q from it", setAt, name))
		case first.Doubt != nil:
			c.problems.Add(first.Doubt.Warning(row.Source))
		case first.Value != float64(count):
			c.problems.Add(diag.Warningf(numbers.CodeDoubtful, row.Source, "%s is read as %d, since a count is a whole number from 0 up", first.Plain, count).
				Hintf("%s takes the count %q from it", setAt, name).NewIn(diag.Format3))
		}
	}
}

// flipSupply checks that a flip has something to draw or roll, which all of its tables can read.
func (c *checker) flipSupply(flip flipSpec, path string) {
	from, first := c.supplyOf(flip), c.tables[flip.Tables[0]]
	switch {
	case flip.Copies != "" && from.kind != deck.Names:
		c.refuse(path+".copies", "take it out", "copies does nothing for a table that is read by %s", first.Domain())
	case flip.Copies != "" && from.column < 0:
		var headings []string
		for _, heading := range slices.Concat(first.Head, first.Hidden) {
			headings = append(headings, heading.String())
		}
		c.refuse(path+".copies", diag.DidYouMean(flip.Copies, headings), "the table %q has no column %q", first.Name, flip.Copies)
	case from.kind == deck.Names:
		c.quantities(from, path)
	}
	for i, name := range flip.Tables[1:] {
		d := c.tables[name].Domain()
		isRead := func(outcome deck.Outcomes) bool { return outcome.Within(d.All()) }
		// A shared deck passes over the cards that a table lacks. Dice and a named deck cannot.
		fits := isRead(first.Domain().All())
		if from.table == nil {
			fits = slices.ContainsFunc(c.cardsOf(from), func(card deck.Outcomes) bool { return isRead(card) && card.Within(first.Domain().All()) })
		}
		if !fits {
			c.refuse(fmt.Sprintf("%s.tables[%d]", path, i+1), fmt.Sprintf("give it a flip of its own: { tables = %q }", name),
				"%q is read by %s, so it cannot share a flip with %q, which is read by %s", name, d, first.Name, first.Domain())
		}
	}
}

func (c *checker) quantities(from supply, path string) {
	total := 0
	for _, row := range from.table.Rows {
		cell := row.Cell(from.column)
		copies, ok := from.copiesOf(&row)
		total += min(copies, mostCards+1)
		if !ok {
			c.problems.Add(diag.Errorf(codeBadDeal, row.Source, "the quantity of %q is %q, which is not a whole number", row.Key, cell.String()).Hintf("write a number from 0 up; blank is 1"))
		} else if found := from.table.Numbers(cell); found != nil && found[0].Doubt != nil {
			c.problems.Add(found[0].Doubt.Warning(cell[0].Source))
		}
	}
	if total > mostCards || total == 0 && !c.problems.HasErrors() {
		c.refuse(path, "", "the deck %q has %d cards, and must have from 1 to %d", from.table.Name, total, mostCards)
	}
}

// rowNumber finds the first number in a row's first cell, 7 in "7 flips", and makes a count of it by dropping any sign or fraction.
func rowNumber(t *table.Table, row *table.Row) (count int, first numbers.Number, found bool) {
	all := t.Numbers(row.Cell(1))
	if all == nil {
		return 0, numbers.Number{}, false
	}
	whole, _ := all[0].Whole()
	count = max(whole, -whole)
	return count, all[0], count <= MostRepeats
}
