package svg

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// painter fills and strokes shapes, and sets their markers.
type painter struct {
	report     *reporter
	budget     *budget
	attributes *attributeReader
	styles     *styler
	outlines   *outliner
	gradients  *gradientReader
	clips      *clipper
	// drawChildren is the drawer's, for what patterns and markers hold.
	drawChildren drawChildrenFunc
	// pixel takes a unit of the root's viewport to the canvas.
	pixel float64
}

// drawShape fills and strokes a shape element, and sets its markers.
func (p *painter) drawShape(items []frame.Item, n *node, at *context, own *effects) []frame.Item {
	return p.paintShape(items, n, p.outlines.outline(n, at.viewport), at, own)
}

func (p *painter) paintShape(items []frame.Item, n *node, shape frame.Shape, at *context, own *effects) []frame.Item {
	if len(shape) == 0 || at.hidden {
		return items
	}
	hasMarkers := at.markers != [3]*node{} && n.name != "rect" && n.name != "circle" && n.name != "ellipse"
	if hasMarkers || at.fill.server != nil {
		// Markers and patterns draw other shapes while we still need this one.
		shape = slices.Clone(shape)
	}

	// A stroke that is stretched more one way than the other needs a transform of its own.
	// toPath leads to the path's coordinates, and from there stretch leads to the canvas.
	toPath, stretch := at.transform, geom.Identity()
	isStroked := at.width > 0 && at.stroke != ink{}
	if isStroked && !own.fixedStroke && !keepsShape(toPath) {
		scale := toPath.Magnification()
		toPath, stretch = geom.Scale(scale, scale), geom.Scale(1/scale, 1/scale).Then(at.transform)
		if !isSane(stretch) {
			p.report.tooFar(n)
			return items
		}
	}
	path := &frame.Path{Shape: p.outlines.onCanvas(n, shape, toPath), EvenOdd: at.evenOdd}
	if path.Shape == nil {
		return items
	}
	var pattern []frame.Item
	switch {
	case n.name == "line":
	case at.fill.server != nil && at.fill.server.name == "pattern":
		pattern = p.patternFill(n, shape, at)
	default:
		path.Fill = p.paint(n, at.fill, at.fillOpacity, shape, toPath, at)
	}
	if isStroked {
		scale := toPath.Magnification()
		if own.fixedStroke {
			scale = p.pixel
		}
		path.Stroke = p.stroke(n, shape, at, scale)
		path.Stroke.Paint = p.paint(n, at.stroke, at.strokeOpacity, shape, toPath, at)
	}

	add := func(path *frame.Path) {
		switch {
		case path.Fill.IsNone() && path.Stroke.IsNone():
		case stretch == geom.Identity():
			items = append(items, path)
		default:
			items = append(items, &frame.Group{Transform: stretch, Items: []frame.Item{path}})
		}
	}
	if at.strokeFirst && !path.Stroke.IsNone() {
		add(&frame.Path{Shape: path.Shape, Stroke: path.Stroke, IsHalo: at.isHalo})
		path.Stroke = frame.Stroke{}
	}
	items = append(items, pattern...)
	add(path)
	if hasMarkers {
		items = p.drawMarkers(items, shape, at)
	}
	return items
}

// paintBox is the box over which a gradient or pattern is laid for a shape.
func (at *context) paintBox(shape frame.Shape) geom.Rect {
	if at.textBox != nil {
		return *at.textBox
	}
	return shape.TightBounds()
}

// paint resolves a fill or stroke for a shape, whose units toPath maps to those of the finished path.
func (p *painter) paint(n *node, written ink, opacity float64, shape frame.Shape, toPath geom.Matrix, at *context) frame.Paint {
	var paint frame.Paint
	switch server := written.server; {
	case server == nil:
		solid := at.resolve(written)
		paint = frame.Paint{Color: solid.color, Transparency: 1 - solid.opacity}
	case server.name == "linearGradient" || server.name == "radialGradient":
		paint = p.gradients.gradient(server, at.paintBox(shape), toPath, at)
	default:
		p.report.unsupported(n, "use a flat colour or a linear or radial gradient, "+asPNG, "zinedeck cannot paint this <%s> with a <%s>", n.name, server.name)
	}
	if paint.Transparency = 1 - (1-paint.Transparency)*opacity; paint.Transparency == 1 || paint.IsNone() {
		return frame.Paint{}
	}
	return paint
}

// stroke returns the pen without its paint, with its lengths multiplied by scale.
func (p *painter) stroke(n *node, shape frame.Shape, at *context, scale float64) frame.Stroke {
	if float64(at.width)*scale > float64(canvasReach) {
		p.report.tooFar(n)
		return frame.Stroke{}
	}
	pen := frame.Stroke{Width: at.width.Scale(scale), Cap: at.cap, Join: at.join, MiterLimit: at.miterLimit}
	if len(at.dashes) == 0 || slices.Min(at.dashes) < 0 {
		return pen
	}
	var around geom.Length
	for contour := range shape.Contours() {
		_, perimeter := contour.Measure()
		first, last := contour[0], contour[len(contour)-1]
		if last.Op != frame.Close {
			_, thereAndBack := frame.Line(first.To.X, first.To.Y, last.To.X, last.To.Y).Measure()
			perimeter -= thereAndBack / 2
		}
		around += perimeter
	}
	drawn := float64(around) * at.transform.Magnification()
	if stated := p.attributes.length(n, "pathLength", 0); stated > 0 {
		scale *= around.In(stated)
	}
	var period geom.Length
	for range 1 + len(at.dashes)%2 {
		for _, dash := range at.dashes {
			length := geom.Length(min(float64(dash)*scale, float64(canvasReach)))
			pen.Dashes, period = append(pen.Dashes, length), period+length
		}
	}
	if period < geom.Pt/20 {
		// Dashes too fine to see make a solid line.
		pen.Dashes = nil
		return pen
	}
	p.budget.spend(n, cost{segments: len(pen.Dashes) * int(min(drawn/float64(period), maxSegments)+1)})
	pen.DashOffset = (at.dashOffset.Scale(scale)%period + period) % period
	return pen
}
