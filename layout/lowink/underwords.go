package lowink

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// Words can be read over a picture whose colours are all unlike theirs. Redrawn in black, the same picture
// would strike them out. So a mark that crosses words stays faint, and so do all those of its colours in that
// picture, or a pattern would be faint only in patches.

// wordsOnPictures returns, for each drawing on a page, the boxes of the words that it shows through.
func wordsOnPictures(items []frame.Item) map[*frame.Group][]geom.Rect {
	// layer is a drawing, or with none an opaque fill that hides those below it.
	type layer struct {
		drawing *frame.Group
		bounds  geom.Rect
	}
	var layers []layer
	words := map[*frame.Group][]geom.Rect{}
	for placed := range frame.WalkOutsideArt(items) {
		switch item := placed.Item.(type) {
		case *frame.Group:
			bounds := placed.Transform.Bounds(frame.Reach(item))
			if placed.Clipped {
				bounds = bounds.Intersect(placed.Clip)
			}
			layers = append(layers, layer{item, bounds})
		case *frame.Path:
			if len(layers) > 0 && !item.Fill.IsNone() && item.Fill.Transparency == 0 {
				layers = append(layers, layer{bounds: placed.Bounds()})
			}
		case *frame.Text:
			// An icon among words touches their boxes, and does not lie under them.
			const insetParts = 8
			box := placed.Bounds().Inset(item.Size / insetParts)
			for _, below := range slices.Backward(layers) {
				if below.drawing == nil && below.bounds.Contains(box) {
					break
				}
				if below.drawing != nil && overlap(below.bounds, box) {
					words[below.drawing] = append(words[below.drawing], box)
				}
			}
		}
	}
	return words
}

// colors are a path's fill and stroke, by which its fellows in a drawing are known.
type colors struct{ fill, stroke frame.Color }

func colorsOf(path *frame.Path) colors { return colors{path.Fill.Color, path.Stroke.Paint.Color} }

// crossingColors lists, in painting order, the colours of a drawing's paths whose outlines run through any of the words.
// A black line is left out: it crossed them before, as the rim of a badge may.
func crossingColors(drawing []frame.Item, toPage geom.Matrix, words []geom.Rect) (crossing []colors) {
	if len(words) == 0 {
		return nil
	}
	isListed := map[colors]bool{}
	for placed := range frame.Walk(drawing) {
		path, isPath := placed.Item.(*frame.Path)
		if !isPath || isListed[colorsOf(path)] || !path.Stroke.IsNone() && toneOf(path.Stroke.Paint.Color).lightness() < blackish {
			continue
		}
		pathToPage := placed.Transform.Then(toPage)
		bounds := pathToPage.Bounds(path.Shape.Bounds())
		crosses := func(box geom.Rect) bool {
			return overlap(bounds, box) && runsThrough(path.Shape.Transformed(pathToPage), box)
		}
		if slices.ContainsFunc(words, crosses) {
			isListed[colorsOf(path)] = true
			crossing = append(crossing, colorsOf(path))
		}
	}
	return crossing
}

// overlap reports whether two rectangles meet, though either may have no width or height.
func overlap(a, b geom.Rect) bool {
	return a.X <= b.Right() && b.X <= a.Right() && a.Y <= b.Bottom() && b.Y <= a.Bottom()
}

// runsThrough reports whether a shape's outline meets a box.
func runsThrough(shape frame.Shape, box geom.Rect) bool {
	const stepsACurve = 4
	for contour := range shape.Contours() {
		last := contour[0].To
		for next := range contour.Points(stepsACurve) {
			if cuts(last, next, box) {
				return true
			}
			last = next
		}
		if contour[len(contour)-1].Op == frame.Close && cuts(last, contour[0].To, box) {
			return true
		}
	}
	return false
}

// cuts reports whether a straight line meets a box: it does if the line's bounds do, and the box has a corner on either side of it.
func cuts(from, to geom.Point, box geom.Rect) bool {
	reach := geom.Rect{X: min(from.X, to.X), Y: min(from.Y, to.Y), W: max(from.X, to.X) - min(from.X, to.X), H: max(from.Y, to.Y) - min(from.Y, to.Y)}
	if !overlap(reach, box) {
		return false
	}
	side := func(x, y geom.Length) float64 {
		return float64(to.X-from.X)*float64(y-from.Y) - float64(to.Y-from.Y)*float64(x-from.X)
	}
	sides := []float64{side(box.X, box.Y), side(box.Right(), box.Y), side(box.X, box.Bottom()), side(box.Right(), box.Bottom())}
	return slices.Min(sides) <= 0 && slices.Max(sides) >= 0
}

// allowed limits the contrast of a path that is to stay faint.
func (c *converter) allowed(path *frame.Path, contrast float64) float64 {
	if slices.Contains(c.faint, colorsOf(path)) {
		return min(contrast, underWordsContrast)
	}
	return contrast
}
