package flow

import (
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/theme"
)

// colophon adds the author and rights, and a line for the edition and date.
// That line keeps its room even when empty, so that a new edition moves nothing.
func (b *builder) colophon(at diag.Span, a area) {
	style := b.theme.Styles.Note
	style.Align = a.body.Align
	if style.Align == theme.Justify {
		style.Align = theme.Left
	}
	b.column.gap(a.half())
	for _, words := range []doc.Text{b.setting("author", b.Info.Author, at), b.setting("rights", b.Info.Rights, at)} {
		if b.setText(words, style, a.tag.Child(frame.RoleParagraph), a, costSplit) > 0 {
			b.column.hold(costSplit)
		}
	}
	style = b.legible(style, a)
	line := b.squeezed(b.stamp(at), style, a.tag.Child(frame.RoleParagraph), a.width)
	stamp := frame.Move(0, 0, line.Items...)
	if stamp.Purpose = frame.Stamp; style.Align == theme.Center {
		stamp.Transform.X = (a.width - line.Width) / 2
	}
	b.column.add(slice{x: a.x, height: style.Leading, items: []frame.Item{stamp}, backdrop: a.backdrop, source: at})
	b.column.gap(a.half())
}

// stamp is the edition and the date, as far as the designer gave them.
func (z *zine) stamp(at diag.Span) doc.Text {
	const separator = " · "
	edition, date := strings.Trim(z.Edition, separator), strings.Trim(z.Date, separator)
	if edition != "" && date != "" {
		edition += separator
	}
	return append(z.setting("edition", edition, at), z.setting("date", date, at)...)
}
