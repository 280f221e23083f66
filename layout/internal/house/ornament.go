package house

import (
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/picture"
)

// WritingPitch is the distance between lines for handwriting: that of narrow-ruled paper.
const WritingPitch = geom.Inch / 4

// Ruling draws as many lines to write on as a box has room for.
func (s *Style) Ruling(box geom.Rect, a Area) frame.Item {
	var lines frame.Shape
	for y := box.Y + WritingPitch; y <= box.Bottom(); y += WritingPitch {
		lines.Move(box.X, y)
		lines.Line(box.Right(), y)
	}
	const pen, shareOfInk = geom.Pt * 4 / 10, 0.5
	return lines.Stroked(Blend(a.Ground, s.Ink(s.Theme.Colors.Text, a), shareOfInk), pen)
}

// Canvas is a dashed frame to draw in.
func Canvas(r geom.Rect, corners geom.Length, fill, line frame.Color) *frame.Path {
	const pen, dash = geom.Pt * 8 / 10, 3 * geom.Pt
	stroke := frame.Pen(line, pen)
	stroke.Dashes = []geom.Length{dash, dash}
	stroke.Cap = frame.RoundCap
	return &frame.Path{Shape: frame.Rounded(r.Inset(stroke.Width/2), 2*corners), Fill: frame.Solid(fill), Stroke: stroke}
}

// Checks draws two rows of small squares about the line y, as one dashed stroke.
func Checks(left, right, y, side geom.Length, color frame.Color) *frame.Path {
	right -= (right - left) % (2 * side)
	var shape frame.Shape
	shape.Move(left, y-side/2)
	shape.Line(right-side, y-side/2)
	shape.Move(left+side, y+side/2)
	shape.Line(right, y+side/2)
	path := shape.Stroked(color, side)
	path.Stroke.Dashes = []geom.Length{side, side}
	return path
}

// Blend goes a share of the way from one colour to another.
func Blend(from, to frame.Color, share float64) frame.Color {
	mix := func(a, b uint8) uint8 { return uint8(float64(a) + share*(float64(b)-float64(a)) + 0.5) }
	return frame.RGB(mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B))
}

// Clipped shows items only within a box.
func Clipped(to geom.Rect, items ...frame.Item) *frame.Group {
	return &frame.Group{Transform: geom.Identity(), Clip: frame.Rectangle(to), Items: items}
}

// FillPage covers a page and its bleed with a colour, and then with art unless that is nil.
func (s *Style) FillPage(color frame.Color, art *picture.Picture, meta frame.Meta) (items []frame.Item) {
	bleed := s.BleedBox()
	if color != frame.White() {
		items = append(items, frame.Rectangle(bleed).Filled(color))
	}
	if art != nil {
		items = append(items, Clipped(bleed, art.Place(bleed.Cover(art.Size), meta)))
	}
	return items
}
