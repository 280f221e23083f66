package svg

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// masked applies a mask. One of solid shapes that show all or nothing becomes a clip, which a press file
// keeps sharp. That is how Figma saves masked groups and inside or outside strokes.
func (d *drawer) masked(items []frame.Item, user *node, reference string, at *context, box func() geom.Rect, before cost) []frame.Item {
	if len(items) == 0 {
		return nil
	}
	n := d.attributes.referred(user, reference)
	if n == nil || n.name != "mask" || !d.budget.enter(n) {
		return items
	}
	defer d.budget.leave(n)
	region := d.attributes.region(n, "maskUnits", box(), at.viewport)
	inside, own := d.styles.inheritedAt(n, at.viewport)
	inside.transform = at.transform
	if n.attr("maskContentUnits") == "objectBoundingBox" {
		inside.transform = overBox(box()).Then(at.transform)
	}
	mask := d.drawChildren(nil, n, &inside)
	windows, holes, ok := stencil(mask, own.alphaMask)
	if !ok {
		layer := layerOf(items)
		layer.Mask = &frame.Mask{Items: mask, ByAlpha: own.alphaMask}
		return d.clips.cropped([]frame.Item{layer}, n, region, at.transform)
	}
	around := frame.Reach(items...).Inset(-geom.Pt)
	items = d.clips.through(d.clips.cropped(items, n, region, at.transform), user, windows, before)
	for _, hole := range holes {
		items = clipTo(items, slices.Concat(frame.Rectangle(around.Union(hole.Bounds())), hole), true)
	}
	return items
}

// stencil reads a mask's items as white windows followed by a few black holes.
func stencil(items []frame.Item, byAlpha bool) (windows []window, holes []frame.Shape, ok bool) {
	// Each hole nests one more clip, and PDF readers allow only so many.
	const mostHoles = 12
	const nearlyWhite, nearlyBlack = 0.98, 0.02
	for _, item := range items {
		path, isPath := item.(*frame.Path)
		if !isPath || !path.Stroke.IsNone() || path.Fill.Gradient != nil || path.Fill.Transparency > 0 {
			return nil, nil, false
		}
		switch lightness := path.Fill.Color.Lightness(); {
		case (byAlpha || lightness > nearlyWhite) && len(holes) == 0:
			windows = append(windows, window{shape: path.Shape, evenOdd: path.EvenOdd})
		case lightness >= nearlyBlack:
			return nil, nil, false
		case len(windows) == 0:
		case !path.EvenOdd && runsOneWay(path.Shape):
			// Where such contours overlap they hide, but as one even-odd clip they would show.
			holes = slices.AppendSeq(holes, path.Shape.Contours())
		default:
			holes = append(holes, path.Shape)
		}
	}
	return windows, holes, len(holes) <= mostHoles
}

func runsOneWay(shape frame.Shape) bool {
	var with, against bool
	for contour := range shape.Contours() {
		area, _ := contour.Measure()
		with, against = with || area > 0, against || area < 0
	}
	return !with || !against
}
