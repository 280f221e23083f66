package typeset

import (
	"slices"
	"strings"

	"zinedeck/layout/doc"
)

// StyleOf is the style that a paragraph of text is set in: the given one, changed by those of the designer's own that
// span all its words. Only those can align it, or close up its lines. Their colour is left for each piece to take.
func (s *Setter) StyleOf(text doc.Text, style Style) Style {
	color := style.Color
	for _, name := range commonClasses(text) {
		if own := s.Theme.OwnStyle(name); own != nil {
			style = own.Over(style)
		}
	}
	style.Color = color
	return style
}

// commonClasses are those that every piece starts with. A footnote's mark may stand outside them.
func commonClasses(text doc.Text) (common []string) {
	isFirst := true
	for _, piece := range text {
		if piece.Note != nil {
			continue
		}
		if piece.Classes == "" {
			return nil
		}
		classes := strings.Fields(piece.Classes)
		if isFirst {
			common = classes
			isFirst = false
		}
		n := 0
		for n < min(len(common), len(classes)) && common[n] == classes[n] {
			n++
		}
		common = common[:n]
	}
	return common
}

// classed returns the style of a piece, and whether one of its classes has given it a colour.
func (p *Paragraph) classed(piece *doc.Inline) (style Style, isColored bool) {
	if piece.Classes == "" {
		return p.style, false
	}
	// The paragraph's own style has its common classes in it already, so a piece starts from what it was before them.
	style = p.unclassed
	for name := range strings.FieldsSeq(piece.Classes) {
		if own := p.setter.Theme.OwnStyle(name); own != nil {
			// Its colour stays as the designer chose it, whatever the ground. Package contrast warns if it is faint.
			style = own.Over(style)
			isColored = isColored || own.HasColor()
		} else if color, isKnown := p.namedColor(name, piece); isKnown {
			style.Color = color
			isColored = true
		}
	}
	return style, isColored
}

// classNames lists the classes that a span can have, other than colours.
func (s *Setter) classNames() []string {
	return slices.Concat(s.Theme.OwnStyleNames(), []string{"smallcaps", "underline", "mark", "sup", "sub", "index"})
}
