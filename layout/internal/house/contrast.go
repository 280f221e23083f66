package house

import (
	"zinedeck/layout/contrast"
	"zinedeck/layout/frame"
	"zinedeck/layout/theme"
)

// Ink returns a colour, or the one of the theme's that stands in for it on the area's ground.
func (s *Style) Ink(color frame.Color, a Area) frame.Color {
	colors := &s.Theme.Colors
	switch {
	case s.IsChosen(color) && contrast.Ratio(color, a.Ground) < contrast.LeastRatio:
		return s.TextOn(a.Ground)
	case s.IsChosen(color), contrast.Suits(color, a.Ground):
		return color
	case !contrast.IsDark(a.Ground):
		return s.TextOn(a.Ground)
	case color == colors.Text:
		return contrast.FirstReadable(a.Ground, colors.Tint, colors.Paper, colors.Text)
	default:
		return contrast.FirstReadable(a.Ground, colors.Highlight, colors.Paper, colors.Text)
	}
}

// IsChosen reports whether a colour is the one that the chapter has asked for. It then stays wherever it can be read.
func (s *Style) IsChosen(color frame.Color) bool {
	return color == s.ChosenText && color != frame.Color{}
}

// TextOn is the colour of text on a solid band or disc.
func (s *Style) TextOn(fill frame.Color) frame.Color {
	return contrast.Inks{Dark: s.Theme.Colors.Text, Light: s.Theme.Colors.Paper}.OnBand(fill)
}

// Legible adapts a style to the area's ground.
func (s *Style) Legible(style theme.Style, a Area) theme.Style {
	style.Color = s.Ink(style.Color, a)
	if contrast.IsDark(a.Ground) {
		if style.Size < LeastReversed {
			return style.Resized(LeastReversed)
		}
	} else if !contrast.Suits(s.Theme.Colors.Red, a.Ground) {
		style.PlainSuits = true
	}
	return style
}
