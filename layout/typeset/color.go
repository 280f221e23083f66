package typeset

import (
	"cmp"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
)

// codeUnknownStyle is "[words]{.name}" with a name that is neither a style nor a colour.
const codeUnknownStyle diag.Code = "unknown-style"

// namedColor is the colour that a piece asks for: the theme's of that name, or else the web's.
func (p *Paragraph) namedColor(name string, piece *doc.Inline) (color frame.Color, isKnown bool) {
	color, err := p.setter.Theme.Color(name)
	if err == nil {
		return p.lightened(color), true
	}
	problem := diag.Warningf(codeUnknownStyle, piece.Source, "%q is not a style or a colour, so these words are set plain", name)
	switch {
	case p.setter.Theme.OwnStyle(name) != nil:
		problem = problem.Hintf("to call for [styles.%s] in a chapter, write [words]{.%s}, with format = 3 in zine.toml", name, name)
	case name == piece.Color:
		problem = problem.Hintf("%v", err)
	case name == "index":
		problem = problem.Hintf("only the words of a chapter or a note can be put in the index")
	default:
		advice := cmp.Or(diag.DidYouMean(name, p.setter.classNames()), err.Error())
		problem = problem.Hintf("%s", advice).
			Hintf("to make it a style, %s, with a name that the theme does not use", diag.Advice("add [styles.NAME] to zine.toml", "add it in Settings", diag.OpenSettings).About("add-style"))
	}
	p.problems.Add(problem)
	return color, false
}

// lightened makes a dark colour lighter until it shows, if the paragraph is on a dark ground.
func (p *Paragraph) lightened(color frame.Color) frame.Color {
	const leastLightness = 0.55
	if !p.reversed() || color.Lightness() >= leastLightness {
		return color
	}
	white := (leastLightness - color.Lightness()) / (1 - color.Lightness())
	lighter := func(level uint8) uint8 { return level + uint8(white*float64(255-level)) }
	return frame.RGB(lighter(color.R), lighter(color.G), lighter(color.B))
}
