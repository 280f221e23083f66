package theme

import (
	"fmt"
	"strconv"
	"strings"

	"golang.org/x/image/colornames"

	"zinedeck/layout/frame"
)

func isColorValue(text string) bool {
	return strings.HasPrefix(text, "#") || strings.HasPrefix(text, "cmyk")
}

// parseColor reads "#c8372d", "cmyk(10, 92, 90, 2)", or the two together.
func parseColor(text string) (frame.Color, error) {
	hex, inks, hasInks := strings.Cut(text, "cmyk")
	hex = strings.TrimSpace(hex)
	var color frame.Color
	if hex != "" {
		digits := hex[1:]
		if len(digits) == 3 {
			digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
		}
		value, err := strconv.ParseUint(digits, 16, 24)
		if err != nil || len(digits) != 6 {
			return color, fmt.Errorf(`%q is not a colour: write # and six digits or letters a to f, as in "#c8372d"`, hex)
		}
		color = frame.RGB(uint8(value>>16), uint8(value>>8), uint8(value))
	}
	if !hasInks {
		return color, nil
	}
	ink, ok := parseInk(inks)
	if !ok {
		return color, fmt.Errorf(`%q is not a colour: give four inks from 0 to 100, as in "cmyk(10, 92, 90, 2)"`, text)
	}
	if hex == "" {
		color = approximate(ink)
	}
	return color.WithInk(ink), nil
}

// webColor reads a name such as "seagreen". Its error proposes some others, which are the theme's own.
func webColor(name string, others []string) (frame.Color, error) {
	if web, found := colornames.Map[strings.ReplaceAll(name, " ", "")]; found {
		return frame.RGB(web.R, web.G, web.B), nil
	}
	return frame.Color{}, unknown("colour", name, others, `a value such as "#c8372d"`)
}

func parseInk(text string) (ink frame.Ink, ok bool) {
	numbers := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune("(),% ", r) })
	if len(numbers) != len(ink) {
		return ink, false
	}
	for i, number := range numbers {
		percent, err := strconv.ParseFloat(number, 32)
		if err != nil || !(percent >= 0 && percent <= 100) {
			return ink, false
		}
		ink[i] = float32(percent)
	}
	return ink, true
}

// approximate guesses how inks look on a screen, for a colour that gives no RGB value.
func approximate(ink frame.Ink) frame.Color {
	// Roughly the sRGB of each solid process ink on coated paper.
	solids := [4][3]float32{{0, 160, 227}, {230, 0, 126}, {255, 237, 0}, {0, 0, 0}}
	light := [3]float32{255, 255, 255}
	for i, solid := range solids {
		for channel := range light {
			light[channel] *= 1 - ink[i]/100*(1-solid[channel]/255)
		}
	}
	return frame.RGB(uint8(light[0]), uint8(light[1]), uint8(light[2]))
}

// recolor sets a colour from its name or value, if one is given.
func (l *loader) recolor(key string, into *frame.Color, text *string) {
	if text == nil {
		return
	}
	if color, err := l.theme.Color(*text); !l.report(key, err) {
		*into = color
	}
}
