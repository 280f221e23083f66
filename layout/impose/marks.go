package impose

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

const (
	markWidth = geom.Pt * 35 / 100
	// A tick starts tickGap from the cards and ends tickReach from them, or shortReach where writing is in the way.
	tickGap    = 2 * geom.Pt
	tickReach  = 18 * geom.Pt
	shortReach = 7 * geom.Pt
	crossArm   = 2 * geom.MM
)

// midGray shows on white cards and on dark ones.
func midGray() frame.Color { return frame.Gray(128) }

func dashed(shape frame.Shape) *frame.Path {
	path := shape.Stroked(midGray(), geom.Pt/2)
	path.Stroke.Dashes = []geom.Length{4 * geom.Pt, 3 * geom.Pt}
	return path
}

// cutMarks shows where to cut the first used slots, keeping clear of the rectangles in taken.
func cutMarks(g grid, used int, marks Marks, taken []geom.Rect) []frame.Item {
	if marks == NoMarks {
		return nil
	}
	onCards := make(frame.Shape, 0, 16*used)
	for slot := range used {
		cell := g.cell(slot)
		if marks == LineMarks {
			onCards.Rectangle(cell)
		} else {
			addCorners(&onCards, cell, g.bleed)
		}
	}
	return []frame.Item{
		onCards.Stroked(midGray(), markWidth),
		ticks(g, used, taken).Stroked(frame.Black(), markWidth),
	}
}

// addCorners marks a card's own corners, which outlast the first cut and the printer's margin.
// With bleed they point outward, so that none of them stays on the card.
func addCorners(shape *frame.Shape, cell geom.Rect, bleed geom.Length) {
	from, to := geom.Length(0), crossArm
	if bleed > 0 {
		from, to = -min(tickGap, bleed/2), -bleed
	}
	// Each pair is an edge and the direction that leads into the card from it.
	for _, x := range [][2]geom.Length{{cell.X, 1}, {cell.Right(), -1}} {
		for _, y := range [][2]geom.Length{{cell.Y, 1}, {cell.Bottom(), -1}} {
			shape.Move(x[0]+x[1]*from, y[0])
			shape.Line(x[0]+x[1]*to, y[0])
			shape.Move(x[0], y[0]+y[1]*from)
			shape.Line(x[0], y[0]+y[1]*to)
		}
	}
}

// ticks continues each cut outward from the cards.
func ticks(g grid, used int, taken []geom.Rect) frame.Shape {
	xs, ys := g.cuts(used)
	room := g.sheet.Rect()
	if g.folded {
		room.H /= 2
	}
	var shape frame.Shape
	tick := func(x, y, dx, dy geom.Length) {
		line := func(reach geom.Length) frame.Shape {
			return frame.Line(x+dx*tickGap, y+dy*tickGap, x+dx*reach, y+dy*reach)
		}
		bounds := line(tickReach).Bounds()
		if slices.ContainsFunc(taken, func(r geom.Rect) bool { return r.Inset(-tickGap).Intersect(bounds) != geom.Rect{} }) {
			bounds = line(shortReach).Bounds()
		}
		if r := bounds.Intersect(room); r.W+r.H > 0 {
			shape = append(shape, frame.Line(r.X, r.Y, r.Right(), r.Bottom())...)
		}
	}
	for _, x := range xs {
		tick(x, ys[0], 0, -1)
		tick(x, ys[len(ys)-1], 0, 1)
	}
	for _, y := range ys {
		tick(xs[0], y, -1, 0)
		tick(xs[len(xs)-1], y, 1, 0)
	}
	return shape
}
