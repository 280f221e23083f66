package press

import (
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// place is what the groups around an item hand down to it.
type place struct {
	transform geom.Matrix
	clips     []region
	// visible bounds what the clips leave of the page.
	visible geom.Rect
	source  diag.Span
}

// region is an area in the page's coordinates.
type region struct {
	shape   frame.Shape
	evenOdd bool
}

// of returns the place with the item's own source, if it has one.
func (p place) of(item frame.Item) place {
	if source := item.About().Source; source.File != "" {
		p.source = source
	}
	return p
}

func (p place) inside(group *frame.Group) place {
	p.transform = group.Transform.Then(p.transform)
	if group.Clip != nil {
		p = p.clipped(region{group.Clip.Transformed(p.transform), group.ClipEvenOdd})
	}
	return p
}

func (p place) clipped(clips ...region) place {
	p.clips = slices.Concat(p.clips, clips)
	for _, clip := range clips {
		p.visible = p.visible.Intersect(clip.shape.Bounds())
	}
	return p
}

// wrap returns one item that draws items here, straight on the page.
func (p place) wrap(items ...frame.Item) frame.Item {
	group := &frame.Group{Transform: p.transform, Items: items}
	for _, clip := range slices.Backward(p.clips) {
		group = &frame.Group{Transform: geom.Identity(), Clip: clip.shape, ClipEvenOdd: clip.evenOdd, Items: []frame.Item{group}}
	}
	return group
}

// reach bounds all the ink that an item could leave here; it is the zero Rect if none shows.
func (p place) reach(item frame.Item) geom.Rect {
	var own geom.Rect
	if group, isGroup := item.(*frame.Group); isGroup {
		inner := p.inside(group)
		for _, part := range group.Items {
			own = own.Union(inner.reach(part))
		}
		return own
	}
	if own = p.transform.Bounds(frame.Reach(item)).Intersect(p.visible); own.W == 0 || own.H == 0 {
		return geom.Rect{}
	}
	return own
}

// parts returns a path's fill and its stroke as paths of their own, in painting order.
func parts(path *frame.Path) []frame.Item {
	switch {
	case path.Fill.IsNone() && path.Stroke.IsNone():
		return nil
	case path.Stroke.IsNone():
		return []frame.Item{&frame.Path{Shape: path.Shape, Fill: path.Fill, EvenOdd: path.EvenOdd}}
	case path.Fill.IsNone():
		return []frame.Item{&frame.Path{Shape: path.Shape, Stroke: path.Stroke}}
	}
	return []frame.Item{&frame.Path{Shape: path.Shape, Fill: path.Fill, EvenOdd: path.EvenOdd}, &frame.Path{Shape: path.Shape, Stroke: path.Stroke}}
}
