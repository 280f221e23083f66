package draft

import (
	"slices"
	"strings"

	"zinedeck/layout/table"
)

// Grid is what a page must know of a table to reshape it, and to paste into it.
type Grid struct {
	// Title is "" for a table that is typed in a chapter.
	Title string `json:"title"`
	// Keys are the columns that hold cards or rolls. A folded table has several.
	Keys []int `json:"keys"`
	// IsMatrix is set for a d66 grid, whose headings are keys too, and whose entries run across.
	IsMatrix bool `json:"matrix"`
	// IsList is set for a list, which can have no other columns until it is made a plain table.
	IsList bool `json:"list"`
	// KeyHeading is what the reader took the keys for, such as "d66". A list or a d66 grid need not say so itself.
	KeyHeading string `json:"keyHeading"`

	// Headings are as they are printed, and Lines has the line of each row of the form.
	Headings []string `json:"-"`
	Lines    []int    `json:"-"`
}

func (g *grid) described() *Grid {
	d := &Grid{Keys: []int{}, IsList: g.style == listed, Headings: g.headings()}
	for _, r := range g.records {
		d.Lines = append(d.Lines, r.line)
	}
	t := g.file.reading.Table
	if t != nil {
		d.Title = t.Title
	}
	if t != nil && len(t.Head) > 0 {
		d.KeyHeading = t.Head[0].String()
	}
	if t == nil || t.IsNamed() {
		return d
	}
	period := len(t.Head) + len(t.Hidden)
	switch {
	case isFolded(d.Headings, period):
		for column := 0; column < len(d.Headings); column += period {
			d.Keys = append(d.Keys, column)
		}
	case len(t.Rows) > len(g.records):
		d.Keys, d.IsMatrix = []int{0}, true
	default:
		d.Keys = []int{g.keyColumn(t)}
	}
	return d
}

// isFolded reports whether a table that was read with some number of columns is written with those several times over.
func isFolded(headings []string, period int) bool {
	if period < 2 || len(headings) < 2*period || len(headings)%period != 0 {
		return false
	}
	return headings[period] == "" || strings.EqualFold(headings[period], headings[0])
}

// keyColumn is the one in which the reader found the first row's key.
func (g *grid) keyColumn(t *table.Table) int {
	if len(t.Rows) == 0 {
		return 0
	}
	at := t.Rows[0].Source
	offset := g.file.Offset(g.file.File.Offset(at.Line, at.Column))
	return cellAt(g.records[recordAt(g.records, offset)].cells, offset)
}

// Lineage tells where the columns and rows of a table went, when a form on it was filled in.
// Each list has an index for each that it had, or Gone. A nil list says that all are where they were.
type Lineage struct{ Columns, Rows []int }

// Gone marks a column or row that has been removed.
const Gone = -1

// LineageOf returns the lineage of a row or a grid that is filled with some rows. Other forms have none.
func (f Form) LineageOf(rows []Row) *Lineage {
	if f.Shape == RowShape {
		return &Lineage{}
	}
	if f.Grid == nil || len(rows) == 0 {
		return nil
	}
	var written []int
	for _, row := range rows {
		if isOld(row, len(f.Rows)) || !row.IsBlank() {
			written = append(written, row.Was)
		}
	}
	lineage := &Lineage{Rows: inverse(written, len(f.Rows))}
	if reshaped := rows[0].Reshaped; reshaped != nil && reshaped.Columns != nil {
		lineage.Columns = inverse(reshaped.Columns, len(f.Labels))
	}
	return lineage
}

// inverse takes the old index of each thing that is there now, and returns the new index of each of the count that there were.
func inverse(from []int, count int) []int {
	to := slices.Repeat([]int{Gone}, count)
	for i, was := range from {
		if 0 <= was && was < count {
			to[was] = i
		}
	}
	return to
}
