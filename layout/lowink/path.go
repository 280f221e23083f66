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
	widestLine, widestBlackLine = 3.6, 5.0
)

// Contrasts with the ground.
const (
	// unseen is a mark that only hid what was under it.
	unseen = 0.02
	// bold and above is black; anything less is grey.
	bold = 0.33
	// patternContrast is the most for a fine chequer, which in black would outweigh the text.
	patternContrast = 0.2
	// underWordsContrast is the most for a mark of a picture that runs through words.
	underWordsContrast = 0.05
)

// Lightnesses.
const blackish, whitish = 0.2, 0.85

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
	if path.IsHalo {
		halo := *path
		halo.Stroke.Paint = frame.Solid(frame.White())
		return append(items, &halo)
	}
	bounds := toPage.Bounds(path.Shape.Bounds())
	low := &frame.Path{Meta: path.Meta, Shape: path.Shape, EvenOdd: path.EvenOdd}
	behind := c.behind(toPage.Apply(probe(path)))
	// lost is the contrast of a fill that has gone, for which an outline must stand.
	var lost float64
	fill := behind
	// An SVG path is filled with black unless it says otherwise, which on straight lines never showed.
	if !path.Fill.IsNone() {
		if wide := breadth(path) * scale; wide > 0 || path.Stroke.IsNone() {
			low.Fill, fill, lost = c.refill(path, behind, wide)
			c.grounds = append(c.grounds, ground{bounds, path.Shape, toPage, fill})
		}
	}
	if !path.Stroke.IsNone() {
		line, _ := seen(path.Stroke.Paint, behind)
		low.Stroke = path.Stroke
		contrast := max(lost, line.contrast(fill), c.lineContrast(path, line, behind, toPage))
		return appendStroked(items, low, line, c.allowed(path, contrast), scale)
	}
	if lost < unseen {
		return appendPainted(items, low)
	}
	pen := frame.Stroke{Paint: frame.Solid(inkFor(lost)), Width: printed(outlineWidth, scale), Join: frame.RoundJoin, Cap: frame.RoundCap}
	if lost < bold {
		pen.Width = printed(faintWidth, scale)
	}
	if !c.reachesEdge(bounds) && !c.isPattern(path) {
		low.Shape, low.Stroke = closed(path.Shape), pen
		return c.appendCutEdge(append(items, low), low, toPage)
	}
	items = appendPainted(items, low)
	if c.isPattern(path) {
		items = append(items, hatched(path, pen.Paint.Color, scale))
	}
	return appendPainted(items, &frame.Path{Meta: path.Meta, Shape: c.withinPage(path.Shape, toPage), Stroke: pen})
}

// appendCutEdge completes the outline of a fill in a drawing, where a clip cuts it off.
func (c *converter) appendCutEdge(items []frame.Item, low *frame.Path, toPage geom.Matrix) []frame.Item {
	back, ok := toPage.Inverse()
	if !ok || c.clip == nil {
		return items
	}
	edge := &frame.Path{Shape: c.clip.Transformed(back), Stroke: low.Stroke}
	edge.Stroke.Width = edge.Stroke.Width * 3 / 2 // The clip hides half.
	return append(items, &frame.Group{Meta: low.Meta, Transform: geom.Identity(), Clip: low.Shape, ClipEvenOdd: low.EvenOdd, Items: []frame.Item{edge}})
}

// refill returns a path's new fill, how the old one looked, and the contrast that the change loses.
// Wide is its breadth on the page.
func (c *converter) refill(path *frame.Path, behind tone, wide float64) (paint frame.Paint, was tone, lost float64) {
	was, opacity := seen(path.Fill, behind)
	contrast := c.allowed(path, was.contrast(behind))
	// What was pale keeps its ink only if an outline would choke it.
	isSlight := wide <= widestSolid*(1-was.lightness()/2)
	switch {
	case isSlight && behind.staysDark && was.lightness() > behind.lightness():
		return frame.Solid(frame.White()), was, 0 // The glint in an eye.
	case wide <= 2*widestSolid && c.isPattern(path):
		// Too fine to hatch.
		return frame.Solid(inkFor(min(contrast, patternContrast))), was, 0
	case isSlight && (was.lightness() < blackish || path.Stroke.IsNone()):
		was.staysDark = contrast >= bold
		return frame.Solid(inkFor(contrast)), was, 0
	case opacity > 0.5:
		paint = frame.Solid(frame.White())
	}
	return paint, was, contrast
}

// isPattern reports whether a path is a page's chequered band or the like: many pieces with one fill.
func (c *converter) isPattern(path *frame.Path) bool {
	const leastPieces = 6
	if c.inDrawing {
		return false
	}
	pieces := 0
	for range path.Shape.Contours() {
		pieces++
	}
	return pieces >= leastPieces
}

// hatched shades a shape with fine diagonal lines. Outlines alone would turn a chequerboard into a grid.
func hatched(path *frame.Path, color frame.Color, scale float64) frame.Item {
	const pitch = 5
	box, step := path.Shape.Bounds(), max(printed(pitch, scale), 1)
	var lines frame.Shape
	for x := box.X - box.H; x < box.Right(); x += step {
		lines.Move(x, box.Bottom())
		lines.Line(x+box.H, box.Y)
	}
	return &frame.Group{
		Meta: path.Meta, Transform: geom.Identity(), Clip: path.Shape, ClipEvenOdd: path.EvenOdd,
		Items: []frame.Item{lines.Stroked(color, printed(faintWidth, scale))},
	}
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

// closed returns shape with every contour closed, as filling takes it to be.
func closed(shape frame.Shape) frame.Shape {
	isOpen := func(contour frame.Shape) bool { return contour[len(contour)-1].Op != frame.Close }
	if !slices.ContainsFunc(slices.Collect(shape.Contours()), isOpen) {
		return shape
	}
	var whole frame.Shape
	for contour := range shape.Contours() {
		whole = append(whole, contour...)
		if isOpen(contour) {
			whole.Close()
		}
	}
	return whole
}
