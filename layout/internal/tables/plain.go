package tables

import (
	"slices"

	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/theme"
)

// plainTable is an ordinary table on its way to strips.
type plainTable struct {
	*doc.Table
	pen *house.Pen
	// rows has all the rows, and heads counts those at its start that are the head.
	rows  []doc.Row
	heads int
	// spans count their rows in rows.
	spans []doc.Span
	// keys marks the columns of numbers that rows are looked up by.
	keys []bool
	// turned marks the columns whose headings are set on their sides. It may be nil.
	turned []bool
	// grouped says that rows with only a first cell head the rows below them.
	grouped bool
	// form says that it is there to be written in.
	form    bool
	shape   func(theme.Style) [][]cell
	measure *measure
}

// readPlain finds a table's head and keys, and measures it. It is nil for a table with no cells.
func readPlain(pen *house.Pen, table *doc.Table, a house.Area) *plainTable {
	if pen.Rules.BoldRowHeads {
		table = withBoldRowAsHead(table)
	}
	runs, isPriceList := 1, false
	if pen.MayFold() {
		table, runs = unfolded(table)
	}
	if pen.Rules.UnfoldPrices && pen.MayFold() && runs == 1 {
		table, runs = unfoldedPrices(table)
		isPriceList = runs > 1
	}
	t := &plainTable{Table: table, pen: pen, rows: table.Rows, keys: make([]bool, len(table.Align))}
	skipped := 1
	if slices.ContainsFunc(table.Head.Cells, isFilled) {
		t.rows = append([]doc.Row{table.Head}, t.rows...)
		t.heads = 1
		skipped = 0
	}
	if len(t.rows) == 0 || len(table.Align) == 0 {
		return nil
	}
	t.takeSpans(skipped)
	if pen.Rules.ReadTables {
		if t.heads == 0 && isKeyRow(t.rows) {
			t.heads = 1
		}
		t.keys = keyColumns(t.rows[t.heads:], len(table.Align))
		t.form = t.isForm()
		if !t.form {
			t.spanSubheads()
		}
	}
	t.shapeAndMeasure(runs, a)
	t.measure.keepsRuns = isPriceList
	return t
}

// shapeAndMeasure readies a table that the designer typed in so many runs.
func (t *plainTable) shapeAndMeasure(runs int, a house.Area) {
	pen, tag := t.pen, a.Tag.Child(frame.RoleTable)
	t.shape = shapedOnce(func(style theme.Style) [][]cell { return t.cells(style, tag, a) })
	g := newGrid(pen, len(t.Align))
	cells := t.shape(g.style)
	t.measure = newMeasure(g, cells[:t.heads], cells[t.heads:], 2*t.inset())
	t.measure.writtenRuns = runs
	t.measure.groupByDie(func(row int) string { return t.rows[t.heads+row].Cells[0].String() })
	t.measure.runGap = g.style.Size * 2 / 3
	if pen.Rules.PartRuns {
		t.measure.runGap *= 2
	}
	t.measure.foldable = t.measure.foldable && len(t.spans) == 0 && !t.form
	if t.form {
		t.measure.leastWidth = pen.TextBlock.W
	}
}

func (t *plainTable) cells(style theme.Style, tag *frame.Tag, a house.Area) [][]cell {
	aligns := columnAligns(t)
	cells := make([][]cell, len(t.rows))
	for r, row := range t.rows {
		role := frame.RoleCell
		rowTag := tag.Child(frame.RoleRow)
		if r < t.heads {
			role = frame.RoleColumnHeader
		}
		cells[r] = make([]cell, len(row.Cells))
		for i, text := range row.Cells {
			own := style
			if r < t.heads {
				own = columnHead(t.pen, style)
			} else if t.keys[i] || t.isSubhead(r) {
				own = keyStyle(t.pen, style)
			}
			own.Align = aligns[i]
			if t.keys[i] && t.spansColumns(r, i) || t.isSubhead(r) {
				own.Align = theme.Left
			}
			isTurned := t.turned != nil && t.turned[i]
			switch {
			case isTurned && r < t.heads:
				own.Align = theme.Left
			case isTurned:
				own.Align = theme.Center
			}
			cells[r][i] = newCell(t.pen, text, t.pen.Legible(own, a), rowTag.Child(role))
			if isTurned && r < t.heads {
				cells[r][i].turn(t.pen, own)
			}
		}
	}
	for _, span := range t.spans {
		joinCells(t.pen, cells, span, style)
	}
	return cells
}

// add adds a table in the runs and width that were planned for it.
func (t *plainTable) add(plan Plan, a house.Area) {
	inset := t.inset()
	g, fits := t.measure.fit(plan, 2*inset, t.Source, t.shape)
	if !fits {
		return
	}
	g.x = a.X + inset
	if t.pen.Rules.FitTables {
		g.loosen(t.closeColumns(), t.form || slices.Contains(t.Align, doc.AlignCenter))
	}
	set := t.rowStrips(g)
	if t.form {
		t.openForWriting(g, set)
	}
	if t.pen.Rules.RepeatGroupKeys {
		t.carryKeys(g, set)
	}
	run := a
	run.Width = plan.runWidth
	if t.pen.Rules.FitTables && t.heads == 0 && t.pen.Galley.RefusesSpace {
		t.pen.Galley.Space = max(t.pen.Galley.Space, g.pad()) // a stripe would touch the heading's descenders
	}
	head := set[:t.heads]
	rows := set[t.heads:]
	ruler := ruler{t.pen, t, g, run}
	ruler.head(head)
	if plan.Runs > 1 {
		blocks := fold(t.pen.Room(), slices.Concat(head...), rows, plan, func(rows [][]strip.Strip, _ int) { ruler.rows(rows) })
		addRows(t.pen, nil, blocks, 1, a.Backdrop, a)
		return
	}
	ruler.rows(rows)
	addRows(t.pen, slices.Concat(joinRows(head)...), joinRows(rows), plan.group, a.Backdrop, a)
}

// inset lies between the sides of an ordinary table and its text. Stripes need some; rules do not.
func (t *plainTable) inset() geom.Length {
	if t.pen.Theme.Decor.Stripes {
		return t.pen.Theme.Styles.Table.Size * 35 / 100
	}
	return 0
}

// carryKeys gives each row with an empty first cell the last that was filled, to show if the row starts a column or a run.
func (t *plainTable) carryKeys(g *grid, set [][]strip.Strip) {
	if len(t.spans) > 0 || t.form || len(t.Align) < 2 {
		return
	}
	var key *strip.Strip
	for r := t.heads; r < len(set); r++ {
		if len(t.rows[r].Cells[0]) == 0 {
			set[r][0].Repeat = key
			continue
		}
		key = nil
		if r+1 == len(set) || len(t.rows[r+1].Cells[0]) > 0 {
			continue
		}
		if lines := g.rows[r][0].Lines(g.widths[0]); len(lines) == 1 && lines[0].Height <= g.style.Leading {
			key = &strip.Strip{Over: []frame.Item{frame.Move(g.x, g.pad(), strip.Untagged(lines[0].Items)...)}}
		}
	}
}
