package card

import (
	"encoding/binary"

	"zinedeck/layout/frame"
)

// builder fills in the elements of one face for one card.
type builder struct {
	*layouter
	face *face
	// signature records every choice that depended on the card.
	signature []byte
	// behind is the colour under the element in hand, as far as grounds and fills tell.
	behind frame.Color
	// lacksFill is set within a part whose fill a blank cell has left out.
	lacksFill bool
}

func (l *layouter) build(root *element, s subject) *builder {
	l.latestInputs = faceInputs{}
	b := &builder{layouter: l, face: &face{layouter: l}, behind: frame.White()}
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
		bx.fillColor = b.paint(el.fill, s)
		defer func(around bool) { b.lacksFill = around }(b.lacksFill)
		b.lacksFill = len(el.fill.lookups) > 0 && bx.fillColor.Space == frame.NoColor
	}
	if el.border != nil {
		bx.borderColor = b.paint(el.border, s)
	}
	if bx.fillColor.Space != frame.NoColor {
		defer func(around frame.Color) { b.behind = around }(b.behind)
		b.behind = bx.fillColor
	}
	bx.body = el.part.build(b, el, s)
	if el.over != nil {
		bx.over = b.boxes(el.over, s)
	}
	return bx
}

// boxes builds those of the elements that this card shows.
func (b *builder) boxes(elements []*element, s subject) []*box {
	boxes := make([]*box, 0, len(elements))
	for _, el := range elements {
		repeats := []subject{s}
		if el.each != (setting{}) {
			repeats = rowSubjects(b.asker.table(el.each), &s)
		}
		for _, repeat := range repeats {
			if b.work > maxWork {
				return boxes
			}
			if !b.matcher.shows(el, repeat) {
				b.sign("hidden")
				continue
			}
			b.sign("")
			times := 1
			if el.repeat != nil {
				times = b.amount(*el.repeat, repeat)
			}
			for range times {
				if bx := b.box(el, repeat); bx.body != nil {
					boxes = append(boxes, bx)
				}
			}
		}
	}
	return boxes
}
