package raster

import (
	"image"
	"math"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// vector is a point or a direction, in pixels or in fractions of a geom.Length.
type vector struct{ x, y float64 }

func vectorOf(p geom.Point) vector { return vector{float64(p.X), float64(p.Y)} }

func (v vector) plus(o vector) vector   { return vector{v.x + o.x, v.y + o.y} }
func (v vector) minus(o vector) vector  { return vector{v.x - o.x, v.y - o.y} }
func (v vector) times(f float64) vector { return vector{v.x * f, v.y * f} }
func (v vector) dot(o vector) float64   { return v.x*o.x + v.y*o.y }
func (v vector) cross(o vector) float64 { return v.x*o.y - v.y*o.x }
func (v vector) length() float64        { return math.Sqrt(v.dot(v)) }
func (v vector) left() vector           { return vector{v.y, -v.x} }

// affine is a geom.Matrix whose results need not be whole numbers.
type affine struct{ a, b, c, d, x, y float64 }

func affineOf(m geom.Matrix) affine { return affine{m.A, m.B, m.C, m.D, float64(m.X), float64(m.Y)} }

func (m affine) apply(v vector) vector {
	return vector{m.a*v.x + m.c*v.y + m.x, m.b*v.x + m.d*v.y + m.y}
}

func (m affine) then(next affine) affine {
	origin := next.apply(vector{m.x, m.y})
	return affine{m.a*next.a + m.b*next.c, m.a*next.b + m.b*next.d, m.c*next.a + m.d*next.c, m.c*next.b + m.d*next.d, origin.x, origin.y}
}

func (m affine) inverse() (affine, bool) {
	det := m.a*m.d - m.b*m.c
	if det == 0 || math.IsNaN(det) || math.IsInf(det, 0) {
		return affine{}, false
	}
	return affine{a: 1, d: 1, x: -m.x, y: -m.y}.then(affine{a: m.d / det, b: -m.b / det, c: -m.c / det, d: m.a / det}), true
}

// stretch is about the most that m lengthens anything.
func (m affine) stretch() float64 { return max(math.Hypot(m.a, m.b), math.Hypot(m.c, m.d)) }

// bounds is the whole pixels that the transformed r touches.
func (m affine) bounds(r geom.Rect) image.Rectangle {
	centre := m.apply(vector{float64(r.X) + float64(r.W)/2, float64(r.Y) + float64(r.H)/2})
	w, h := float64(r.W)/2, float64(r.H)/2
	dx, dy := math.Abs(m.a*w)+math.Abs(m.c*h), math.Abs(m.b*w)+math.Abs(m.d*h)
	whole := func(f float64) int { return int(math.Floor(min(max(f, -1e9), 1e9))) }
	return image.Rect(whole(centre.x-dx), whole(centre.y-dy), whole(centre.x+dx)+1, whole(centre.y+dy)+1)
}

// polygons is a shape made of straight lines.
type polygons struct {
	points []vector
	// smooth marks the points that lie inside a curve rather than at a corner. Only flatten sets it.
	smooth   []bool
	contours []contour
}

// contour is points[start:end].
type contour struct {
	start, end int
	closed     bool
}

func (p *polygons) reset() {
	p.points, p.smooth, p.contours = p.points[:0], p.smooth[:0], p.contours[:0]
}

// begin starts a contour at the next point to be added.
func (p *polygons) begin() {
	p.contours = append(p.contours, contour{start: len(p.points), end: len(p.points)})
}

// add extends the last contour, unless it is already there.
func (p *polygons) add(point vector, smooth bool) {
	last := &p.contours[len(p.contours)-1]
	if last.end == last.start || p.points[last.end-1] != point {
		p.points, p.smooth = append(p.points, point), append(p.smooth, smooth)
		last.end++
	}
}

// flatten replaces p with the transformed shape, keeping within fineness of its curves.
func (p *polygons) flatten(shape frame.Shape, m affine, fineness float64) {
	p.reset()
	var current, start vector
	open := false
	for i := range shape {
		segment := &shape[i]
		if segment.Op == frame.MoveTo {
			current, open = m.apply(vectorOf(segment.To)), false
			continue
		}
		if !open {
			start, open = current, true
			p.begin()
			p.add(start, false)
		}
		if segment.Op == frame.Close {
			p.contours[len(p.contours)-1].closed = true
			current, open = start, false
			continue
		}
		to := m.apply(vectorOf(segment.To))
		if segment.Op == frame.CurveTo {
			p.curve(current, m.apply(vectorOf(segment.Control1)), m.apply(vectorOf(segment.Control2)), to, fineness)
		}
		p.add(to, false)
		current = to
	}
}

// curve adds the inner points of a cubic curve. The number of steps follows from how sharply it can bend.
func (p *polygons) curve(a, b, c, d vector, fineness float64) {
	const mostSteps = 256
	bend := max(a.plus(c).minus(b.times(2)).length(), b.plus(d).minus(c.times(2)).length())
	steps := min(math.Ceil(math.Sqrt(0.75*bend/fineness)), mostSteps)
	for step := 1.0; step < steps; step++ {
		t := step / steps
		u := 1 - t
		p.add(a.times(u*u*u).plus(b.times(3*u*u*t)).plus(c.times(3*u*t*t)).plus(d.times(t*t*t)), true)
	}
}
