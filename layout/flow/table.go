package flow

import (
	"slices"

	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
)

// table adds an ordinary table: a ruled head over rows parted by hairlines.
func (b *builder) table(table *doc.Table, a area) {
	rows := table.Rows
	hasHead := slices.ContainsFunc(table.Head.Cells, func(text doc.Text) bool { return len(text) > 0 })
	if hasHead {
		rows = append([]doc.Row{table.Head}, rows...)
	}
	if len(rows) == 0 || len(table.Align) == 0 {
		return
	}
	tag := a.tag.Child(frame.RoleTable)
	g, fits := b.fitGrid(a.width, table.Source, func(style theme.Style) [][]cell {
		cells := make([][]cell, len(rows))
		for r, row := range rows {
			rowStyle, role, rowTag := style, frame.RoleCell, tag.Child(frame.RoleRow)
			if r == 0 && hasHead {
				rowStyle, role = b.columnHead(style), frame.RoleColumnHeader
			}
			for i, text := range row.Cells {
				rowStyle.Align = [...]theme.Align{doc.AlignLeft: theme.Left, doc.AlignCenter: theme.Center, doc.AlignRight: theme.Right}[table.Align[i]]
				cells[r] = append(cells[r], b.cell(text, b.legible(rowStyle, a), rowTag.Child(role)))
			}
		}
		return cells
	})
	if !fits {
		return
	}
	g.x = a.x
	set := make([][]slice, len(rows))
	for r, row := range rows {
		set[r] = b.rowSlices(g, g.rows[r], row.Source)
		last, thickness := &set[r][len(set[r])-1], geom.Pt*3/10
		if r == 0 && hasHead || r == len(rows)-1 {
			thickness = geom.Pt * 8 / 10
		}
		rule := frame.Line(a.x, last.height, a.x+a.width, last.height).Stroked(b.ink(b.theme.Colors.Secondary, a), thickness)
		last.items = append(last.items, rule)
	}
	if hasHead {
		b.addTable(set[0], set[1:], a.backdrop, a)
	} else {
		b.addTable(nil, set, a.backdrop, a)
	}
}

// columnHead is the style of a column's heading over cells of the given style.
func (b *builder) columnHead(cells theme.Style) theme.Style {
	cells.Weight, cells.Color = 700, b.theme.Colors.Secondary
	return cells
}

func (b *builder) cell(text doc.Text, style theme.Style, tag *frame.Tag) cell {
	return cell{b.paragraph(text, style, tag), tag}
}
