package flow

import (
	"zinedeck/layout/contrast"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/typeset"
)

// coverTilt is the anticlockwise turn of a cover's title, in degrees.
const coverTilt = 6

// chequerBand draws two rows of squares along the foot of the trim, and carries them on into the bleed.
func (b *builder) chequerBand(bleed geom.Rect) []frame.Item {
	// An even number of columns lets the pattern run on around the spine.
	columns := (b.Trim.W/max(b.theme.Margins.Bottom*36/100, 6*geom.Pt) + 2) / 2 * 2
	side := b.Trim.W / columns
	band := bleed.Intersect(geom.Rect{X: bleed.X, Y: b.Trim.H - 2*side, W: bleed.W, H: bleed.H})
	squares := frame.Checker(geom.Rect{Y: band.Y, W: side * columns, H: 2 * side}, band, 2)
	return []frame.Item{frame.Rectangle(band).Filled(b.theme.Colors.Tint), squares.Filled(b.theme.Colors.Accent)}
}

// coverTitle adds a cover's title as large as the theme and the page allow.
func (b *builder) coverTitle(heading *doc.Heading, tag *frame.Tag, a area) {
	style := display(b.theme.Styles.CoverTitle)
	if !contrast.Suits(style.Color, a.ground) {
		style.Color = b.ink(b.theme.Colors.Text, a)
	}
	room := a.inset(a.width/30, a.width/30)
	style = b.fitted(heading.Text, style, room)
	lines := b.paragraph(heading.Text, style, tag).Lines(room.width)
	for geom.Length(len(lines))*style.Leading > b.textBlock.H*2/5 && style.Size > b.theme.Styles.Body.Size {
		style = style.Resized(style.Size * 9 / 10)
		lines = b.paragraph(heading.Text, style, tag).Lines(room.width)
	}
	items, height := typeset.Stack(lines, room.x, 0)
	title := slice{height: height, items: items, backdrop: a.backdrop, source: heading.Source}
	for _, line := range lines {
		title.words, title.cites = title.words+line.Words, append(title.cites, line.Notes...)
	}
	if b.theme.Decor.Tilt {
		// The ends of the first and last lines swing out by about a twentieth of the width.
		swing := a.width / 30
		turn := geom.Rotate(-coverTilt, geom.Point{X: a.x + a.width/2, Y: height / 2}).Then(geom.Translate(0, swing))
		title.items, title.height = []frame.Item{&frame.Group{Transform: turn, Items: items}}, height+2*swing
	}
	b.column.add(title)
	if !b.theme.Decor.Tilt {
		b.column.gap(2 * a.half())
	}
}

// centreCover sets a cover's content a little above the middle, unless the designer has placed it.
func (b *builder) centreCover(a area) {
	content := b.column.slices
	if _, greedy := stretchOf(content); greedy || len(content) == 0 || heightOf(content)+5*geom.Pt > b.textBlock.H {
		return
	}
	for i := range content {
		if breaksPage(content[i]) {
			return
		}
	}
	content[0].space = 0
	air := fill(a)
	b.column.slices = append(append([]slice{air, air}, content...), air, air, air)
}
