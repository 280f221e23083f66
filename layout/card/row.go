package card

import (
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

const usualGap = 4 * geom.Pt

// rowPart is elements side by side.
type rowPart struct {
	children []*element
	gap      geom.Length
	valign   valign
}

func (p *parser) row(el *element, spec *elementSpec, at scope) part {
	row := &rowPart{gap: p.length(spec.Gap, at.key("gap"), usualGap), valign: p.valign(spec, at, middle, "baseline")}
	at.path, at.inRow = at.key("row"), true
	row.children = el.adopt(p.children(spec.Row, at))
	for _, child := range row.children {
		if child.width.kind == filling {
			el.width.fills()
		}
	}
	el.stretchWith(row.children)
	return row
}

type rowBody struct {
	*rowPart
	element *element
	boxes   []*box
	// As last measured: the width that no box took, the lowest baseline, and the height.
	spare, baseline, height geom.Length
}

func (r *rowPart) build(b *builder, el *element, s subject) body {
	return &rowBody{rowPart: r, element: el, boxes: b.boxes(r.children, s)}
}

func (r *rowBody) widths(f *face) (least, most geom.Length) {
	least = gaps(r.gap, len(r.boxes))
	most = least
	for _, child := range r.boxes {
		childLeast, childMost := child.widths(f)
		least, most = least+childLeast, most+childMost
	}
	return least, most
}

// divide gives each box its width. Those that fill start from their least and share what is left;
// the rest have the width that they would like, or give way in proportion if there is not enough.
func (r *rowBody) divide(f *face, room geom.Length) []geom.Length {
	widths, slack := make([]geom.Length, len(r.boxes)), make([]geom.Length, len(r.boxes))
	spare := room - gaps(r.gap, len(r.boxes))
	for i, child := range r.boxes {
		least, most := child.widths(f)
		if child.width.kind == filling {
			most = least
		}
		widths[i], slack[i] = most, most-least
		spare -= most
	}
	spare = shrinkWidths(widths, slack, spare)
	if spare < 0 {
		// Text narrower than its longest word says so itself, and names the row to mend.
		// The widest gives most, so that a short label beside it is spared.
		for i, child := range r.boxes {
			if _, fixed := child.width.fixed(0); !fixed {
				slack[i] = widths[i].Scale(widths[i].In(max(room, widths[i], 1)))
			} else {
				slack[i] = 0
			}
		}
		spare = shrinkWidths(widths, slack, spare)
	}
	f.tooWide(r.element, -spare)
	r.spare = share(widths, func(i int) bool { return r.boxes[i].width.kind == filling }, max(spare, 0))
	return widths
}

// shrinkWidths takes any lack of room from the widths, in proportion to the slack of each, and returns the new spare room.
func shrinkWidths(widths, slack []geom.Length, spare geom.Length) geom.Length {
	var total geom.Length
	for _, g := range slack {
		total += g
	}
	for i, g := range slack {
		if spare < 0 && g > 0 {
			taken := min(g, (-spare).Scale(g.In(total)))
			widths[i], spare, total = widths[i]-taken, spare+taken, total-g
		}
	}
	return spare
}

func (r *rowBody) measure(f *face, width geom.Length) geom.Length {
	r.baseline, r.height = 0, 0
	var below geom.Length
	for i, own := range r.divide(f, width) {
		child := r.boxes[i]
		r.height = max(r.height, child.measure(f, own))
		r.baseline, below = max(r.baseline, child.baseline()), max(below, child.measured.H-child.baseline())
	}
	if r.valign == onBaseline {
		r.height = r.baseline + below
	}
	return r.height
}

func (r *rowBody) draw(f *face, area geom.Rect, tag *frame.Tag) {
	x := area.X + indent(r.element.style.align, r.spare)
	for _, child := range r.boxes {
		own := geom.Rect{X: x, Y: area.Y + r.valign.drop(area.H-child.measured.H), W: child.measured.W, H: child.measured.H}
		if child.height.kind == filling || child.isUprightRule() {
			own.Y, own.H = area.Y, area.H
		} else if r.valign == onBaseline {
			own.Y = area.Y + (area.H-r.height)/2 + r.baseline - child.baseline()
		}
		child.draw(f, own, tag)
		x += own.W + r.gap
	}
}
