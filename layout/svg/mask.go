package svg

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// masked applies a mask that is really a clip: solid shapes that show all or nothing. That is
// how Figma saves masked groups and inside or outside strokes. A mask that fades is refused.
func (f *file) masked(items []frame.Item, user *node, reference string, at *context, before cost) []frame.Item {
	n := f.referred(user, reference)
	if n == nil || n.name != "mask" || !f.enter(n) {
		return items
	}
	defer f.leave(n)
	box := objectBox(items, at.transform)
	region := f.box(n, at.viewport, "-10%", "120%")
	if n.attr("maskUnits") != "userSpaceOnUse" {
		region = overBox(box).Bounds(f.box(n, geom.Size{W: unit, H: unit}, "-10%", "120%"))
	}
	inside, own := f.inheritedAt(n, at.viewport)
	inside.transform = at.transform
	if n.attr("maskContentUnits") == "objectBoundingBox" {
		inside.transform = overBox(box).Then(at.transform)
	}
	windows, holes, ok := stencil(f.drawChildren(nil, n, &inside), own.alphaMask)
	if !ok {
		f.unsupported(n, "make the mask of solid white and black shapes with no strokes, or use a clip instead, "+asPNG,
			"zinedeck cannot draw this <mask>, because it is more than plain shapes that show or hide")
		return nil
	}
	around := frame.Reach(items...).Inset(-geom.Pt)
	items = f.through(f.cropped(items, n, region, at.transform), user, windows, before)
	for _, hole := range holes {
		items = clipTo(items, slices.Concat(frame.Rectangle(around.Union(hole.Bounds())), hole), true)
	}
	return items
}

// stencil reads a mask's items as white windows followed by a few black holes.
func stencil(items []frame.Item, byAlpha bool) (windows []window, holes []frame.Shape, ok bool) {
	// Each hole nests one more clip, and PDF readers allow only so many.
	const mostHoles = 12
	for _, item := range items {
		path, isPath := item.(*frame.Path)
		if !isPath || !path.Stroke.IsNone() || path.Fill.Gradient != nil || path.Fill.Transparency > 0 {
			return nil, nil, false
		}
		switch lightness := path.Fill.Color.Lightness(); {
		case (byAlpha || lightness > 0.98) && len(holes) == 0:
			windows = append(windows, window{shape: path.Shape, evenOdd: path.EvenOdd})
		case lightness >= 0.02:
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
