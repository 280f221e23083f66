package svg

import (
	"math"
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// gradientReader makes paints of <linearGradient> and <radialGradient> elements.
type gradientReader struct {
	report     *reporter
	budget     *budget
	attributes *attributeReader
	styles     *styler
}

// gradientSide is the length of a linear gradient, and the radius of a radial one, in its own coordinates.
const gradientSide = 100 * geom.Pt

// gradient returns the paint for a shape whose bounds are box.
func (gr *gradientReader) gradient(server *node, box geom.Rect, toPath geom.Matrix, at *context) frame.Paint {
	n, content := gr.attributes.withTemplates(server)
	stops := gr.stops(content, at.viewport)
	if len(stops) == 0 {
		return frame.Paint{}
	}
	last := stops[len(stops)-1]
	solid := frame.Paint{Color: last.Color, Transparency: last.Transparency}
	if !slices.ContainsFunc(stops, func(s frame.Stop) bool { return s.Color != last.Color || s.Transparency != last.Transparency }) {
		return solid
	}
	whole, toShape := at.viewport, gr.attributes.transform(n, n.attr("gradientTransform"))
	if n.attr("gradientUnits") != "userSpaceOnUse" {
		if box.W == 0 || box.H == 0 {
			return frame.Paint{}
		}
		whole, toShape = geom.Size{W: unit, H: unit}, toShape.Then(overBox(box))
	}
	g := &frame.Gradient{Radial: n.name == "radialGradient", Stops: stops}
	toShape = gr.gradientAxes(n, g, whole).Then(toShape)
	g.Transform = toShape.Then(toPath)
	back, ok := toShape.Inverse()
	if !ok || !isSane(g.Transform) || g.Transform.Magnification() < 1e-5 {
		return solid
	}
	if spread := n.attr("spreadMethod"); spread == "repeat" || spread == "reflect" {
		gr.repeat(n, g, back.Bounds(box.Inset(-2*at.width)), spread == "reflect")
	}
	return frame.Paint{Gradient: g}
}

// gradientAxes sets g's ends in coordinates of its own, and returns the map from those to the file's.
func (gr *gradientReader) gradientAxes(n *node, g *frame.Gradient, whole geom.Size) geom.Matrix {
	if !g.Radial {
		x, y := gr.attributes.length(n, "x1", whole.W), gr.attributes.length(n, "y1", whole.H)
		dx, dy := (gr.attributes.lengthOr(n, "x2", "100%", whole.W) - x).In(gradientSide), (gr.attributes.length(n, "y2", whole.H) - y).In(gradientSide)
		g.To.X = gradientSide
		return geom.Matrix{A: dx, B: dy, C: -dy, D: dx, X: x, Y: y}
	}
	x, y := gr.attributes.lengthOr(n, "cx", "50%", whole.W), gr.attributes.lengthOr(n, "cy", "50%", whole.H)
	radius := gr.attributes.lengthOr(n, "r", "50%", diagonal(whole))
	if radius <= 0 {
		return geom.Matrix{}
	}
	var focusX, focusY float64
	if n.attr("fx") != "" {
		focusX = (gr.attributes.length(n, "fx", whole.W) - x).In(radius)
	}
	if n.attr("fy") != "" {
		focusY = (gr.attributes.length(n, "fy", whole.H) - y).In(radius)
	}
	// A focus outside the circle moves just inside it.
	const justInside = 0.99
	pull := min(justInside/math.Hypot(focusX, focusY), 1)
	g.From = point(gradientSide.Scale(focusX*pull), gradientSide.Scale(focusY*pull))
	g.FromRadius, g.ToRadius = gradientSide.Scale(justInside*clamp(gr.attributes.length(n, "fr", diagonal(whole)).In(radius))), gradientSide
	return geom.Matrix{A: radius.In(gradientSide), D: radius.In(gradientSide), X: x, Y: y}
}

func (gr *gradientReader) stops(content *node, viewport geom.Size) []frame.Stop {
	around, _ := gr.styles.inheritedAt(content, viewport)
	var stops []frame.Stop
	offset := 0.0
	for child := content.first; child != nil && gr.budget.spend(child, cost{segments: 1, steps: stopSteps + len(child.attr("offset"))}); child = child.next {
		if child.name != "stop" {
			continue
		}
		at := around
		own := gr.styles.restyle(child, &at)
		color := at.resolve(own.stopColor)
		if color.color.Space == frame.NoColor {
			color = tint{frame.Black(), 0}
		}
		offset = max(offset, clamp((&scanner{text: child.attr("offset")}).fraction()))
		stop := frame.Stop{Offset: offset, Color: color.color, Transparency: 1 - color.opacity*own.stopOpacity}
		if len(stops) == 0 && offset > 0 {
			stops = append(stops, frame.Stop{Color: stop.Color, Transparency: stop.Transparency})
		}
		stops = append(stops, stop)
	}
	if len(stops) > 0 && offset < 1 {
		stops = append(stops, stops[len(stops)-1])
		stops[len(stops)-1].Offset = 1
	}
	return stops
}

// repeat lengthens a gradient with copies of its stops until it covers area, for frames know only padding.
func (gr *gradientReader) repeat(n *node, g *frame.Gradient, area geom.Rect, reflect bool) {
	const mostRepeats = 500
	first, end := math.Floor(area.X.In(gradientSide)), math.Ceil(area.Right().In(gradientSide))
	if g.Radial {
		reach := math.Hypot(float64(max(area.X.Abs(), area.Right().Abs())), float64(max(area.Y.Abs(), area.Bottom().Abs())))
		focus := math.Hypot(float64(g.From.X), float64(g.From.Y))
		first, end = 0, math.Ceil((reach+focus)/max(float64(g.ToRadius-g.FromRadius)-focus, 1))
	}
	count := max(end-first, 1)
	if count > mostRepeats {
		gr.report.overLimit(n, "<%s> repeats more than the limit of %d times across one shape", n.name, mostRepeats)
		return
	}
	if !gr.budget.spend(n, cost{segments: int(count) * len(g.Stops)}) {
		return
	}
	once := g.Stops
	g.Stops = nil
	for turn := range int(count) {
		for i, stop := range once {
			if reflect && (int(first)+turn)%2 != 0 {
				stop = once[len(once)-1-i]
				stop.Offset = 1 - stop.Offset
			}
			stop.Offset = (float64(turn) + stop.Offset) / count
			g.Stops = append(g.Stops, stop)
		}
	}
	if g.Radial {
		g.To = point(g.From.X.Scale(1-count), g.From.Y.Scale(1-count))
		g.ToRadius = g.FromRadius + (g.ToRadius - g.FromRadius).Scale(count)
		return
	}
	g.From.X, g.To.X = gradientSide.Scale(first), gradientSide.Scale(first+count)
}
