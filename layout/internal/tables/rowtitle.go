package tables

import (
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/theme"
)

// The project's styles for the titles of a prompt table's rows, and for any table's headings.
const (
	rowTitleStyle   = "row-title"
	columnHeadStyle = "column-head"
)

// rowTitle is the style of a row's title among cells of the given style.
func rowTitle(look *theme.Theme, cells theme.Style) theme.Style {
	cells.Weight = max(cells.Weight, house.Semibold)
	return inOwnStyle(look, rowTitleStyle, cells)
}

// inOwnStyle lays the project's style of some name over another, if it has one.
func inOwnStyle(look *theme.Theme, name string, style theme.Style) theme.Style {
	if own := look.OwnStyle(name); own != nil {
		return own.Over(style)
	}
	return style
}

// hasRowTitles reports whether the first cells are the rows' titles. They are not if each is the whole entry in a list of
// rolls or names, or if half are sentences. All the table's rows count, so that its red and black halves look alike.
func (view *promptView) hasRowTitles(rules house.Rules) bool {
	if len(view.headings) < 2 && view.Domain().Kind() != deck.PlayingCards {
		return false
	}
	if !rules.PlainSentences {
		return true
	}
	sentences := 0
	for _, row := range view.Rows {
		first := row.First
		if !view.IsNamed() && len(row.Cells) > 0 {
			first = row.Cells[0]
		}
		if isSentence(first.String()) {
			sentences++
		}
	}
	return 2*sentences < len(view.Rows)
}

// isSentence reports whether some words end as a sentence does, or are too many for a title. "Ambush!" is still a title.
func isSentence(text string) bool {
	const leastWithStop, leastWithout = 3, 8
	words := len(strings.Fields(text))
	text = strings.TrimRight(text, ` "'”’“»)`+"\u00a0")
	hasStop := strings.TrimRight(text, ".!?…") != text
	return words >= leastWithout || hasStop && words >= leastWithStop
}
