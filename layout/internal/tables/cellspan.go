package tables

import (
	"slices"

	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// spanningCell is the text of a cell that covers several. The cell's own Paragraph is empty, so that it sizes no one column.
type spanningCell struct {
	*typeset.Paragraph
	columns int
}

// takeSpans counts the table's spans in t.rows, which lack the first skipped rows, and takes into the head the rows that it spans.
func (t *plainTable) takeSpans(skipped int) {
	for _, span := range t.Spans {
		span.Row -= skipped
		if span.Row < 0 {
			span.Row = 0
			span.Rows -= skipped
		}
		if span.Rows > 0 && span.Rows*span.Columns > 1 {
			t.spans = append(t.spans, span)
		}
	}
	slices.SortFunc(t.spans, func(a, b doc.Span) int { return a.Row - b.Row })
	for _, span := range t.spans {
		if span.Row < t.heads {
			t.heads = max(t.heads, span.Row+span.Rows)
		}
	}
}

// spanSubheads finds a table whose rows come in groups, each under a row with only its first cell filled, and lets those cells span.
func (t *plainTable) spanSubheads() {
	if len(t.spans) > 0 || len(t.Align) < 2 || t.keys[0] {
		return
	}
	var subheads []doc.Span
	for r := t.heads; r < len(t.rows); r++ {
		if !hasOnlyFirstCell(t.rows[r]) {
			continue
		}
		if headsNothing := r+1 == len(t.rows) || hasOnlyFirstCell(t.rows[r+1]); headsNothing {
			return
		}
		subheads = append(subheads, doc.Span{Row: r, Rows: 1, Columns: len(t.Align)})
	}
	if len(subheads) > 1 && subheads[0].Row == t.heads {
		t.grouped = true
		t.spans = subheads
	}
}

func (t *plainTable) isSubhead(row int) bool {
	return t.grouped && row >= t.heads && hasOnlyFirstCell(t.rows[row])
}

func hasOnlyFirstCell(row doc.Row) bool {
	return isFilled(row.Cells[0]) && !slices.ContainsFunc(row.Cells[1:], isFilled)
}

func (t *plainTable) spansColumns(row, column int) bool {
	return slices.ContainsFunc(t.spans, func(span doc.Span) bool { return span.Row == row && span.Column == column && span.Columns > 1 })
}

// joinCells makes one cell of those that a span covers.
func joinCells(pen *house.Pen, cells [][]cell, span doc.Span, style theme.Style) {
	first := cells[span.Row][span.Column]
	first.tag.RowSpan = span.Rows
	first.tag.ColumnSpan = span.Columns
	empty := pen.Paragraph(nil, style, nil)
	for r, row := range cells[span.Row:][:span.Rows] {
		for i := range span.Columns {
			// A covered cell holds the place of its row, which might have no other cell.
			row[span.Column+i] = cell{Paragraph: empty, tag: row[span.Column+i].tag.Parent, underSpan: r > 0}
		}
	}
	cells[span.Row][span.Column] = cell{Paragraph: empty, tag: first.tag, span: &spanningCell{first.Paragraph, span.Columns}}
}

// widen shares what a spanning cell lacks among its columns' widths.
func (g *grid) widen(widths []geom.Length, needed geom.Length) {
	count := geom.Length(len(widths))
	lacking := max(needed-sum(widths)-g.gutter()*(count-1), 0)
	for i := range widths {
		widths[i] += (lacking + count - 1) / count
	}
}

// widthOf is the measure of the cell that starts in a column.
func (g *grid) widthOf(c cell, column int) geom.Length {
	if c.span == nil {
		return g.widths[column]
	}
	return sum(g.widths[column:][:c.span.columns]) + g.gutter()*geom.Length(c.span.columns-1)
}

// leftOf is the x of a column's text.
func (g *grid) leftOf(column int) geom.Length {
	return g.x + sum(g.widths[:column]) + g.gutter()*geom.Length(column)
}

// rowStrips sets every row of a table. The text of a cell that spans rows hangs from the first of them, and
// the last grows if it must. Text that would take much of a page stays in its first row, where it can divide.
//
// Until the rows reach the galley, three fields of their strips are notes for later steps. Over has the hanging
// text and Reach how far it hangs, for joinRows. Repeat has only the key that carryKeys gives a row, for addRows and fold.
func (t *plainTable) rowStrips(g *grid) [][]strip.Strip {
	hanging := make([][]typeset.Line, len(t.spans))
	for n, span := range t.spans {
		c := g.rows[span.Row][span.Column]
		if span.Rows > 1 {
			lines := c.span.Lines(g.widthOf(c, span.Column))
			muchOfAPage := t.pen.TextBlock.H / 3
			if _, height := typeset.Stack(lines, 0, 0); height < muchOfAPage {
				hanging[n] = lines
				c.span.Paragraph = c.Paragraph
			}
		}
	}
	set := make([][]strip.Strip, len(t.rows))
	for r, row := range t.rows {
		set[r] = g.rowStrips(g.rows[r], row.Source)
		if t.isSubhead(r) {
			// Reaching into the next row joins the two, so that no break parts them.
			set[r][0].Reach = strip.Height(set[r]) + 1
		}
	}
	for n, span := range t.spans {
		if hanging[n] == nil {
			continue
		}
		items, height := typeset.Stack(hanging[n], g.leftOf(span.Column), g.pad())
		first := &set[span.Row][0]
		first.Over = append(first.Over, items...)
		first.Reach = max(first.Reach, height+2*g.pad())
		first.Cites = append(first.Cites, house.NotesOf(hanging[n])...)
		covered := set[span.Row:][:span.Rows]
		last := covered[len(covered)-1]
		last[len(last)-1].Height += max(height+2*g.pad()-strip.Height(slices.Concat(covered...)), 0)
	}
	return set
}

// joinRows makes one strip of each run of strips that a cell's text hangs across.
func joinRows(rows [][]strip.Strip) (joined [][]strip.Strip) {
	var hanging geom.Length
	for _, row := range rows {
		var parts []strip.Strip
		for _, s := range row {
			s.Items = append(s.Items, s.Over...)
			s.Over = nil
			reach := s.Reach
			s.Reach = 0
			if hanging <= 0 {
				parts = append(parts, s)
			} else {
				open := parts
				if len(open) == 0 {
					open = joined[len(joined)-1]
				}
				host := &open[len(open)-1]
				host.Items = append(host.Items, frame.Move(0, host.Height, s.Items...))
				host.Height += s.Height
				host.Cites = append(host.Cites, s.Cites...)
			}
			hanging = max(hanging, reach) - s.Height
		}
		if len(parts) > 0 {
			joined = append(joined, parts)
		}
	}
	return joined
}
