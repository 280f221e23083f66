package collect

import (
	"strings"

	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

func (c *collector) prose(paragraph *doc.Paragraph, a house.Area) {
	inside := strip.InParagraph
	if a.Lists > 0 {
		inside = strip.InItem
	}
	first := len(c.Galley.Strips)
	tag := a.Tag.Child(frame.RoleParagraph)
	// A paragraph in larger type of its own, such as a pull quote, stands further off.
	space := max(c.Setter.StyleOf(paragraph.Text, a.Body).Leading/2, a.HalfLine())
	if space > a.HalfLine() && !a.CloseList {
		c.Galley.Gap(space)
	}
	text, dropped := dropCapital(c.Pen, paragraph.Text, tag, a)
	var n int
	switch r := c.request; {
	case r.asks(strip.Shorter):
		n = c.SetInLines(r.lines-1, text, tag, a, inside)
		r.note(strip.Shorter, strip.Faults{})
	case r.asks(strip.Longer):
		n = c.SetInLines(r.lines+1, text, tag, a, inside)
		r.note(strip.Longer, strip.Faults{})
	default:
		n = c.SetText(text, a.Body, tag, a, inside)
	}
	if dropped {
		n = len(c.Galley.Strips) - first
	}
	c.proseLines += n
	c.Galley.UnderProse = true
	if a.Lists == 0 {
		c.MarkLandmark(n, strip.ProseStart)
	}
	if !a.CloseList {
		c.Galley.Gap(space)
	}
	if last := len(paragraph.Text) - 1; last >= 0 && strings.HasSuffix(paragraph.Text[last].Text, ":") {
		c.Galley.TieNext(strip.AfterIntro)
	}
	c.markLabel(paragraph.Text, n, a)
}

func (c *collector) quote(quote *doc.Quote, a house.Area) {
	x := a.X
	color := c.Ink(c.Theme.Colors.Accent, a)
	indent := a.Body.Size * 6 / 5
	thickness := geom.Pt * 3 / 2
	if a.IsNarrow() {
		indent, thickness = 2*geom.Pt, geom.Pt/2
	}
	inner := a.Inset(indent, 0)
	inner.Tag = a.Tag.Child(frame.RoleQuote)
	inner.CloseList = false
	if a.Body.Size == c.Theme.Styles.Body.Size && !a.Cover {
		inner.Body = c.Theme.Styles.Quote
	}
	inner.Backdrop = &strip.Backdrop{Outer: a.Backdrop, Draw: func(top, bottom geom.Length) (under, over []frame.Item) {
		return []frame.Item{frame.Rectangle(geom.Rect{X: x, Y: top, W: thickness, H: bottom - top}).Filled(color)}, nil
	}}
	c.Galley.Gap(a.HalfLine())
	c.blocks(quote.Blocks, inner)
	c.Galley.Gap(a.HalfLine())
}
