package table

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// TitleText is the table's Title, as it is printed for a place.
func (t *Table) TitleText(at diag.Span) doc.Text {
	if t.TitleAt == (diag.Span{}) {
		return doc.Made(diag.FileTitle, t.Title, at)
	}
	return doc.From(t.TitleAt, t.Title, at)
}
