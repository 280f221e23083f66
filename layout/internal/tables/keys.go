package tables

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"zinedeck/layout/doc"
	"zinedeck/layout/internal/house"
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
		number = 100 // as on percentile dice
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
		const manyScores = 4
		// In a row or two of scores, the first is no key.
		isRowOfScores := len(rows) <= 2 && (numeric[1] || columns >= manyScores)
		opensRows := i == 0 && !isRowOfScores
		opensRun := rising[i] && numeric[0]
		isSecondDie := i == 1 && keys[0]
		keys[i] = numeric[i] && (opensRows || !numeric[i+1] && (opensRun || isSecondDie))
	}
	return keys
}

var typedAligns = [...]theme.Align{doc.AlignLeft: theme.Left, doc.AlignCenter: theme.Center, doc.AlignRight: theme.Right}

// columnAligns gives each column the alignment that was typed. Keys with none are set right, near their entries, or centred if any is a range.
func columnAligns(t *plainTable) []theme.Align {
	aligns := make([]theme.Align, len(t.Align))
	for i, written := range t.Align {
		aligns[i] = typedAligns[written]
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

// closeColumns marks the columns that the next one must stay close to: keys, and the words before a price or score.
func (t *plainTable) closeColumns() []bool {
	near := slices.Clone(t.keys)
	hasWords := func(column int) bool {
		return slices.ContainsFunc(t.rows[t.heads:], func(row doc.Row) bool { return isWords(row.Cells[column].String(), &t.pen.Rules) })
	}
	for i := range len(near) - 1 {
		near[i] = near[i] || !t.form && !t.keys[i+1] && hasWords(i) && !hasWords(i+1)
	}
	return near
}

// isWords reports whether a cell is more than one letter, and is no price or score. Those may have one sign before their first digit.
func isWords(cell string, rules *house.Rules) bool {
	if digit := strings.IndexAny(cell, "0123456789"); digit >= 0 {
		cell = cell[:digit]
	}
	return rules.Letters(cell) > 1
}
