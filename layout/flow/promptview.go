package flow

import (
	"slices"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/resolve"
	"zinedeck/layout/table"
)

// promptView is the rows of a prompt table that one box shows: all, or one colour's.
type promptView struct {
	*table.Table
	legend *table.Table
	// cards is deck.Red or deck.Black for a half, and deck.All for the whole of any table.
	cards deck.Set
	// rows have the keys that this view shows. Named rows have no keys, and Cells for every column.
	rows []table.Row
	// keyHeadings has the heading of the keys, if there are any, and headings those of the rows' Cells.
	keyHeadings, headings []doc.Text
	at                    diag.Span
}

func viewOf(placed *resolve.Table, cards deck.Set) promptView {
	t := placed.Prompts
	view := promptView{Table: t, legend: placed.Legend, cards: cards, rows: rowsOf(t, cards), at: placed.Source}
	if view.keyHeadings, view.headings = t.Head[:1], t.Head[1:]; t.IsNamed() {
		view.keyHeadings, view.headings = nil, t.Head
		for r, row := range view.rows {
			view.rows[r].Cells = append([]doc.Text{row.First}, row.Cells...)
		}
	}
	return view
}

// rowsOf returns the rows that reach a half, each keyed by only the cards that it has there.
func rowsOf(t *table.Table, half deck.Set) (rows []table.Row) {
	if half == deck.All {
		return slices.Clone(t.Rows)
	}
	for _, row := range t.Rows {
		var own deck.Outcomes
		for card := range row.Outcomes().Each() {
			if card.Color() == half {
				own = own.Union(card)
			}
		}
		// A key such as "7" or "joker" says the same of either colour.
		if !own.Equal(row.Outcomes()) && !isOfRanks(row.Cards) {
			row.Key, row.Cards = own.Key(), own.Cards()
		}
		if !own.IsEmpty() {
			rows = append(rows, row)
		}
	}
	return rows
}

// isOfRanks reports whether a set has each of its ranks in all four suits.
func isOfRanks(cards deck.Set) bool {
	for card := range cards.Cards() {
		if card.Rank.Set()&^cards != 0 {
			return false
		}
	}
	return true
}

// viewsOf gives the boxes that show a table: one for the whole or for the half
// that was named, or one for each colour if every key has a colour.
func viewsOf(placed *resolve.Table) []promptView {
	lacksColor := func(row table.Row) bool {
		return row.Key != "joker" && !strings.HasPrefix(row.Key, "red ") && !strings.HasPrefix(row.Key, "black ")
	}
	switch t := placed.Prompts; {
	case len(t.Rows) == 0:
		return nil // loading has reported it
	case placed.Half != 0:
		return []promptView{viewOf(placed, placed.Half)}
	case t.Domain().Kind() != deck.PlayingCards || slices.ContainsFunc(t.Rows, lacksColor):
		return []promptView{viewOf(placed, deck.All)}
	}
	return []promptView{viewOf(placed, deck.Red), viewOf(placed, deck.Black)}
}
