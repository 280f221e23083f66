package flow

import (
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
)

func (b *builder) heading(heading *doc.Heading, a area) {
	styles := &b.theme.Styles
	style, above, below := styles.Minor, 2*a.half(), geom.Length(0)
	switch heading.Level {
	case 1:
		style, above, below = styles.Title, 4*a.half(), a.half()
	case 2:
		style = styles.Heading
	case 3:
		style = styles.Subheading
	}
	switch {
	case a.cover:
		above, below = a.half()/2, a.half()/2
	case a.nested:
		// In the chapter's own column, the return to the grid leaves about as much below.
		above, below = a.half(), a.half()/2
	}
	b.column.gap(above)
	first := len(b.column.slices)
	b.kicker(a)
	tag := a.tag.Child(frame.RoleHeading1 + frame.Role(b.structureLevel(heading.Level)-1))
	switch {
	case a.cover && heading.Level == 1:
		b.coverTitle(heading, tag, a)
	case a.cover:
		b.setText(heading.Text, display(styles.CoverLine), tag, a, costSplit)
	default:
		b.setText(heading.Text, b.fitted(heading.Text, display(style), b.besidePicture(a)), tag, a, costSplit)
	}
	b.mark(len(b.column.slices)-first, headingStart)
	b.column.gap(below)
	b.column.hold(costStranded)
	b.column.abuts = heading.Level > 1 || a.cover
}

// kicker adds the chapter's kicker, the first time that it is called.
func (b *builder) kicker(a area) {
	if b.kicked {
		return
	}
	b.kicked = true
	style := b.theme.Styles.Kicker
	if a.cover {
		style = b.theme.Styles.CoverLine
	}
	if b.setText(b.part.Chapter.Kicker, display(style), a.tag.Child(frame.RoleParagraph), a, costSplit) > 0 {
		b.column.hold(costSplit)
	}
}

// structureLevel counts a heading's level among those open, since PDF/UA lets none be skipped.
func (b *builder) structureLevel(level int) int {
	for len(b.levels) > 0 && b.levels[len(b.levels)-1] >= level {
		b.levels = b.levels[:len(b.levels)-1]
	}
	b.levels = append(b.levels, level)
	return len(b.levels)
}

// fitted makes large type smaller, down to the body's size, until its longest word fits.
func (b *builder) fitted(text doc.Text, style theme.Style, a area) theme.Style {
	longest, _ := b.paragraph(text, style, nil).Widths()
	if longest <= a.width || style.Size <= b.theme.Styles.Body.Size {
		return style
	}
	return style.Resized(max(style.Size.Scale(0.99*a.width.In(longest)), b.theme.Styles.Body.Size))
}
