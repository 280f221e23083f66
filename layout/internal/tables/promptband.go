package tables

import (
	"slices"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/typeset"
)

// titleBand is the band that has a prompt table's title.
type titleBand struct {
	pen  *house.Pen
	view promptView
	tag  *frame.Tag
}

// draw sets the band. At its right stand a draft's tag, and
// the suits' meanings and the keys' heading. It reports whether the tag found room.
func (b titleBand) draw(a house.Area) (head strip.Strip, tagged bool) {
	view, tag := b.view, b.tag
	style := b.pen.Theme.Styles.TableHead
	color := colorOf(b.pen.Theme, view.cards)
	style.Color, style.Compact = color, true
	if b.pen.Theme.Decor.Bands {
		style = style.Resized(max(style.Size, house.LeastReversed))
		style.Color = b.pen.TextOn(color)
	}
	side := promptPad(b.pen.Theme) * 6 / 5
	pad := style.Size * 42 / 100
	gap := style.Size * 2 / 3
	width := a.Width - 2*side
	title := b.pen.Paragraph(view.title, style, tag)
	_, titleWidth := title.Widths()
	lines := title.Lines(width)

	var right []frame.Item
	free := width
	// placeAtRight adds a line beside the title if there is room, and reports whether there was.
	placeAtRight := func(line typeset.Line) bool {
		if titleWidth+gap+line.Width > free {
			return false
		}
		right = append(right, frame.Move(a.X+side+free-line.Width, pad+(style.Leading-line.Height)/2, line.Items...))
		free -= line.Width + gap
		return true
	}
	asideStyle := b.pen.Theme.Styles.Table
	asideStyle.Color = style.Color
	asideStyle.Size = style.Size
	asideStyle.Leading = style.Leading
	legend := b.legend()
	if legend != nil && !placeAtRight(b.pen.Label(legend, asideStyle, tag)) {
		lines = append(lines, b.pen.Paragraph(legend, asideStyle, tag).Lines(width)...)
	}
	// A heading that must print takes its room before the tag, so that locking the table moves nothing.
	keyHeading, needed := view.keyHeading(b.pen.Theme)
	keyHeading = asKey(keyHeading)
	if needed && !placeAtRight(b.pen.Label(keyHeading, asideStyle, tag)) {
		lines = append(lines, b.pen.Paragraph(keyHeading, asideStyle, tag).Lines(width)...)
	}
	tagged = view.Draft && placeAtRight(b.playtestTag())
	if !needed && legend == nil && view.cards == deck.All {
		placeAtRight(b.pen.Label(keyHeading, asideStyle, tag))
	}
	slices.Reverse(right)
	items, height := typeset.Stack(lines, a.X+side, pad)
	head = strip.Strip{Height: max(height, style.Leading) + 2*pad, Items: append(items, right...), Source: view.at}
	if b.pen.Theme.Decor.Bands {
		band := roundedAtOneEnd(geom.Rect{X: a.X, W: a.Width, H: head.Height}, b.pen.Theme.Decor.Corners, true)
		head.Items = slices.Insert(head.Items, 0, frame.Item(band.Filled(color)))
	}
	return head, tagged
}

// legend lists what each suit of the view means: the last column of the table that it names.
func (b titleBand) legend() (text doc.Text) {
	view := b.view
	if view.legend == nil {
		return nil
	}
	for _, row := range rowsOf(view.legend, view.cards) {
		symbol, _, _ := strings.Cut(row.Key, " ")
		symbol = row.Outcomes().Say(symbol, b.pen.Theme.Catalogue)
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
func (b titleBand) playtestTag() typeset.Line {
	style := b.pen.Theme.Styles.Label
	style.Size = house.LeastType
	style.Leading = 9 * geom.Pt
	style.Color = b.pen.Theme.Colors.Text
	if b.pen.Rules.LegibleKeys {
		style.Size = 7 * geom.Pt // the least that a risograph prints clearly
	}
	if b.pen.Theme.IsLarge() {
		style.Size = b.pen.Theme.Styles.Label.Size
		style.Leading = style.Size
		style.Tracking = 0
	}
	line := b.pen.Label(b.pen.ThemeLabel("playtest", b.pen.Theme.Labels.Playtest, b.view.Source), style, b.tag)
	line.Width += line.Height
	pill := frame.Rounded(geom.Rect{W: line.Width, H: line.Height}, line.Height).Filled(b.pen.Theme.Colors.Highlight)
	line.Items = []frame.Item{pill, frame.Move(line.Height/2, 0, line.Items...)}
	return line
}

// The pens of a prompt table's outline, and of the rules between its rows.
const outlinePen, rowPen = geom.Pt * 7 / 10, geom.Pt * 3 / 10

func (t *promptBox) outline(a house.Area) *strip.Backdrop {
	return &strip.Backdrop{Outer: a.Backdrop, Draw: func(top, bottom geom.Length) (under, over []frame.Item) {
		shape := frame.Rounded(geom.Rect{X: a.X, Y: top, W: a.Width, H: bottom - top}, t.pen.Theme.Decor.Corners)
		if a.Ground != t.pen.Theme.Colors.Paper {
			under = []frame.Item{shape.Filled(t.pen.Theme.Colors.Paper)}
		}
		return under, []frame.Item{shape.Stroked(colorOf(t.pen.Theme, t.view.cards), outlinePen)}
	}}
}

// stripe tints every other row, or in a theme without bands rules each one off.
func (t *promptBox) stripe(row []strip.Strip, tinted, last bool, a house.Area) {
	for i := range row {
		box := geom.Rect{X: a.X, W: a.Width, H: row[i].Height}
		var under frame.Item
		switch {
		case !t.pen.Theme.Decor.Bands && i == 0:
			under = frame.Line(box.X, 0, box.Right(), 0).Stroked(t.pen.Theme.Colors.Secondary, rowPen)
		case !t.pen.Theme.Decor.Bands || !tinted:
			continue
		case last && i == len(row)-1:
			under = roundedAtOneEnd(box, t.pen.Theme.Decor.Corners, false).Filled(t.pen.Theme.Colors.Tint)
		default:
			under = frame.Rectangle(box).Filled(t.pen.Theme.Colors.Tint)
		}
		row[i].Items = slices.Insert(row[i].Items, 0, under)
	}
}

// roundedAtOneEnd outlines a box whose top corners, or else whose bottom ones, are round.
func roundedAtOneEnd(box geom.Rect, radius geom.Length, top bool) frame.Shape {
	radius = min(radius, box.H/2, box.W/2)
	at := func(x, y geom.Length) geom.Point { return geom.Point{X: x, Y: y} }
	// A curve is close to a quarter circle if its control points are 9/20 of the radius from the corner.
	square := box.Y
	round := box.Bottom()
	inward := -radius
	if top {
		square, round, inward = round, square, radius
	}
	// A quarter circle's control points are this far from the corner that it rounds.
	handleX, handleY := radius*9/20, inward*9/20
	var shape frame.Shape
	shape.Move(box.X, square)
	shape.Line(box.X, round+inward)
	shape.Curve(at(box.X, round+handleY), at(box.X+handleX, round), at(box.X+radius, round))
	shape.Line(box.Right()-radius, round)
	shape.Curve(at(box.Right()-handleX, round), at(box.Right(), round+handleY), at(box.Right(), round+inward))
	shape.Line(box.Right(), square)
	shape.Close()
	return shape
}
