package house

import (
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/theme"
)

// Area is where blocks are being set, and how.
type Area struct {
	X, Width geom.Length
	Body     theme.Style
	Ground   frame.Color
	Tag      *frame.Tag
	Backdrop *strip.Backdrop
	// Lists counts the lists around the area, and CloseList says that the innermost has no blank lines.
	Lists     int
	CloseList bool
	// Nested is false only for the chapter's own column.
	Nested bool
	Cover  bool
	// Banded says that the ground is a heading's band.
	Banded bool
	// Stats is set within a stat block.
	Stats bool
}

// Inset returns a nested area with margins.
func (a Area) Inset(left, right geom.Length) Area {
	a.X += left
	a.Width -= left + right
	a.Nested = true
	return a
}

// IsNarrow reports whether the area is too narrow to give up more than a sliver to indentation.
func (a Area) IsNarrow() bool {
	const leastEms = 10
	return a.Width < leastEms*a.Body.Size
}

// RaggedUnder returns the area with its text ragged, if that is justified in fewer than so many ems, where it would be full of holes.
func (a Area) RaggedUnder(ems int) Area {
	if a.Body.Align == theme.Justify && a.Width < geom.Length(ems)*a.Body.Size {
		a.Body.Align = theme.Left
	}
	return a
}

// HalfLine is half a line of the area's text: the unit of vertical space.
func (a Area) HalfLine() geom.Length { return a.Body.Leading / 2 }

// Display makes a style one for headings and captions, which are set in lines of even length, and never hyphenated or justified.
func Display(style theme.Style) theme.Style {
	style.Balance = true
	style.Hyphenate = false
	if style.Align == theme.Justify {
		style.Align = theme.Left
	}
	return style
}
