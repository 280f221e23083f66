package tables

import (
	"cmp"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// longestTurned is the most that a heading on its side may rise, in ems. A longer one takes a second line.
const longestTurned = 12

// turn sets a cell's text on its side.
func (c *cell) turn(pen *house.Pen, style theme.Style) {
	c.turned = c.Lines(longestTurned * style.Size)
	c.Paragraph = pen.Paragraph(nil, style, nil)
}

// turnedWidth is the width that a cell's lines take on their side.
func (c *cell) turnedWidth() (width geom.Length) {
	for _, line := range c.turned {
		width += line.Height
	}
	return width
}

// turnedHead sets a row of headings, some of which read upward. All stand on its foot.
func (g *grid) turnedHead(row []cell, at diag.Span) strip.Strip {
	head, drawn := strip.Strip{Source: at}, make([]frame.Item, len(row))
	for i, c := range row {
		lines, turn := c.turned, geom.Rotate(-90, geom.Point{})
		if lines == nil {
			lines = c.Lines(g.widths[i])
		}
		items, rise := typeset.Stack(lines, 0, 0)
		if c.turned == nil {
			turn = geom.Translate(0, -rise)
		} else {
			rise = slices.MaxFunc(lines, func(a, b typeset.Line) int { return cmp.Compare(a.Width, b.Width) }).Width
			turn = turn.Then(geom.Translate((g.widths[i]-c.turnedWidth())/2, -g.pad()))
		}
		if len(lines) == 0 {
			items = []frame.Item{strip.Placeholder(c.tag)}
		}
		head.Cites = append(head.Cites, house.NotesOf(lines)...)
		drawn[i] = &frame.Group{Transform: turn.Then(geom.Translate(g.leftOf(i), 0)), Items: items}
		padding := 3 * g.pad()
		head.Height = max(head.Height, rise+padding)
	}
	head.Items = []frame.Item{frame.Move(0, head.Height-g.pad(), drawn...)}
	return head
}
