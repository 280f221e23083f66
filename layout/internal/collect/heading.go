package collect

import (
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/theme"
)

// deepestHeading is the level of "######".
const deepestHeading = 6

// headings sets a chapter's headings, and its kicker above the first.
type headings struct {
	*house.Pen
	chapter *doc.Chapter
	outline
	// whole has the headings of the entries that are to stay in one piece.
	whole map[*doc.Heading]bool
}

// outline is how far a chapter's headings have come.
type outline struct {
	// levels are those of the headings still open, from which structure levels without gaps are counted.
	levels    []int
	hasKicker bool
	// count is how many have been set.
	count int
}

// look gives the type of a level of heading, and how it stands among the text.
func (h *headings) look(level int) (theme.Style, theme.Heading) {
	styles, i := &h.Theme.Styles, min(level, len(h.Theme.Headings))-1
	style, look := [...]theme.Style{styles.Title, styles.Heading, styles.Subheading, styles.Minor}[i], h.Theme.Headings[i]
	if !h.Rules.LesserHeadings || level <= len(h.Theme.Headings) {
		return style, look
	}
	// A theme has four levels. The fifth is the fourth, smaller, closer and in a quieter colour.
	const shareOfSpace, percentOfSize = 0.7, 92
	look.Above *= shareOfSpace
	style.Size = style.Size * percentOfSize / 100
	if colors := &h.Theme.Colors; style.Color == colors.Text {
		style.Color = colors.Secondary
	} else {
		style.Color = colors.Text
	}
	// The sixth is the fifth in regular weight. If the fifth is regular already, the sixth changes its slant instead.
	if level == deepestHeading {
		style.Italic = style.Italic != (style.Weight <= house.Regular)
		style.Weight = house.Regular
	}
	return style, look
}

// headingSpace is the space above and below a heading.
func headingSpace(look theme.Heading, a house.Area) (above, below geom.Length) {
	switch {
	case a.Cover:
		return a.HalfLine() / 2, a.HalfLine() / 2
	case a.Nested:
		// In the chapter's own column, the return to the grid leaves about as much below.
		return a.HalfLine(), a.HalfLine() / 2
	}
	return a.HalfLine().Scale(2 * look.Above), a.HalfLine().Scale(2 * look.Below)
}

func (h *headings) tag(level int, a house.Area) *frame.Tag {
	return a.Tag.Child(frame.RoleHeading1 + frame.Role(h.open(level)-1))
}

// addIn adds a heading in just the area that it is given.
func (h *headings) addIn(heading *doc.Heading, a house.Area) {
	style, look := h.look(heading.Level)
	above, below := headingSpace(look, a)
	h.Galley.Gap(above)
	const linesOfAHeading = 2
	h.NearCorner(linesOfAHeading, a)
	first := len(h.Galley.Strips)
	if a.Cover {
		h.kicker(a)
		tag := h.tag(heading.Level, a)
		if heading.Level == 1 {
			h.coverTitle(heading, tag, a)
		} else {
			h.SetText(heading.Text, house.Display(h.Theme.Styles.CoverLine), tag, a, strip.Inseparable)
		}
	} else {
		h.banded(h.chapterBand(look, heading.Level), heading.Level, a, func(on house.Area) {
			h.kicker(on)
			style = h.fitted(heading.Text, house.Display(h.onBand(style, on)), h.BesidePicture(on))
			h.ruledHeading(heading.Text, style, look, h.tag(heading.Level, a), on)
		})
	}
	h.MarkLandmark(len(h.Galley.Strips)-first, strip.HeadingStart)
	h.Galley.Gap(below)
	h.Galley.TieNext(strip.UnderHeading)
	h.Galley.RefusesSpace = heading.Level > 1 || a.Cover
	h.Galley.UnderTitle = heading.Level == 1 && !a.Cover && !a.Nested
}

// kicker adds the chapter's kicker, the first time that it is called.
func (h *headings) kicker(a house.Area) {
	if h.hasKicker {
		return
	}
	h.hasKicker = true
	style := h.Theme.Styles.Kicker
	if a.Cover {
		style = h.Theme.Styles.CoverLine
	}
	if h.SetText(h.chapter.Kicker, house.Display(h.onBand(style, a)), a.Tag.Child(frame.RoleParagraph), a, strip.Inseparable) > 0 {
		h.Galley.TieNext(strip.Inseparable)
	}
}

// open counts a heading, and returns its depth among those still open, since PDF/UA lets no level be skipped.
func (h *headings) open(level int) (depth int) {
	h.count++
	h.levels = NestLevel(h.levels, level)
	return len(h.levels)
}

// fitted makes large type smaller, down to the body's size, until its longest word fits.
func (h *headings) fitted(text doc.Text, style theme.Style, a house.Area) theme.Style {
	longest, _ := h.Paragraph(text, style, nil).Widths()
	if longest <= a.Width || style.Size <= h.Theme.Styles.Body.Size {
		return style
	}
	return style.Resized(max(style.Size.Scale(house.ShrinkMargin*a.Width.In(longest)), h.Theme.Styles.Body.Size))
}

func asHeading(block doc.Block) *doc.Heading {
	heading, _ := block.(*doc.Heading)
	return heading
}

// add adds a heading, across the columns if it is a title.
func (h *headings) add(heading *doc.Heading, a house.Area) {
	h.leaveBeside(heading)
	first := len(h.Galley.Strips)
	if heading.Level == 1 {
		h.Spanning(a, func(wide house.Area) { h.addIn(heading, wide) })
	} else {
		h.addIn(heading, a)
	}
	for i := first; i < len(h.Galley.Strips) && !a.Nested; i++ {
		if s := &h.Galley.Strips[i]; s.Landmark == strip.HeadingStart {
			s.Level = heading.Level
			s.OpensWholeEntry = h.whole[heading]
			if s.Level == 1 {
				s.Title = heading.Text
			}
			return
		}
	}
}

// leaveBeside goes below a picture or box whose section a heading ends.
func (h *headings) leaveBeside(heading *doc.Heading) {
	switch beside := &h.Galley.Beside; {
	case beside.Level == 0:
	case beside.Next == len(h.Galley.Strips): // What stands just above a heading belongs to its section.
		beside.Level = heading.Level
	case heading.Level <= beside.Level:
		h.Galley.Clear()
	}
}

// claimBeside makes the picture or box that has just been put at a side, if one has, a part of the section in hand.
func (h *headings) claimBeside() {
	if h.Rules.HeadingsClearArt && h.Galley.IsBeside() {
		level, _ := h.after(nil)
		h.Galley.Beside.Level = max(level, 1)
		h.Galley.Beside.Next = len(h.Galley.Strips)
	}
}

// after tells the level of the last heading, and how many there will have been, once some more blocks are set.
func (h *headings) after(blocks []doc.Block) (level, count int) {
	count = h.count
	if len(h.levels) > 0 {
		level = h.levels[len(h.levels)-1]
	}
	for _, block := range blocks {
		if heading := asHeading(block); heading != nil {
			level = heading.Level
			count++
		}
	}
	return level, count
}

// NestLevel adds a heading's level to those still open, once it has closed any that are as deep.
func NestLevel(open []int, level int) []int {
	for len(open) > 0 && open[len(open)-1] >= level {
		open = open[:len(open)-1]
	}
	return append(open, level)
}
