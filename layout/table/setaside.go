package table

import (
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// SetAside returns the cells of the file that on purpose do not print as they were typed, and have no message.
// Each is there for one of these reasons:
//
//   - it is a key, and prints in its usual form;
//   - it went into a key or the keys' heading, as the edges of a d66 grid and a column of suits do;
//   - it repeats the head, over a fold or further down;
//   - it is in a row of settings, or is the fence of code that the sheet was copied from;
//   - it is above the line that "head" names;
//   - it is in a column that "hide" names.
//
// Any other cell is in the table's Head or Rows, or has a message on its line. That does not hold if HasErrors.
func (t *Table) SetAside() []doc.Text {
	cells := slices.Concat(t.setAside, t.Hidden)
	for _, row := range t.Rows {
		cells = append(cells, row.Hidden...)
	}
	return slices.DeleteFunc(cells, func(cell doc.Text) bool { return len(cell) == 0 })
}

// typedTexts returns the text of those cells that the file itself has.
func typedTexts(cells ...gridCell) (texts []doc.Text) {
	for _, cell := range cells {
		if !cell.isEmpty() && !cell.derived {
			texts = append(texts, cell.text)
		}
	}
	return texts
}

// derivedCell is a key or a heading that is made out of other cells.
func derivedCell(words string, at diag.Span) gridCell {
	cell := newCell(doc.Plain(words, at))
	cell.derived = true
	return cell
}
