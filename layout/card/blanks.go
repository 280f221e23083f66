package card

import (
	"cmp"
	"strconv"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// Room for handwriting.
const (
	usualLineSpacing = 20 * geom.Pt
	leastLineSpacing = 12 * geom.Pt
	usualBox         = 12 * geom.Pt
	leastBox         = 6 * geom.Pt
	// leastBlank is the shortest line, and the smallest frame, worth writing in.
	leastBlank = 18 * geom.Pt
)

// blank is what the three kinds of place to fill in have in common.
type blank struct {
	element *element
	label   *box
	color   frame.Color
	// name is what a screen reader calls the field.
	name string
}

func (b *builder) blank(el, label *element, s subject) blank {
	alt := b.asker.fillName(el.alt, s)
	b.sign(alt.value)
	made := blank{element: el, label: b.box(label, s), color: b.color(el.style.color, s)}
	made.name = cmp.Or(alt.value, made.label.body.(*textBody).words.String(), "Blank")
	return made
}

// measureLabel gives the label the width it would like, within room, and returns that with a gap after it.
func (b blank) measureLabel(f *face, room geom.Length) geom.Length {
	_, width := b.label.widths(f)
	width = min(width, max(room-usualGap, 0))
	if b.label.measure(f, width) == 0 {
		return 0
	}
	return width + usualGap
}

func (b blank) drawLabel(f *face, x, y geom.Length, tag *frame.Tag) {
	b.label.draw(f, geom.Rect{X: x, Y: y, W: b.label.measured.W, H: b.label.measured.H}, tag)
}

// writePart is lines to write on, with a label standing on the first.
type writePart struct {
	label *element
	lines number
}

func (p *parser) write(el *element, spec *elementSpec, at scope) part {
	el.width.fills()
	el.role, el.tagged = frame.RoleDivision, true
	return &writePart{p.label(spec.Write, at.key("write"), spec, at), p.number(spec.Lines, at.key("lines"), mostBlanks)}
}

type writeBody struct {
	blank
	lines  geom.Length
	indent geom.Length
}

func (w *writePart) build(b *builder, el *element, s subject) body {
	lines := b.amount(w.lines, s)
	b.work += lines
	if lines == 0 {
		return nil
	}
	return &writeBody{blank: b.blank(el, w.label, s), lines: geom.Length(lines)}
}

func (w *writeBody) widths(f *face) (least, most geom.Length) {
	least, most = w.label.widths(f)
	return least + usualGap + leastBlank, most + usualGap + leastBlank
}

func (w *writeBody) measure(f *face, width geom.Length) geom.Length {
	w.indent = w.measureLabel(f, width)
	spacing := usualLineSpacing
	if w.element.height.kind != natural {
		spacing = leastLineSpacing
	}
	return w.lines * max(spacing, w.label.measured.H+w.element.thickness)
}

func (w *writeBody) draw(f *face, area geom.Rect, tag *frame.Tag) {
	spacing, thickness := area.H/w.lines, w.element.thickness
	w.drawLabel(f, area.X, area.Y+spacing-w.label.measured.H-thickness, tag)
	for line := range w.lines {
		room, name := geom.Rect{X: area.X, Y: area.Y + line*spacing, W: area.W, H: spacing - thickness}, w.name
		y := room.Bottom() + thickness/2
		f.add(w.element, w.element.stroke(frame.Line(area.X, y, area.Right(), y), w.color))
		indent := w.indent
		if line > 0 {
			indent, name = 0, name+", line "+strconv.Itoa(int(line)+1)
		}
		f.lineField(w.element, room, indent, name, tag)
	}
}

// boxesPart is a label and a row of tick boxes, which get smaller if they must.
type boxesPart struct {
	label *element
	boxes number
	size  extent
	gap   geom.Length
	// oneOf is the question that the boxes answer, if just one of its boxes may be ticked.
	oneOf string
}

func (p *parser) boxes(el *element, spec *elementSpec, at scope) part {
	el.role, el.tagged = frame.RoleDivision, true
	el.radius = p.length(spec.Radius, at.key("radius"), 2*geom.Pt)
	// A height is that of each box, and the label may stand taller.
	var side extent
	if el.height.kind != filling {
		side, el.height = el.height, side
	}
	const usualGap = 5 * geom.Pt / 2
	return &boxesPart{
		size: side, oneOf: spec.OneOf,
		label: p.label(spec.Label, at.key("label"), spec, at),
		boxes: p.number(spec.Boxes, at.key("boxes"), mostBlanks), gap: p.length(spec.Gap, at.key("gap"), usualGap),
	}
}

type boxesBody struct {
	blank
	*boxesPart
	count        int
	side, indent geom.Length
}

func (t *boxesPart) build(b *builder, el *element, s subject) body {
	count := b.amount(t.boxes, s)
	b.work += count
	if count == 0 {
		return nil
	}
	return &boxesBody{blank: b.blank(el, t.label, s), boxesPart: t, count: count}
}

// span is the width of all the boxes.
func (t *boxesBody) span(side geom.Length) geom.Length {
	return side*geom.Length(t.count) + gaps(t.gap, t.count)
}

func (t *boxesBody) fullSide(f *face) geom.Length {
	if height, fixed := t.size.fixed(f.inner.H); fixed {
		return max(height, leastBox)
	}
	return usualBox
}

func (t *boxesBody) widths(f *face) (least, most geom.Length) {
	least, most = t.blank.label.widths(f)
	if most > 0 {
		least, most = least+usualGap, most+usualGap
	}
	return least + t.span(leastBox), most + t.span(t.fullSide(f))
}

func (t *boxesBody) measure(f *face, width geom.Length) geom.Length {
	t.indent = t.measureLabel(f, max(width-t.span(leastBox), width/3))
	t.side = min(t.fullSide(f), max((width-t.indent-t.span(0))/geom.Length(t.count), leastBox))
	f.tooWide(t.element, t.indent+t.span(t.side)-width)
	return max(t.side, t.blank.label.measured.H)
}

func (t *boxesBody) draw(f *face, area geom.Rect, tag *frame.Tag) {
	el := t.element
	x := area.X + indent(el.style.align, area.W-t.indent-t.span(t.side))
	t.drawLabel(f, x, area.Y+(area.H-t.blank.label.measured.H)/2, tag)
	square := geom.Rect{X: x + t.indent, Y: area.Y + (area.H-t.side)/2, W: t.side, H: t.side}
	for i := range t.count {
		f.add(el, el.stroke(frame.Rounded(square.Inset(min(el.thickness, t.side)/2), el.radius), t.color))
		name := t.name
		if t.count > 1 {
			name += " " + strconv.Itoa(i+1)
		}
		f.field(el, square, frame.TickField, name, tag).OneOf = f.choice(t.oneOf)
		square.X += t.side + t.gap
	}
}

// framePart is a box to draw or write in, with a label inside its top edge.
type framePart struct{ label *element }

func (p *parser) frame(el *element, spec *elementSpec, at scope) part {
	el.role, el.tagged = frame.RoleDivision, true
	el.width.fills()
	el.height.fills()
	el.radius = p.length(spec.Radius, at.key("radius"), 4*geom.Pt)
	if !p.keys.Has(at.key("padding")) {
		el.padding = sides{3 * geom.Pt, 5 * geom.Pt, 3 * geom.Pt, 5 * geom.Pt}
	}
	if el.border == nil {
		el.border = el.style.color
	}
	if el.border == nil {
		el.border = literal("text", el.source)
	}
	return &framePart{p.label(spec.Frame, at.key("frame"), spec, at)}
}

type frameBody struct{ blank }

func (p *framePart) build(b *builder, el *element, s subject) body {
	return frameBody{b.blank(el, p.label, s)}
}

func (b frameBody) widths(f *face) (least, most geom.Length) {
	least, most = b.label.widths(f)
	return max(least, leastBlank), max(most, leastBlank)
}

func (b frameBody) measure(f *face, width geom.Length) geom.Length {
	if b.element.height.kind == filling {
		return b.label.measure(f, width) + leastBlank
	}
	return b.label.measure(f, width)
}

func (b frameBody) draw(f *face, area geom.Rect, tag *frame.Tag) {
	b.drawLabel(f, area.X, area.Y, tag)
	f.field(b.element, sides{top: b.label.measured.H}.inside(area), frame.MultilineField, b.name, tag)
}
