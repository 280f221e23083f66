package svg

import (
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

func isShape(n *node) bool {
	switch n.name {
	case "path", "rect", "circle", "ellipse", "line", "polyline", "polygon":
		return true
	}
	return false
}

// outliner makes the outlines of shape elements, and takes them to the canvas.
type outliner struct {
	report     *reporter
	budget     *budget
	attributes *attributeReader
	// scratch is where shapes are built before they are copied at their final size.
	scratch frame.Shape
}

// outline returns a shape element's outline in its own units. It is good until the next call.
func (o *outliner) outline(n *node, viewport geom.Size) frame.Shape {
	if n.shape != nil {
		return n.shape
	}
	x := func(name string) geom.Length { return o.attributes.length(n, name, viewport.W) }
	y := func(name string) geom.Length { return o.attributes.length(n, name, viewport.H) }
	radii := func() (rx, ry geom.Length) {
		return o.attributes.lengthOr(n, "rx", n.attr("ry"), viewport.W), o.attributes.lengthOr(n, "ry", n.attr("rx"), viewport.H)
	}
	shape := o.scratch[:0]
	switch n.name {
	case "path", "polyline", "polygon":
		shape = o.listedOutline(n)
	case "rect":
		rx, ry := radii()
		shape = appendRounded(shape, geom.Rect{X: x("x"), Y: y("y"), W: x("width"), H: y("height")}, rx, ry)
	case "circle":
		r := o.attributes.length(n, "r", diagonal(viewport))
		shape = appendEllipse(shape, x("cx"), y("cy"), r, r)
	case "ellipse":
		rx, ry := radii()
		shape = appendEllipse(shape, x("cx"), y("cy"), rx, ry)
	case "line":
		shape.Move(x("x1"), y("y1"))
		shape.Line(x("x2"), y("y2"))
	}
	if cap(shape) > cap(o.scratch) {
		o.scratch = shape
	}
	return shape
}

// listedOutline reads path data, or a list of points. An outline asked for a second time is kept.
func (o *outliner) listedOutline(n *node) frame.Shape {
	data := n.attr("d")
	if n.name != "path" {
		if points := (scanner{text: n.attr("points")}); points.more() {
			data = "M" + points.text
		}
		if n.name == "polygon" && data != "" {
			data += "Z"
		}
	}
	if data == "none" {
		data = ""
	}
	shape, faultAt := readPath(o.scratch[:0], data)
	switch {
	case faultAt < 0:
	case isScriptSlip(data[faultAt:]):
		o.report.warn(codeBroken, n, checkLook, "the outline of this <%s> is drawn only as far as %s", n.name, quote(data[faultAt:]))
	default:
		o.report.broken(n, "the outline of this <%s> makes no sense from %s on", n.name, quote(data[faultAt:]))
	}
	if last := len(shape) - 1; last >= 0 && shape[last].Op == frame.MoveTo {
		shape = shape[:last]
	}
	if n.outlined && o.budget.spend(n, cost{segments: len(shape)}) {
		n.shape = append(frame.Shape{}, shape...)
	}
	n.outlined = true
	return shape
}

// circlePull is how far along its tangents a quarter circle's control points lie, in radii.
const circlePull = 0.5522847498

// appendQuarter adds a quarter ellipse that cuts off corner.
func appendQuarter(shape frame.Shape, corner, to geom.Point) frame.Shape {
	toward := func(end geom.Point) geom.Point {
		return end.Add(geom.Point{X: (corner.X - end.X).Scale(circlePull), Y: (corner.Y - end.Y).Scale(circlePull)})
	}
	shape.Curve(toward(shape[len(shape)-1].To), toward(to), to)
	return shape
}

func point(x, y geom.Length) geom.Point { return geom.Point{X: x, Y: y} }

// appendEllipse starts at three o'clock and runs clockwise, which matters to dashes.
func appendEllipse(shape frame.Shape, x, y, rx, ry geom.Length) frame.Shape {
	if rx <= 0 || ry <= 0 {
		return shape
	}
	shape.Move(x+rx, y)
	shape = appendQuarter(shape, point(x+rx, y+ry), point(x, y+ry))
	shape = appendQuarter(shape, point(x-rx, y+ry), point(x-rx, y))
	shape = appendQuarter(shape, point(x-rx, y-ry), point(x, y-ry))
	shape = appendQuarter(shape, point(x+rx, y-ry), point(x+rx, y))
	shape.Close()
	return shape
}

func appendRounded(shape frame.Shape, r geom.Rect, rx, ry geom.Length) frame.Shape {
	if r.W <= 0 || r.H <= 0 {
		return shape
	}
	if rx <= 0 || ry <= 0 {
		shape.Rectangle(r)
		return shape
	}
	rx, ry = min(rx, r.W/2), min(ry, r.H/2)
	left, top, right, bottom := r.X, r.Y, r.Right(), r.Bottom()
	shape.Move(left+rx, top)
	shape.Line(right-rx, top)
	shape = appendQuarter(shape, point(right, top), point(right, top+ry))
	shape.Line(right, bottom-ry)
	shape = appendQuarter(shape, point(right, bottom), point(right-rx, bottom))
	shape.Line(left+rx, bottom)
	shape = appendQuarter(shape, point(left, bottom), point(left, bottom-ry))
	shape.Line(left, top+ry)
	shape = appendQuarter(shape, point(left, top), point(left+rx, top))
	shape.Close()
	return shape
}

// objectBox is the box around the outlines of items, in the units that toCanvas maps from.
func objectBox(items []frame.Item, toCanvas geom.Matrix) geom.Rect {
	back, _ := toCanvas.Inverse()
	var all geom.Rect
	for placed := range frame.Walk(items) {
		switch item := placed.Item.(type) {
		case *frame.Path:
			all = all.Union(item.Shape.Transformed(placed.Transform.Then(back)).TightBounds())
		case *frame.Text:
			all = all.Union(placed.Transform.Then(back).Bounds(cellOf(item)))
		case *frame.Image:
			all = all.Union(placed.Transform.Then(back).Bounds(item.Rect))
		}
	}
	return all
}

// onCanvas returns shape transformed by m, or nil after reporting that it is absurdly far off.
func (o *outliner) onCanvas(n *node, shape frame.Shape, m geom.Matrix) frame.Shape {
	if !o.budget.spend(n, cost{segments: len(shape)}) {
		return nil
	}
	shape = shape.Transformed(m)
	far := func(p geom.Point) bool {
		return p.X > canvasReach || p.X < -canvasReach || p.Y > canvasReach || p.Y < -canvasReach
	}
	for i := range shape {
		if segment := &shape[i]; far(segment.To) || far(segment.Control1) || far(segment.Control2) {
			o.report.tooFar(n)
			return nil
		}
	}
	return shape
}
