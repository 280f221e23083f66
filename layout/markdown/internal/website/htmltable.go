package website

import (
	"cmp"
	"slices"
	"strconv"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// htmlTable gathers the cells of a <table>.
type htmlTable struct {
	rows []htmlRow
	// inRow is set between <tr> and </tr>, and inHead within <thead>.
	inRow, inHead bool
}

type htmlRow struct {
	source diag.Span
	cells  []htmlCell
}

type htmlCell struct {
	text          doc.Text
	rows, columns int
	isHead        bool
	align         doc.Align
}

// openTable starts a table. What stands in it but in no cell, as its caption does, goes above it.
func (b *Boxes) openTable(at doc.At) {
	t := &htmlTable{}
	b.openBox(box{name: "table", at: at, table: t, end: func(loose []doc.Block) {
		for _, block := range loose {
			b.out.Add(block)
		}
		if table := b.marks.grid(t, at); table != nil {
			b.out.Add(table)
		}
	}})
}

// tablePart acts on the tag of a row, a cell or a group of rows. Each ends the cell before it.
func (b *Boxes) tablePart(e *element, at doc.At) {
	i := b.findBox("table")
	if i < 0 {
		return
	}
	b.closeBoxesFrom(i + 1)
	t := b.open[i].table
	switch e.name {
	case "td", "th":
		if !e.closing {
			b.openCell(t, e, at)
		}
	case "tr":
		t.inRow = false
		if !e.closing {
			t.startRow(at)
		}
	default:
		t.inRow = false
		t.inHead = e.name == "thead" && !e.closing
	}
}

func (t *htmlTable) startRow(at doc.At) {
	t.rows = append(t.rows, htmlRow{source: at.Source})
	t.inRow = true
}

func (b *Boxes) openCell(t *htmlTable, e *element, at doc.At) {
	if !t.inRow {
		t.startRow(at)
	}
	count := func(key string) int {
		n, _ := strconv.Atoi(e.values[key])
		return max(n, 1)
	}
	cell := htmlCell{rows: count("rowspan"), columns: min(count("colspan"), parsing.MaxColumns), isHead: e.name == "th" || t.inHead}
	switch cmp.Or(e.values["text-align"], e.values["align"]) {
	case "center":
		cell.align = doc.AlignCenter
	case "right":
		cell.align = doc.AlignRight
	}
	row := len(t.rows) - 1
	b.openText(e.name, at, func(text doc.Text) {
		cell.text = text
		t.rows[row].cells = append(t.rows[row].cells, cell)
	})
}

// grid places the cells. It returns nil if there are none, or too many.
func (m *Marks) grid(t *htmlTable, at doc.At) *doc.Table {
	rows := t.rows
	for len(rows) > 0 && len(rows[0].cells) == 0 {
		rows = rows[1:]
	}
	if len(rows) == 0 {
		return nil
	}
	// A first row with words in a plain cell is no head.
	if slices.ContainsFunc(rows[0].cells, func(c htmlCell) bool { return !c.isHead && len(c.text) > 0 }) {
		rows = slices.Insert(rows, 0, htmlRow{source: at.Source})
	}
	table := &doc.Table{At: at}
	placed := make([]doc.Row, len(rows))
	// firstFreeRow holds, for each column, the first row that no cell above reaches into.
	var firstFreeRow [parsing.MaxColumns]int
	for y, row := range rows {
		placed[y].Source = row.source
		for _, cell := range row.cells {
			x := len(placed[y].Cells)
			for x < parsing.MaxColumns && firstFreeRow[x] > y {
				x++
			}
			if x == parsing.MaxColumns {
				m.file.Report(parsing.TooManyColumns(row.source))
				return nil
			}
			span := doc.Span{Row: y, Column: x, Rows: min(cell.rows, len(rows)-y)}
			stop := min(x+cell.columns, parsing.MaxColumns)
			for column := x; column < stop && firstFreeRow[column] <= y; column++ {
				firstFreeRow[column] = y + span.Rows
				span.Columns++
			}
			if cell.isHead && y > 0 {
				parsing.Restyle(cell.text, doc.Bold)
			}
			placed[y].Cells = append(padded(placed[y].Cells, x), cell.text)
			table.Align = padded(table.Align, x+1)
			if span.Columns == 1 && cell.align != doc.AlignLeft {
				table.Align[x] = cell.align
			}
			if span.Rows > 1 || span.Columns > 1 {
				table.Spans = append(table.Spans, span)
			}
		}
	}
	return m.squared(table, placed)
}

// squared gives a table its rows, all of one width. A span ends with the last column in which a cell starts.
func (m *Marks) squared(table *doc.Table, rows []doc.Row) *doc.Table {
	width := len(table.Align)
	if !m.file.CountCells(width*len(rows), table.Source) {
		return nil
	}
	for i := range rows {
		rows[i].Cells = padded(rows[i].Cells, width)
	}
	for i, span := range table.Spans {
		table.Spans[i].Columns = min(span.Columns, width-span.Column)
	}
	table.Spans = slices.DeleteFunc(table.Spans, func(span doc.Span) bool { return span.Rows*span.Columns == 1 })
	table.Head, table.Rows = rows[0], rows[1:]
	return table
}

func padded[T any](list []T, length int) []T {
	return append(list, make([]T, max(length-len(list), 0))...)
}
