package press

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/raster"
)

// layer is one opaque thing already painted, in its inks: text, a picture, a fill or a stroke.
type layer struct {
	place
	item  frame.Item
	reach geom.Rect
	// outline is worked out when first needed.
	outline *region
}

// layersOf appends the layers of opaque items.
func layersOf(layers []*layer, items []frame.Item, at place) []*layer {
	for _, item := range items {
		singles := []frame.Item{item}
		switch item := item.(type) {
		case *frame.Group:
			layers = layersOf(layers, item.Items, at.inside(item))
			continue
		case *frame.Path:
			singles = parts(item)
		}
		for _, single := range singles {
			if reach := at.reach(single); reach != (geom.Rect{}) {
				layers = append(layers, &layer{place: at, item: single, reach: reach})
			}
		}
	}
	return layers
}

// region is the area that the layer paints, but for its clips.
func (l *layer) region() region {
	if l.outline == nil {
		var own region
		switch item := l.item.(type) {
		case *frame.Text:
			own.shape = raster.TextOutline(item)
		case *frame.Image:
			own.shape = frame.Rectangle(item.Rect)
		case *frame.Path:
			own = region{item.Shape, item.EvenOdd}
			if item.Fill.IsNone() {
				own = region{shape: raster.StrokeOutline(item.Shape, item.Stroke)}
			}
		}
		l.outline = &region{own.shape.Transformed(l.transform), own.evenOdd}
	}
	return *l.outline
}

// color is the layer's one colour. A picture or a gradient has NoColor.
func (l *layer) color() frame.Color {
	switch item := l.item.(type) {
	case *frame.Text:
		return item.Color
	case *frame.Path:
		if item.Fill.IsNone() {
			return item.Stroke.Paint.Color
		}
		return item.Fill.Color
	}
	return frame.Color{}
}

func (l *layer) covers(area geom.Rect) frame.Coverage {
	if common := l.reach.Intersect(area); common.W == 0 || common.H == 0 {
		return frame.Misses
	}
	coverage := frame.Hides
	for _, r := range append(slices.Clip(l.clips), l.region()) {
		coverage = min(coverage, r.shape.Covers(area, r.evenOdd))
	}
	return coverage
}

// backdrop is what shows within an area: a ground that fills it, and layers on that, in painting order.
type backdrop struct {
	ground frame.Color
	layers []*layer
}

func backdropOf(painted []*layer, area geom.Rect) backdrop {
	// An edge that rounding has moved a hair into the area is no edge.
	area = area.Inset(min(geom.Pt/50, area.W/4, area.H/4))
	b := backdrop{ground: frame.White()}
	for _, l := range slices.Backward(painted) {
		coverage := l.covers(area)
		if coverage == frame.Hides && l.color().Space != frame.NoColor {
			b.ground = l.color()
			break
		}
		if coverage != frame.Misses {
			b.layers = append(b.layers, l)
		}
		if coverage == frame.Hides {
			break
		}
	}
	slices.Reverse(b.layers)
	return b
}

// colors counts the backdrop's colours, and reports whether every layer has just one.
func (b backdrop) colors() (count int, flat bool) {
	seen := map[frame.Color]bool{b.ground: true}
	for _, l := range b.layers {
		seen[l.color()] = true
	}
	return len(seen), !seen[frame.Color{}]
}

// cost counts the segments that it takes to paint an item again over each layer.
func (b backdrop) cost(item frame.Item, at place) (segments int) {
	if len(b.layers) == 0 {
		return 0
	}
	own := 0
	for placed := range frame.Walk([]frame.Item{item}) {
		if path, isPath := placed.Item.(*frame.Path); isPath {
			own += len(path.Shape)
		}
	}
	for _, l := range b.layers {
		segments += own + len(l.region().shape)
		for _, clip := range slices.Concat(at.clips, l.clips) {
			segments += len(clip.shape)
		}
	}
	return segments
}

// coats is how many times over an area must be gone to paint the backdrop, counting each clip as a coat.
func (b backdrop) coats(area geom.Rect) (count float64) {
	for _, l := range b.layers {
		common := l.reach.Intersect(area)
		count += float64(1+len(l.clips)) * common.W.In(area.W) * common.H.In(area.H)
	}
	return count
}
