package svg

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"zinedeck/layout/frame"
	"zinedeck/layout/internal/filter"
)

// spread reads a distance each way that cannot be negative.
func (g *filterReader) spread(n *node, name string, fallback float64) (x, y float64) {
	x, y = g.attributes.pair(n, name, fallback)
	return max(x, 0) * g.box.W, max(y, 0) * g.box.H
}

func (g *filterReader) offset(n *node, fallback float64) filter.Offset {
	return filter.Offset{X: g.attributes.number(n, "dx", fallback) * g.box.W, Y: g.attributes.number(n, "dy", fallback) * g.box.H}
}

var operators = []string{"over", "in", "out", "atop", "xor", "lighter", "arithmetic"}

// readStep adds one element of a filter. Color is its flood or lighting colour.
func (g *filterReader) readStep(n *node, color filter.Color) {
	in, second := g.input(n, "in"), g.input(n, "in2")
	switch n.name {
	case "feGaussianBlur":
		x, y := g.spread(n, "stdDeviation", 0)
		g.add(filter.Blur{X: x, Y: y}, in)
	case "feDropShadow":
		x, y := g.spread(n, "stdDeviation", 2)
		g.addShadow(in, filter.Blur{X: x, Y: y}, g.offset(n, 2), color)
	case "feOffset":
		g.add(g.offset(n, 0), in)
	case "feMorphology":
		x, y := g.spread(n, "radius", 0)
		g.add(filter.Morphology{X: x, Y: y, Thins: n.attr("operator") != "dilate"}, in)
	case "feFlood":
		g.add(filter.Flood{Color: color})
	case "feMerge":
		var layers []filter.Input
		for child := n.first; child != nil && len(layers) < mostSteps; child = child.next {
			if child.name == "feMergeNode" {
				layers = append(layers, g.input(child, "in"))
			}
		}
		g.add(filter.Merge{}, layers...)
	case "feBlend":
		mode, _ := frame.BlendNamed(n.attr("mode"))
		g.add(filter.Blend{Mode: mode}, in, second)
	case "feComposite":
		g.add(filter.Composite{
			Operator: filter.Operator(max(slices.Index(operators, n.attr("operator")), 0)),
			K:        [4]float64{g.attributes.number(n, "k1", 0), g.attributes.number(n, "k2", 0), g.attributes.number(n, "k3", 0), g.attributes.number(n, "k4", 0)},
		}, in, second)
	case "feColorMatrix":
		g.add(g.matrix(n), in)
	case "feComponentTransfer":
		g.add(g.transfer(n), in)
	case "feTurbulence":
		x, y := g.attributes.pair(n, "baseFrequency", 0)
		g.add(filter.Noise{X: x, Y: y, Octaves: int(g.attributes.number(n, "numOctaves", 1)), Seed: int(g.attributes.number(n, "seed", 0)), Smooth: n.attr("type") == "fractalNoise"})
	case "feDisplacementMap":
		channel := func(name string) int { return max(strings.Index("RGBA", cmp.Or(n.attr(name), "A")), 0) }
		g.add(filter.Displace{Scale: g.attributes.number(n, "scale", 0) * g.box.W, XChannel: channel("xChannelSelector"), YChannel: channel("yChannelSelector")}, in, second)
	case "feTile":
		part := g.Region
		if in >= 0 {
			part = g.Steps[in].Area
		}
		g.add(filter.Tile{Part: part}, in)
	case "feConvolveMatrix":
		g.add(g.convolution(n), in)
	case "feDiffuseLighting", "feSpecularLighting":
		g.add(g.lighting(n, color), in)
	case "feImage":
		g.add(filter.Picture(len(g.pictures)))
		g.pictures = append(g.pictures, g.pictureOf(n))
	default:
		g.report.unsupported(n, "remove the effect, "+asPNG, "zinedeck cannot draw <%s>", n.name)
	}
}

func (g *filterReader) pictureOf(n *node) []frame.Item {
	at := context{style: initialStyle(), transform: g.at.transform, viewport: g.at.viewport}
	if address := n.attr("href"); !strings.HasPrefix(address, "#") {
		return g.placer.drawPicture(nil, n, &at, inLengths(g.area))
	} else if target := g.attributes.referred(n, address); target != nil {
		return g.draw(nil, target, at)
	}
	return nil
}

