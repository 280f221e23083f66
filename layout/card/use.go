package card

import (
	"zinedeck/layout/deck"
	"zinedeck/layout/doc"
	"zinedeck/layout/lookup"
	"zinedeck/layout/table"
)

// Use is what a set of cards asked of the tables, for checking against what its cards show.
type Use struct {
	// Rows is the table that has a card for each row, or nil.
	Rows *table.Table
	// Outcomes has, by each card's name, the playing cards, rolls or row that it stands for. A blank or extra card has none.
	Outcomes map[string]deck.Outcomes
	// LeftOut has the keys of its rows that "when", or a count of 0, keeps from having a card.
	LeftOut map[string]bool
	// Printed has, for each table, the cells that some card is to print as they are written.
	Printed map[*table.Table]map[lookup.Cell]bool
	// Icons are the signs that print as pictures.
	Icons []string
	// Notes are those that some card's text is.
	Notes []*doc.Inclusion
}

func newUse(icons []icon) Use {
	use := Use{Outcomes: map[string]deck.Outcomes{}, LeftOut: map[string]bool{}, Printed: map[*table.Table]map[lookup.Cell]bool{}}
	for _, icon := range icons {
		use.Icons = append(use.Icons, icon.sign)
	}
	return use
}

// print records an answer that goes into a card's text. A number that is spelt out has other words than its cell.
func (u Use) print(a answer) {
	if a.Row == nil || len(a.Text) == 0 || len(a.Words()) == 0 || a.Text[0].Source != a.Words()[0].Source {
		return
	}
	t := a.query.Table()
	if u.Printed[t] == nil {
		u.Printed[t] = map[lookup.Cell]bool{}
	}
	u.Printed[t][a.Cell] = true
}
