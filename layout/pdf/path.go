package pdf

import (
	"cmp"
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// lineStyle is how strokes are drawn, with the width in the canvas's units.
type lineStyle struct {
	width, miterLimit float64
	cap               frame.Cap
	join              frame.Join
}

func (c *canvas) path(p *frame.Path, at place) {
	fills, strokes := !p.Fill.IsNone(), !p.Stroke.IsNone()
	if len(p.Shape) < 2 || !fills && !strokes {
		return
	}
	// Outside a figure, a path is a rule or a tint.
	if isInFigure(at.tag) {
		c.beginMark(at, at.tag)
	} else {
		c.beginMark(at, nil)
	}
	if c.callTwin(p, at) {
		return
	}
	isPlain := func(paint frame.Paint) bool { return paint.Gradient == nil && paint.Transparency <= 0 }
	if fills && strokes && isPlain(p.Fill) && isPlain(p.Stroke.Paint) {
		c.setFill(p.Fill.Color)
		c.strokePath(p, at, fillRule("FD", p.EvenOdd))
		return
	}
	if fills {
		c.fillPath(p, at)
	}
	if strokes {
		c.strokePath(p, at, "D")
	}
}

// fillRule completes one of fpdf's styles of painting.
func fillRule(style string, evenOdd bool) string {
	if evenOdd {
		return style + "*"
	}
	return style
}

func (c *canvas) fillPath(p *frame.Path, at place) {
	if p.Fill.Gradient != nil || p.Fill.Transparency > 0 {
		c.save()
		defer c.restore()
		c.setAlpha(p.Fill.Transparency, 0)
	}
	if p.Fill.Gradient != nil {
		c.fillGradient(p, at)
		return
	}
	c.setFill(p.Fill.Color)
	c.trace(p.Shape, at)
	c.pen().DrawPath(fillRule("F", p.EvenOdd))
}

func (c *canvas) strokePath(p *frame.Path, at place, style string) {
	paint, dashes := p.Stroke.Paint, dashLengths(p.Stroke, at)
	if paint.Gradient != nil || paint.Transparency > 0 || dashes != nil {
		c.save()
		defer c.restore()
		c.setAlpha(0, paint.Transparency)
	}
	if dashes != nil {
		c.pen().SetDashPattern(dashes, dashPhase(dashes, at.length(p.Stroke.DashOffset)))
	}
	if paint.Gradient == nil {
		c.setStroke(paint.Color)
	} else if !c.setStrokeGradient(p, at) {
		return
	}
	c.setLine(p.Stroke, at)
	c.trace(p.Shape, at)
	c.pen().DrawPath(style)
}

// dashLengths returns nil for a solid line, and for a pattern that PDF forbids.
func dashLengths(s frame.Stroke, at place) []float64 {
	var lengths []float64
	for _, dash := range s.Dashes {
		lengths = append(lengths, hundredths(at.length(dash)))
	}
	if len(lengths) == 0 || slices.Min(lengths) < 0 || slices.Max(lengths) == 0 {
		return nil
	}
	// Some readers misplace the phase of an odd pattern.
	if len(lengths)%2 == 1 {
		return append(lengths, lengths...)
	}
	return lengths
}

// dashPhase brings an offset into the pattern, since PDF takes no negative one.
func dashPhase(dashes []float64, offset float64) float64 {
	var period int64
	for _, dash := range dashes {
		period += fixed(dash, 100)
	}
	return float64((fixed(offset, 100)%period+period)%period) / 100
}

func miterLimit(s frame.Stroke) float64 { return max(cmp.Or(s.MiterLimit, 4), 1) }

func (c *canvas) setLine(s frame.Stroke, at place) {
	// A width of 0 would mean the thinnest line that a device can draw.
	line := lineStyle{max(hundredths(at.length(s.Width)), 0.01), miterLimit(s), s.Cap, s.Join}
	if line.width != c.line.width {
		c.pen().SetLineWidth(line.width)
	}
	if line.cap != c.line.cap {
		c.pen().SetLineCapStyle([...]string{"butt", "round", "square"}[line.cap])
	}
	if line.join != c.line.join {
		c.pen().SetLineJoinStyle([...]string{"miter", "round", "bevel"}[line.join])
	}
	if line.miterLimit != c.line.miterLimit {
		c.endText()
		c.out = c.out.numbers(line.miterLimit).raw("M\n")
	}
	c.line = line
}

// trace builds a path, for the next operator to paint or clip with.
func (c *canvas) trace(shape frame.Shape, at place) {
	pen := c.pen()
	point := func(p geom.Point) (float64, float64) {
		x, y := at.point(p)
		return hundredths(x), penHeight - hundredths(y)
	}
	for _, segment := range shape {
		switch segment.Op {
		case frame.MoveTo:
			pen.MoveTo(point(segment.To))
		case frame.LineTo:
			pen.LineTo(point(segment.To))
		case frame.CurveTo:
			x1, y1 := point(segment.Control1)
			x2, y2 := point(segment.Control2)
			x, y := point(segment.To)
			pen.CurveBezierCubicTo(x1, y1, x2, y2, x, y)
		case frame.Close:
			pen.ClosePath()
		}
	}
}
