package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/internal/workbook"
)

// codeNumberFormat is a workbook's number that was locked without its format, and prints with it.
const codeNumberFormat diag.Code = "number-format"

// unformatted writes a number as the releases of formats 1 and 2 did, and so as their locks have it.
// They applied only formats of zeros, such as 0.0 and 0%, and rounded halves to even.
func unformatted(cell workbook.Cell) string {
	value, _ := strconv.ParseFloat(cell.Stored, 64)
	digits, isPercent := strings.CutSuffix(cell.Format, "%")
	whole, decimals, _ := strings.Cut(digits, ".")
	switch {
	case whole == "" || strings.Trim(whole+decimals, "0") != "":
		const significantDigits = 15
		return strconv.FormatFloat(value, 'g', significantDigits, 64)
	case isPercent:
		return fmt.Sprintf("%0*.*f%%", len(digits), len(decimals), value*100)
	}
	return fmt.Sprintf("%0*.*f", len(digits), len(decimals), value)
}

// UnformattedNumbers returns a workbook's numbers as an older lock or printed record has them, in no order.
func (t *Table) UnformattedNumbers() (words []string) {
	for _, cell := range t.sheetNumbers {
		words = append(words, unformatted(cell))
	}
	return words
}

// unformattedCells returns cells with their numbers unformatted.
func (t *Table) unformattedCells(cells ...doc.Text) []doc.Text {
	cells = slices.Clone(cells)
	for i, text := range cells {
		if cell, isNumber := t.storedNumber(text); isNumber {
			cells[i] = doc.Plain(unformatted(cell), text[0].Source)
		}
	}
	return cells
}

// storedNumber finds the numeric cell of a workbook that has this text.
func (t *Table) storedNumber(text doc.Text) (workbook.Cell, bool) {
	if len(text) == 0 {
		return workbook.Cell{}, false
	}
	cell, found := t.sheetNumbers[text[0].Source]
	return cell, found
}

// keepUnformatted gives each row of a workbook the twin that an older lock may hold.
func (t *Table) keepUnformatted() {
	if len(t.sheetNumbers) == 0 {
		return
	}
	for i := range t.Rows {
		twin := t.Rows[i]
		twin.First = t.unformattedCells(twin.First)[0]
		twin.Cells = t.unformattedCells(twin.Cells...)
		t.Rows[i].unformatted = &twin
	}
}

// check is compare, except that a table whose only change is that its numbers now have their formats gets one warning.
func (old *lockedTable) check(t *Table) diag.List {
	changes := old.compare(t)
	if len(changes) == 0 || len(t.sheetNumbers) == 0 {
		return changes
	}
	twin := *t
	twin.Head = t.unformattedCells(t.Head...)
	twin.Rows = slices.Clone(t.Rows)
	for i, row := range t.Rows {
		if row.unformatted != nil {
			twin.Rows[i] = *row.unformatted
		}
	}
	if len(old.compare(&twin)) > 0 {
		return changes
	}
	warning := diag.Warningf(codeNumberFormat, changes[0].Span, "this table's numbers print as the sheet shows them, which is not how they were locked")
	const wasAndNow = 2
	warning.Hints = slices.Clone(changes[0].Hints[:wasAndNow])
	return diag.List{warning.Hintf("%s", lockCommand("accept them", t.Name, diag.Lock)).NewIn(diag.Format3)}
}
