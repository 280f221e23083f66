package lowink

import (
	"math"
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// Widths as printed, in points.
const (
	// outlineWidth and faintWidth are for the line that takes the place of a fill.
	outlineWidth, faintWidth = 0.6, 0.4
	// widestSolid is the widest fill that keeps its ink, as an eye or a letter does.
	widestSolid = 2.0
	// A stroke wider than widestLine is drawn hollow. A black one is an outline up to widestBlackLine.
	widestLine, widestBlackLine = 2.6, 5.0
)

// Contrasts with the ground.
const (
	// unseen is a mark that only hid what was under it.
	unseen = 0.02
	// bold and above is black; anything less is grey.
	bold = 0.33
)

// inkFor is the colour for a mark that had this contrast.
func inkFor(contrast float64) frame.Color {
	switch {
	case contrast < unseen:
		return frame.White()
	case contrast >= bold:
		return frame.Black()
	}
	const palest, darkest = 190, 110
	return frame.Gray(uint8(palest - (palest-darkest)*contrast/bold))
}

// printed turns a width on paper into one in a path's own coordinates.
func printed(points, scale float64) geom.Length { return geom.Points(points / scale) }

// thinned leaves a fine line alone, and takes more from a line the heavier it is.
func thinned(width geom.Length, scale float64) geom.Length {
	points := width.Points() * scale
	return printed(min(points, math.Sqrt(outlineWidth*points)), scale)
}

// breadth is how wide a filled shape is, in points: about the width of a ribbon, or the radius of a disc.
// A contour within the bounds of the largest is a hole, unless the fill rule says otherwise.
func breadth(path *frame.Path) float64 {
	var outer geom.Rect
	var outerArea, total, around float64
	for contour := range path.Shape.Contours() {
		area, perimeter := contour.Measure()
		if math.Abs(area) > math.Abs(outerArea) {
			outer, outerArea = contour.Bounds(), area
		}
		total, around = total+math.Abs(area), around+perimeter.Points()
	}
	for contour := range path.Shape.Contours() {
		if bounds := contour.Bounds(); bounds != outer && outer.Contains(bounds) {
			if area, _ := contour.Measure(); path.EvenOdd || area*outerArea < 0 {
				total -= 2 * math.Abs(area)
			}
		}
	}
	return 2 * math.Abs(total) / max(around, 1e-9)
}

func (c *converter) appendPath(items []frame.Item, path *frame.Path, toPage geom.Matrix) []frame.Item {
	scale := toPage.Magnification()
	if len(path.Shape) == 0 || scale == 0 {
		return items
	}
	bounds := toPage.Bounds(path.Shape.Bounds())
	low := &frame.Path{Meta: path.Meta, Shape: path.Shape, EvenOdd: path.EvenOdd}
	behind := c.behind(toPage.Apply(probe(path)))
	var fill tone
	var fillContrast float64
	if !path.Fill.IsNone() {
		var opacity float64
		fill, opacity = seen(path.Fill, behind)
		fillContrast = fill.contrast(behind)
		// What was pale keeps its ink only if an outline would choke it.
		isSlight := breadth(path)*scale <= widestSolid*(1-fill.lightness()/2)
		switch {
		case isSlight && behind.staysDark && fill.lightness() > behind.lightness():
			// The glint in an eye.
			low.Fill, fillContrast = frame.Solid(frame.White()), 0
		case isSlight && (fill.lightness() < 0.2 || path.Stroke.IsNone()):
			low.Fill, fill.staysDark, fillContrast = frame.Solid(inkFor(fillContrast)), fillContrast >= bold, 0
		case opacity > 0.5:
			low.Fill = frame.Solid(frame.White())
		}
		c.grounds = append(c.grounds, ground{bounds, path.Shape, toPage, fill})
	}

	if !path.Stroke.IsNone() {
		line, _ := seen(path.Stroke.Paint, behind)
		contrast := max(line.contrast(behind), fillContrast)
		if !path.Fill.IsNone() {
			contrast = max(contrast, line.contrast(fill))
		}
		if line.lightness() < 0.2 {
			contrast = 1
		}
		low.Stroke = path.Stroke
		return appendStroked(items, low, line, contrast, scale)
	}
	if fillContrast < unseen {
		return appendPainted(items, low)
	}
	pen := frame.Stroke{Paint: frame.Solid(inkFor(fillContrast)), Width: printed(outlineWidth, scale), Join: frame.RoundJoin, Cap: frame.RoundCap}
	if fillContrast < bold {
		pen.Width = printed(faintWidth, scale)
	}
	if c.reachesEdge(bounds) {
		return appendPainted(appendPainted(items, low), &frame.Path{Meta: path.Meta, Shape: c.withinPage(path.Shape, toPage), Stroke: pen})
	}
	low.Shape, low.Stroke = closed(path.Shape), pen
	return append(items, low)
}

func appendPainted(items []frame.Item, path *frame.Path) []frame.Item {
	if len(path.Shape) == 0 || path.Fill.IsNone() && path.Stroke.IsNone() {
		return items
	}
	return append(items, path)
}

// probe is a point at which to look behind a path: inside a fill, or a little along a line,
// whose ends often touch something else.
func probe(path *frame.Path) geom.Point {
	for contour := range path.Shape.Contours() {
		if !path.Fill.IsNone() || len(contour) < 2 || contour[1].Op == frame.Close {
			return contour.Bounds().Center()
		}
		return contour[:2].Bounds().Center()
	}
	return geom.Point{}
}

// appendStroked recolours the stroke of path, which is new. A broad one becomes a hollow band.
func appendStroked(items []frame.Item, path *frame.Path, line tone, contrast, scale float64) []frame.Item {
	width := path.Stroke.Width.Points() * scale
	path.Stroke.Paint = frame.Solid(inkFor(contrast))
	switch {
	case contrast < unseen:
		return append(items, path)
	case width <= widestLine || line.lightness() < 0.2 && width <= widestBlackLine:
		if path.Stroke.Dashes == nil && !isDots(path) {
			path.Stroke.Width = thinned(path.Stroke.Width, scale)
		}
		return append(items, path)
	}
	hollow := &frame.Path{Meta: path.Meta, Shape: path.Shape, Stroke: path.Stroke}
	hollow.Stroke.Paint, hollow.Stroke.Width = frame.Solid(frame.White()), printed(width-2*outlineWidth, scale)
	return append(items, path, hollow)
}

// isDots reports whether a stroke is all round dots, whose size is their point.
func isDots(path *frame.Path) bool {
	for contour := range path.Shape.Contours() {
		if box := contour.Bounds(); max(box.W, box.H) > path.Stroke.Width/2 {
			return false
		}
	}
	return true
}

// coreOf returns the next item if it is a narrower stroke along the same line.
// That is how an arm or a rope is drawn with an outline.
func coreOf(casing *frame.Path, following []frame.Item) *frame.Path {
	if len(following) == 0 || casing.Stroke.IsNone() || !casing.Fill.IsNone() {
		return nil
	}
	core, ok := following[0].(*frame.Path)
	if !ok || !core.Fill.IsNone() || core.Stroke.IsNone() || core.Stroke.Width >= casing.Stroke.Width ||
		core.Stroke.Dashes != nil || !slices.Equal(core.Shape, casing.Shape) {
		return nil
	}
	return core
}

func appendCased(items []frame.Item, casing, core *frame.Path, scale float64) []frame.Item {
	if scale == 0 {
		return items
	}
	outer, inner := *casing, *core
	rim := (casing.Stroke.Width - core.Stroke.Width) / 2
	outer.Stroke.Paint, inner.Stroke.Paint = frame.Solid(frame.Black()), frame.Solid(frame.White())
	inner.Stroke.Width = casing.Stroke.Width - 2*thinned(rim, scale)
	return append(items, &outer, &inner)
}

// closed returns shape with every contour closed, as filling takes it to be.
func closed(shape frame.Shape) frame.Shape {
	isOpen := func(contour frame.Shape) bool { return contour[len(contour)-1].Op != frame.Close }
	if !slices.ContainsFunc(slices.Collect(shape.Contours()), isOpen) {
		return shape
	}
	var whole frame.Shape
	for contour := range shape.Contours() {
		if whole = append(whole, contour...); isOpen(contour) {
			whole.Close()
		}
	}
	return whole
}
