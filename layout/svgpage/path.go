package svgpage

import (
	"encoding/hex"

	"zinedeck/layout/frame"
)

func (d *drawing) path(path *frame.Path) {
	stroke := path.Stroke
	if stroke.IsNone() {
		stroke = frame.Stroke{}
	}
	fillGradient, strokeGradient := d.gradient(path.Fill.Gradient), d.gradient(stroke.Paint.Gradient)
	d.raw(`<path`)
	d.paint("fill", path.Fill, fillGradient)
	if path.EvenOdd {
		d.raw(` fill-rule="evenodd"`)
	}
	if !stroke.IsNone() {
		d.paint("stroke", stroke.Paint, strokeGradient)
		d.pen(stroke)
	}
	d.shape(path.Shape)
	d.raw("/>\n")
}

func (d *drawing) pen(stroke frame.Stroke) {
	d.attribute("stroke-width", stroke.Width)
	if stroke.Cap != frame.ButtCap {
		d.raw(` stroke-linecap="`, [...]string{frame.RoundCap: "round", frame.SquareCap: "square"}[stroke.Cap], `"`)
	}
	if stroke.Join != frame.MiterJoin {
		d.raw(` stroke-linejoin="`, [...]string{frame.RoundJoin: "round", frame.BevelJoin: "bevel"}[stroke.Join], `"`)
	}
	if stroke.MiterLimit >= 1 {
		d.ratio("stroke-miterlimit", stroke.MiterLimit)
	}
	if len(stroke.Dashes) > 0 {
		d.attribute("stroke-dasharray", stroke.Dashes...)
		d.attribute("stroke-dashoffset", stroke.DashOffset)
	}
}

func (d *drawing) shape(shape frame.Shape) {
	d.raw(` d="`)
	for _, s := range shape {
		switch s.Op {
		case frame.MoveTo:
			d.raw("M")
			d.lengths(s.To.X, s.To.Y)
		case frame.LineTo:
			d.raw("L")
			d.lengths(s.To.X, s.To.Y)
		case frame.CurveTo:
			d.raw("C")
			d.lengths(s.Control1.X, s.Control1.Y, s.Control2.X, s.Control2.Y, s.To.X, s.To.Y)
		case frame.Close:
			d.raw("Z")
		}
	}
	d.raw(`"`)
}

// paint writes a fill or a stroke. Gradient is the id of its gradient, if it has one.
func (d *drawing) paint(name string, paint frame.Paint, gradient string) {
	if gradient != "" {
		d.raw(` `, name, `="url(#`, gradient, `)"`)
	} else {
		d.color(name, paint.Color)
	}
	if paint.Transparency > 0 {
		d.opacity(name+"-opacity", paint.Transparency)
	}
}

func (d *drawing) color(name string, color frame.Color) {
	if color.Space == frame.NoColor {
		d.raw(` `, name, `="none"`)
		return
	}
	d.raw(` `, name, `="#`)
	d.out = hex.AppendEncode(d.out, []byte{color.R, color.G, color.B})
	d.raw(`"`)
}

// gradient defines g and returns its id, or "" for nil.
func (d *drawing) gradient(g *frame.Gradient) string {
	if g == nil {
		return ""
	}
	element, ends := "linearGradient", [...]string{"x1", "y1", "x2", "y2"}
	if g.Radial {
		element, ends = "radialGradient", [...]string{"fx", "fy", "cx", "cy"}
	}
	id := d.define(element)
	d.raw(` gradientUnits="userSpaceOnUse"`)
	d.matrix("gradientTransform", g.Transform)
	d.attribute(ends[0], g.From.X)
	d.attribute(ends[1], g.From.Y)
	d.attribute(ends[2], g.To.X)
	d.attribute(ends[3], g.To.Y)
	if g.Radial {
		d.attribute("fr", g.FromRadius)
		d.attribute("r", g.ToRadius)
	}
	d.raw(`>`)
	for _, stop := range g.Stops {
		d.raw(`<stop`)
		d.ratio("offset", stop.Offset)
		d.color("stop-color", stop.Color)
		d.opacity("stop-opacity", stop.Transparency)
		d.raw(`/>`)
	}
	d.raw(`</`, element, `>`)
	return id
}
