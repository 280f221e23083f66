package collect

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"zinedeck/layout/contrast"
	"zinedeck/layout/doc"
	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// titleWithArt keeps a picture beside the title that follows it, if blocks start with the two. The title spans
// the columns, so the picture must too. One that is taller than the title hangs over the edge of its band.
func (c *collector) titleWithArt(blocks []doc.Block, a house.Area) bool {
	if len(blocks) < 2 || !c.Rules.ArtBesideTitles || a.Nested || a.Cover {
		return false
	}
	figure, title := artAndTitle(blocks[0], blocks[1])
	if figure == nil || title == nil || title.Level != 1 {
		return false
	}
	c.Spanning(a, func(wide house.Area) {
		c.Galley.Clear()
		overhang := 4 * a.HalfLine()
		c.Galley.Gap(overhang)
		c.figures.add(figure, wide)
		c.Galley.Anchor(blocks[1].Origin().Anchor)
		c.headings.add(title, wide)
		c.Galley.Gap(a.HalfLine())
	})
	return true
}

// artAndTitle finds a picture that stands beside a heading. One in a top corner does so even if it is written second.
func artAndTitle(first, second doc.Block) (*doc.Figure, *doc.Heading) {
	if figure, isFigure := first.(*doc.Figure); isFigure && (isBesideText(figure) || isInTopCorner(figure)) {
		return figure, asHeading(second)
	}
	if figure, isFigure := second.(*doc.Figure); isFigure && isInTopCorner(figure) && len(figure.Caption) == 0 {
		return figure, asHeading(first)
	}
	return nil, nil
}

// runIn sets a heading at the start of the paragraph after it, if blocks start
// with the two, the theme asks for that, and the first line has room for both.
func (c *collector) runIn(blocks []doc.Block, a house.Area) bool {
	heading := asHeading(blocks[0])
	if heading == nil || len(blocks) < 2 || heading.Level == 1 || a.Cover {
		return false
	}
	style, look := c.headings.look(heading.Level)
	paragraph, isProse := blocks[1].(*doc.Paragraph)
	if !look.RunIn || !isProse || !c.headings.hasKicker && len(c.chapter.Kicker) > 0 || a.Body.Align == theme.Center || a.Body.Align == theme.Right {
		return false
	}
	c.headings.leaveBeside(heading)
	if c.Galley.IsBeside() && (!c.Rules.RunInBesideArt || c.Galley.Beside.EndsPage) {
		return false
	}
	above, _ := headingSpace(look, a)
	c.Galley.Gap(above)
	room := c.BesidePicture(a)
	style = c.Legible(style, a)
	style.Leading = a.Body.Leading
	indent := c.Label(heading.Text, style, nil).Width + a.Body.Size/2
	const leastEms = 7
	if longest, _ := c.Paragraph(paragraph.Text, a.Body, nil).Widths(); room.Width-indent < max(longest, leastEms*a.Body.Size) || style.Size > a.Body.Leading {
		return false
	}
	c.Galley.Anchor(paragraph.Anchor)
	const onLine, lines = 1, 1
	head := hang(c.Pen, c.Label(heading.Text, style, c.headings.tag(heading.Level, a)), indent, onLine, lines, room)
	head.Landmark = strip.HeadingStart
	if !a.Nested {
		head.Level = heading.Level
		head.OpensWholeEntry = c.headings.whole[heading]
	}
	c.prose(paragraph, a)
	return true
}

// hang adds words for the next few lines of text to run beside, on the baseline of one of them, and returns their strip.
func hang(pen *house.Pen, words typeset.Line, indent geom.Length, onLine, lines int, a house.Area) *strip.Strip {
	baseline := pen.Label(nil, a.Body, nil).Baseline + a.Body.Leading*geom.Length(onLine-1)
	hung := house.LineStrip(words, a)
	hung.Items = []frame.Item{frame.Move(0, baseline-words.Baseline, words.Items...)}
	hung.Height = 0
	hung.Reach = a.Body.Leading * geom.Length(lines)
	pen.Galley.Add(hung)
	beside := &pen.Galley.Beside
	if pen.Galley.IsBeside() {
		beside.Below = max(beside.Below, hung.Reach)
		pen.Galley.Capital = strip.Capital{Width: indent, Lines: lines}
	} else {
		*beside = strip.Beside{Left: a.X + indent, Right: a.X + a.Width, Below: hung.Reach}
	}
	pen.Galley.RefusesSpace = true
	return &pen.Galley.Strips[len(pen.Galley.Strips)-1]
}

// dropCapital hangs the first letter of the text under a title beside its first lines, and
// returns the rest. A paragraph that is too short to wrap it, is set line by line, or opens with a sign is left whole.
func dropCapital(pen *house.Pen, text doc.Text, tag *frame.Tag, a house.Area) (rest doc.Text, dropped bool) {
	depth := pen.Theme.Decor.DropCapital
	if !pen.Galley.UnderTitle || depth < 2 || len(text) == 0 || a.Nested || a.Body.Align == theme.Center || a.Body.Align == theme.Right {
		return text, false
	}
	if pen.Galley.Beside.EndsPage || pen.Galley.IsBeside() && !pen.Rules.CapitalsBesideArt {
		return text, false
	}
	first := text[0]
	letter, size := utf8.DecodeRuneInString(first.Text)
	next, _ := utf8.DecodeRuneInString(first.Text[size:])
	if first.Kind != doc.Words || first.Link != nil || first.Classes != "" || hasBreak(text) || first.Style&^(doc.Bold|doc.Italic) != 0 || !unicode.IsUpper(letter) || unicode.IsMark(next) {
		return text, false
	}
	rest = slices.Clone(text)
	rest[0].Text = first.Text[size:]
	style := pen.Legible(pen.Theme.Styles.Title, a)
	// A title's colour may be meant for its band, which the letter is not on.
	if contrast.Ratio(style.Color, a.Ground) < contrast.LeastRatio {
		style.Color = contrast.FirstReadable(a.Ground, pen.Theme.Colors.Accent, a.Body.Color)
	}
	style.Caps = theme.AsWritten
	style.Tracking = 0
	// The letter reaches from the top of the first line's capitals to the last line's baseline.
	height := a.Body.Leading*geom.Length(depth-1) + a.Body.Size.Scale(capHeight(pen, a.Body))
	style = style.Resized(height.Scale(1 / capHeight(pen, style)))
	capital := pen.Label(doc.Text{{Text: first.Text[:size], Source: first.Source, From: first.From, Index: first.Index}}, style, tag)
	gap := a.Body.Size / 4
	indent := capital.Width + gap
	beside := depth
	if strings.ContainsRune("JQÇДЦЩ", letter) {
		beside++ // it has a tail
	}
	words := pen.Paragraph(rest, a.Body, nil)
	free := pen.BesidePicture(a)
	const leastEms = 8
	if longest, _ := words.Widths(); free.Width-indent < max(longest, leastEms*a.Body.Size) || words.Count(free.Width) < depth {
		return text, false
	}
	hang(pen, capital, indent, depth, beside, free)
	return rest, true
}

// capHeight is the height of a style's capitals, in ems.
func capHeight(pen *house.Pen, style theme.Style) float64 {
	face := pen.Setter.Fonts.Face(font.Style{Family: style.Family, Weight: style.Weight, Italic: style.Italic, Language: pen.Setter.Language()}).Primary()
	return max(float64(face.CapHeight)/float64(face.UnitsPerEm), 0.5)
}
