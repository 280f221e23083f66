package flow

import (
	"cmp"
	"slices"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/typeset"
)

// promptHead draws the band with the table's title. At its right stand a draft's tag, and
// the suits' meanings and the keys' heading. It reports whether the tag found room.
func (b *builder) promptHead(view promptView, tag *frame.Tag, a area) (head slice, tagged bool) {
	style, color := b.theme.Styles.TableHead, b.colorOf(view.cards)
	style.Color, style.Compact = color, true
	if b.theme.Decor.Bands {
		style = style.Resized(max(style.Size, leastReversed))
		style.Color = b.textOn(color)
	}
	side, pad, gap := b.promptPad()*6/5, style.Size*42/100, style.Size*2/3
	width := a.width - 2*side
	title := b.paragraph(b.titleOf(view), style, tag)
	_, titleWidth := title.Widths()
	lines := title.Lines(width)

	var right []frame.Item
	free := width
	fits := func(line typeset.Line) bool {
		if titleWidth+gap+line.Width > free {
			return false
		}
		right = append(right, frame.Move(a.x+side+free-line.Width, pad+(style.Leading-line.Height)/2, line.Items...))
		free -= line.Width + gap
		return true
	}
	asideStyle := b.theme.Styles.Table
	asideStyle.Color, asideStyle.Size, asideStyle.Leading = style.Color, style.Size, style.Leading
	legend := b.legend(view)
	if legend != nil && !fits(b.label(legend, asideStyle, tag)) {
		lines = append(lines, b.paragraph(legend, asideStyle, tag).Lines(width)...)
	}
	// A heading that must print takes its room before the tag, so that locking the table moves nothing.
	keyHeading, needed := b.keyHeading(view)
	keyHeading = asKey(keyHeading)
	if needed && !fits(b.label(keyHeading, asideStyle, tag)) {
		lines = append(lines, b.paragraph(keyHeading, asideStyle, tag).Lines(width)...)
	}
	tagged = view.Draft && fits(b.playtestTag(view, tag))
	if !needed && legend == nil && view.cards == deck.All {
		fits(b.label(keyHeading, asideStyle, tag))
	}
	slices.Reverse(right)
	items, height := typeset.Stack(lines, a.x+side, pad)
	head = slice{height: max(height, style.Leading) + 2*pad, items: append(items, right...), source: view.at}
	if b.theme.Decor.Bands {
		band := roundedAtOneEnd(geom.Rect{X: a.x, W: a.width, H: head.height}, b.theme.Decor.Corners, true)
		head.items = slices.Insert(head.items, 0, frame.Item(band.Filled(color)))
	}
	return head, tagged
}

func (b *builder) titleOf(view promptView) doc.Text {
	half := func(name string, nameAt diag.Span, color string) doc.Text {
		if name != "" {
			return doc.Plain(name, cmp.Or(nameAt, view.TitleAt, view.Source))
		}
		made := doc.Plain(view.Title+": "+color, cmp.Or(view.TitleAt, view.Source))
		made[0].From = &diag.Origin{Home: view.TitleAt, Made: diag.HalfTitle}
		return made
	}
	switch view.cards {
	case deck.Red:
		return half(view.Red, view.RedAt, b.theme.Labels.Red)
	case deck.Black:
		return half(view.Black, view.BlackAt, b.theme.Labels.Black)
	default:
		return view.TitleText(cmp.Or(view.TitleAt, view.Source))
	}
}

// legend lists what each suit of the view means: the last column of the table that it names.
func (b *builder) legend(view promptView) (text doc.Text) {
	if view.legend == nil {
		return nil
	}
	for _, row := range rowsOf(view.legend, view.cards) {
		symbol, _, _ := strings.Cut(row.Key, " ")
		if text != nil {
			symbol = "\u00a0\u00a0 " + symbol
		}
		text = append(text, keyText(symbol+"\u00a0", row.Source)...)
		if len(row.Cells) > 0 {
			text = append(text, row.Cells[len(row.Cells)-1]...)
		}
	}
	return text
}

// playtestTag marks a draft. It goes only where there is room to spare, so that locking the table moves nothing.
func (b *builder) playtestTag(view promptView, tag *frame.Tag) typeset.Line {
	style := b.theme.Styles.Label
	style.Size, style.Leading, style.Color = leastTableSize, 9*geom.Pt, b.theme.Colors.Text
	if b.Composition.Tight {
		style.Size = 7 * geom.Pt // the least that a risograph prints clearly
	}
	line := b.label(b.themeLabel("playtest", b.theme.Labels.Playtest, view.Source), style, tag)
	line.Width += line.Height
	pill := frame.Rounded(geom.Rect{W: line.Width, H: line.Height}, line.Height).Filled(b.theme.Colors.Highlight)
	line.Items = []frame.Item{pill, frame.Move(line.Height/2, 0, line.Items...)}
	return line
}

func (b *builder) promptOutline(view promptView, a area) *backdrop {
	return &backdrop{outer: a.backdrop, draw: func(top, bottom geom.Length) (under, over []frame.Item) {
		shape := frame.Rounded(geom.Rect{X: a.x, Y: top, W: a.width, H: bottom - top}, b.theme.Decor.Corners)
		if a.ground != b.theme.Colors.Paper {
			under = []frame.Item{shape.Filled(b.theme.Colors.Paper)}
		}
		return under, []frame.Item{shape.Stroked(b.colorOf(view.cards), geom.Pt*7/10)}
	}}
}

// stripe tints every other row, or in a theme without bands rules each one off.
func (b *builder) stripe(row []slice, tinted, last bool, a area) {
	for i := range row {
		box := geom.Rect{X: a.x, W: a.width, H: row[i].height}
		var under frame.Item
		switch {
		case !b.theme.Decor.Bands && i == 0:
			under = frame.Line(box.X, 0, box.Right(), 0).Stroked(b.theme.Colors.Secondary, geom.Pt*3/10)
		case !b.theme.Decor.Bands || !tinted:
			continue
		case last && i == len(row)-1:
			under = roundedAtOneEnd(box, b.theme.Decor.Corners, false).Filled(b.theme.Colors.Tint)
		default:
			under = frame.Rectangle(box).Filled(b.theme.Colors.Tint)
		}
		row[i].items = slices.Insert(row[i].items, 0, under)
	}
}

// roundedAtOneEnd outlines a box whose top corners, or else whose bottom ones, are round.
func roundedAtOneEnd(box geom.Rect, radius geom.Length, top bool) frame.Shape {
	radius = min(radius, box.H/2, box.W/2)
	at := func(x, y geom.Length) geom.Point { return geom.Point{X: x, Y: y} }
	square, round, inward := box.Y, box.Bottom(), -radius
	if top {
		square, round, inward = round, square, radius
	}
	var shape frame.Shape
	shape.Move(box.X, square)
	shape.Line(box.X, round+inward)
	shape.Curve(at(box.X, round+inward*9/20), at(box.X+radius*9/20, round), at(box.X+radius, round))
	shape.Line(box.Right()-radius, round)
	shape.Curve(at(box.Right()-radius*9/20, round), at(box.Right(), round+inward*9/20), at(box.Right(), round+inward))
	shape.Line(box.Right(), square)
	shape.Close()
	return shape
}
