package tables

import (
	"cmp"
	"slices"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/resolve"
	"zinedeck/layout/table"
	"zinedeck/layout/theme"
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
	// title is the table's, or the half's.
	title doc.Text
	at    diag.Span
}

func viewOf(placed *resolve.Table, cards deck.Set) promptView {
	t := placed.Prompts
	view := promptView{Table: t, legend: placed.Legend, cards: cards, rows: rowsOf(t, cards), at: placed.Source}
	view.keyHeadings = t.Head[:1]
	view.headings = t.Head[1:]
	if t.IsNamed() {
		view.keyHeadings = nil
		view.headings = t.Head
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
			row.Key = own.Key()
			row.Cards = own.Cards()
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

// keyText makes Text of a row's key as it is drawn, which need not be as it is typed.
func keyText(words string, at diag.Span) doc.Text { return asKey(doc.Plain(words, at)) }

// asKey marks new Text as a key, or as the heading that says what the keys are.
func asKey(text doc.Text) doc.Text {
	for i := range text {
		text[i].From = &diag.Origin{Home: text[i].Source, Made: diag.RowKey}
	}
	return text
}

func (view *promptView) titleIn(labels *theme.Labels) doc.Text {
	half := func(name string, nameAt diag.Span, color string) doc.Text {
		if name != "" {
			return doc.Plain(name, cmp.Or(nameAt, view.TitleAt, view.Source))
		}
		made := doc.Plain(view.Title+": "+color, cmp.Or(view.TitleAt, view.Source))
		made[0].From = &diag.Origin{Home: view.TitleAt, Made: diag.HalfTitle}
		return made
	}
	switch view.cards {
	case deck.Red:
		return half(view.Red, view.RedAt, labels.Red)
	case deck.Black:
		return half(view.Black, view.BlackAt, labels.Black)
	default:
		return view.TitleText(cmp.Or(view.TitleAt, view.Source))
	}
}
