package flow

import (
	"math"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
)

// leastReversed is the least size of light type on a dark ground that a press holds.
const leastReversed = 8 * geom.Pt

func isDark(ground frame.Color) bool { return ground.Lightness() < 0.45 }

// shows reports whether a colour can be read on a ground. On paper or a pale tint, the designer's choice stands.
func shows(color, ground frame.Color) bool {
	const pale, leastContrast = 0.75, 0.33
	if isDark(ground) {
		return color.Lightness() > 0.6
	}
	return ground.Lightness() > pale || math.Abs(color.Lightness()-ground.Lightness()) > leastContrast
}

// ink returns a colour that shows on the area's ground.
func (b *builder) ink(color frame.Color, a area) frame.Color {
	switch colors := &b.theme.Colors; {
	case shows(color, a.ground):
		return color
	case !isDark(a.ground):
		return colors.Text
	case color == colors.Text:
		return colors.Tint
	default:
		return colors.Highlight
	}
}

// textOn is the colour of text on a solid band or disc.
func (b *builder) textOn(fill frame.Color) frame.Color {
	if isDark(fill) {
		return b.theme.Colors.Paper
	}
	return b.theme.Colors.Text
}

// legible adapts a style to the area's ground.
func (b *builder) legible(style theme.Style, a area) theme.Style {
	style.Color = b.ink(style.Color, a)
	style.PlainSuits = style.PlainSuits || !isDark(a.ground) && !shows(b.theme.Colors.Red, a.ground)
	if isDark(a.ground) && style.Size < leastReversed {
		return style.Resized(leastReversed)
	}
	return style
}
