package svg

import (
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
	if strings.HasPrefix(text, "#") {
		// Inkscape may follow the colour with an icc-color(…), which stands for the same.
		text, _, _ = strings.Cut(text, " ")
		return plainColor(text)
	}
	text = strings.ToLower(text)
	if !strings.Contains(text, "(") || len(text) > maxColorText {
		return plainColor(text)
	}
	r := colorReader{scanner{text: text}}
	color := r.color()
	return color.tint(), !r.failed
}

// plainColor reads a name in lower case, or "#" and digits.
func plainColor(text string) (tint, bool) {
	if digits, isHex := strings.CutPrefix(text, "#"); isHex {
		return hexColor(digits)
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

// hexColor reads RGB, RGBA, RRGGBB or RRGGBBAA, by bringing each to the last.
func hexColor(digits string) (tint, bool) {
	value, err := strconv.ParseUint(digits, 16, 32)
	switch len(digits) {
	case 3:
		value = value<<4 | 0xf
		fallthrough
	case 4:
		// Each digit moves to a byte of its own, and is doubled there.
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
