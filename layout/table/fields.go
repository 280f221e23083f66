package table

import "strings"

// Field is a cell of a CSV or TSV file, for an editor.
//
// Deprecated: use the Records of an Outline.
type Field struct {
	Text string
	// Start and End bound its bytes, with any quotation marks and spaces.
	Start, End int
}

// SplitFields cuts CSV or TSV text into rows, as Load does.
//
// Deprecated: use OutlineOf, which also knows the head.
func SplitFields(text string) (delimiter byte, rows [][]Field) {
	s := newScanner(text)
	// With a line end after the last field, every field has one byte after it.
	for s.text = strings.TrimSuffix(text, "\n") + "\n"; s.offset < len(s.text); {
		var row []Field
		for more := true; more; {
			start := s.offset
			var f field
			f, more = s.next()
			row = append(row, Field{f.text, start, s.offset - 1})
		}
		rows = append(rows, row)
	}
	return s.delimiter, rows
}
