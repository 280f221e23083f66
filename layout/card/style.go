package card

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
)

// The range of type sizes.
const (
	smallestType = 3 * geom.Pt
	largestType  = 500 * geom.Pt
)

// styleSpec is the settings for text, as they are written in [text], a [styles.NAME] or an element.
type styleSpec struct {
	Font     string      `toml:"font"`
	Size     geom.Length `toml:"size"`
	MinSize  geom.Length `toml:"min-size"`
	MaxLines int         `toml:"max-lines"`
	Weight   weight      `toml:"weight"`
	Italic   bool        `toml:"italic"`
	Caps     theme.Caps  `toml:"caps"`
	Tracking float64     `toml:"tracking"`
	Leading  float64     `toml:"leading"`
	Align    theme.Align `toml:"align"`
	Color    string      `toml:"color"`
}

// weight is the thickness of type, from 100 to 900.
type weight int

// UnmarshalText reads a weight by its name or its number.
func (w *weight) UnmarshalText(text []byte) error {
	number, _ := strconv.Atoi(string(text))
	if i := slices.Index([]string{"regular", "medium", "semibold", "bold"}, strings.ToLower(string(text))); i >= 0 {
		number = 400 + 100*i
	}
	if number < 100 || number > 900 {
		return fmt.Errorf("%q is not a weight: use regular, medium, semibold, bold, or a number from 100 to 900", text)
	}
	*w = weight(number)
	return nil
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
	given := func(key string) bool { return p.keys.Has(path + "." + key) }
	if given("font") {
		s.font = p.setting(spec.Font, path+".font")
	}
	if given("size") {
		s.size = p.typeSize(spec.Size, path+".size")
	}
	if given("min-size") {
		s.minSize = p.typeSize(spec.MinSize, path+".min-size")
		if given("size") && s.minSize > s.size {
			p.refuse(path+".min-size", "min-size, %s, is more than size, %s", s.minSize, s.size)
		}
	}
	if given("max-lines") {
		s.maxLines = p.count(spec.MaxLines, path+".max-lines", 1000)
	}
	if given("weight") {
		s.weight = int(spec.Weight)
	}
	if given("italic") {
		s.italic = spec.Italic
	}
	if given("caps") {
		s.caps = spec.Caps
	}
	if given("tracking") {
		s.tracking = p.multiple(spec.Tracking, path+".tracking", -0.1, 1)
	}
	if given("leading") {
		s.leading = p.multiple(spec.Leading, path+".leading", 0.8, 4)
	}
	if given("align") {
		s.align = spec.Align
	}
	if given("color") {
		s.color = p.phrase(spec.Color, path+".color")
	}
	return s
}

// named returns s changed by one of the file's [styles.NAME].
func (p *parser) named(s style, name, key string) style {
	spec, found := p.styles[name]
	if !found {
		p.problems.Add(diag.Errorf(diag.BadSetting, p.keys.At(key), "no style is called %q", name).
			Hintf("%s", diag.DidYouMean(name, slices.Sorted(maps.Keys(p.styles)))).
			Hintf("a style is a section of this file headed [styles.%s]", name))
		return s
	}
	return p.restyle(s, spec, "styles."+name)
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
