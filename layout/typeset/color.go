package typeset

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
)

// codeUnknownStyle is "[words]{.name}" with a name that is neither a style nor a colour.
const codeUnknownStyle diag.Code = "unknown-style"

// wordColor is the colour that a piece asks for: the theme's of that name, or else the web's.
// On a dark ground a dark colour is made lighter until it shows.
func (p *Paragraph) wordColor(piece *doc.Inline, plain frame.Color) frame.Color {
	const leastLightness = 0.55
	color, err := p.setter.Theme.Color(piece.Color)
	switch {
	case err != nil:
		p.problems.Add(diag.Warningf(codeUnknownStyle, piece.Source, "%q is not a style or a colour, so these words are set plain", piece.Color).
			Hintf("%v", err))
		return plain
	case p.reversed() && color.Lightness() < leastLightness:
		white := (leastLightness - color.Lightness()) / (1 - color.Lightness())
		lighter := func(level uint8) uint8 { return level + uint8(white*float64(255-level)) }
		return frame.RGB(lighter(color.R), lighter(color.G), lighter(color.B))
	}
	return color
}
