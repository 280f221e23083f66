package table

import (
	"slices"
	"strings"
	"unicode"

	"zinedeck/layout/doc"
	"zinedeck/layout/internal/numbers"
)

var quantityHeadings = []string{"qty", "quantity", "copies", "count", "amount", "anzahl", "quantité", "cantidad"}

func isQuantityHeading(heading string) bool {
	return slices.Contains(quantityHeadings, strings.ToLower(strings.TrimSuffix(heading, ".")))
}

// QuantityColumn returns the column headed Qty, Copies or the like, as Cell counts them, or -1.
func (t *Table) QuantityColumn() int {
	return slices.IndexFunc(slices.Concat(t.Head, t.Hidden), func(heading doc.Text) bool { return isQuantityHeading(heading.String()) })
}

// Quantity reads a cell that says how many there are of a card: "3", "3.0", "×3" or "3x". Blank is one.
//
// Deprecated: it reads only English. The engine reads a cell by its table's language and separator.
func Quantity(cell string) (int, bool) { return numbers.Quantity(cell, numbers.Reader{}.All(cell)) }

// Numbers returns the numbers in one of the table's cells. A workbook's numeric cell has one, which is never doubtful.
func (t *Table) Numbers(cell doc.Text) []numbers.Number {
	if stored, isNumber := t.storedNumber(cell); isNumber {
		return []numbers.Number{numbers.FromPlain(stored.Plain)}
	}
	return t.reader.All(cell.String())
}

// readerOf returns the reader for the cells of a grid that were typed as text.
func (t *Table) readerOf(g *grid, language string) numbers.Reader {
	var typed []string
	for _, row := range g.rows {
		for _, cell := range row.cells {
			if _, isNumber := t.storedNumber(cell.text); !isNumber && strings.ContainsFunc(cell.words, unicode.IsDigit) {
				typed = append(typed, cell.words)
			}
		}
	}
	return numbers.ForSheet(language, g.delimiter, typed)
}
