package flow

import (
	"zinedeck/layout/contrast"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
)

// leastReversed is the least size of light type on a dark ground that a press holds.
const leastReversed = 8 * geom.Pt

// ink returns a colour, or the one of the theme's that stands in for it on the area's ground.
func (b *builder) ink(color frame.Color, a area) frame.Color {
	colors := &b.theme.Colors
	switch {
	case contrast.Suits(color, a.ground):
		return color
	case !contrast.IsDark(a.ground):
		return b.textOn(a.ground)
	case color == colors.Text:
		return contrast.FirstReadable(a.ground, colors.Tint, colors.Paper, colors.Text)
	default:
		return contrast.FirstReadable(a.ground, colors.Highlight, colors.Paper, colors.Text)
	}
}

// textOn is the colour of text on a solid band or disc.
func (b *builder) textOn(fill frame.Color) frame.Color {
	return contrast.Inks{Dark: b.theme.Colors.Text, Light: b.theme.Colors.Paper}.OnBand(fill)
}

// legible adapts a style to the area's ground.
func (b *builder) legible(style theme.Style, a area) theme.Style {
	style.Color = b.ink(style.Color, a)
	if contrast.IsDark(a.ground) {
		if style.Size < leastReversed {
			return style.Resized(leastReversed)
		}
	} else if !contrast.Suits(b.theme.Colors.Red, a.ground) {
		style.PlainSuits = true
	}
	return style
}
