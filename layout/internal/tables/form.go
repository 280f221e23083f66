package tables

import (
	"slices"
	"strings"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

// isForm reports whether a table has nothing in its rows, but perhaps labels in the first column.
func (t *plainTable) isForm() bool {
	for _, row := range t.rows[t.heads:] {
		if slices.ContainsFunc(row.Cells[min(1, len(row.Cells)-1):], isFilled) {
			return false
		}
	}
	return len(t.rows) > t.heads && len(t.spans) == 0
}

// openForWriting makes a form's rows tall enough for handwriting, and puts a field in each empty cell.
func (t *plainTable) openForWriting(g *grid, set [][]strip.Strip) {
	for r := t.heads; r < len(set); r++ {
		row := &set[r][0]
		row.Items = []frame.Item{frame.Move(0, max(house.WritingPitch-row.Height, 0), row.Items...)}
		row.Height = max(row.Height, house.WritingPitch)
		for i, c := range g.rows[r] {
			if len(t.rows[r].Cells[i]) == 0 {
				label := strings.TrimSpace(t.rows[r].Cells[0].String() + " " + t.Head.Cells[i].String())
				box := geom.Rect{X: g.leftOf(i), W: g.widths[i], H: row.Height}
				row.Items = append(row.Items, &frame.Field{Meta: frame.Meta{Source: t.rows[r].Source, Tag: c.tag}, Rect: box, Label: label})
			}
		}
	}
}
