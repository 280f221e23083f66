package card

import (
	"fmt"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// position is where a part lies on top of another.
type position struct {
	geom.Position
	shift shift
}

// shift moves a part to the right and down.
type shift geom.Point

// UnmarshalText reads two lengths, which may be less than nothing: "-3 4", "2mm -2mm".
func (s *shift) UnmarshalText(text []byte) (err error) {
	words := lengthWords(string(text))
	if len(words) != 2 {
		return fmt.Errorf(`%q needs two lengths, to the right and down, as in "-3 4"`, text)
	}
	if s.X, err = geom.ParseLength(words[0], geom.Pt); err == nil {
		s.Y, err = geom.ParseLength(words[1], geom.Pt)
	}
	return err
}

// layers reads what lies over an element, and where the element lies if it is itself over another.
func (p *parser) layers(el *element, spec *elementSpec, at scope) {
	switch {
	case p.keys.Has(at.key("at")):
		place, found := geom.ParsePosition(spec.At)
		if !found {
			p.choice(spec.At, at.key("at"), geom.PositionNames()...)
		}
		el.position = &position{place, spec.Shift}
	case at.isOver:
		el.position = &position{shift: spec.Shift}
	case p.keys.Has(at.key("shift")):
		p.problems.Add(diag.Errorf(codeBadElement, p.keys.At(at.key("shift")), "shift does nothing on a part that is not over another").Hintf(`add at = "top-left"`))
	}
	at.path, at.inRow, at.isOver = at.key("over"), false, true
	el.over = append(el.over, p.children(spec.Over, at)...)
}

// adopt lays over an element those of its children that have a position, and returns the others.
func (el *element) adopt(children []*element) []*element {
	return slices.DeleteFunc(children, func(child *element) bool {
		if child.position != nil {
			el.over = append(el.over, child)
		}
		return child.position != nil
	})
}

// measureOver gives a part the width that it would like, or that it asks for, and returns its height.
func (b *box) measureOver(f *face, room geom.Length) geom.Length {
	width, fixed := b.width.fixed(f.inner.W)
	if b.width.kind == filling {
		width = room
	} else if !fixed {
		_, width = b.widths(f)
		width = min(width, room)
	}
	f.tooWide(b.element, width-room)
	return b.measure(f, width)
}

func (b *box) drawOver(f *face, under geom.Rect, tag *frame.Tag) {
	size := geom.Size{W: b.measured.W, H: b.measured.H}
	if b.height.kind == filling {
		size.H = under.H
	}
	area := under.Place(size, b.position.Position)
	area.X += b.position.shift.X
	area.Y += b.position.shift.Y
	if card := f.size.Rect(); b.position.shift != (shift{}) && !card.Contains(area) && f.firstReport("shift", b.source) {
		f.problems.Add(diag.Errorf(codeOverflow, b.source, "this part is shifted past the edge of the card").Hintf("make its shift smaller"))
	}
	start := len(f.items)
	b.draw(f, area, tag)
	for placed := range frame.Walk(f.items[start:]) {
		if f.layers[placed.Source] == nil {
			f.layers[placed.Source] = b.element
		}
	}
}
