package svg

import (
	"strings"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/imaging"
	"zinedeck/layout/internal/filter"
)

// mostSteps bounds one filter. Inkscape's longest has about 25.
const mostSteps = 64

// filterer applies the filter property.
type filterer struct {
	report     *reporter
	budget     *budget
	attributes *attributeReader
	sheet      *styleSheet
	styles     *styler
	clips      *clipper
	placer     *picturePlacer
	// store may be nil.
	store imaging.Store
	// draw is the drawer's, for an element that <feImage> shows.
	draw func(items []frame.Item, n *node, at context) []frame.Item
}

// filterReader is a filter as it is read, for one element.
type filterReader struct {
	*filterer
	filter.Graph
	at *context
	// named finds the results of earlier steps, and pictures holds what each <feImage> shows, on the canvas.
	named    map[string]filter.Input
	pictures [][]frame.Item
	// box is the element's own if the steps' lengths are shares of it, and otherwise one unit square.
	box      filter.Rect
	isShares bool
	// area and linear belong to the step in hand.
	area   filter.Rect
	linear bool
}

func inUnits(r geom.Rect) filter.Rect {
	return filter.Rect{X: r.X.In(unit), Y: r.Y.In(unit), W: r.W.In(unit), H: r.H.In(unit)}
}

func inLengths(r filter.Rect) geom.Rect {
	return geom.Rect{X: units(r.X), Y: units(r.Y), W: units(r.W), H: units(r.H)}
}

// filtered applies an element's filter property: a list of <filter> elements and CSS functions.
func (f *filterer) filtered(items []frame.Item, user *node, own *effects, at *context, box func() geom.Rect, before cost) []frame.Item {
	for rest := own.filter; rest != "" && len(items) > 0 && !f.report.stopped; {
		var name, arguments string
		name, arguments, rest = cutFunction(rest)
		g := &filterReader{filterer: f, at: at, box: filter.Rect{W: 1, H: 1}}
		if name != "url" {
			if !g.readFunction(user, name, arguments, items) {
				f.report.badValue(user, "filter", own.filter)
				break
			}
		} else if n := f.attributes.ids[strings.TrimPrefix(urlOf(arguments), "#")]; n == nil || n.name != "filter" {
			// Browsers draw the element plain, and programs leave such references behind.
			if !strings.HasPrefix(urlOf(arguments), "#") {
				f.report.outside(user, urlOf(arguments))
			}
			continue
		} else if mode, isBlend := backdropBlend(n); isBlend {
			own.blend = mode
			continue
		} else {
			g.read(n, box())
		}
		items = g.applied(items, user, before)
	}
	return items
}

// cutFunction splits off the first "name(arguments)" of a list.
func cutFunction(list string) (name, arguments, rest string) {
	name, after, _ := strings.Cut(list, "(")
	depth := 1
	for i, c := range after {
		switch c {
		case '(':
			depth++
		case ')':
			depth--
			if depth == 0 {
				return strings.TrimSpace(name), after[:i], strings.TrimSpace(after[i+1:])
			}
		}
	}
	return "", "", ""
}

// backdropBlend knows how older Inkscapes saved a layer's blend mode: as a filter of one step.
func backdropBlend(n *node) (frame.Blend, bool) {
	if step := n.first; step != nil && step.next == nil && step.name == "feBlend" && step.attr("in2") == "BackgroundImage" {
		return frame.BlendNamed(step.attr("mode"))
	}
	return frame.Normal, false
}

func (g *filterReader) read(element *node, box geom.Rect) {
	n, content := g.attributes.withTemplates(element)
	g.Region = inUnits(g.attributes.region(n, "filterUnits", box, g.at.viewport))
	g.isShares = n.attr("primitiveUnits") == "objectBoundingBox"
	if g.isShares {
		g.box = inUnits(box)
	}
	if !g.budget.enter(content) {
		return
	}
	defer g.budget.leave(content)
	around, _ := g.styles.inheritedAt(content, g.at.viewport)
	g.named = map[string]filter.Input{}
	for step := content.first; step != nil && g.budget.spend(step, cost{elements: 10}); step = step.next {
		if !strings.HasPrefix(step.name, "fe") {
			continue
		}
		if len(g.Steps) >= mostSteps {
			g.report.overLimit(element, "this <filter> has more than the limit of %d steps", mostSteps)
			return
		}
		inside := around
		own := g.styles.restyle(step, &inside)
		g.linear, g.area = !inside.filtersInSRGB, g.areaOf(step)
		color := tint{frame.Black(), 1}
		if own.filterColor != (ink{}) {
			color = inside.resolve(own.filterColor)
		} else if strings.HasSuffix(step.name, "Lighting") {
			color.color = frame.White()
		}
		g.readStep(step, colorOf(color, own.filterOpacity))
		if result := step.attr("result"); result != "" {
			g.named[result] = g.last()
		}
	}
}

// areaOf is the filter's region, but for the sides that a step states.
func (g *filterReader) areaOf(step *node) filter.Rect {
	area, whole := g.Region, g.at.viewport
	if g.isShares {
		whole = geom.Size{W: unit, H: unit}
	}
	stated := inUnits(g.attributes.box(step, whole, "0", "0"))
	set := func(name string, side *float64, value float64) {
		if step.attr(name) != "" {
			*side = value
		}
	}
	set("x", &area.X, g.box.X+stated.X*g.box.W)
	set("y", &area.Y, g.box.Y+stated.Y*g.box.H)
	set("width", &area.W, stated.W*g.box.W)
	set("height", &area.H, stated.H*g.box.H)
	return area
}

// last is the latest result.
func (g *filterReader) last() filter.Input { return max(filter.Input(len(g.Steps)-1), filter.Source) }

func (g *filterReader) add(effect filter.Effect, in ...filter.Input) filter.Input {
	g.Steps = append(g.Steps, filter.Step{Effect: effect, In: in, Area: g.area, Linear: g.linear})
	return g.last()
}

// input takes a name that it does not know for the latest result, as browsers do.
func (g *filterReader) input(step *node, attribute string) filter.Input {
	switch name := step.attr(attribute); name {
	case "SourceGraphic":
		return filter.Source
	case "SourceAlpha":
		return filter.SourceAlpha
	case "BackgroundImage", "BackgroundAlpha", "FillPaint", "StrokePaint":
		return filter.Clear
	default:
		if earlier, isNamed := g.named[name]; isNamed {
			return earlier
		}
	}
	return g.last()
}

func (g *filterReader) addShadow(of filter.Input, blur filter.Blur, offset filter.Offset, color filter.Color) {
	tinted := g.add(filter.Composite{Operator: filter.In}, g.add(filter.Flood{Color: color}), of)
	g.add(filter.Merge{}, g.add(offset, g.add(blur, tinted)), of)
}

func colorOf(t tint, opacity float64) filter.Color {
	t.opacity *= opacity
	return filter.Color(t.rgba())
}
