package card

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// turnedPart is an element on its side.
type turnedPart struct {
	inner *element
	turn  geom.Turn
}

// turned wraps an element in one that stands for it on the card. The file gives its width, height,
// fill and border as the card shows them, so those stay outside, while parse fills in the part.
func (p *parser) turned(inner *element, t geom.Turn, parse func()) *element {
	exactly := func(e extent, room geom.Length) extent {
		if length, fixed := e.fixed(room); fixed {
			return extent{kind: exact, length: length}
		}
		return e
	}
	inner.width, inner.height = exactly(inner.height, p.inner.H), exactly(inner.width, p.inner.W)
	parse()
	outer := *inner
	outer.part = &turnedPart{inner, t}
	outer.width, outer.height = inner.height, inner.width
	outer.padding = sides{}
	outer.tagged = false
	outer.over = nil

	inner.fill, inner.border = nil, nil
	inner.bleeds = false
	inner.spin = 0
	return &outer
}

type turnedBody struct {
	inner *box
	turn  geom.Turn
}

func (t *turnedPart) build(b *builder, _ *element, s subject) body {
	inner := b.box(t.inner, s)
	if inner.body == nil {
		return nil
	}
	b.face.hasTurned = true
	return &turnedBody{inner, t.turn}
}

// length is how far down the card the part needs to run.
func (t *turnedBody) length(f *face) geom.Length {
	least, most := t.inner.widths(f)
	if t.inner.width.kind == exact {
		return most
	}
	if f.wrapsTurned {
		// Words break unevenly, so two lines need more than half the length of one.
		const percentForTwoLines = 60
		most = max(least, most*percentForTwoLines/100)
	}
	return min(most, f.inner.H)
}

// measureAside measures the part without noting what does not fit, which measure does once.
func (t *turnedBody) measureAside(f *face, length geom.Length) geom.Length {
	excess, misfits := f.excess, len(f.misfits)
	thickness := t.inner.measure(f, length)
	f.excess, f.misfits = excess, f.misfits[:misfits]
	return thickness
}

func (t *turnedBody) widths(f *face) (least, most geom.Length) {
	thickness := t.measureAside(f, t.length(f))
	return thickness, thickness
}

func (t *turnedBody) measure(f *face, width geom.Length) geom.Length {
	length := t.length(f)
	f.tooWide(t.inner.element, t.inner.measure(f, length)-width)
	return length
}

func (t *turnedBody) draw(f *face, area geom.Rect, tag *frame.Tag) {
	t.measureAside(f, area.H)
	start, centre := len(f.items), area.Center()
	t.inner.draw(f, geom.Rect{X: centre.X - area.H/2, Y: centre.Y - area.W/2, W: area.H, H: area.W}, tag)
	f.rotate(start, t.turn, centre)
}

// rotate turns the items that have been drawn since start.
func (f *face) rotate(start int, t geom.Turn, about geom.Point) {
	turned := &frame.Group{Transform: t.About(about), Items: slices.Clone(f.items[start:])}
	f.items = append(f.items[:start], turned)
}

// isOnItsSide reports whether a turn swaps a part's width and height.
func isOnItsSide(t geom.Turn) bool { return t == geom.QuarterLeft || t == geom.QuarterRight }

// spinOf is how far a part is turned in its place.
func spinOf(spec *elementSpec) geom.Turn {
	spin := spec.Turn
	if isOnItsSide(spin) {
		spin = 0
	}
	if spec.UpsideDown && spin != geom.HalfTurn {
		spin += geom.HalfTurn
	}
	return spin
}
