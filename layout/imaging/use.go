package imaging

import (
	"image"
	"math"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// Use is what the pages of one file need of a bitmap, wherever and however often it stands.
type Use struct {
	// Part holds every pixel that shows.
	Part image.Rectangle
	// Width and Height are those of the whole bitmap, where it is drawn largest.
	Width, Height geom.Length
	// isMask is set if the bitmap somewhere says how see-through other things are.
	isMask bool
}

// Uses is the use of each bitmap, by its key.
type Uses map[[32]byte]Use

// Add enters the pictures among items, of which only what lies within visible shows.
func (u Uses) Add(items []frame.Item, visible geom.Rect) {
	u.add(items, geom.Identity(), visible, false)
}

func (u Uses) add(items []frame.Item, toPage geom.Matrix, visible geom.Rect, isMask bool) {
	for _, item := range items {
		switch item := item.(type) {
		case *frame.Group:
			inside, left := item.Transform.Then(toPage), visible
			if item.Clip != nil {
				left = left.Intersect(inside.Bounds(item.Clip.Bounds()))
			}
			u.add(item.Items, inside, left, isMask)
			if item.Mask != nil {
				u.add(item.Mask.Items, inside, left, true)
			}
		case *frame.Image:
			use := u[item.Bitmap.Key]
			use.Part = use.Part.Union(partWithin(item, toPage, visible))
			use.Width = max(use.Width, item.Rect.W.Abs().Scale(math.Hypot(toPage.A, toPage.B)))
			use.Height = max(use.Height, item.Rect.H.Abs().Scale(math.Hypot(toPage.C, toPage.D)))
			use.isMask = use.isMask || isMask
			u[item.Bitmap.Key] = use
		}
	}
}

// Of returns a bitmap's use. One that hardly needs cropping is left whole, and one that never shows keeps a pixel.
func (u Uses) Of(b *frame.Bitmap) Use {
	use, whole := u[b.Key], b.Pixels.Bounds()
	switch {
	case use.Part.Empty():
		use.Part = image.Rect(0, 0, 1, 1)
	case float64(use.Part.Dx())*float64(use.Part.Dy()) > 0.9*float64(whole.Dx())*float64(whole.Dy()):
		use.Part = whole
	}
	return use
}

// partWithin is the pixels of a placed picture that fall within an area of the page.
func partWithin(item *frame.Image, toPage geom.Matrix, area geom.Rect) image.Rectangle {
	fromPage, ok := toPage.Inverse()
	box := item.Rect
	if !ok || area.W <= 0 || area.H <= 0 || box.W == 0 || box.H == 0 {
		return image.Rectangle{}
	}
	shown := fromPage.Bounds(area.Inset(-geom.Pt))
	return PartBetween(item.Bitmap, (shown.X - box.X).In(box.W), (shown.Y - box.Y).In(box.H), (shown.Right() - box.X).In(box.W), (shown.Bottom() - box.Y).In(box.H))
}

// PartBetween is a bitmap's pixels between two corners, and a few around them. The corners are shares of its sides.
func PartBetween(b *frame.Bitmap, x0, y0, x1, y1 float64) image.Rectangle {
	// Rounding outward to a grid lets placings that differ by a hair share their work.
	const grain = 16
	span := func(a, b float64, pixels int) (int, int) {
		from, to := max(min(a, b), 0)*float64(pixels), min(max(a, b), 1)*float64(pixels)
		if !(from < to) {
			return 0, 0
		}
		return max(int(from)-1, 0) / grain * grain, min((int(to)+1)/grain*grain+grain, pixels)
	}
	left, right := span(x0, x1, b.Pixels.Bounds().Dx())
	top, bottom := span(y0, y1, b.Pixels.Bounds().Dy())
	return image.Rect(left, top, right, bottom)
}

// Over is where a part of a bitmap of some size lies, when the whole is stretched over box.
func Over(box geom.Rect, size image.Point, part image.Rectangle) geom.Rect {
	x := func(pixel int) geom.Length { return box.W.Scale(float64(pixel) / float64(size.X)) }
	y := func(pixel int) geom.Length { return box.H.Scale(float64(pixel) / float64(size.Y)) }
	return geom.Rect{X: box.X + x(part.Min.X), Y: box.Y + y(part.Min.Y), W: x(part.Max.X) - x(part.Min.X), H: y(part.Max.Y) - y(part.Min.Y)}
}

// view is the used part of a bitmap of some size, at ppi pixels to the inch. It is never enlarged,
// and is not scaled if it has only a few more pixels than that: scaling would blur more than it saves.
func (u Use) view(size image.Point, ppi float64) View {
	const slack = 1.15
	v := View{u.Part, u.Part.Size()}
	across, down := u.Width.In(geom.Inch)*ppi/float64(size.X), u.Height.In(geom.Inch)*ppi/float64(size.Y)
	if ppi > 0 && min(across, down)*slack < 1 {
		scaled := func(pixels int, share float64) int {
			return min(max(int(math.Ceil(float64(pixels)*share-0.01)), 1), pixels)
		}
		v.Size = image.Pt(scaled(v.Size.X, across), scaled(v.Size.Y, down))
	}
	return v
}
