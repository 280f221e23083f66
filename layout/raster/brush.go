package raster

import (
	"math"

	"zinedeck/layout/frame"
)

// rgba is a colour multiplied by its opacity, as in image.RGBA.
type rgba [4]uint8

// brush paints one colour, unless it has shade, which gives the colours of a run of pixels.
type brush struct {
	color rgba
	shade func(x, y int, colors []uint8)
}

func level(fraction float64) uint8 { return uint8(min(max(fraction, 0), 1)*255 + 0.5) }

// times multiplies two levels as fractions of 255.
func times(a, b uint8) uint8 { return uint8((uint32(a)*uint32(b) + 127) / 255) }

func solid(color frame.Color, transparency float64) brush {
	if color.Space == frame.NoColor {
		return brush{}
	}
	alpha := level(1 - transparency)
	return brush{color: rgba{times(color.R, alpha), times(color.G, alpha), times(color.B, alpha), alpha}}
}

func blend(pixel *rgba, color rgba, coverage uint8) {
	behind := uint32(255 - times(color[3], coverage))
	for i, value := range color {
		pixel[i] = uint8(min((uint32(value)*uint32(coverage)+uint32(pixel[i])*behind+127)/255, 255))
	}
}

func blendColor(row []uint8, color rgba, coverage []uint8) {
	for i, amount := range coverage {
		pixel := (*rgba)(row[4*i:])
		if amount&color[3] == 0xff {
			*pixel = color
		} else if amount != 0 {
			blend(pixel, color, amount)
		}
	}
}

func blendColors(row, colors, coverage []uint8) {
	for i, amount := range coverage {
		pixel, color := (*rgba)(row[4*i:]), rgba(colors[4*i:])
		if amount&color[3] == 0xff {
			*pixel = color
		} else if amount != 0 && color[3] != 0 {
			blend(pixel, color, amount)
		}
	}
}

func newBrush(paint frame.Paint, toPixels affine) brush {
	g := paint.Gradient
	if g == nil {
		return solid(paint.Color, paint.Transparency)
	}
	back, ok := affineOf(g.Transform).then(toPixels).inverse()
	if !ok || len(g.Stops) == 0 {
		return brush{}
	}
	colors, position := ramp(g.Stops, 1-paint.Transparency), positionAlong(g)
	return brush{shade: func(x, y int, out []uint8) {
		for i := range len(out) / 4 {
			var color rgba
			if t := position(back.apply(vector{float64(x+i) + 0.5, float64(y) + 0.5})); !math.IsNaN(t) {
				color = colors[int(min(max(t, 0), 1)*float64(len(colors)-1)+0.5)]
			}
			*(*rgba)(out[4*i:]) = color
		}
	}}
}

// ramp tabulates a gradient's colours.
func ramp(stops []frame.Stop, opacity float64) []rgba {
	colors := make([]rgba, min(256*len(stops), 8192))
	for i := range colors {
		t := float64(i) / float64(len(colors)-1)
		for len(stops) > 2 && stops[1].Offset <= t {
			stops = stops[1:]
		}
		from, to, share := stops[0], stops[min(1, len(stops)-1)], 1.0
		if to.Offset > from.Offset {
			share = (t - from.Offset) / (to.Offset - from.Offset)
		}
		alpha := opacity * (1 - from.Transparency - share*(to.Transparency-from.Transparency))
		mix := func(a, b uint8) uint8 { return level(alpha * (float64(a) + share*(float64(b)-float64(a))) / 255) }
		colors[i] = rgba{mix(from.Color.R, to.Color.R), mix(from.Color.G, to.Color.G), mix(from.Color.B, to.Color.B), level(alpha)}
	}
	return colors
}

// positionAlong returns where a point lies on g: 0 at its start, 1 at its end, or NaN where it paints nothing.
func positionAlong(g *frame.Gradient) func(vector) float64 {
	from := vectorOf(g.From)
	axis := vectorOf(g.To).minus(from)
	if !g.Radial {
		axis = axis.times(1 / axis.dot(axis))
		return func(p vector) float64 { return p.minus(from).dot(axis) }
	}
	// The position is the largest t whose circle, of no negative radius, passes through the point.
	radius, growth := float64(g.FromRadius), float64(g.ToRadius-g.FromRadius)
	a := axis.dot(axis) - growth*growth
	return func(p vector) float64 {
		p = p.minus(from)
		b, c := p.dot(axis)+radius*growth, p.dot(p)-radius*radius
		larger, smaller := c/(2*b), c/(2*b)
		if a != 0 {
			root := math.Sqrt(b*b-a*c) / math.Abs(a)
			larger, smaller = b/a+root, b/a-root
		}
		switch {
		case radius+larger*growth >= 0:
			return larger
		case radius+smaller*growth >= 0:
			return smaller
		}
		return math.NaN()
	}
}
