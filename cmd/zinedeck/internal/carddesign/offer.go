package carddesign

import (
	"slices"
	"strings"
	"unicode/utf8"

	"zinedeck/layout/deck"
	"zinedeck/layout/table"
)

// offer is a column as the form's lists have it. It is surveyed once, however many parts could show it.
type offer struct {
	column
	// value is its lookup, and label its name, with its table's if the set has several.
	value, label string
	// cells are those of its cells that differ and are not blank, in order of spelling.
	cells      []string
	isPictures bool
	// isShort is set if it holds values, and not sentences.
	isShort bool
}

// longestValue is the most characters in a column whose cells are shown after its heading.
const longestValue = 24

// columnsAt returns the columns that a part could show. For "", they are those of the whole set.
func (m formMaker) columnsAt(p part) []offer {
	repeated := m.repeatedFor(p)
	if offers, isKnown := m.offers[repeated]; isKnown {
		return offers
	}
	var offers []offer
	tables := m.tablesFor(repeated)
	for _, t := range tables {
		for index := range Headings(t) {
			// A deck's cards have a rank and a suit of their own, in place of the row's key.
			if index > 0 || !m.isDeck() {
				offers = append(offers, offerOf(column{t, index}, len(tables) > 1))
			}
		}
	}
	m.offers[repeated] = offers
	return offers
}

// tablesFor returns those that have a row for each card, after any that a part is repeated for.
func (r reading) tablesFor(repeated *table.Table) []*table.Table {
	tables := r.ownTables()
	for _, t := range r.project.Tables {
		if r.isPlayingCards() && t.Domain() == deck.Standard && !t.HasErrors() && !slices.Contains(tables, t) {
			tables = append(tables, t)
		}
	}
	// By name, they keep their places as columns are shown and hidden.
	slices.SortFunc(tables, func(a, b *table.Table) int { return strings.Compare(a.Name, b.Name) })
	if repeated != nil && !slices.Contains(tables, repeated) {
		tables = slices.Insert(tables, 0, repeated)
	}
	return tables
}

func offerOf(c column, namesTable bool) offer {
	o := offer{column: c, value: c.lookup(), label: c.name(), cells: slices.Compact(slices.Sorted(slices.Values(c.filled()))), isPictures: c.hasPictures()}
	o.isShort = !slices.ContainsFunc(o.cells, func(cell string) bool { return utf8.RuneCountInString(cell) > longestValue })
	if namesTable {
		o.label += ", in " + c.table.Title
	}
	return o
}

// canShow is false of a hidden column, unless it only names pictures.
func (o offer) canShow() bool { return !o.isHidden() || o.isPictures }

// leastSize is the min-size, in points, of words that the form adds.
const leastSize = 6

// isNotBlank follows a lookup in a condition. A lookup alone would leave out a "no" too.
const isNotBlank = ` != ""`

// settings returns a new part that shows the column.
func (o offer) settings() []setting {
	if o.isPictures {
		return []setting{text("picture", o.value), text("align", "center")}
	}
	if o.index == 0 || o.heading() == "" || o.cells == nil || !o.isShort {
		return []setting{text("text", o.value), number("min-size", leastSize), text("padding", "2 0")}
	}
	label := BoldLabel(o.heading())
	return []setting{text("text", label+o.value), text("when", o.value+isNotBlank), number("min-size", leastSize), text("padding", "2 0")}
}
