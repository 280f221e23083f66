package tables

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"zinedeck/layout/doc"
	"zinedeck/layout/theme"
)

// keyNumber reads a cell such as "4", "2–6", "10+" or "01-05", and returns its first number.
func keyNumber(text doc.Text) (number int, isKey bool) {
	const longest = 12
	words := strings.TrimSpace(text.String())
	if len(words) > longest || strings.Trim(words, "0123456789-–—+<>≤≥.\u00a0 ") != "" {
		return 0, false
	}
	words = strings.TrimLeftFunc(words, func(r rune) bool { return !unicode.IsDigit(r) })
	number, err := strconv.Atoi(words[:len(words)-len(strings.TrimLeftFunc(words, unicode.IsDigit))])
	if words == "00" || words == "00." {
		number = 100
	}
	return number, err == nil
}

// keyColumns marks the columns that rows are looked up by: numbers at the table's left,
// and further in, rising numbers that stand before words. Prices and scores are neither.
func keyColumns(rows []doc.Row, columns int) []bool {
	numeric := make([]bool, columns)
	rising := make([]bool, columns)
	for i := range columns {
		last, filled := -1, 0
		numeric[i], rising[i] = true, true
		for _, row := range rows {
			if len(row.Cells[i]) == 0 {
				continue
			}
			number, isKey := keyNumber(row.Cells[i])
			numeric[i] = isKey
			if !isKey {
				break
			}
			rising[i] = rising[i] && number > last
			last = number
			filled++
		}
		numeric[i] = numeric[i] && filled > 0
		rising[i] = rising[i] && filled > 1
	}
	keys := make([]bool, columns)
	for i := range columns - 1 {
		keys[i] = numeric[i] && (i == 0 && (len(rows) > 2 || !numeric[1] && columns < 4) || !numeric[i+1] && (rising[i] && numeric[0] || i == 1 && keys[0]))
	}
	return keys
}

// isKeyRow reports whether a table lies on its side: a row of keys over a row of entries.
func isKeyRow(rows []doc.Row) bool {
	isWords := func(text doc.Text) bool { _, isKey := keyNumber(text); return !isKey }
	return len(rows) == 2 && len(rows[0].Cells) > 1 && !slices.ContainsFunc(rows[0].Cells, isWords) && slices.ContainsFunc(rows[1].Cells, isWords)
}

// upright makes rows of the columns of a table that lies on its side.
func upright(table *doc.Table, rows []doc.Row) *doc.Table {
	turned := &doc.Table{At: table.At, Align: make([]doc.Align, 2), Head: doc.Row{Cells: make([]doc.Text, 2)}}
	for i, key := range rows[0].Cells {
		turned.Rows = append(turned.Rows, doc.Row{Source: rows[1].Source, Cells: []doc.Text{key, rows[1].Cells[i]}})
	}
	return turned
}

// columnAligns are the designer's, but that keys which were left alone close up to their entries.
func columnAligns(t *plainTable) []theme.Align {
	aligns := make([]theme.Align, len(t.Align))
	for i, written := range t.Align {
		aligns[i] = [...]theme.Align{doc.AlignLeft: theme.Left, doc.AlignCenter: theme.Center, doc.AlignRight: theme.Right}[written]
		if !t.keys[i] || written != doc.AlignLeft {
			continue
		}
		aligns[i] = theme.Right
		if slices.ContainsFunc(t.rows[t.heads:], func(row doc.Row) bool { return strings.ContainsAny(row.Cells[i].String(), "-–—+") }) {
			aligns[i] = theme.Center
		}
	}
	return aligns
}

// unfolded undoes the folding of a table that was typed as runs side by side, and returns how many there were,
// so that it can be folded to the width that it gets. Only keys that count on from run to run show a table to be so.
func unfolded(table *doc.Table) (single *doc.Table, runs int) {
	if columns := len(table.Align); len(table.Spans) == 0 && len(table.Rows) > 1 {
		for width := 2; width <= columns/2; width++ {
			if columns%width != 0 || !headsRepeat(table.Head.Cells, width) {
				continue
			}
			for _, down := range [...]bool{true, false} {
				if rows := runRows(table.Rows, width, down); countsOn(rows) {
					whole := *table
					whole.Align = table.Align[:width]
					whole.Head.Cells = table.Head.Cells[:width]
					whole.Rows = rows
					return &whole, columns / width
				}
			}
		}
	}
	return table, 1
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
		if cells := row.Cells[run*width:][:width]; slices.ContainsFunc(cells, func(text doc.Text) bool { return len(text) > 0 }) {
			pieces = append(pieces, doc.Row{Source: row.Source, Cells: cells})
		}
	}
	return pieces
}

// countsOn reports whether each row's key follows closely on the last, as the faces of dice do, and has words beside it.
func countsOn(rows []doc.Row) bool {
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

// closeColumns marks the columns that the next one must stay close to: keys, and the words before a price or score.
func (t *plainTable) closeColumns() []bool {
	near := slices.Clone(t.keys)
	hasWords := func(column int) bool {
		return slices.ContainsFunc(t.rows[t.heads:], func(row doc.Row) bool {
			words := row.Cells[column].String()
			return len(words) > 1 && !strings.ContainsAny(words[:2], "0123456789")
		})
	}
	for i := range len(near) - 1 {
		near[i] = near[i] || !t.form && !t.keys[i+1] && hasWords(i) && !hasWords(i+1)
	}
	return near
}
