package table

import (
	"strings"

	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
)

// Outline tells an editor what the reader made of the lines of a table's file.
type Outline struct {
	// FirstLine is that of the head, or of the first row if there is no head. It is 0 if the file has no rows.
	FirstLine int
	HasHead   bool
	// PropertyLines are those of the rows above the table that are settings.
	PropertyLines []int

	// Delimiter and Records are set for CSV and TSV. The records are those with any text, in order.
	Delimiter byte
	Records   [][]WrittenField
}

// OutlineOf reads a text file as Read does, whatever errors it has. The table, which may be nil, is one that was
// read earlier: if it draws on this file with "from", its front matter applies.
func OutlineOf(f *source.File, o Options, earlier *Table) Outline {
	g, _ := o.readText(f) // An editor shows the build's problems.
	if g == nil || len(g.rows) == 0 {
		return Outline{}
	}
	if earlier != nil && earlier.drawnWith != nil {
		g.properties = earlier.drawnWith
	}
	rows := g.rows // Filling a table takes away those above a stated head.
	var t Table
	t.fill(g)
	outline := Outline{FirstLine: t.Source.Line, HasHead: !t.headless, Delimiter: g.delimiter, Records: g.records}
	for _, row := range rows {
		if row.source.Line < outline.FirstLine && row.isProperty() {
			outline.PropertyLines = append(outline.PropertyLines, row.source.Line)
		}
	}
	return outline
}

// PropertiesOf returns the settings of a table's text file: its front matter, or the rows above a spreadsheet's head.
func PropertiesOf(f *source.File) []markdown.Property {
	g, _ := Options{}.readText(f)
	if g == nil {
		return nil
	}
	if len(g.rows) > 0 {
		new(Table).fill(g)
	}
	return g.properties
}

// CutSetting parts the first cell of a row of settings into the name, with its colon and spaces, and the value.
func CutSetting(cell string) (name, value string) {
	_, value, _ = strings.Cut(cell, ":")
	value = strings.TrimLeft(value, " ")
	return cell[:len(cell)-len(value)], value
}
