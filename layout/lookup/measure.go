package lookup

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/internal/numbers"
)

// mostDoubts bounds the warnings of one lookup, since a column's cells are mostly typed alike.
const mostDoubts = 5

// FirstNumber reads the first number in some words: 7 in "7 flips".
//
// Deprecated: it reads only English. The engine reads a number by the game's language.
func FirstNumber(words string) (float64, bool) {
	found := numbers.Reader{}.All(words)
	if found == nil {
		return 0, false
	}
	return found[0].Value, true
}

// Numbers returns the numbers in words that are typed in the game's language.
func (f *Facts) Numbers(words string) []numbers.Number { return f.reader.All(words) }

// Numbers returns the numbers in one of the query's answers. A cell is read as its table is.
func (q *Query) Numbers(answer Answer) []numbers.Number {
	if answer.Row != nil {
		return q.table.Numbers(answer.Text)
	}
	return q.facts.Numbers(answer.Text.String())
}

// measurement is what a query with a measure gives.
type measurement struct {
	// plain is "" if the column holds no number.
	plain  string
	doubts diag.List
}

// measured counts rows, or finds the largest, least or total of a column's numbers. With a key, it takes only the rows that the key reaches.
func (q *Query) measured(at diag.Span) (Answer, *Fault) {
	var reached deck.Outcomes
	if q.Key != "" {
		var fault *Fault
		reached, fault = q.outcomes(reached, at)
		if fault != nil {
			return Answer{}, fault
		}
	}
	q.measuring.Do(func() { q.measurement = q.measureRows(reached) })
	if q.measurement.plain == "" {
		return Answer{}, mistaken(diag.Errorf(CodeBad, at, "{%s} has no answer: %q holds no number there", q.typed, q.table.Name).
			Hintf("name the column after a point, by its heading or its number"))
	}
	return Answer{Text: doc.Plain(q.facts.marks.Write(q.measurement.plain), at), Doubts: slices.Clip(q.measurement.doubts)}, nil
}

func (q *Query) measureRows(reached deck.Outcomes) *measurement {
	column := q.numberColumn()
	var cells []doc.Text
	for i := range q.table.Rows {
		if row := &q.table.Rows[i]; q.Key == "" || row.Outcomes().Overlaps(reached) {
			cells = append(cells, row.Cell(column))
		}
	}
	if q.measure == count {
		return &measurement{plain: strconv.Itoa(len(cells))}
	}
	isQuantity := column == q.table.QuantityColumn()
	m := &measurement{}
	var all []numbers.Number
	for _, cell := range cells {
		found := q.table.Numbers(cell)
		if isQuantity && cell.String() == "" {
			found = []numbers.Number{numbers.FromPlain("1")}
		}
		if q.measure == total { // Of "2-5" or "3 gp 4 sp", only the first is added.
			found = found[:min(len(found), 1)]
		}
		for _, n := range found {
			if n.Doubt != nil && len(m.doubts) < mostDoubts {
				m.doubts.Add(n.Doubt.Warning(cell[0].Source))
			}
		}
		all = append(all, found...)
	}
	if all != nil {
		m.plain = q.measure.of(all)
	}
	return m
}

// of returns the total, the largest or the least of some numbers, in plain form.
func (m measure) of(all []numbers.Number) string {
	byValue := func(a, b numbers.Number) int { return cmp.Compare(a.Value, b.Value) }
	if m == largest {
		return slices.MaxFunc(all, byValue).Plain
	}
	if m == least {
		return slices.MinFunc(all, byValue).Plain
	}
	sum := 0.0
	for _, n := range all {
		sum += n.Value
	}
	return numbers.PlainSum(sum)
}

// numberColumn is the column that the query names, or else the first that has a number.
func (q *Query) numberColumn() int {
	for column := 1; q.heading == "" && column < len(q.table.Head); column++ {
		for i := range q.table.Rows {
			if q.table.Numbers(q.table.Rows[i].Cell(column)) != nil {
				return column
			}
		}
	}
	return q.column
}

// wholeNumber reads an answer that is a whole number and nothing else.
func (q *Query) wholeNumber(answer Answer) (numbers.Number, bool) {
	found := q.Numbers(answer)
	if len(found) != 1 || !found[0].IsBare() {
		return numbers.Number{}, false
	}
	const largestExact = 1 << 53
	_, isWhole := found[0].Whole()
	return found[0], isWhole && math.Abs(found[0].Value) < largestExact
}
