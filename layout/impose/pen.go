package impose

import (
	"math"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// canvas is the space in which each of the guide's diagrams is drawn.
func canvas() geom.Rect { return geom.Rect{W: 120 * geom.Pt, H: 88 * geom.Pt} }

// xy is a point on the canvas, in points.
func xy(x, y float64) geom.Point { return geom.Point{X: geom.Points(x), Y: geom.Points(y)} }

// pen draws the parts of diagrams. What the reader should do is in the accent colour.
type pen struct{ accent frame.Color }

// leaf draws part of a page as a piece of paper with its top left at origin. Its top edge
// runs along across and its left edge along down, which may slant to suggest depth.
func leaf(page *frame.Page, part geom.Rect, origin, across, down geom.Point) frame.Item {
	at := geom.Translate(-part.X, -part.Y).Then(geom.Matrix{
		A: across.X.In(part.W), B: across.Y.In(part.W), C: down.X.In(part.H), D: down.Y.In(part.H), X: origin.X, Y: origin.Y,
	})
	items, _ := inkOnly(page.Items)
	outline := frame.Rectangle(part).Transformed(at)
	edge := outline.Stroked(frame.Gray(70), geom.Pt*6/10)
	edge.Stroke.Join = frame.RoundJoin
	return frame.Move(0, 0, outline.Filled(frame.White()), &frame.Group{Transform: at, Clip: frame.Rectangle(part), Items: items}, edge)
}

// flat draws a whole page over a rectangle.
func flat(page *frame.Page, r geom.Rect) frame.Item {
	return leaf(page, page.Size.Rect(), r.Origin(), geom.Point{X: r.W}, geom.Point{Y: r.H})
}

// blank is a page with nothing on it, for paper seen from behind or below.
func blank(size geom.Size) *frame.Page { return &frame.Page{Size: size} }

// bold strokes a shape in the accent colour, with a white rim that lifts it off a busy page.
func (p pen) bold(shape frame.Shape, width float64, dashes ...geom.Length) frame.Item {
	rim, line := shape.Stroked(frame.White(), geom.Points(width+1.4)), shape.Stroked(p.accent, geom.Points(width))
	rim.Stroke.Cap, rim.Stroke.Join = frame.RoundCap, frame.RoundJoin
	line.Stroke.Cap, line.Stroke.Join, line.Stroke.Dashes = frame.RoundCap, frame.RoundJoin, dashes
	return frame.Move(0, 0, rim, line)
}

func (p pen) dashes(shape frame.Shape) frame.Item { return p.bold(shape, 0.9, 2*geom.Pt, 2*geom.Pt) }

// arrow curves from one point to another, pulled toward a third.
func (p pen) arrow(from, pull, to geom.Point) frame.Item {
	toward := func(end geom.Point) geom.Point {
		return geom.Point{X: (end.X + 2*pull.X) / 3, Y: (end.Y + 2*pull.Y) / 3}
	}
	var shape frame.Shape
	shape.Move(from.X, from.Y)
	shape.Curve(toward(from), toward(to), to)
	heading := math.Atan2(float64(to.Y-pull.Y), float64(to.X-pull.X))
	for _, barb := range []float64{-0.55, 0.55} {
		sin, cos := math.Sincos(heading + barb)
		shape = append(shape, frame.Line(to.X, to.Y, to.X-geom.Points(5*cos), to.Y-geom.Points(5*sin))...)
	}
	return p.bold(shape, 1.4)
}

// scissors are about 18 pt long, and point rightward at tip.
func (p pen) scissors(tip geom.Point) frame.Item {
	var shape frame.Shape
	for _, side := range []geom.Length{-geom.Pt, geom.Pt} {
		shape = append(shape, frame.Line(0, 3*side, -23*geom.Pt/2, -5*side/2)...)
		ring := geom.Rect{X: -14 * geom.Pt, Y: -7 * side / 2}.Inset(-5 * geom.Pt / 2)
		shape = append(shape, frame.Rounded(ring, ring.W)...)
	}
	return frame.Move(tip.X, tip.Y, p.bold(shape, 1.2))
}
