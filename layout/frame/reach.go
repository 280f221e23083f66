package frame

import (
	"cmp"

	"zinedeck/layout/geom"
)

// Reach is the farthest that the stroke can get from its path.
func (s Stroke) Reach() geom.Length {
	if s.IsNone() {
		return 0
	}
	// In half-widths: a square cap's corner lies √2 out, and a sharp corner as far as its limit.
	halves := 1.0
	if s.Cap == SquareCap {
		halves = 1.5
	}
	if s.Join == MiterJoin {
		halves = max(halves, cmp.Or(s.MiterLimit, 4))
	}
	return s.Width.Scale(halves / 2)
}

// Reach is a rectangle that surely holds all that items paint. It is quick rather than tight.
func Reach(items ...Item) geom.Rect {
	var all geom.Rect
	for _, item := range items {
		switch item := item.(type) {
		case *Group:
			if item.Clip != nil {
				all = all.Union(item.Transform.Bounds(item.Clip.Bounds()))
			} else {
				all = all.Union(item.Transform.Bounds(Reach(item.Items...)))
			}
		case *Path:
			all = all.Union(item.Shape.Bounds().Inset(-item.Stroke.Reach()))
		case *Text:
			all = all.Union(geom.Rect{X: item.Origin.X, Y: item.Origin.Y, W: item.Width()}.Inset(-3 * item.Size))
		case *Image:
			all = all.Union(item.Rect)
		}
	}
	return all
}
