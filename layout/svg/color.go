package svg

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"zinedeck/layout/frame"
)

// tint is a colour and its opacity, from 0 to 1.
type tint struct {
	color   frame.Color
	opacity float64
}

func readColor(text string) (tint, bool) {
	if digits, isHex := strings.CutPrefix(text, "#"); isHex {
		// Inkscape may follow the colour with an icc-color(…), which stands for the same.
		digits, _, _ = strings.Cut(digits, " ")
		return hexColor(digits)
	}
	text = strings.ToLower(text)
	if name, arguments, isFunction := strings.Cut(text, "("); isFunction {
		arguments, _, closed := strings.Cut(arguments, ")")
		result, ok := colorFunction(strings.TrimSuffix(name, "a"), &scanner{text: strings.ReplaceAll(arguments, "/", " ")})
		return result, ok && closed
	}
	switch text {
	case "transparent":
		return tint{frame.Black(), 0}, true
	case "rebeccapurple":
		return hexColor("639")
	}
	named, ok := colornames.Map[text]
	return tint{frame.RGB(named.R, named.G, named.B), 1}, ok
}

func hexColor(digits string) (tint, bool) {
	value, err := strconv.ParseUint(digits, 16, 32)
	switch len(digits) {
	case 3:
		value = value<<4 | 0xf
		fallthrough
	case 4:
		value = (value&0xf000<<12 | value&0xf00<<8 | value&0xf0<<4 | value&0xf) * 0x11
	case 6:
		value = value<<8 | 0xff
	case 8:
	default:
		return tint{}, false
	}
	return tint{frame.RGB(uint8(value>>24), uint8(value>>16), uint8(value>>8)), float64(value&0xff) / 255}, err == nil
}

func clamp(value float64) float64 { return min(max(value, 0), 1) }

func colorFunction(name string, s *scanner) (tint, bool) {
	var channels [3]float64
	switch name {
	case "rgb":
		for i := range channels {
			if channels[i] = s.fraction(); s.failed || s.text[s.at-1] != '%' {
				channels[i] /= 255
			}
		}
	case "hsl":
		hue, saturation, lightness := s.angle()+360, clamp(s.fraction()), clamp(s.fraction())
		for i, shift := range [...]float64{0, 8, 4} {
			k := math.Mod(shift+hue/30, 12)
			channels[i] = lightness - saturation*min(lightness, 1-lightness)*max(min(k-3, 9-k, 1), -1)
		}
	default:
		return tint{}, false
	}
	level := func(i int) uint8 { return uint8(clamp(channels[i])*255 + 0.5) }
	result := tint{frame.RGB(level(0), level(1), level(2)), 1}
	if s.more() {
		result.opacity = clamp(s.fraction())
	}
	return result, s.done()
}
