package table

import (
	"math"
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/internal/numbers"
	"zinedeck/layout/names"
)

// totalLabels are what people and spreadsheets call a row of totals, in the languages that we hyphenate.
var totalLabels = []string{
	"total", "totals", "sum", "total cards", "card total", "grand total", "subtotal", "sub total", "σ",
	"summe", "gesamt", "insgesamt", "gesamtsumme", "zwischensumme", "ergebnis", "gesamtergebnis", "teilergebnis",
	"totales", "suma", "suma total", "total general",
	"totaux", "somme", "sous total", "total général",
}

// firstLabels is how many of totalLabels were known before format 3.
const firstLabels = 4

// withoutTotals leaves out the rows that only add up others, as many sheets have. Such a row has nothing but numbers
// and a label, and one of its numbers is the sum of its column: from the top, or from the last such row. The last row needs no label.
func (t *Table) withoutTotals(head gridRow, body []gridRow) (kept []gridRow, problems diag.List) {
	whole, part := tally{table: t}, tally{table: t}
	for i, row := range body {
		isLast := i == len(body)-1
		above := gridRow{}
		if len(kept) > 0 {
			above = kept[len(kept)-1]
		}
		label := t.totalLabel(row, head, above)
		if label == "" && (!isLast || !t.isUnlabelledTotal(row)) {
			kept = append(kept, row)
			continue
		}
		if len(kept) < 2 || !whole.addsUpTo(kept, row) && !part.addsUpTo(kept, row) {
			// "Total Confusion" may well be a card, under a row of the group Confusion.
			if isTotalLabel(label, gridRow{}, gridRow{}) {
				problems.Add(diag.Warningf(codeOutsideTable, row.source, "%q is a row like the others, since it does not add up the rows above it", label).
					Hintf("if it is a total, take it out; if not, give it a longer name, or some text in another cell").NewIn(diag.Format3))
			}
			kept = append(kept, row)
			continue
		}
		part = tally{table: t, counted: len(kept)}
		problems.Add(totalWarning(row, isLast && len(kept) == i))
		t.keepTotal(label, row)
	}
	return kept, problems
}

func totalWarning(row gridRow, isOnlyAndLast bool) diag.Diagnostic {
	warning := diag.Warningf(codeOutsideTable, row.source, "this row only adds up the others, and is not printed").
		Hintf("take it out; in a workbook, you can hide it and write \"hidden: skip\"").
		Hintf("if it is a row like the others, give it another name, or some text in another cell")
	// Earlier releases warned of only one such row, the last, with whole numbers and one of the first labels.
	isNew := func(words string) bool {
		return words != "" && !isRoll(words) && !slices.Contains(totalLabels[:firstLabels], strings.ToLower(strings.TrimRight(words, ":")))
	}
	if !isOnlyAndLast || slices.ContainsFunc(row.words(), isNew) {
		return warning.NewIn(diag.Format3)
	}
	return warning
}

// totalLabel returns the label of a row that has nothing else but numbers, and perhaps the name of its group, as the row above has.
func (t *Table) totalLabel(row, head, above gridRow) string {
	at := slices.IndexFunc(row.cells, func(c gridCell) bool { return isTotalLabel(c.words, head, above) })
	if at < 0 || row.filled() < 2 {
		return ""
	}
	for column, cell := range row.cells {
		isAmount := isRoll(cell.words) || t.isBareOrMoney(cell) || t.isAmountUnder(cell, above.cell(column))
		isGroup := cell.words == above.cell(column).words
		if !cell.isEmpty() && !isAmount && !isGroup && !isTotalLabel(cell.words, head, above) {
			return ""
		}
	}
	return row.cells[at].words
}

// isTotalLabel is true of "Total", of "Total cost" if Cost is a heading, and of "Tools total" under a row of Tools. It is false of "Total Eclipse".
func isTotalLabel(cell string, head, above gridRow) bool {
	if len(cell) > longestName {
		return false
	}
	words := strings.FieldsFunc(strings.ToLower(cell), func(r rune) bool { return strings.ContainsRune(" -:=\u00a0", r) })
	isLabel := func(words []string) bool { return slices.Contains(totalLabels, strings.Join(words, " ")) }
	isSubject := func(words []string) bool {
		subject := strings.Join(words, " ")
		return head.column(subject) >= 0 || above.column(subject) >= 0
	}
	if len(words) < 2 || isLabel(words) {
		return isLabel(words)
	}
	last := len(words) - 1
	return isLabel(words[:1]) && isSubject(words[1:]) || isLabel(words[last:]) && isSubject(words[:last])
}

