// Package house is the house style, and the tools that set text in it. Every phase of page layout that
// makes something to print works through these.
package house

import (
	"zinedeck/layout/binding"
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/region"
	"zinedeck/layout/theme"
)

// CodeNoRoom is something that cannot be made to fit the page.
const CodeNoRoom diag.Code = "no-room"

// The least sizes of type.
const (
	// LeastType is the smallest size to which anything is shrunk.
	LeastType = geom.Pt * 13 / 2
	// LeastComfortable is the smallest that is read with ease.
	LeastComfortable = 8 * geom.Pt
	// LeastReversed is the smallest light type on a dark ground that a press holds.
	LeastReversed = 8 * geom.Pt
	// LeastInColor is the smallest that a press holds sharp in several inks.
	LeastInColor = 8 * geom.Pt
)

// The weights of type that layout asks for itself.
const (
	Regular  = 400
	Semibold = 600
	Bold     = 700
)

// ShrinkMargin scales type that is shrunk to fit a width, so that rounding cannot leave it too wide.
const ShrinkMargin = 0.99

// Style is what every page of a zine has in common. It never changes.
type Style struct {
	Theme   *theme.Theme
	Rules   Rules
	Binding binding.Style
	Trim    geom.Size
	// Bleed is how far grounds and full-page pictures run past the trim.
	Bleed geom.Length
	// TextBlock is the room inside the margins of a right-hand page.
	TextBlock geom.Rect
	// ChosenText is the colour that a chapter has asked for its words, or is zero.
	ChosenText frame.Color
	Imprint
}

// TextBlockOf is the room inside a theme's margins, on a right-hand page of a size.
func TextBlockOf(look *theme.Theme, trim geom.Size) geom.Rect {
	m := look.Margins
	return geom.Rect{X: m.Inner, Y: m.Top, W: trim.W - m.Inner - m.Outer, H: trim.H - m.Top - m.Bottom}
}

// BlockOn is the room inside the margins of the page with an index.
func (s *Style) BlockOn(page int) geom.Rect {
	block := s.TextBlock
	if region.IsLeft(page) {
		block.X = s.Theme.Margins.Outer
	}
	return block
}

// CentredBlock is the text block in the middle of its page's width, for a page that is the same on either side.
func (s *Style) CentredBlock() geom.Rect {
	block := s.TextBlock
	block.X = (s.Trim.W - block.W) / 2
	return block
}

// BleedBox is a page with its bleed.
func (s *Style) BleedBox() geom.Rect { return s.Trim.Rect().Inset(-s.Bleed) }

// Leading is the height of a line of the text.
func (s *Style) Leading() geom.Length { return s.Theme.Styles.Body.Leading }

// NoteGap is the space between a page's text and its footnotes, which holds a short rule.
func (s *Style) NoteGap() geom.Length { return s.Leading() }

// Gutter is the space between things side by side.
func (s *Style) Gutter(a Area) geom.Length {
	usual, inANarrowArea := s.Theme.Styles.Body.Size*6/5, a.Width/20
	return min(usual, inANarrowArea)
}

// MayFold reports whether narrow things may be set side by side unasked.
func (s *Style) MayFold() bool { return s.Rules.Fold && s.Theme.Fold }
