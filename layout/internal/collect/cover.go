package collect

import (
	"slices"

	"zinedeck/layout/contrast"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// coverTilt is the anticlockwise turn of a cover's title, in degrees.
const coverTilt = 6

// coverTitle adds a cover's title as large as the theme and the page allow.
func (h *headings) coverTitle(heading *doc.Heading, tag *frame.Tag, a house.Area) {
	style := house.Display(h.Theme.Styles.CoverTitle)
	isChosen := h.Rules.ChosenCoverTitle && h.Keys.Has("styles.cover-title.color") && contrast.Ratio(style.Color, a.Ground) >= contrast.LeastRatio
	if h.IsChosen(style.Color) {
		style.Color = h.Ink(style.Color, a)
	} else if !isChosen && !contrast.Suits(style.Color, a.Ground) {
		style.Color = h.Ink(h.Theme.Colors.Text, a)
	}
	// The ends of a tilted title's first and last lines swing out by this much.
	swing := a.Width / 30
	room := a.Inset(swing, swing)
	if h.Rules.FlushCoverTitle && style.Align != theme.Center && !h.Theme.Decor.Tilt {
		room = a
	}
	style = h.fitted(heading.Text, style, room)
	lines := h.Paragraph(heading.Text, style, tag).Lines(room.Width)
	tallest := h.TextBlock.H * 2 / 5
	for geom.Length(len(lines))*style.Leading > tallest && style.Size > h.Theme.Styles.Body.Size {
		oneStepSmaller := style.Size * 9 / 10
		style = style.Resized(oneStepSmaller)
		lines = h.Paragraph(heading.Text, style, tag).Lines(room.Width)
	}
	items, height := typeset.Stack(lines, room.X, 0)
	title := strip.Strip{Height: height, Items: items, Backdrop: a.Backdrop, Source: heading.Source}
	title.Cites = house.NotesOf(lines)
	if h.Theme.Decor.Tilt {
		turn := geom.Rotate(-coverTilt, geom.Point{X: a.X + a.Width/2, Y: height / 2}).Then(geom.Translate(0, swing))
		title.Items = []frame.Item{&frame.Group{Transform: turn, Items: items}}
		title.Height = height + 2*swing
	}
	h.Galley.Add(title)
	if !h.Theme.Decor.Tilt {
		h.Galley.Gap(2 * a.HalfLine())
	}
}

// centreCover sets a cover's content a little above the middle, unless the designer has placed it.
func centreCover(pen *house.Pen, a house.Area) {
	// Two fills go above and three below, and each is at least a point tall.
	const fills = 5
	content := pen.Galley.Strips
	if _, greedy := strip.Stretch(content); greedy || len(content) == 0 || strip.Height(content)+fills*geom.Pt > pen.TextBlock.H {
		return
	}
	if slices.ContainsFunc(content, strip.BreaksPage) {
		return
	}
	content[0].Space = 0
	air := fill(a)
	pen.Galley.Strips = append(append([]strip.Strip{air, air}, content...), air, air, air)
}