func (t *Table) isBareOrMoney(cell gridCell) bool {
	found := t.Numbers(cell.text)
	return len(found) == 1 && found[0].IsBareOrMoney()
}

// isAmountUnder is true of "12 gp" under "7 gp" or "7", and false of "Draw 2" under other rules text.
func (t *Table) isAmountUnder(cell, above gridCell) bool {
	own, other := t.Numbers(cell.text), t.Numbers(above.text)
	if len(own) != 1 || len(other) != 1 {
		return false
	}
	isSameUnit := own[0].Before == other[0].Before && own[0].After == other[0].After
	return isSameUnit || own[0].Before == "" && other[0].IsBare()
}

// isUnlabelledTotal wants a blank among the numbers: in a sheet that is all numbers, a full row is one like the others.
func (t *Table) isUnlabelledTotal(row gridRow) bool {
	isText := func(c gridCell) bool { return !c.isEmpty() && !isRoll(c.words) && !t.isBareOrMoney(c) }
	return row.filled() < len(row.cells) && !slices.ContainsFunc(row.cells, isText)
}

// tally adds up the columns of a growing list of rows, each row once.
type tally struct {
	table *Table
	// counted is the index of the next row to add, and rows is how many have been.
	counted, rows int
	sums          map[int]float64
}

// binaryNoise is the share of a sum by which adding binary fractions may miss it.
const binaryNoise = 1e-9

// addsUpTo reports whether any number of the total is the sum of its column.
func (s *tally) addsUpTo(rows []gridRow, total gridRow) bool {
	if s.sums == nil {
		s.sums = map[int]float64{}
	}
	for _, row := range rows[s.counted:] {
		for column, cell := range row.cells {
			s.sums[column] += s.table.addend(cell.text).Value
		}
		s.rows++
	}
	s.counted = len(rows)
	for column, cell := range total.cells {
		n := s.table.addend(cell.text)
		// A sheet adds up its cells before they are rounded for an export, so each may be out by half of its last place.
		tolerance := binaryNoise * math.Max(1, math.Abs(n.Value))
		_, isStored := s.table.storedNumber(cell.text)
		_, decimals, _ := strings.Cut(n.Plain, ".")
		if !isStored && strings.Trim(decimals, "0") != "" {
			tolerance += float64(s.rows) / 2 * math.Pow10(-len(decimals))
		}
		if n.Plain != "" && math.Abs(n.Value-s.sums[column]) <= tolerance {
			return true
		}
	}
	return false
}

// addend returns the number that a spreadsheet would add for a cell. Its Plain is "" if there is none.
func (t *Table) addend(cell doc.Text) numbers.Number {
	if stored, isNumber := t.storedNumber(cell); isNumber {
		return numbers.FromPlain(stored.Stored)
	}
	if found := t.Numbers(cell); len(found) == 1 {
		return found[0]
	}
	return numbers.Number{}
}

// total is a row that was left out. A lookup may still ask for it, and an older lock may have it.
type total struct {
	row Row
	// shown is the cells that would have been printed.
	shown []doc.Text
}

func (t *Table) keepTotal(label string, from gridRow) {
	shown, hidden := from.splitHidden(len(t.Head))
	row := Row{Key: label, First: shown[0], Cells: shown[1:], Hidden: hidden, Source: from.source}
	t.totals = append(t.totals, total{row: row, shown: shown})
}

// Total returns the first row of totals that has this label, or nil. It is not among Rows.
func (t *Table) Total(label string) *Row {
	for i := range t.totals {
		if row := &t.totals[i].row; row.Key != "" && names.Fold(row.Key) == names.Fold(label) {
			return row
		}
	}
	return nil
}

// isTotal reports whether a locked row is one of the totals, which earlier releases took for rows.
func (t *Table) isTotal(locked lockedRow) bool {
	return slices.ContainsFunc(t.totals, func(left total) bool {
		return sameWording(locked, Words(left.shown)) || sameWording(locked, Words(t.unformattedCells(left.shown...)))
	})
}
