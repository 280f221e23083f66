package impose

import (
	"cmp"
	"fmt"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/labels"
)

// A tuck box, opened flat, does not fit on the paper.
const codeBoxSize diag.Code = "box-does-not-fit-sheet"

const (
	// usualThickness is that of a playing card, or of 300 gsm board.
	usualThickness = geom.MM * 32 / 100
	// boxClearance lets the cards slide in each direction, and allows for folds made by hand.
	boxClearance = 3 * geom.MM / 2
	leastDepth   = 6 * geom.MM
	// A sleeve makes a card wider and taller by sleeveRim, and thicker by sleeveThickness. Both are estimates.
	sleeveRim, sleeveThickness = 3 * geom.MM, geom.MM / 4
	boxBleed                   = 3 * geom.MM / 2
)

// TuckBox makes one sheet that folds into a box for a set's cards. at is where the box is asked for.
// In low ink it is white, since an outline of its ground could be taken for the cut.
func TuckBox(set *frame.CardSet, s Settings, caption Caption, at diag.Span, lowInk bool) (Sheets, diag.List) {
	n := s.net(set)
	g := bestGrid(grid{sheet: s.paper().Size, card: n.size(), bleed: boxBleed}, s.Margin.length(), true)
	if g.slots() == 0 {
		return Sheets{Scale: 1}, diag.List{diag.Errorf(codeBoxSize, at, "the box for %s takes %s opened flat, and does not fit on %s paper",
			diag.Count(len(set.Cards), "card"), SizeName(n.size()), PaperName(s.paper())).
			Hintf("use larger paper, such as %s, or split the set, or take out this line", diag.Command("--paper a3 or --paper tabloid", "A3 or tabloid", diag.NoAction))}
	}
	g.columns, g.rows = 1, 1
	result := Sheets{Scale: 1, grid: g, isBox: true}
	flat := frame.Move(0, 0, drawBox(n, set, caption, lowInk)...)
	flat.Transform, flat.Source = g.transform(0), at
	// Its faults are those of the cards' own sheets.
	l := newLegend(set, caption, result, s.Margin.length(), 1)
	if l.isDrawn {
		inside := l.words().Unit.Millimetres.Fill(labels.Gaps{"size": wholeMM(n.width) + " × " + wholeMM(n.height) + " × " + wholeMM(n.depth)})
		l.advice = l.fitted(l.words().Sheet.Box.Fill(labels.Gaps{"size": inside.Text}).Text, l.style(legendSize, regular), l.length)
	}
	writing, _ := l.draw(1, false)
	result.Pages = []*frame.Page{{Size: g.sheet, Label: "1", Items: append(writing, flat)}}
	return result, nil
}

// FlatBox is a set's box opened flat, without the sheet round it.
func FlatBox(set *frame.CardSet, s Settings, caption Caption) *frame.Page {
	n := s.net(set)
	return &frame.Page{Size: n.size(), Items: drawBox(n, set, caption, false)}
}

func drawBox(n net, set *frame.CardSet, caption Caption, lowInk bool) []frame.Item {
	d := boxDress{letterer: letterer{Caption: caption}, set: set, lowInk: lowInk}
	return slices.Concat(d.dress(n), n.lines())
}

func wholeMM(length geom.Length) string { return fmt.Sprintf("%.0f", length.In(geom.MM)) }

// net sizes the box. Cards go in upright, whichever way they are read.
func (s Settings) net(set *frame.CardSet) net {
	thickness, rim := geom.Length(cmp.Or(s.Thickness, Thickness(usualThickness))), boxClearance
	if s.Sleeves != nil && *s.Sleeves {
		thickness, rim = thickness+sleeveThickness, rim+sleeveRim
	}
	return net{
		width: min(set.Size.W, set.Size.H) + rim, height: max(set.Size.W, set.Size.H) + rim,
		depth: max(thickness*geom.Length(len(set.Cards))+boxClearance, leastDepth),
	}
}
