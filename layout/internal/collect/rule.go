package collect

import (
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

// addRule adds a thematic break to a chapter of a layout.
func addRule(pen *house.Pen, rule *doc.Rule, layout doc.Layout, a house.Area) {
	if a.Stats {
		// A stat block's rules part its lines without taking one of their own.
		line := frame.Line(0, 0, a.Width, 0).Stroked(pen.Ink(pen.Theme.Colors.Secondary, a), geom.Pt/2)
		pen.Galley.Space = a.HalfLine() / 2
		pen.Galley.Add(strip.Strip{X: a.X, Height: a.HalfLine() / 2, Items: []frame.Item{line}, Backdrop: a.Backdrop, Source: rule.Source})
		pen.Galley.RefusesSpace = true
		return
	}
	height := a.Body.Leading
	droppable := pen.Rules.DropDividers && !a.Nested && layout == doc.TextLayout
	const ems = 6
	width := min(a.Width, ems*a.Body.Size)
	left := (a.Width - width) / 2
	item := frame.Item(frame.Line(left, height/2, left+width, height/2).Stroked(pen.Ink(pen.Theme.Colors.Text, a), geom.Pt/2))
	if pen.Theme.Decor.Checks {
		square := a.Body.Size * 3 / 10
		item = house.Checks(left, left+width, height/2, square, pen.Ink(pen.Theme.Colors.Accent, a))
	}
	pen.Galley.Gap(a.HalfLine())
	pen.Galley.Add(strip.Strip{X: a.X, Height: height, Items: []frame.Item{item}, Backdrop: a.Backdrop, Source: rule.Source, Role: strip.Role{Divider: droppable}})
	pen.Galley.Gap(a.HalfLine())
}
