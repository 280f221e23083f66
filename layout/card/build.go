package card

import (
	"encoding/binary"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
)

// builder fills in the elements of one face for one card.
type builder struct {
	*layouter
	face *face
	// signature records every choice that depended on the card.
	signature []byte
}

func (l *layouter) build(root *element, s subject) *builder {
	b := &builder{layouter: l, face: &face{layouter: l}}
	b.face.root = b.box(root, s)
	return b
}

func (b *builder) sign(choice string) {
	b.signature = append(binary.AppendUvarint(b.signature, uint64(len(choice))), choice...)
}

func (b *builder) box(el *element, s subject) *box {
	b.work++
	bx := &box{element: el}
	if el.fill != nil {
		bx.fillColor = b.color(el.fill, s)
	}
	if el.border != nil {
		bx.borderColor = b.color(el.border, s)
	}
	bx.body = el.part.build(b, el, s)
	return bx
}

// boxes builds those of the elements that this card shows.
func (b *builder) boxes(elements []*element, s subject) []*box {
	boxes := make([]*box, 0, len(elements))
	for _, el := range elements {
		repeats := []subject{s}
		if el.each != (setting{}) {
			repeats = rowSubjects(b.table(el.each), s.number)
		}
		for _, repeat := range repeats {
			if b.work > maxWork {
				return boxes
			}
			if !b.shows(el, repeat) {
				b.sign("hidden")
				continue
			}
			b.sign("")
			if bx := b.box(el, repeat); bx.body != nil {
				boxes = append(boxes, bx)
			}
		}
	}
	return boxes
}

func (b *builder) shows(el *element, s subject) bool {
	if el.when == 0 {
		return true
	}
	b.shown[el] = b.shown[el] || s.within(el.when)
	return s.within(el.when)
}

// color finds a colour for one card. A nil phrase is the theme's text colour, as is a faulty one.
func (b *builder) color(ph *phrase, s subject) frame.Color {
	name := setting{value: "text"}
	if ph != nil {
		if filled, complete := b.plain(ph, s); complete {
			name = filled
		}
	}
	return b.namedColor(name, s)
}

func (b *builder) namedColor(name setting, s subject) frame.Color {
	if name.value == "suit" {
		name = b.suitColor(s, name.at)
	}
	b.sign(name.value)
	color, found := b.colors[name.value]
	if found {
		return color
	}
	color, err := b.in.Setter.Theme.Color(name.value)
	if err != nil {
		if b.firstReport(name.value, name.at) {
			b.problems.Add(diag.Errorf(diag.BadSetting, name.at, "%v", err))
		}
		return frame.Black()
	}
	b.colors[name.value] = color
	return color
}

func (b *builder) suitColor(s subject, at diag.Span) setting {
	for _, chosen := range b.suitColors {
		if s.within(chosen.cards) {
			return chosen.color
		}
	}
	switch {
	case s.within(deck.Red):
		return setting{"red", at}
	case !s.within(deck.Black):
		b.noSingleAnswer(`the colour "suit"`, s, at)
	}
	return setting{"black", at}
}
