package card

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// face is one side of one card.
type face struct {
	*layouter
	root    *box
	grounds []*groundBody
	texts   []*textBody
	// key and inputs are what it was built from.
	key    faceKey
	inputs faceInputs

	// squeeze is how hard the text is being shrunk, from 0 to 2 × steps.
	squeeze int
	// flushLists is set once hanging indents have proved to take more room than there is.
	flushLists bool
	// hasTurned is set if a part is on its side, and wrapsTurned once such parts have proved too long for one line.
	hasTurned, wrapsTurned bool
	// excess is the height lacking at the last measure, and misfits is where.
	excess  geom.Length
	misfits []trouble

	troubles []trouble
	items    []frame.Item
	// layers has, for the source of each item that lies on top of another part, the element that it belongs to.
	layers map[diag.Span]*element
	form   form
	page   *frame.Page
}

func (f *face) draw() []frame.Item {
	tag := &frame.Tag{Role: frame.RoleSection}
	f.form, f.layers = form{}, map[diag.Span]*element{}
	for _, ground := range f.grounds {
		ground.paint(f, tag)
	}
	f.root.draw(f, f.inner, tag)
	if len(f.layers) > 0 && len(f.troubles) == 0 {
		f.checkLayers()
	}
	if f.round {
		disc := frame.Rounded(f.size.Rect().Inset(-f.in.Bleed), f.size.W)
		f.items = []frame.Item{&frame.Group{Transform: geom.Identity(), Clip: disc, Items: f.items}}
	}
	if len(f.troubles) > 0 {
		f.markTroubles()
	}
	return f.items
}

// add adds decoration that an element made.
func (f *face) add(el *element, path *frame.Path) {
	path.Source = el.source
	f.items = append(f.items, path)
}

// reach carries each side of area that lies on the margin out to the card's edge, and beyond it.
func (f *face) reach(area geom.Rect, beyond geom.Length) geom.Rect {
	left, top, right, bottom := area.X, area.Y, area.Right(), area.Bottom()
	if left <= f.inner.X {
		left = -beyond
	}
	if top <= f.inner.Y {
		top = -beyond
	}
	if right >= f.inner.Right() {
		right = f.size.W + beyond
	}
	if bottom >= f.inner.Bottom() {
		bottom = f.size.H + beyond
	}
	return geom.Rect{X: left, Y: top, W: right - left, H: bottom - top}
}
