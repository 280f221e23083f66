package svg

import (
	"math"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// pathReader turns path data into lines and cubic curves.
type pathReader struct {
	scanner
	shape          frame.Shape
	current, start geom.Point
	// control is the last control point, which S and T mirror if they follow the same kind of curve.
	control  geom.Point
	previous byte
}

// readPath appends path data to shape. If the data is faulty it stops there and returns where, and otherwise -1.
func readPath(shape frame.Shape, data string) (_ frame.Shape, faultAt int) {
	p := pathReader{scanner: scanner{text: data}, shape: shape}
	var command byte
	for p.more() && len(p.shape) <= maxSegments {
		begin, sound := p.at, len(p.shape)
		switch c := p.peek(); {
		case isLetter(c):
			command = c
			p.at++
		case lower(command) == 'm':
			command-- // More points after a move are lines: M becomes L.
		case lower(command) == 'z':
			return p.shape[:sound], begin
		}
		if next := p.peekCommand(); lower(command) == 'm' && p.at > begin && (next == 0 || lower(next) == 'z') {
			break // Programs write "MZ" for a shape with nothing in it.
		}
		if p.previous == 0 && lower(command) != 'm' || !p.step(command) {
			return p.shape[:sound], begin
		}
	}
	return p.shape, -1
}

// peekCommand is the next character after any separators, or 0 at the end.
func (p *pathReader) peekCommand() byte {
	p.more()
	return p.peek()
}

func (p *pathReader) step(command byte) bool {
	var base geom.Point
	if command >= 'a' {
		base = p.current
	}
	kind := lower(command)
	if p.previous == 'z' && kind != 'm' {
		if kind == 'z' {
			return true
		}
		p.shape.Move(p.start.X, p.start.Y)
	}
	switch kind {
	case 'm':
		p.current = p.point().Add(base)
		p.start = p.current
		if last := len(p.shape) - 1; last >= 0 && p.shape[last].Op == frame.MoveTo {
			p.shape = p.shape[:last]
		}
		p.shape.Move(p.current.X, p.current.Y)
	case 'l':
		p.line(p.point().Add(base))
	case 'h':
		p.line(geom.Point{X: units(p.number()) + base.X, Y: p.current.Y})
	case 'v':
		p.line(geom.Point{X: p.current.X, Y: units(p.number()) + base.Y})
	case 'c':
		p.cubic(p.point().Add(base), p.point().Add(base), p.point().Add(base))
	case 's':
		p.cubic(p.mirrored('c', 's'), p.point().Add(base), p.point().Add(base))
	case 'q':
		p.quadratic(p.point().Add(base), p.point().Add(base))
	case 't':
		p.quadratic(p.mirrored('q', 't'), p.point().Add(base))
	case 'a':
		p.arc(p.number(), p.number(), p.number(), p.flag(), p.flag(), p.point().Add(base))
	case 'z':
		p.shape.Close()
		p.current = p.start
	default:
		return false
	}
	p.previous = kind
	return !p.failed
}

func (p *pathReader) mirrored(after, orAfter byte) geom.Point {
	if p.previous != after && p.previous != orAfter {
		return p.current
	}
	return geom.Point{X: 2*p.current.X - p.control.X, Y: 2*p.current.Y - p.control.Y}
}

func (p *pathReader) line(to geom.Point) {
	p.shape.Line(to.X, to.Y)
	p.current = to
}

func (p *pathReader) cubic(first, second, to geom.Point) {
	p.shape.Curve(first, second, to)
	p.current, p.control = to, second
}

func (p *pathReader) quadratic(control, to geom.Point) {
	toward := func(end geom.Point) geom.Point {
		return geom.Point{X: (end.X + 2*control.X) / 3, Y: (end.Y + 2*control.Y) / 3}
	}
	p.cubic(toward(p.current), toward(to), to)
	p.control = control
}

// arc adds part of an ellipse. It works in the space where that ellipse is a circle of radius 1.
func (p *pathReader) arc(rx, ry, degrees float64, large, clockwise bool, to geom.Point) {
	rx, ry = float64(units(math.Abs(rx))), float64(units(math.Abs(ry)))
	if to == p.current {
		return
	}
	if rx == 0 || ry == 0 {
		p.line(to)
		return
	}
	sin, cos := math.Sincos(math.Mod(degrees, 360) * math.Pi / 180)
	dx, dy := float64(p.current.X-to.X)/2, float64(p.current.Y-to.Y)/2
	// (x, y) runs from the middle of the chord to the start.
	x, y := (cos*dx+sin*dy)/rx, (cos*dy-sin*dx)/ry
	half := math.Hypot(x, y)
	if half > 1 {
		// An ellipse too small to reach grows until it does.
		rx, ry, x, y, half = rx*half, ry*half, x/half, y/half, 1
	}
	rise, sweep := math.Sqrt(1-half*half)/half, 2*math.Asin(half)
	if large == clockwise {
		rise = -rise
	}
	if large {
		sweep = 2*math.Pi - sweep
	}
	if !clockwise {
		sweep = -sweep
	}
	startX, startY := x-rise*y, y+rise*x
	from := p.current
	place := func(u, v float64) geom.Point {
		u, v = (u-startX)*rx, (v-startY)*ry
		return from.Add(geom.Point{X: geom.Length(cos*u - sin*v), Y: geom.Length(sin*u + cos*v)})
	}
	pieces := max(int(math.Ceil(math.Abs(sweep)/(math.Pi/2)-1e-6)), 1)
	turnSin, turnCos := math.Sincos(sweep / float64(pieces))
	pull := 4.0 / 3 * math.Tan(sweep/float64(pieces)/4)
	u, v := startX, startY
	for range pieces {
		nextU, nextV := u*turnCos-v*turnSin, u*turnSin+v*turnCos
		p.shape.Curve(place(u-pull*v, v+pull*u), place(nextU+pull*nextV, nextV-pull*nextU), place(nextU, nextV))
		u, v = nextU, nextV
	}
	p.shape[len(p.shape)-1].To, p.current = to, to
}
