package check

import (
	"fmt"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// codeSafeArea is text so near the trim that the knife may take it.
const codeSafeArea diag.Code = "outside-safe-area"

// overhang is how far a letter's hook or serif may reach over a margin that its line keeps to.
const overhang = geom.Pt

func (p *preflight) safeArea(f *face) {
	terms := p.vendor.Terms(p.piece.Kind)
	widest := max(terms.Safe, terms.Quiet)
	for i := range f.marks {
		m := &f.marks[i]
		text, isText := m.Item.(*frame.Text)
		if !isText {
			continue
		}
		// Most text is clear of the edge even with room for accents and tails.
		rough := geom.Rect{X: text.Origin.X, Y: text.Origin.Y - 5*text.Size/4, W: text.Width(), H: 7 * text.Size / 4}
		if f.Size.Rect().Inset(widest).Contains(m.Transform.Bounds(rough)) {
			continue
		}
		letters := m.Transform.Bounds(text.Letters())
		if m.Clipped {
			letters = letters.Intersect(m.Clip)
		}
		if letters.W == 0 || letters.H == 0 {
			continue
		}
		for e := range edgeCount {
			gap := e.inside(letters, f.Size)
			severity, wanted, verb := diag.Error, terms.Safe, "needs"
			if gap >= terms.Safe-overhang {
				severity, wanted, verb = diag.Warning, terms.Quiet, "advises"
			}
			if gap >= wanted-overhang {
				continue
			}
			p.report(cause{codeSafeArea, severity, e.String()}, m.Source, -gap.Points(), func() (string, string) {
				place := "is " + distance(gap) + " from"
				if gap < 0 {
					place = "runs over"
				}
				return fmt.Sprintf("%s %s the %s edge of %s, where trimming may cut it", excerpt(text), place, e, p.where(f)),
					fmt.Sprintf("the %s preset %s %s between text and the edge: move the text in, or widen the margin", p.vendor.Name, verb, distance(wanted))
			})
		}
	}
}
