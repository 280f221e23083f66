package pdf

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

func hasTransparentStop(g *frame.Gradient) bool {
	return slices.ContainsFunc(g.Stops, func(s frame.Stop) bool { return s.Transparency > 0 })
}

// fillGradient must follow a save.
func (c *canvas) fillGradient(p *frame.Path, at place) {
	shading, m, ok := c.gradient(p.Fill.Gradient, p.Shape.Bounds(), at)
	if !ok {
		return
	}
	c.clip(p.Shape, p.EvenOdd, at)
	c.shadings = append(c.shadings, shading)
	c.out = c.out.numbers(m[:]...).raw("cm").name("S", len(c.shadings)-1).raw("sh\n")
}

// setStrokeGradient must follow a save. It reports false for a gradient that paints nothing.
func (c *canvas) setStrokeGradient(p *frame.Path, at place) bool {
	shading, m, ok := c.gradient(p.Stroke.Paint.Gradient, extent([]frame.Item{p}), at)
	if !ok {
		return false
	}
	// A pattern is placed from the origin of its stream, whatever the current transform.
	m = m.then(c.matrix)
	c.patterns = append(c.patterns, append(code("<</PatternType 2/Matrix").array(m[:]...).raw("/Shading"), shading...).raw(">>"))
	c.out = c.out.raw("/Pattern CS").name("P", len(c.patterns)-1).raw("SCN\n")
	return true
}

// gradient returns a shading and the transform to paint it under. If stops are
// transparent it also sets a soft mask over area: the same gradient, in greys.
func (c *canvas) gradient(g *frame.Gradient, area geom.Rect, around place) (shading code, m matrix, ok bool) {
	if len(g.Stops) == 0 || isFlat(g.Transform) {
		return nil, m, false
	}
	at, m, _ := around.through(g.Transform)
	if hasTransparentStop(g) {
		opacity := func(out code, s frame.Stop) code { return out.numbers(1 - s.Transparency) }
		mask := &content{
			data:     deflate(code(nil).numbers(m[:]...).raw("cm/S0 sh")),
			shadings: []code{shadingOf(g, at, deviceGray, opacity)},
		}
		box := around.box(area)
		box = []float64{box[0] - 1, box[1] - 1, box[2] + 1, box[3] + 1}
		c.setState(graphicsState{mask: &form{content: mask, box: box, entries: "/Group<</S/Transparency/CS/DeviceGray>>"}})
	}
	in := deviceGray
	for _, stop := range g.Stops {
		in = max(in, c.spaceOf(stop.Color))
	}
	return shadingOf(g, at, in, func(out code, s frame.Stop) code { return out.color(s.Color, in) }), m, true
}

func shadingOf(g *frame.Gradient, at place, in space, components func(code, frame.Stop) code) code {
	x0, y0 := at.point(g.From)
	x1, y1 := at.point(g.To)
	out := code("<</Extend[true true]/ColorSpace").raw(in.name())
	if g.Radial {
		out = out.raw("/ShadingType 3/Coords").array(x0, y0, at.length(g.FromRadius), x1, y1, at.length(g.ToRadius))
	} else {
		out = out.raw("/ShadingType 2/Coords").array(x0, y0, x1, y1)
	}
	// Bounds must rise, so two stops at one offset are drawn a hair apart.
	const hair = 1e-4
	stops := g.Stops
	if len(stops) == 1 {
		stops = []frame.Stop{stops[0], stops[0]}
	}
	var bounds []float64
	var encode code
	out = out.raw("/Function<</FunctionType 3/Domain[0 1]/Functions[")
	previous := 0.0
	for i, from := range stops[:len(stops)-1] {
		out = components(out.raw("<</FunctionType 2/Domain[0 1]/N 1/C0["), from)
		out = components(out.raw("]/C1["), stops[i+1]).raw("]>>")
		encode = encode.raw("0 1 ")
		if i > 0 {
			previous = max(min(from.Offset, 1-hair*float64(len(stops)-1-i)), previous+hair)
			bounds = append(bounds, min(previous, 1))
		}
	}
	return append(out.raw("]/Bounds").array(bounds...).raw("/Encode["), encode...).raw("]>>>>")
}
