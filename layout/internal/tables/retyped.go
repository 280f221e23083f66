package tables

import (
	"slices"
	"strings"
	"unicode"

	"zinedeck/layout/doc"
)

// unfolded undoes the folding of a table that was typed as runs side by side, and returns how many there were,
// so that it can be folded to the width that it gets. It takes a table for one only if its keys are consecutive from run to run.
func unfolded(table *doc.Table) (single *doc.Table, runs int) {
	if len(table.Spans) > 0 || len(table.Rows) < 2 {
		return table, 1
	}
	columns := len(table.Align)
	for width := 2; width <= columns/2; width++ {
		if columns%width != 0 || !headsRepeat(table.Head.Cells, width) {
			continue
		}
		for _, down := range [...]bool{true, false} {
			if rows := runRows(table.Rows, width, down); areConsecutive(rows) {
				return inOneRun(table, width, rows), columns / width
			}
		}
	}
	return table, 1
}

// inOneRun copies a table with only its first width columns, and with other rows.
func inOneRun(table *doc.Table, width int, rows []doc.Row) *doc.Table {
	single := *table
	single.Align = table.Align[:width]
	single.Head.Cells = table.Head.Cells[:width]
	single.Rows = rows
	return &single
}

// headsRepeat reports whether every run has the plain words of the first run's head.
func headsRepeat(head []doc.Text, width int) bool {
	for i := width; i < len(head); i++ {
		special := slices.ContainsFunc(head[i], func(piece doc.Inline) bool { return piece.Kind != doc.Words || piece.Link != nil })
		if special || head[i].String() != head[i%width].String() {
			return false
		}
	}
	return true
}

// runRows cuts rows into pieces of a width, read down each run or else across each row. Empty pieces are left out.
func runRows(rows []doc.Row, width int, down bool) (pieces []doc.Row) {
	runs := len(rows[0].Cells) / width
	for n := range runs * len(rows) {
		row, run := rows[n/runs], n%runs
		if down {
			row, run = rows[n%len(rows)], n/len(rows)
		}
		if cells := row.Cells[run*width:][:width]; slices.ContainsFunc(cells, isFilled) {
			pieces = append(pieces, doc.Row{Source: row.Source, Cells: cells})
		}
	}
	return pieces
}

// areConsecutive reports whether each row's key follows closely on the last, as the faces of dice do, and has words beside it.
func areConsecutive(rows []doc.Row) bool {
	// A d66 goes from 16 to 21, and a range of a d100 is seldom longer.
	const longestStep = 10
	last := -1
	for r, row := range rows {
		number, isKey := keyNumber(row.Cells[0])
		_, entryIsNumber := keyNumber(row.Cells[1])
		if !isKey || entryIsNumber || number <= last || r > 0 && number > last+longestStep {
			return false
		}
		last = number
	}
	return len(rows) > 0
}

// isKeyRow reports whether a table lies on its side: a row of keys over a row of entries.
func isKeyRow(rows []doc.Row) bool {
	isEntry := func(text doc.Text) bool { _, isKey := keyNumber(text); return !isKey }
	return len(rows) == 2 && len(rows[0].Cells) > 1 && !slices.ContainsFunc(rows[0].Cells, isEntry) && slices.ContainsFunc(rows[1].Cells, isEntry)
}

// upright makes rows of the columns of a table that lies on its side.
func upright(table *doc.Table, rows []doc.Row) *doc.Table {
	turned := &doc.Table{At: table.At, Align: make([]doc.Align, 2), Head: doc.Row{Cells: make([]doc.Text, 2)}}
	for i, key := range rows[0].Cells {
		turned.Rows = append(turned.Rows, doc.Row{Source: rows[1].Source, Cells: []doc.Text{key, rows[1].Cells[i]}})
	}
	return turned
}

// leastRetyped is the fewest rows that show how a table was meant.
const leastRetyped = 3

// unfoldedPrices is unfolded for a table whose columns are words and numbers in turn, under no head or the same for each pair.
func unfoldedPrices(table *doc.Table) (single *doc.Table, runs int) {
	const width = 2
	// longestPrice is in characters.
	const longestPrice = 11
	columns := len(table.Align)
	if columns < 2*width || columns%width != 0 || len(table.Spans) > 0 || len(table.Rows) < leastRetyped || !headsRepeat(table.Head.Cells, width) {
		return table, 1
	}
	startsWithDigit := func(text doc.Text) bool {
		words := []rune(strings.TrimLeftFunc(text.String(), unicode.IsSymbol))
		return len(words) > 0 && len(words) <= longestPrice && unicode.IsDigit(words[0])
	}
	rows := runRows(table.Rows, width, true)
	isNoPrice := func(row doc.Row) bool {
		return len(row.Cells[0]) == 0 || startsWithDigit(row.Cells[0]) || !startsWithDigit(row.Cells[1])
	}
	// Only the last cell may be empty, or the rows would not stay level as they were typed.
	missing := len(table.Rows)*columns/width - len(rows)
	if missing > 1 || missing == 1 && len(table.Rows[len(table.Rows)-1].Cells[columns-width]) > 0 || slices.ContainsFunc(rows, isNoPrice) {
		return table, 1
	}
	return inOneRun(table, width, rows), columns / width
}

// withBoldRowAsHead gives a table with an empty head its first row for one, if that is in bold throughout and the next is not.
func withBoldRowAsHead(table *doc.Table) *doc.Table {
	isPlain := func(text doc.Text) bool {
		return slices.ContainsFunc(text, func(piece doc.Inline) bool { return piece.Style&doc.Bold == 0 && strings.TrimSpace(piece.Text) != "" })
	}
	if len(table.Rows) < leastRetyped || len(table.Spans) > 0 || slices.ContainsFunc(table.Head.Cells, isFilled) {
		return table
	}
	first := table.Rows[0].Cells
	if len(first) < 2 || !slices.ContainsFunc(first[1:], isFilled) || slices.ContainsFunc(first, isPlain) || !slices.ContainsFunc(table.Rows[1].Cells, isPlain) {
		return table
	}
	headed := *table
	headed.Head, headed.Rows = table.Rows[0], table.Rows[1:]
	return &headed
}
