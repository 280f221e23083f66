package frame

import (
	"iter"
	"math"

	"zinedeck/layout/geom"
)

// Contours yields each contour of s, from its MoveTo up to the next.
func (s Shape) Contours() iter.Seq[Shape] {
	return func(yield func(Shape) bool) {
		start := 0
		for i := 1; i <= len(s); i++ {
			if i == len(s) || s[i].Op == MoveTo {
				if !yield(s[start:i:i]) {
					return
				}
				start = i
			}
		}
	}
}

// Points yields points along one contour: its corners, and steps points for each curve.
func (s Shape) Points(steps int) iter.Seq[geom.Point] {
	return func(yield func(geom.Point) bool) {
		var from geom.Point
		for _, segment := range s {
			if segment.Op == Close {
				continue
			}
			for step := 1; segment.Op == CurveTo && step < steps; step++ {
				if !yield(segment.at(from, float64(step)/float64(steps))) {
					return
				}
			}
			if from = segment.To; !yield(from) {
				return
			}
		}
	}
}

// at is the point a fraction t along a curve that starts at from.
func (s Segment) at(from geom.Point, t float64) geom.Point {
	u := 1 - t
	a, b, c, d := u*u*u, 3*u*u*t, 3*u*t*t, t*t*t
	return geom.Point{
		X: geom.Length(a*float64(from.X) + b*float64(s.Control1.X) + c*float64(s.Control2.X) + d*float64(s.To.X)),
		Y: geom.Length(a*float64(from.Y) + b*float64(s.Control1.Y) + c*float64(s.Control2.Y) + d*float64(s.To.Y)),
	}
}

// TightBounds is the rectangle around the outline itself, which Bounds may exceed where there are curves.
func (s Shape) TightBounds() geom.Rect {
	if len(s) == 0 {
		return geom.Rect{}
	}
	least, most := s[0].To, s[0].To
	for p := range s.Points(24) {
		least = geom.Point{X: min(least.X, p.X), Y: min(least.Y, p.Y)}
		most = geom.Point{X: max(most.X, p.X), Y: max(most.Y, p.Y)}
	}
	return geom.Rect{X: least.X, Y: least.Y, W: most.X - least.X, H: most.Y - least.Y}
}

// Measure returns the area inside one contour, in square points and positive if it
// runs clockwise, and the distance around it. Both are near, not exact, where there are curves.
func (s Shape) Measure() (area float64, perimeter geom.Length) {
	if len(s) == 0 {
		return 0, 0
	}
	var lastX, lastY, around float64
	for p := range s.Points(6) {
		x, y := (p.X - s[0].To.X).Points(), (p.Y - s[0].To.Y).Points()
		area += (lastX*y - lastY*x) / 2
		around += math.Hypot(x-lastX, y-lastY)
		lastX, lastY = x, y
	}
	return area, geom.Points(around + math.Hypot(lastX, lastY))
}
