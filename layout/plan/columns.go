package plan

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/source"
)

// Head is the head of a page budget's table.
type Head struct {
	Line int
	// Section, Pages and Layer are indexes of its cells. Layer is -1 if there is no such column.
	Section, Pages, Layer int
}

// FindHead tells an editor which table the sections are read from. It fails if there is none.
func FindHead(budget *source.File) (Head, bool) {
	table, _ := findTable(budget) // Order reports the problems.
	if table == nil {
		return Head{}, false
	}
	c := findColumns(table.Head)
	return Head{Line: table.Head.Source.Line, Section: c.section, Pages: c.pages, Layer: c.layer}, true
}

// Columns tells an editor which of a page budget's headings are those of the section, its pages and its layer.
// Each is an index, or -1.
//
// Deprecated: use FindHead, which also finds the table.
func Columns(headings []string) (section, pages, layer int) {
	var head doc.Row
	for _, heading := range headings {
		head.Cells = append(head.Cells, doc.Plain(heading, diag.Span{}))
	}
	c := findColumns(head)
	return c.section, c.pages, c.layer
}
