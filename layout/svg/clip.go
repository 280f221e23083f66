package svg

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// clipper hides what lies outside a viewport or a clip path.
type clipper struct {
	report     *reporter
	budget     *budget
	attributes *attributeReader
	styles     *styler
	outlines   *outliner
	setter     *textSetter
}

func clipTo(items []frame.Item, shape frame.Shape, evenOdd bool) []frame.Item {
	if len(items) == 0 || len(shape) == 0 {
		return nil
	}
	return []frame.Item{&frame.Group{Transform: geom.Identity(), Clip: shape, ClipEvenOdd: evenOdd, Items: isolated(items)}}
}

// cropped hides what lies outside port, which toCanvas places. It adds no clip where none is needed.
func (c *clipper) cropped(items []frame.Item, n *node, port geom.Rect, toCanvas geom.Matrix) []frame.Item {
	if len(items) == 0 || c.report.stopped {
		return nil
	}
	if toCanvas.B == 0 && toCanvas.C == 0 && toCanvas.Bounds(port).Inset(-geom.Pt/100).Contains(frame.Reach(items...)) {
		return items
	}
	return clipTo(items, c.outlines.onCanvas(n, frame.Rectangle(port), toCanvas), false)
}

// window is one shape of a clip path, on the canvas.
type window struct {
	shape   frame.Shape
	evenOdd bool
	// clip is the shape's own clip-path, which applies to element in context at.
	clip    string
	element *node
	at      context
}

// clipped applies the clip-path property of user to its items, whose drawing began at before.
func (c *clipper) clipped(items []frame.Item, user *node, reference string, at *context, box func() geom.Rect, before cost) []frame.Item {
	if reference == "" || len(items) == 0 {
		return items
	}
	if reference[0] != 'u' { // a shape such as "circle(4px)", not a "url(…)"
		c.report.unsupported(user, "clip with a <clipPath>, "+asPNG, "<%s> is clipped to %s, which zinedeck cannot draw", user.name, quote(reference))
		return nil
	}
	n := c.attributes.referred(user, reference)
	if n == nil || n.name != "clipPath" || !c.budget.enter(n) {
		return items
	}
	defer c.budget.leave(n)
	inside, own := c.styles.inheritedAt(n, at.viewport)
	inside.transform = at.transform
	if n.attr("clipPathUnits") == "objectBoundingBox" {
		inside.transform = overBox(box()).Then(at.transform)
	}
	inside.transform = c.attributes.transform(n, own.transform).Then(inside.transform)
	var windows []window
	for child := range c.budget.children(n) {
		windows = c.appendWindows(windows, child, inside)
	}
	return c.clipped(c.through(items, user, windows, before), n, own.clip, at, box, before)
}

func (c *clipper) appendWindows(windows []window, n *node, at context) []window {
	if isSilent(n) || !c.budget.enter(n) {
		return windows
	}
	defer c.budget.leave(n)
	own := c.styles.restyle(n, &at)
	at.transform = c.attributes.ownTransform(n, &own, at.viewport).Then(at.transform)
	switch {
	case own.undisplayed:
	case n.name == "use":
		if target := c.attributes.referred(n, n.attr("href")); target != nil {
			at.transform = geom.Translate(c.attributes.length(n, "x", at.viewport.W), c.attributes.length(n, "y", at.viewport.H)).Then(at.transform)
			return c.appendWindows(windows, target, at)
		}
	case n.name == "g":
		// The standard forbids groups here, but Inkscape writes and shows them.
		for child := range c.budget.children(n) {
			windows = c.appendWindows(windows, child, at)
		}
	case n.name == "text":
		if shape := c.outlines.onCanvas(n, c.setter.textWindow(n, &at), at.transform); len(shape) > 0 {
			return append(windows, window{shape, false, own.clip, n, at})
		}
	case isShape(n) && !at.hidden:
		if shape := c.outlines.onCanvas(n, c.outlines.outline(n, at.viewport), at.transform); len(shape) > 0 {
			return append(windows, window{shape, at.clipEvenOdd, own.clip, n, at})
		}
	}
	return windows
}

// through shows items through all the windows together. Shapes that wind the same way add up
// under the nonzero rule and so make one clip; any other window shows a copy of its own.
func (c *clipper) through(items []frame.Item, user *node, windows []window, before cost) []frame.Item {
	var union frame.Shape
	var apart []window
	for _, w := range windows {
		isSimple := !w.evenOdd || !slices.ContainsFunc(w.shape[1:], func(s frame.Segment) bool { return s.Op == frame.MoveTo })
		if len(windows) > 1 && isSimple && w.clip == "" {
			union = append(union, clockwise(w.shape)...)
		} else {
			apart = append(apart, w)
		}
	}
	shown := clipTo(items, union, false)
	if !c.budget.spendAgain(user, before, max(len(shown)+len(apart)-1, 0)) {
		return nil
	}
	for _, w := range apart {
		box := func() geom.Rect { return objectBox(items, w.at.transform) }
		shown = append(shown, c.clipped(clipTo(items, w.shape, w.evenOdd), w.element, w.clip, &w.at, box, before)...)
	}
	return shown
}

// clockwise returns shape, reversed if on the whole it runs the other way.
func clockwise(shape frame.Shape) frame.Shape {
	total := 0.0
	for contour := range shape.Contours() {
		area, _ := contour.Measure()
		total += area
	}
	if total >= 0 {
		return shape
	}
	reversed := make(frame.Shape, 0, len(shape)+1)
	for contour := range shape.Contours() {
		if last := len(contour) - 1; contour[last].Op == frame.Close {
			contour = contour[:last]
		}
		reversed = append(reversed, frame.Segment{Op: frame.MoveTo, To: contour[len(contour)-1].To})
		for i := len(contour) - 1; i > 0; i-- {
			s := contour[i]
			reversed = append(reversed, frame.Segment{Op: s.Op, Control1: s.Control2, Control2: s.Control1, To: contour[i-1].To})
		}
		reversed.Close()
	}
	return reversed
}