func (g *filterReader) matrix(n *node) filter.Matrix {
	switch n.attr("type") {
	case "saturate":
		return filter.Saturated(g.attributes.number(n, "values", 1))
	case "hueRotate":
		return filter.HueTurned(g.attributes.number(n, "values", 0))
	case "luminanceToAlpha":
		return filter.LuminanceAsOpacity()
	}
	m := filter.Scaled(1, 0)
	const rows, columns = 4, 5
	if values := g.attributes.numbers(n, "values"); len(values) == rows*columns {
		for row := range m {
			m[row] = [5]float64(values[5*row:])
		}
	}
	return m
}

func (g *filterReader) transfer(n *node) filter.Transfer {
	curves := filter.Transfer{filter.Unchanged(), filter.Unchanged(), filter.Unchanged(), filter.Unchanged()}
	for child := range g.budget.children(n) {
		channel := slices.Index([]string{"feFuncR", "feFuncG", "feFuncB", "feFuncA"}, child.name)
		if channel < 0 {
			continue
		}
		switch curve, kind := &curves[channel], child.attr("type"); kind {
		case "table", "discrete":
			curve.Table, curve.InSteps = g.attributes.numbers(child, "tableValues"), kind == "discrete"
		case "linear":
			curve.Scale, curve.Offset = g.attributes.number(child, "slope", 1), g.attributes.number(child, "intercept", 0)
		case "gamma":
			curve.Scale, curve.Exponent, curve.Offset = g.attributes.number(child, "amplitude", 1), g.attributes.number(child, "exponent", 1), g.attributes.number(child, "offset", 0)
		}
	}
	return curves
}

func (g *filterReader) convolution(n *node) filter.Effect {
	const mostWeights = 121
	columns, rows := g.attributes.pair(n, "order", 3)
	weights, total := g.attributes.numbers(n, "kernelMatrix"), 0.0
	if columns < 1 || len(weights) != int(columns)*int(rows) || len(weights) > mostWeights {
		g.report.badValue(n, "kernelMatrix", n.attr("kernelMatrix"))
		return filter.Merge{}
	}
	for _, weight := range weights {
		total += weight
	}
	divisor := cmp.Or(g.attributes.number(n, "divisor", 0), total, 1)
	for i := range weights {
		weights[i] /= divisor
	}
	return filter.Convolve{
		Weights: weights, Columns: int(columns), Bias: g.attributes.number(n, "bias", 0), KeepsOpacity: n.attr("preserveAlpha") == "true",
		TargetX: int(g.attributes.number(n, "targetX", columns/2)), TargetY: int(g.attributes.number(n, "targetY", rows/2)),
	}
}

func (g *filterReader) lighting(n *node, color filter.Color) filter.Lighting {
	light := filter.Lighting{Lamp: filter.Lamp{Color: color}, Height: g.attributes.number(n, "surfaceScale", 1), Strength: g.attributes.number(n, "diffuseConstant", 1)}
	if n.name == "feSpecularLighting" {
		light.Strength, light.Shine = g.attributes.number(n, "specularConstant", 1), min(max(g.attributes.number(n, "specularExponent", 1), 1), 128)
	}
	for source := range g.budget.children(n) {
		place := func(x, y, z string) filter.Vector {
			return filter.Vector{
				g.box.X + g.attributes.number(source, x, 0)*g.box.W, g.box.Y + g.attributes.number(source, y, 0)*g.box.H,
				g.attributes.number(source, z, 0) * math.Hypot(g.box.W, g.box.H) / math.Sqrt2,
			}
		}
		switch lamp := &light.Lamp; source.name {
		case "feDistantLight":
			y, x := math.Sincos(g.attributes.number(source, "azimuth", 0) * math.Pi / 180)
			up, flat := math.Sincos(g.attributes.number(source, "elevation", 0) * math.Pi / 180)
			lamp.At, lamp.IsDistant = filter.Vector{x * flat, y * flat, up}, true
		case "fePointLight", "feSpotLight":
			lamp.At, lamp.IsSpot, lamp.Target = place("x", "y", "z"), source.name == "feSpotLight", place("pointsAtX", "pointsAtY", "pointsAtZ")
			lamp.Focus, lamp.Cone = g.attributes.number(source, "specularExponent", 1), g.attributes.number(source, "limitingConeAngle", 90)
		}
	}
	return light
}
