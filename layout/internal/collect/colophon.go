package collect

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/theme"
)

// colophon adds the author and rights, and a line for the edition and date.
// That line keeps its room even when empty, so that a new edition moves nothing.
func colophon(pen *house.Pen, at diag.Span, a house.Area) {
	style := pen.Theme.Styles.Note
	style.Align = a.Body.Align
	if style.Align == theme.Justify {
		style.Align = theme.Left
	}
	pen.Galley.Gap(a.HalfLine())
	for _, words := range []doc.Text{pen.Setting("author", pen.Info.Author, at), pen.Setting("rights", pen.Info.Rights, at)} {
		if pen.SetText(words, style, a.Tag.Child(frame.RoleParagraph), a, strip.Inseparable) > 0 {
			pen.Galley.TieNext(strip.Inseparable)
		}
	}
	style = pen.Legible(style, a)
	line := pen.Squeezed(pen.Stamp(at), style, a.Tag.Child(frame.RoleParagraph), a.Width)
	stamp := frame.Move(0, 0, line.Items...)
	stamp.Purpose = frame.Stamp
	if style.Align == theme.Center {
		stamp.Transform.X = (a.Width - line.Width) / 2
	}
	pen.Galley.Add(strip.Strip{X: a.X, Height: style.Leading, Items: []frame.Item{stamp}, Backdrop: a.Backdrop, Source: at})
	pen.Galley.Gap(a.HalfLine())
}
