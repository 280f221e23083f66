package frame

import (
	"iter"

	"zinedeck/layout/geom"
)

// Placed is a leaf of a frame, with what its groups hand down to it.
type Placed struct {
	Item Item
	// Meta is the item's own, or else the nearest group's.
	Meta
	// Transform maps the item's coordinates to the page's.
	Transform geom.Matrix
	// Purpose is that of the nearest group that has one.
	Purpose Purpose
	// Clip bounds, on the page, all that the groups' clips leave visible. It applies if Clipped.
	Clip    geom.Rect
	Clipped bool
}

// Walk yields the leaves of items in painting order.
func Walk(items []Item) iter.Seq[Placed] {
	return func(yield func(Placed) bool) { walk(items, Placed{Transform: geom.Identity()}, true, yield) }
}

// WalkOutsideArt is Walk, but takes each picture from a file for one leaf, however many paths it has.
func WalkOutsideArt(items []Item) iter.Seq[Placed] {
	return func(yield func(Placed) bool) { walk(items, Placed{Transform: geom.Identity()}, false, yield) }
}

func walk(items []Item, around Placed, entersArt bool, yield func(Placed) bool) bool {
	for _, item := range items {
		placed := around
		own := item.About()
		if own.Source.File != "" {
			placed.Source, placed.From = own.Source, own.From
		}
		if own.Tag != nil {
			placed.Tag = own.Tag
		}
		group, isGroup := item.(*Group)
		if isGroup && group.Purpose != Content {
			placed.Purpose = group.Purpose
		}
		if !isGroup || group.Purpose == Artwork && !entersArt {
			placed.Item = item
			if !yield(placed) {
				return false
			}
			continue
		}
		placed.Transform = group.Transform.Then(around.Transform)
		if group.Clip != nil {
			placed.Clip, placed.Clipped = placed.Transform.Bounds(group.Clip.Bounds()), true
			if around.Clipped {
				placed.Clip = placed.Clip.Intersect(around.Clip)
			}
		}
		if !walk(group.Items, placed, entersArt, yield) {
			return false
		}
	}
	return true
}

// Bounds is the upright rectangle that the item takes on the page, before clipping.
// Text reaches from the height of its capitals to a fifth of its size below the baseline.
func (p Placed) Bounds() geom.Rect {
	var own geom.Rect
	switch item := p.Item.(type) {
	case *Text:
		rise := item.Size * geom.Length(item.Font.CapHeight) / geom.Length(item.Font.UnitsPerEm)
		own = geom.Rect{X: item.Origin.X, Y: item.Origin.Y - rise, W: item.Width(), H: rise + item.Size/5}
	case *Path:
		own = item.Shape.Bounds()
		if !item.Stroke.IsNone() {
			own = own.Inset(-item.Stroke.Width / 2)
		}
	case *Image:
		own = item.Rect
	case *Link:
		own = item.Rect
	case *Field:
		own = item.Rect
	}
	return p.Transform.Bounds(own)
}
