package card

import (
	"cmp"
	"maps"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
)

// The range of type sizes.
const (
	smallestType = 3 * geom.Pt
	largestType  = 500 * geom.Pt
)

// styleSpec is the settings for text, as they are written in [text], a [styles.NAME] or an element:
// those of a theme's styles, and how far the text may shrink.
type styleSpec struct {
	theme.StyleSettings
	MinSize  *theme.TypeSize `toml:"min-size"`
	MaxLines *int            `toml:"max-lines"`
}

// style is the settings for text that an element ends up with. Elements inherit it.
type style struct {
	font setting
	// minSize and maxLines are 0 where nothing sets them.
	size, minSize geom.Length
	maxLines      int
	weight        int
	italic        bool
	caps          theme.Caps
	// tracking and leading are multiples of the size.
	tracking, leading float64
	align             theme.Align
	// color is nil for the theme's text colour.
	color *phrase
}

func defaultStyle() style {
	return style{font: setting{value: "sans"}, size: 10 * geom.Pt, weight: 400, leading: 1.15, align: theme.Left}
}

// least is the smallest size that the text may shrink to.
func (s style) least() geom.Length {
	if s.minSize > 0 {
		return min(s.minSize, s.size)
	}
	return min(max(s.size*3/4, 6*geom.Pt), s.size)
}

// restyle returns s changed by the settings written at path.
func (p *parser) restyle(s style, spec styleSpec, path string) style {
	if spec.Font != nil {
		s.font = p.setting(*spec.Font, path+".font")
	}
	if spec.Size != nil {
		s.size = p.typeSize(spec.Size.Beside(p.em), path+".size")
	}
	if spec.MinSize != nil {
		s.minSize = p.typeSize(spec.MinSize.Beside(p.em), path+".min-size")
		if spec.Size != nil && s.minSize > s.size {
			p.refuse(path+".min-size", "min-size, %s, is more than size, %s", s.minSize, s.size)
		}
	}
	if spec.MaxLines != nil {
		s.maxLines = p.count(*spec.MaxLines, path+".max-lines", mostLines)
	}
	if spec.Tracking != nil {
		s.tracking = p.multiple(*spec.Tracking, path+".tracking", -0.1, 1)
	}
	if spec.Leading != nil {
		s.leading = p.multiple(*spec.Leading, path+".leading", 0.8, 4)
	}
	if spec.Color != nil {
		s.color = p.phrase(*spec.Color, path+".color")
	}
	s.weight = *cmp.Or((*int)(spec.WrittenWeight), &s.weight)
	s.italic, s.caps, s.align = *cmp.Or(spec.Italic, &s.italic), *cmp.Or(spec.Caps, &s.caps), *cmp.Or(spec.Align, &s.align)
	return s
}

// checkHeadingStyles warns of a style for a note's headings that is in the set's file, where only a part could call for it.
func (p *parser) checkHeadingStyles() {
	for _, name := range []string{headingStyle, subheadingStyle} {
		if _, isHere := p.styles[name]; isHere && !slices.Contains(p.calledStyles, name) {
			p.problems.Add(diag.Warningf(diag.BadSetting, p.keys.At("styles."+name), "the style %q has no effect in a card set's file", name).
				Hintf("move it to the game's settings; to recolour the headings of one card, give their part a color").NewIn(diag.Format3))
		}
	}
}

// named returns s changed by one of the file's [styles.NAME], or else by the theme's style of that name.
func (p *parser) named(s style, name, key string) style {
	if spec, found := p.styles[name]; found {
		p.calledStyles = append(p.calledStyles, name)
		return p.restyle(s, spec, "styles."+name)
	}
	known := slices.Sorted(maps.Keys(p.styles))
	if p.theme != nil {
		if from, found := p.theme.Style(name); found {
			return p.themed(s, from, p.keys.At(key))
		}
		known = append(known, p.theme.StyleNames()...)
	}
	p.problems.Add(diag.Errorf(diag.BadSetting, p.keys.At(key), "no style is called %q", name).
		Hintf("%s", diag.DidYouMean(name, known)).
		Hintf("a style is a section of this file headed [styles.%s], or one of the theme's, such as title", name))
	return s
}

// themed takes a theme's type, in proportion to the card's text as it is to the page's. Its alignment is the page's affair.
func (p *parser) themed(s style, from theme.Style, at diag.Span) style {
	s.font, s.weight, s.italic, s.caps, s.tracking = setting{from.Family, at}, from.Weight, from.Italic, from.Caps, from.Tracking
	s.size, s.leading = max(p.em.Scale(from.Size.In(p.theme.Styles.Body.Size)), smallestType), from.Leading.In(from.Size)
	if from.Color != p.theme.Colors.Text {
		s.color = &phrase{at: at, color: from.Color}
	}
	return s
}

func (p *parser) typeSize(size geom.Length, key string) geom.Length {
	if size < smallestType || size > largestType {
		p.refuse(key, "type cannot be %s: sizes run from %s to %s", size, smallestType, largestType)
	}
	return min(max(size, smallestType), largestType)
}

func (p *parser) multiple(value float64, key string, least, most float64) float64 {
	if !(value >= least && value <= most) {
		p.refuse(key, "%g is out of range: this is a multiple of the type size, from %g to %g", value, least, most)
		return least
	}
	return value
}
