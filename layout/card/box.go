package card

import (
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
)

// body is the content of an element on one card.
type body interface {
	// widths returns the least width that it can take, and the width that it would like.
	widths(f *face) (least, most geom.Length)
	// measure fits it to a width and returns the height that it needs.
	measure(f *face, width geom.Length) geom.Length
	// draw adds it to the face, in an area of the width last measured.
	draw(f *face, area geom.Rect, tag *frame.Tag)
}

// box is a body with the size, padding, fill and border that any element may have.
type box struct {
	*element
	body                   body
	over                   []*box
	fillColor, borderColor frame.Color
	// measured is the size last measured, padding included.
	measured geom.Size
}

func (b *box) widths(f *face) (least, most geom.Length) {
	if width, fixed := b.width.fixed(f.inner.W); fixed {
		return width, width
	}
	least, most = b.body.widths(f)
	return least + b.padding.across(), most + b.padding.across()
}

func (b *box) measure(f *face, width geom.Length) geom.Length {
	if b.padding.across() > width {
		f.tooWide(b.element, b.padding.across()-width)
	}
	height := b.body.measure(f, max(width-b.padding.across(), 0)) + b.padding.down()
	for _, layer := range b.over {
		height = max(height, layer.measureOver(f, width))
	}
	if limit, fixed := b.height.fixed(f.inner.H); fixed {
		f.tooTall(b.element, height-limit)
		height = limit
	}
	b.measured = geom.Size{W: width, H: height}
	return height
}

// baseline is how far down the box its first line of text stands. Anything else stands on its foot.
func (b *box) baseline() geom.Length {
	if text, isText := b.body.(*textBody); isText && len(text.lines) > 0 {
		return b.padding.top + text.lines[0].Baseline
	}
	return b.measured.H
}

func (b *box) draw(f *face, area geom.Rect, tag *frame.Tag) {
	start := len(f.items)
	if b.tagged {
		tag = tag.Child(b.role)
	}
	outline, radius := area, b.radius
	if b.bleeds {
		outline, radius = f.reach(area, f.in.Bleed), 0
	}
	if b.fillColor.Space != frame.NoColor {
		f.add(b.element, frame.Rounded(outline, radius).Filled(b.fillColor))
	}
	b.body.draw(f, b.padding.inside(area), tag)
	if b.borderColor.Space != frame.NoColor {
		inset := min(b.thickness, outline.W, outline.H) / 2
		f.add(b.element, b.stroke(frame.Rounded(outline.Inset(inset), radius-inset), b.borderColor))
	}
	for _, layer := range b.over {
		layer.drawOver(f, area, tag)
	}
	if b.spin != 0 {
		f.rotate(start, b.spin, area.Center())
	}
}

// stroke draws a shape with the element's pen.
func (el *element) stroke(shape frame.Shape, color frame.Color) *frame.Path {
	path := shape.Stroked(color, el.thickness)
	if el.dashed {
		dash := max(3*el.thickness, 5*geom.Pt/2)
		path.Stroke.Dashes = []geom.Length{dash, dash * 4 / 5}
	}
	return path
}

// indent is how much of the spare width goes before something with this alignment.
func indent(align theme.Align, spare geom.Length) geom.Length {
	switch align {
	case theme.Center:
		return spare / 2
	case theme.Right:
		return spare
	default:
		return 0
	}
}

// valign says where content stands in an area taller than itself.
type valign uint8

const (
	top valign = iota
	middle
	bottom
	onBaseline
)

func (v valign) drop(spare geom.Length) geom.Length {
	return [...]geom.Length{middle: spare / 2, bottom: spare, onBaseline: spare / 2}[v]
}

func (p *parser) valign(spec *elementSpec, at scope, usual valign, more ...string) valign {
	if !p.keys.Has(at.key("valign")) {
		return usual
	}
	return valign(p.choice(spec.VAlign, at.key("valign"), append([]string{"top", "middle", "bottom"}, more...)...))
}
