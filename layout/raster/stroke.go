package raster

import (
	"cmp"
	"math"
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

const defaultMiterLimit = 4

// StrokeOutline returns the region that a stroke paints, as straight lines to be filled by the nonzero rule.
func StrokeOutline(shape frame.Shape, stroke frame.Stroke) frame.Shape {
	const fineness = float64(geom.Pt) / 100
	var line, region polygons
	line.flatten(shape, affine{a: 1, d: 1}, fineness)
	region.stroke(&line, stroke, fineness)
	outline := make(frame.Shape, 0, len(region.points)+len(region.contours))
	for _, c := range region.contours {
		op := frame.MoveTo
		for _, p := range region.points[c.start:c.end] {
			outline = append(outline, frame.Segment{Op: op, To: geom.Point{X: geom.Length(math.Round(p.x)), Y: geom.Length(math.Round(p.y))}})
			op = frame.LineTo
		}
		outline.Close()
	}
	return outline
}

// pen walks out along the left of a line and back along its right.
type pen struct {
	frame.Stroke
	out    *polygons
	radius float64
	// arcStep is the angle that one straight piece of a round join may span.
	arcStep float64
}

// stroke replaces p with the outline of line, which it uses up.
func (p *polygons) stroke(line *polygons, stroke frame.Stroke, fineness float64) {
	p.reset()
	radius := float64(stroke.Width) / 2
	tip := pen{Stroke: stroke, out: p, radius: radius, arcStep: min(max(math.Sqrt(8*fineness/radius), 0.02), math.Pi/4)}
	tip.MiterLimit = cmp.Or(stroke.MiterLimit, defaultMiterLimit)
	if len(stroke.Dashes) > 0 {
		line = line.dashed(stroke, fineness)
	}
	for _, c := range line.contours {
		if c.closed && c.end-c.start > 1 && line.points[c.start] == line.points[c.end-1] {
			c.end--
		}
		tip.trace(line.points[c.start:c.end], line.smooth[c.start:c.end], c.closed)
	}
}

func (p *pen) trace(points []vector, smooth []bool, closed bool) {
	count := len(points)
	if count == 1 {
		if p.Cap != frame.ButtCap {
			p.out.begin()
			p.cap(points[0], vector{1, 0})
			p.cap(points[0], vector{-1, 0})
		}
		return
	}
	for side := range 2 {
		if closed || side == 0 {
			p.out.begin()
		}
		for i, point := range points {
			if closed || i > 0 && i < count-1 {
				p.join(points[(i+count-1)%count], point, points[(i+1)%count], smooth[i])
			}
		}
		if !closed {
			last := points[count-1].minus(points[count-2])
			p.cap(points[count-1], last.times(1/last.length()))
		}
		slices.Reverse(points)
		slices.Reverse(smooth)
	}
}

// cap goes round the end of a line from its left to its right.
func (p *pen) cap(end, heading vector) {
	left, ahead := heading.left().times(p.radius), heading.times(p.radius)
	p.out.add(end.plus(left), false)
	switch p.Cap {
	case frame.RoundCap:
		p.arc(end, left, math.Pi)
	case frame.SquareCap:
		p.out.add(end.plus(left).plus(ahead), false)
		p.out.add(end.minus(left).plus(ahead), false)
	}
	p.out.add(end.minus(left), false)
}

// join follows the left side of the corner at point.
func (p *pen) join(before, point, after vector, smooth bool) {
	in, out := point.minus(before), after.minus(point)
	inLength, outLength := in.length(), out.length()
	in, out = in.times(1/inLength), out.times(1/outLength)
	from, to := in.left().times(p.radius), out.left().times(p.radius)
	sin, cos := in.cross(out), in.dot(out)
	isOuter := sin >= 0

	// The two edges meet at one point if the corner is slight, or mitred, or an inner one with room for it.
	var meets bool
	if isOuter {
		meets = cos > 0 && sin < p.arcStep/2 || !smooth && p.Join == frame.MiterJoin && (1+cos)*p.MiterLimit*p.MiterLimit >= 2
	} else {
		meets = -sin*p.radius < (1+cos)*min(inLength, outLength)/2
	}
	if meets {
		p.out.add(point.plus(from.plus(to).times(1/(1+cos))), false)
		return
	}
	p.out.add(point.plus(from), false)
	if !isOuter {
		p.out.add(point, false)
	} else if smooth || p.Join == frame.RoundJoin {
		p.arc(point, from, math.Atan2(math.Abs(sin), cos))
	}
	p.out.add(point.plus(to), false)
}

// arc adds the inner points of a clockwise turn about centre.
func (p *pen) arc(centre, spoke vector, angle float64) {
	steps := math.Ceil(angle / p.arcStep)
	sin, cos := math.Sincos(angle / steps)
	for step := 1.0; step < steps; step++ {
		spoke = vector{spoke.x*cos - spoke.y*sin, spoke.x*sin + spoke.y*cos}
		p.out.add(centre.plus(spoke), false)
	}
}

// dashed returns the drawn parts of p. Dashes finer than fineness leave it whole.
func (p *polygons) dashed(stroke frame.Stroke, fineness float64) *polygons {
	pattern, period := stroke.Dashes, 0.0
	if len(pattern)%2 == 1 {
		pattern = slices.Concat(pattern, pattern)
	}
	for _, length := range pattern {
		period += float64(length)
	}
	if period < fineness || slices.Min(pattern) < 0 {
		return p
	}
	out := &polygons{}
	for _, c := range p.contours {
		index, left := 0, float64(pattern[0])-math.Mod(math.Mod(float64(stroke.DashOffset), period)+period, period)
		for left < 0 || left == 0 && pattern[index] > 0 {
			index = (index + 1) % len(pattern)
			left += float64(pattern[index])
		}
		at := p.points[c.start]
		if index%2 == 0 {
			out.begin()
			out.add(at, false)
		}
		for i := c.start + 1; i < c.end || i == c.end && c.closed; i++ {
			next := c.start + (i-c.start)%(c.end-c.start)
			step := p.points[next].minus(at)
			length, done := step.length(), 0.0
			for length-done > left {
				done += left
				if index%2 == 1 {
					out.begin()
				}
				out.add(at.plus(step.times(done/length)), false)
				index = (index + 1) % len(pattern)
				left = float64(pattern[index])
			}
			at, left = p.points[next], left-(length-done)
			if index%2 == 0 {
				out.add(at, p.smooth[next])
			}
		}
	}
	return out
}
