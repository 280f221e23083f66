package check

import (
	"fmt"
	"unicode"
	"unicode/utf8"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/press"
)

// codeSafeArea is text so near the trim that the knife may take it.
const codeSafeArea diag.Code = "outside-safe-area"

const (
	// overhang is how far a letter's hook or serif may reach over a margin that its line keeps to.
	overhang = geom.Pt
	// roomySide is the least width and height of a page that can spare the margin advised for body text.
	roomySide = 5 * geom.Inch
)

func (p *preflight) safeArea(f *face) {
	terms := p.vendor.Terms(p.piece.Kind)
	for i := range f.marks {
		m := &f.marks[i]
		text, isText := m.Item.(*frame.Text)
		if !isText {
			continue
		}
		advised, kind := terms.Quiet, "text"
		if body := p.vendor.Zine.BodyQuiet; body > advised && p.piece.Kind == press.Zine && min(f.Size.W, f.Size.H) >= roomySide && isBody(m.Tag) {
			advised, kind = body, "body text"
		}
		// Most text is clear of the edge even with room for accents and tails.
		rough := geom.Rect{X: text.Origin.X, Y: text.Origin.Y - 5*text.Size/4, W: text.Width(), H: 7 * text.Size / 4}
		if f.Size.Rect().Inset(max(terms.Safe, advised)).Contains(m.Transform.Bounds(rough)) {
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
			// Each edge that cuts text is a cause of its own, but advice is given once.
			why, risk, wanted, rule := cause{codeSafeArea, diag.Error, e.String()}, "where trimming may cut it", terms.Safe, "needs %s between text"
			if gap >= terms.Safe-overhang {
				if gap >= advised-hang(text, e) {
					continue
				}
				why, risk, wanted, rule = cause{codeSafeArea, diag.Warning, kind}, "and may look cramped once trimmed and bound", advised, "advises %s between "+kind
			}
			cure := "move the text in, or widen the margin"
			if m.Purpose == frame.Artwork && p.piece.Kind == press.Zine {
				cure = `these words are in a picture, so give it the option "inset", or draw it with more room around them`
			}
			p.report(why, m.Source, -gap.Points(), func() (string, string) {
				place := "is " + distance(gap) + " from"
				if gap < 0 {
					place = "runs over"
				}
				return fmt.Sprintf("%s %s the %s edge of %s, %s", excerpt(text), place, e, p.where(f), risk),
					fmt.Sprintf("the %s preset %s and the edge: %s", p.vendor.Name, fmt.Sprintf(rule, distance(wanted)), cure)
			})
		}
	}
}

// isBody is false for headings, and for the running foot, which has no tag.
func isBody(tag *frame.Tag) bool {
	return tag != nil && (tag.Role < frame.RoleHeading1 || tag.Role > frame.RoleHeading6)
}

// hang is how far text may stand in an advised margin: punctuation at a line's end hangs there on purpose.
func hang(text *frame.Text, e edge) geom.Length {
	first, _ := utf8.DecodeRuneInString(text.Text)
	last, _ := utf8.DecodeLastRuneInString(text.Text)
	if e == leftEdge && unicode.IsPunct(first) || e == rightEdge && (unicode.IsPunct(last) || string(last) == frame.SoftHyphen) {
		return text.Size / 2
	}
	return overhang
}
