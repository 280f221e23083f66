package typeset

import (
	"strings"

	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/linebreak"
	"zinedeck/layout/theme"
)

const (
	// slantShear leans upright letters about 11°.
	slantShear = -0.2
	// loosestSpacing is the stretch ratio past which a justified line is left ragged instead.
	loosestSpacing = 8
)

// pen draws one line from left to right.
type pen struct {
	*Paragraph
	line Line
	x    geom.Length
	// ratio is the share of their stretch, or shrink, that the spaces take.
	ratio float64
	// blankScale is the length of the line's blanks, as a share of what was typed.
	blankScale float64
}

// draw sets one line in a measure that starts at left.
func (p *Paragraph) draw(span linebreak.Line, left, measure geom.Length) Line {
	end := &p.items[span.End]
	d := pen{Paragraph: p, x: left, line: Line{
		Width: span.Width, Height: p.style.Leading, Baseline: p.baseline,
		Cut: end.Cost == costCut, Hyphenated: end.Kind == linebreak.Penalty && end.Hyphen,
	}}
	span.Width += d.growBlanks(span, measure)
	d.line.Width = span.Width
	switch p.style.Align {
	case theme.Center:
		d.x += (measure - span.Width) / 2
	case theme.Right:
		d.x += measure - span.Width
	case theme.Justify:
		d.justify(span, measure)
	case theme.Left:
	}
	d.x -= p.items[span.Start].HangLeft
	var room [64]int
	shown := room[:0]
	for i := span.Start; i <= span.End; i++ {
		// The item at the break is drawn too: a hyphen, or a space that parts the words when they are extracted.
		if p.pieces[i].look != nil && (p.items[i].Kind != linebreak.Penalty || i == span.End) {
			shown = append(shown, i)
			d.measure(i)
		}
	}
	for len(shown) > 0 {
		first, n := p.pieces[shown[0]], 1
		for n < len(shown) && first.insert == nil && first.blank == nil && p.pieces[shown[n]].look == first.look && p.pieces[shown[n]].font == first.font {
			n++
		}
		d.run(shown[:n], span.End)
		shown = shown[n:]
	}
	return d.line
}

func (d *pen) justify(span linebreak.Line, measure geom.Length) {
	var stretch geom.Length
	for _, item := range d.items[span.Start:span.End] {
		stretch += item.Stretch
	}
	switch {
	case span.Ratio < 0:
		d.ratio = max(span.Ratio, -1)
	case span.Ratio > 0 && stretch > 0 && (measure-span.Width).In(stretch) < loosestSpacing && d.items[span.End].Kind != linebreak.Forced:
		d.ratio = (measure - span.Width).In(stretch)
	default:
		return
	}
	d.line.Width = measure
}

// measure counts an item toward the line's words, notes and height.
func (d *pen) measure(i int) {
	drawn, line := &d.pieces[i], &d.line
	if line.Source.File == "" {
		line.Source = drawn.look.source
	}
	if d.items[i].Kind != linebreak.Box {
		return
	}
	if i == 0 || d.items[i-1].Kind == linebreak.Glue || d.items[i-1].Kind == linebreak.Forced {
		line.Words++
	}
	if drawn.look.note != nil {
		line.Notes = append(line.Notes, drawn.look.note)
	}
	if grow := drawn.look.leading - line.Height; grow > 0 {
		// Larger type rises from the same baseline, so most of its room goes above.
		line.Height += grow
		line.Baseline += grow * 3 / 4
	}
	if drawn.insert != nil {
		if grow := drawn.insert.Size.H - line.Height; grow > 0 {
			line.Height += grow
			line.Baseline += grow / 2
		}
	}
}

// run draws items that share a look and a font.
func (d *pen) run(indices []int, end int) {
	first := d.pieces[indices[0]]
	l := first.look
	start := d.x
	if first.blank != nil {
		d.drawBlank(first)
		return
	}
	if first.insert != nil {
		size := first.insert.Size
		meta := frame.Meta{Source: l.source, From: l.from, Tag: &frame.Tag{Role: frame.RoleFigure, Parent: l.tag, Alt: first.insert.Alt}}
		d.line.Items = append(d.line.Items, first.insert.Place(geom.Rect{X: d.x, Y: (d.line.Height - size.H) / 2, W: size.W, H: size.H}, meta))
		d.x += size.W
		d.addLink(l, start)
		return
	}
	text := d.textOf(indices, end)
	d.x += text.Width()
	bar := func(rise, height geom.Length, color frame.Color) {
		path := frame.Rectangle(geom.Rect{X: start, Y: text.Origin.Y - rise, W: d.x - start, H: height}).Filled(color)
		path.Source = l.source
		d.line.Items = append(d.line.Items, path)
	}
	if l.highlight {
		bar(l.size*8/10, l.size*21/20, d.setter.Theme.Colors.Highlight)
	}
	if l.slant {
		lean := geom.Matrix{A: 1, C: slantShear, D: 1, X: text.Origin.Y.Scale(-slantShear)}
		d.line.Items = append(d.line.Items, &frame.Group{Transform: lean, Items: []frame.Item{text}})
	} else {
		d.line.Items = append(d.line.Items, text)
	}
	thickness := max(l.size/18, geom.Pt*4/10)
	if l.underline {
		bar(-l.size/8, thickness, l.color)
	}
	if l.strike {
		bar(l.size*3/10, thickness, l.color)
	}
	d.addLink(l, start)
}

func (d *pen) addLink(l *look, start geom.Length) {
	if l.link == nil || d.x == start {
		return
	}
	d.line.Items = append(d.line.Items, &frame.Link{
		Meta: frame.Meta{Source: l.source, Tag: l.tag},
		Rect: geom.Rect{X: start, W: d.x - start, H: d.line.Height},
		URL:  l.link.URL, Anchor: l.link.Anchor, Description: l.link.words,
	})
}

// textOf joins the glyphs of items, with their letter and word spacing.
func (d *pen) textOf(indices []int, end int) *frame.Text {
	first := d.pieces[indices[0]]
	l, tracking := first.look, d.tracking(first)
	var glyphCount, byteCount int
	for _, i := range indices {
		glyphCount += len(d.pieces[i].glyphs)
		byteCount += len(d.pieces[i].text)
	}
	var words strings.Builder
	words.Grow(byteCount)
	glyphs := make([]font.Glyph, 0, glyphCount)
	for _, i := range indices {
		words.WriteString(d.pieces[i].text)
		for _, glyph := range d.pieces[i].glyphs {
			if glyph.Advance != 0 {
				glyph.Advance += tracking
			}
			glyphs = append(glyphs, glyph)
		}
		if item := &d.items[i]; item.Kind == linebreak.Glue || item.Kind == linebreak.Forced {
			elasticity := item.Stretch
			if d.ratio < 0 {
				elasticity = item.Shrink
			}
			space := &glyphs[len(glyphs)-1]
			space.Advance += int32(elasticity.Scale(d.ratio) * geom.Length(first.font.UnitsPerEm) / l.size)
			if i == end {
				space.Advance = 0
			}
		}
	}
	return &frame.Text{
		Meta:   frame.Meta{Source: l.source, From: l.from, Tag: l.tag},
		Origin: geom.Point{X: d.x, Y: d.line.Baseline - l.rise},
		Font:   first.font, Size: l.size, Color: frame.ColorIn(first.font, l.color), Text: words.String(), Glyphs: glyphs, Index: l.index,
	}
}
