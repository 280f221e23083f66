package flow

import (
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
)

// headingLook gives the type of a level of heading, and how it stands among the text.
func (b *builder) headingLook(level int) (theme.Style, theme.Heading) {
	styles, i := &b.theme.Styles, min(level, len(b.theme.Headings))-1
	return [...]theme.Style{styles.Title, styles.Heading, styles.Subheading, styles.Minor}[i], b.theme.Headings[i]
}

// headingSpace is the space above and below a heading.
func headingSpace(look theme.Heading, a area) (above, below geom.Length) {
	switch {
	case a.cover:
		return a.half() / 2, a.half() / 2
	case a.nested:
		// In the chapter's own column, the return to the grid leaves about as much below.
		return a.half(), a.half() / 2
	}
	return a.half().Scale(2 * look.Above), a.half().Scale(2 * look.Below)
}

func (b *builder) headingTag(level int, a area) *frame.Tag {
	return a.tag.Child(frame.RoleHeading1 + frame.Role(b.structureLevel(level)-1))
}

func (b *builder) heading(heading *doc.Heading, a area) {
	style, look := b.headingLook(heading.Level)
	above, below := headingSpace(look, a)
	b.column.gap(above)
	first := len(b.column.slices)
	if a.cover {
		b.kicker(a)
		if tag := b.headingTag(heading.Level, a); heading.Level == 1 {
			b.coverTitle(heading, tag, a)
		} else {
			b.setText(heading.Text, display(b.theme.Styles.CoverLine), tag, a, costSplit)
		}
	} else {
		b.banded(b.chapterBand(look, heading.Level), heading.Level, a, func(on area) {
			b.kicker(on)
			style = b.fitted(heading.Text, display(b.onBand(style, on)), b.besidePicture(on))
			b.ruledHeading(heading.Text, style, look, b.headingTag(heading.Level, a), on)
		})
	}
	b.markKind(len(b.column.slices)-first, headingStart)
	b.column.gap(below)
	b.column.hold(costStranded)
	b.column.abuts, b.column.underTitle = heading.Level > 1 || a.cover, heading.Level == 1 && !a.cover && !a.nested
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
	if b.setText(b.part.Chapter.Kicker, display(b.onBand(style, a)), a.tag.Child(frame.RoleParagraph), a, costSplit) > 0 {
		b.column.hold(costSplit)
	}
}

// structureLevel counts a heading's level among those open, since PDF/UA lets none be skipped.
func (b *builder) structureLevel(level int) int {
	b.levels = openLevel(b.levels, level)
	return len(b.levels)
}

// openLevel adds a heading's level to those still open, once it has closed any that are as deep.
func openLevel(open []int, level int) []int {
	for len(open) > 0 && open[len(open)-1] >= level {
		open = open[:len(open)-1]
	}
	return append(open, level)
}

// fitted makes large type smaller, down to the body's size, until its longest word fits.
func (b *builder) fitted(text doc.Text, style theme.Style, a area) theme.Style {
	longest, _ := b.paragraph(text, style, nil).Widths()
	if longest <= a.width || style.Size <= b.theme.Styles.Body.Size {
		return style
	}
	return style.Resized(max(style.Size.Scale(0.99*a.width.In(longest)), b.theme.Styles.Body.Size))
}

func asHeading(block doc.Block) *doc.Heading {
	heading, _ := block.(*doc.Heading)
	return heading
}

// sectionHeading adds a heading, across the columns if it is a title.
func (b *builder) sectionHeading(heading *doc.Heading, a area) {
	first := len(b.column.slices)
	if heading.Level == 1 {
		b.spanning(a, func(wide area) { b.heading(heading, wide) })
	} else {
		b.heading(heading, a)
	}
	for i := first; i < len(b.column.slices) && !a.nested; i++ {
		if s := &b.column.slices[i]; s.kind == headingStart {
			if s.level = heading.Level; s.level == 1 {
				s.title = heading.Text
			}
			return
		}
	}
}
