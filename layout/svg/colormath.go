package svg

import (
	"math"
	"strings"

	"zinedeck/layout/frame"
)

// maxColorText bounds the work and the nesting in one colour. Mermaid's longest are about 400 bytes.
const maxColorText = 2000

// rgba is sRGB and an opacity, each from 0 to 1, before rounding.
type rgba [4]float64

func (t tint) rgba() rgba {
	return rgba{float64(t.color.R) / 255, float64(t.color.G) / 255, float64(t.color.B) / 255, t.opacity}
}

func (c rgba) tint() tint {
	level := func(i int) uint8 { return uint8(clamp(c[i])*255 + 0.5) }
	return tint{frame.RGB(level(0), level(1), level(2)), clamp(c[3])}
}

// colorModel is a way to state a colour in three numbers.
type colorModel struct {
	// names has the letter by which a relative colour knows each number.
	names string
	// whole is what 100% stands for in each.
	whole        [3]float64
	fromRGB, rgb func([3]float64) [3]float64
}

func eachChannel(change func(float64) float64) func([3]float64) [3]float64 {
	return func(c [3]float64) [3]float64 { return [3]float64{change(c[0]), change(c[1]), change(c[2])} }
}

func scaledBy(factor float64) func([3]float64) [3]float64 {
	return eachChannel(func(level float64) float64 { return level * factor })
}

// colorModels has the functions rgb() and hsl(), and the spaces that color() may name.
var colorModels = map[string]colorModel{
	"rgb":         {"rgb", [3]float64{255, 255, 255}, scaledBy(255), scaledBy(1.0 / 255)},
	"hsl":         {"hsl", [3]float64{360, 100, 100}, toHSL, fromHSL},
	"srgb":        {"rgb", [3]float64{1, 1, 1}, scaledBy(1), scaledBy(1)},
	"srgb-linear": {"rgb", [3]float64{1, 1, 1}, eachChannel(lightOf), eachChannel(levelOf)},
}

// lightOf undoes sRGB's curve, and levelOf applies it.
func lightOf(level float64) float64 {
	if level <= 0.04045 {
		return level / 12.92
	}
	return math.Pow((level+0.055)/1.055, 2.4)
}

func levelOf(light float64) float64 {
	if light <= 0.0031308 {
		return light * 12.92
	}
	return 1.055*math.Pow(light, 1/2.4) - 0.055
}

// fromHSL is the formula of CSS Color 4, for degrees and two percentages.
func fromHSL(c [3]float64) (rgb [3]float64) {
	hue, saturation, lightness := math.Mod(c[0], 360)+360, clamp(c[1]/100), clamp(c[2]/100)
	for i, shift := range [...]float64{0, 8, 4} {
		k := math.Mod(shift+hue/30, 12)
		rgb[i] = lightness - saturation*min(lightness, 1-lightness)*max(min(k-3, 9-k, 1), -1)
	}
	return rgb
}

func toHSL(c [3]float64) [3]float64 {
	most, least := max(c[0], c[1], c[2]), min(c[0], c[1], c[2])
	lightness, chroma := (most+least)/2, most-least
	if chroma == 0 || lightness <= 0 || lightness >= 1 {
		return [3]float64{0, 0, 100 * lightness}
	}
	sixths := (c[0]-c[1])/chroma + 4
	switch most {
	case c[0]:
		sixths = (c[1]-c[2])/chroma + 6
	case c[1]:
		sixths = (c[2]-c[0])/chroma + 2
	}
	return [3]float64{math.Mod(60*sixths, 360), 100 * (most - lightness) / min(lightness, 1-lightness), 100 * lightness}
}

// colorReader reads CSS's colour functions in sRGB, with the mixes, relative colours and sums in which Mermaid
// states its themes. The text is in lower case.
type colorReader struct{ scanner }

// word reads a name or a "#" and its digits, if one comes next.
func (r *colorReader) word() string {
	r.more()
	start := r.at
	if c := r.peek(); c != '#' && !isLetter(c) {
		return ""
	}
	r.at++
	for isDigit(r.peek()) || r.peek() == '-' || isLetter(r.peek()) {
		r.at++
	}
	return r.text[start:r.at]
}

// takes moves past some text, if that comes next.
func (r *colorReader) takes(text string) bool {
	found := r.more() && strings.HasPrefix(r.text[r.at:], text)
	if found {
		r.at += len(text)
	}
	return found
}

func (r *colorReader) expect(text string) {
	if !r.takes(text) {
		r.failed = true
	}
}

