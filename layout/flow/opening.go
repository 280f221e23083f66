package flow

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"zinedeck/layout/doc"
	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// runIn sets a heading at the start of the paragraph after it, if blocks start
// with the two, the theme asks for that, and the first line has room for both.
func (b *builder) runIn(blocks []doc.Block, a area) bool {
	heading := asHeading(blocks[0])
	if heading == nil || len(blocks) < 2 || heading.Level == 1 || a.cover || b.column.beside.below > 0 {
		return false
	}
	style, look := b.headingLook(heading.Level)
	paragraph, isProse := blocks[1].(*doc.Paragraph)
	if !look.RunIn || !isProse || !b.kicked && len(b.part.Chapter.Kicker) > 0 || a.body.Align == theme.Center || a.body.Align == theme.Right {
		return false
	}
	style = b.legible(style, a)
	style.Leading = a.body.Leading
	indent := b.label(heading.Text, style, nil).Width + a.body.Size/2
	if longest, _ := b.paragraph(paragraph.Text, a.body, nil).Widths(); a.width-indent < max(longest, 7*a.body.Size) || style.Size > a.body.Leading {
		return false
	}
	above, _ := headingSpace(look, a)
	b.column.gap(above)
	b.anchor(paragraph.Anchor)
	head := b.hang(b.label(heading.Text, style, b.headingTag(heading.Level, a)), indent, 1, 1, a)
	if head.kind = headingStart; !a.nested {
		head.level = heading.Level
	}
	b.prose(paragraph, a)
	return true
}

// hang adds words for the next few lines of text to run beside, on the baseline of one of them, and returns their slice.
func (b *builder) hang(words typeset.Line, indent geom.Length, onLine, lines int, a area) *slice {
	baseline := b.label(nil, a.body, nil).Baseline + a.body.Leading*geom.Length(onLine-1)
	hung := lineSlice(words, a)
	hung.items = []frame.Item{frame.Move(0, baseline-words.Baseline, words.Items...)}
	hung.height, hung.reach = 0, a.body.Leading*geom.Length(lines)
	b.column.add(hung)
	b.column.beside, b.column.abuts = beside{left: a.x + indent, right: a.x + a.width, below: hung.reach}, true
	return &b.column.slices[len(b.column.slices)-1]
}

// dropCapital hangs the first letter of the text under a title beside its first lines, and
// returns the rest. A paragraph that is too short to wrap it, is set line by line, or opens with a sign is left whole.
func (b *builder) dropCapital(text doc.Text, tag *frame.Tag, a area) (rest doc.Text, dropped bool) {
	depth := b.theme.Decor.DropCapital
	if !b.column.underTitle || depth < 2 || len(text) == 0 || b.column.beside.below > 0 || a.nested || a.body.Align == theme.Center || a.body.Align == theme.Right {
		return text, false
	}
	first := text[0]
	letter, size := utf8.DecodeRuneInString(first.Text)
	next, _ := utf8.DecodeRuneInString(first.Text[size:])
	if first.Kind != doc.Words || first.Link != nil || hasBreak(text) || first.Style&^(doc.Bold|doc.Italic) != 0 || !unicode.IsUpper(letter) || unicode.IsMark(next) {
		return text, false
	}
	rest = slices.Clone(text)
	rest[0].Text = first.Text[size:]
	style := b.legible(b.theme.Styles.Title, a)
	style.Caps, style.Tracking = theme.AsWritten, 0
	// The letter reaches from the top of the first line's capitals to the last line's baseline.
	height := a.body.Leading*geom.Length(depth-1) + a.body.Size.Scale(b.capHeight(a.body))
	style = style.Resized(height.Scale(1 / b.capHeight(style)))
	capital := b.label(doc.Text{{Text: first.Text[:size], Source: first.Source, From: first.From}}, style, tag)
	indent, beside := capital.Width+a.body.Size/4, depth
	if strings.ContainsRune("JQÇДЦЩ", letter) {
		beside++ // it has a tail
	}
	words := b.paragraph(rest, a.body, nil)
	if longest, _ := words.Widths(); a.width-indent < max(longest, 8*a.body.Size) || words.Count(a.width) < depth {
		return text, false
	}
	// It is part of the first word, unless it is a word of its own.
	if !unicode.IsSpace(next) {
		capital.Words = 0
	}
	b.hang(capital, indent, depth, beside, a)
	return rest, true
}

// capHeight is the height of a style's capitals, in ems.
func (b *builder) capHeight(style theme.Style) float64 {
	face := b.setter.Fonts.Face(font.Style{Family: style.Family, Weight: style.Weight, Italic: style.Italic, Language: b.setter.Language()}).Primary()
	return max(float64(face.CapHeight)/float64(face.UnitsPerEm), 0.5)
}
