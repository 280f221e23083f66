package lowink

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/raster"
)

// lineContrast is the most that a stroke stood out. A white one is judged at one
// place only, for it is often a halo that parts a shape from those behind it.
func (c *converter) lineContrast(path *frame.Path, line, behind tone, toPage geom.Matrix) float64 {
	contrast := line.contrast(behind)
	switch {
	case line.lightness() < blackish:
		return 1
	case !c.inDrawing:
		return max(contrast, line.contrast(toneOf(frame.White())))
	case line.lightness() > whitish:
		return contrast
	}
	centre := path.Shape.Bounds().Center()
	for i := 0; i < len(path.Shape) && contrast < bold; i += len(path.Shape)/4 + 1 {
		if segment := path.Shape[i]; segment.Op != frame.Close {
			// A map's grid ends on the very edge of its ground, so each place is taken a hundredth of the way in.
			const parts = 100
			near := geom.Point{X: segment.To.X + (centre.X-segment.To.X)/parts, Y: segment.To.Y + (centre.Y-segment.To.Y)/parts}
			contrast = max(contrast, line.contrast(c.behind(toPage.Apply(near))))
		}
	}
	return contrast
}

// appendStroked recolours the stroke of path, which is new. A broad one becomes a hollow band.
func appendStroked(items []frame.Item, path *frame.Path, line tone, contrast, scale float64) []frame.Item {
	width := path.Stroke.Width.Points() * scale
	path.Stroke.Paint = frame.Solid(inkFor(contrast))
	switch {
	case contrast < unseen:
		return append(items, path)
	case isChequered(path.Stroke) && width > widestSolid && width <= 4*widestSolid:
		path.Stroke.Paint = frame.Solid(inkFor(min(contrast, patternContrast)))
		return append(items, path)
	case width <= widestLine || line.lightness() < blackish && width <= widestBlackLine:
		if path.Stroke.Dashes == nil && !isDots(path) {
			path.Stroke.Width = thinned(path.Stroke.Width, scale)
		}
		return append(items, path)
	}
	hollow := &frame.Path{Meta: path.Meta, Shape: path.Shape, Stroke: path.Stroke}
	hollow.Stroke.Paint = frame.Solid(frame.White())
	if path.Stroke.Cap != frame.ButtCap {
		hollow.Stroke.Width = printed(width-2*outlineWidth, scale)
		return append(items, path, hollow)
	}
	// A narrower stroke would leave flat ends open, so the line goes round the band instead.
	pen := frame.Stroke{Paint: path.Stroke.Paint, Width: printed(2*outlineWidth, scale), Join: frame.RoundJoin}
	rim := &frame.Path{Meta: path.Meta, Shape: raster.StrokeOutline(path.Shape, path.Stroke), Stroke: pen}
	path.Stroke = frame.Stroke{}
	return append(appendPainted(appendPainted(items, path), rim), hollow)
}

// isChequered reports whether a stroke is a row of small squares.
func isChequered(stroke frame.Stroke) bool {
	return stroke.Cap == frame.ButtCap && len(stroke.Dashes) > 0 && slices.Max(stroke.Dashes) <= stroke.Width*3/2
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