func (r *colorReader) color() rgba {
	name := r.word()
	if r.peek() != '(' {
		plain, ok := plainColor(name)
		r.failed = r.failed || !ok
		return plain.rgba()
	}
	r.at++
	defer r.expect(")")
	if name == "color-mix" {
		return r.mix()
	}
	return r.channels(strings.TrimSuffix(name, "a"))
}

// channels reads the inside of rgb(), hsl() or color(), any of which may begin with the colour that it is made from.
func (r *colorReader) channels(function string) rgba {
	origin := tint{frame.Black(), 1}.rgba()
	isRelative := r.takes("from ")
	if isRelative {
		origin = r.color()
	}
	if function == "color" {
		function = r.word()
	}
	model, isKnown := colorModels[function]
	if !isKnown {
		r.failed = true
		return origin
	}
	var known map[string]float64
	if isRelative {
		known = map[string]float64{"alpha": origin[3]}
		for i, value := range model.fromRGB([3]float64(origin[:3])) {
			known[model.names[i:i+1]] = value
		}
	}
	var values [3]float64
	for i := range values {
		values[i] = r.operand(terms{known, model.whole[i]})
	}
	rgb, opacity := model.rgb(values), origin[3]
	if r.takes("/") || r.peek() != ')' {
		opacity = r.operand(terms{known, 1})
	}
	return rgba{rgb[0], rgb[1], rgb[2], clamp(opacity)}
}

// mix reads the inside of color-mix(). Colours count by their opacity, and shares that come to under 100% fade the result.
func (r *colorReader) mix() (mixed rgba) {
	if r.word() != "in" || r.word() != "srgb" {
		r.failed = true
	}
	first, firstShare, hasFirst := r.ingredient()
	second, secondShare, hasSecond := r.ingredient()
	switch {
	case hasFirst && !hasSecond:
		secondShare = 1 - firstShare
	case hasSecond && !hasFirst:
		firstShare = 1 - secondShare
	}
	firstWeight, secondWeight := firstShare*first[3], secondShare*second[3]
	if firstWeight+secondWeight == 0 {
		return mixed
	}
	for i := range 3 {
		mixed[i] = (first[i]*firstWeight + second[i]*secondWeight) / (firstWeight + secondWeight)
	}
	mixed[3] = (firstWeight + secondWeight) / max(firstShare+secondShare, 1)
	return mixed
}

// ingredient reads a colour, with its share before or after it. One that is not stated is a half.
func (r *colorReader) ingredient() (color rgba, share float64, isStated bool) {
	share = 0.5
	readShare := func() {
		for r.peek() == ' ' {
			r.at++
		}
		if isDigit(r.peek()) || r.peek() == '.' {
			share, isStated = clamp(r.fraction()), true
		}
	}
	r.more()
	readShare()
	color = r.color()
	readShare()
	return color, share, isStated
}

// terms are what the names and percentages in a sum stand for.
type terms struct {
	known map[string]float64
	whole float64
}

func (r *colorReader) operand(t terms) float64 {
	name := r.word()
	if value, isKnown := t.known[name]; isKnown {
		return value
	}
	switch {
	case name == "none":
		return 0
	case r.takes("("):
		return r.function(name, t)
	case name != "":
		r.failed = true
		return 0
	}
	start := r.at
	value := r.number()
	switch r.suffix() {
	case "":
		return value
	case "%":
		return value / 100 * t.whole
	}
	r.at = start
	return r.angle()
}

// function reads what follows the bracket of calc(), min(), max() or clamp(), or a bracket with no name.
func (r *colorReader) function(name string, t terms) float64 {
	value := r.sum(t)
	switch name {
	case "", "calc":
	case "min":
		value = min(value, r.sum(t))
	case "max":
		value = max(value, r.sum(t))
	case "clamp":
		value = max(value, min(r.sum(t), r.sum(t)))
	default:
		r.failed = true
	}
	r.expect(")")
	if math.IsNaN(value) || math.IsInf(value, 0) {
		r.failed = true
	}
	return value
}

// sum needs a space after each sign, as CSS does: without one, the sign begins the next number.
func (r *colorReader) sum(t terms) float64 {
	value := r.product(t)
	for {
		switch {
		case r.takes("+ "):
			value += r.product(t)
		case r.takes("- "):
			value -= r.product(t)
		default:
			return value
		}
	}
}

func (r *colorReader) product(t terms) float64 {
	value := r.operand(t)
	for {
		switch {
		case r.takes("*"):
			value *= r.operand(t)
		case r.takes("/"):
			value /= r.operand(t)
		default:
			return value
		}
	}
}
