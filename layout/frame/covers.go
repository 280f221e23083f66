package frame

import "zinedeck/layout/geom"

// Coverage is how much of a rectangle a filled shape hides.
type Coverage uint8

// The coverages, from least to most.
const (
	Misses Coverage = iota
	// Crosses means that the shape's outline passes through the rectangle, or may.
	Crosses
	Hides
)

// Covers tells how the shape, when filled, lies over r. An outline along r's very edge does not cross it.
func (s Shape) Covers(r geom.Rect, evenOdd bool) Coverage {
	centre, winding, crossed := r.Center(), 0, false
	var start, pen geom.Point
	// stray is how far the true outline may be from the straight line.
	lineTo := func(to geom.Point, stray geom.Length) {
		near := r.Inset(-stray)
		crossed = crossed || max(pen.X, to.X) > near.X && min(pen.X, to.X) < near.Right() &&
			max(pen.Y, to.Y) > near.Y && min(pen.Y, to.Y) < near.Bottom()
		if (pen.Y <= centre.Y) != (to.Y <= centre.Y) && pen.X+(to.X-pen.X).Scale((centre.Y-pen.Y).In(to.Y-pen.Y)) > centre.X {
			if to.Y > pen.Y {
				winding++
			} else {
				winding--
			}
		}
		pen = to
	}
	for i, segment := range s {
		switch segment.Op {
		case MoveTo:
			if i > 0 {
				lineTo(start, 0)
			}
			start, pen = segment.To, segment.To
		case LineTo:
			lineTo(segment.To, 0)
		case CurveTo:
			const steps = 8
			p0, p1, p2, p3 := pen, segment.Control1, segment.Control2, segment.To
			bend := max((p0.X - 2*p1.X + p2.X).Abs(), (p1.X - 2*p2.X + p3.X).Abs(), (p0.Y - 2*p1.Y + p2.Y).Abs(), (p1.Y - 2*p2.Y + p3.Y).Abs())
			for step := 1.0; step <= steps; step++ {
				lineTo(segment.at(p0, step/steps), bend/(steps*steps))
			}
		case Close:
			lineTo(start, 0)
		}
		if crossed {
			return Crosses
		}
	}
	if len(s) > 0 {
		lineTo(start, 0)
	}
	switch {
	case crossed:
		return Crosses
	case winding%2 != 0 || winding != 0 && !evenOdd:
		return Hides
	}
	return Misses
}
