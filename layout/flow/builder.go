package flow

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// builder turns one chapter's blocks into slices.
type builder struct {
	*zine
	part     *part
	setter   *typeset.Setter
	column   *column
	problems diag.List
	// cited records the page that each link was given, to tell whether the chapter must be set again.
	cited map[string]int
	// listed is the outline, if the chapter has contents. ownLength is what it has added to the zine's length.
	listed    []listedEntry
	ownLength geom.Length
	notes     map[*doc.Note]*note
	// levels are those of the headings still open, from which structure levels without gaps are counted.
	levels []int
	// inclusions counts the included notes around the block being set.
	inclusions int
	kicked     bool
	section    *frame.Tag
	tilts      int
}

// paragraph shapes text, with its links and footnotes numbered.
func (b *builder) paragraph(text doc.Text, style theme.Style, tag *frame.Tag) *typeset.Paragraph {
	paragraph, problems := b.setter.Paragraph(b.numbered(text), style, tag)
	b.problems.Add(problems...)
	return paragraph
}

// label sets text on one line.
func (b *builder) label(text doc.Text, style theme.Style, tag *frame.Tag) typeset.Line {
	line, problems := b.setter.Label(b.numbered(text), style, tag)
	b.problems.Add(problems...)
	return line
}

// setText adds text as lines, and returns how many. A break between two of them costs at least inside.
func (b *builder) setText(text doc.Text, style theme.Style, tag *frame.Tag, a area, inside float64) int {
	style = b.legible(style, a)
	lines, problems := b.setter.Lines(b.numbered(text), style, tag, a.width, b.indent(a, style.Leading))
	b.problems.Add(problems...)
	for i, line := range lines {
		s := lineSlice(line, a)
		switch {
		case i == 0:
		case i == 1 || i == len(lines)-1:
			s.cost = max(inside, costWidow)
		case lines[i-1].Hyphenated:
			s.cost = max(inside, costAfterIntro)
		default:
			s.cost = inside
		}
		if line.Width > a.width+geom.Pt {
			b.tooNarrow(line.Source)
		}
		b.column.add(s)
	}
	return len(lines)
}

func lineSlice(line typeset.Line, a area) slice {
	return slice{x: a.x, height: line.Height, items: line.Items, backdrop: a.backdrop, cites: line.Notes, source: line.Source, words: line.Words}
}

// markKind gives a kind to the first of the last n slices.
func (b *builder) markKind(n int, kind sliceKind) {
	if all := b.column.slices; n > 0 {
		all[len(all)-n].kind = kind
	}
}

// apart collects what build adds in a column of its own.
func (b *builder) apart(build func()) []slice {
	outer := b.column
	b.column = &column{}
	build()
	collected := b.column.finish()
	outer.anchors = append(outer.anchors, b.column.anchors...)
	b.column = outer
	return collected
}

// setOff leaves the space that parts a box, table or picture from the text around it.
func (b *builder) setOff(a area) {
	if a.nested {
		b.column.gap(a.half())
	} else {
		b.column.gap(a.half().Scale(2 * b.theme.BlockSpace))
	}
}

// room is the height of the tallest thing that can be added next without leaving a heading behind.
func (b *builder) room() geom.Length { return max(b.textBlock.H-b.column.held(), b.textBlock.H/2) }

func (b *builder) tooNarrow(at diag.Span) {
	b.problems.Add(diag.Errorf(codeNoRoom, at, "this text has too little width left to be set").
		Hintf("nest it less deeply, use fewer columns, or make the type smaller"))
}
