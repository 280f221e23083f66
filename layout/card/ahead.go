package card

import (
	"sync"

	"zinedeck/layout/diag"
	"zinedeck/layout/parallel"
	"zinedeck/layout/typeset"
)

// Cards share their passages, and so are laid out one after another. Shaping is a third of
// that work and depends on nothing else, so a second core does it while the first is still filling cards in.

// shapingAhead runs a layout, while another core shapes each new passage at its full size.
func (l *layouter) shapingAhead(layout func()) {
	// With kept work, few faces are drawn again, so most of the shaping would be wasted.
	if l.in.Kept != nil {
		layout()
		return
	}
	const mostWaiting = 256
	l.unshaped = make(chan *passage, mostWaiting)
	lay := func() {
		defer close(l.unshaped)
		layout()
	}
	shape := func() {
		for p := range l.unshaped {
			p.fullSize()
		}
	}
	parallel.Do(lay, shape)
}

// shapeAhead offers a new passage to that core. One with icons must wait its turn, since finding a picture is not safe on another core.
func (l *layouter) shapeAhead(p *passage) {
	if l.unshaped == nil || p.hasPicture() {
		return
	}
	p.fullSize = sync.OnceValues(func() (*typeset.Paragraph, diag.List) { return p.shape(l, 0) })
	select {
	case l.unshaped <- p:
	default:
	}
}
