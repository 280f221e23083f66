package contrast

import (
	"math"

	"zinedeck/layout/frame"
)

// Two questions are asked of a colour and its ground. Whether it can be read goes by their Ratio alone.
// Whether type is light on dark or dark on light goes by grey value, as a printer sees it: black can be
// read on a strong red, but a red band takes white type.

// These are ratios of luminance, as WCAG measures them: 1 is no contrast, and 21 is black on white.
const (
	// LeastRatio is where text earns a warning, and where text in an accent gives up its colour.
	LeastRatio = 2
	// plainRatio is where plain text changes colour, if the other is better. It is WCAG's least for any text.
	plainRatio = 3
)

// These are grey values, from 0 for black to 1 for white. Reversed type has a least size, so
// to change the first two would move pages.
const (
	// A ground below darkGround takes reversed type, and type above lightType is reversed.
	darkGround = 0.45
	lightType  = 0.6
	// A ground above paleGround is as good as paper.
	paleGround = 0.75
)

// Ratio is the contrast of two colours, from 1 to 21.
func Ratio(a, b frame.Color) float64 { return ratio(luminance(a), luminance(b)) }

// IsDark reports whether type on a ground is reversed, which is to say light.
func IsDark(ground frame.Color) bool { return ground.Lightness() < darkGround }

// IsLight reports whether type of a colour is meant for a dark ground.
func IsLight(text frame.Color) bool { return text.Lightness() > lightType }

// Suits reports whether one of a theme's colours may stay on a ground. On paper or a pale tint
// the designer's choice stands, and MendOnce warns if it is faint.
func Suits(color, ground frame.Color) bool {
	switch {
	case ground.Lightness() > paleGround:
		return true
	case IsDark(ground) && !IsLight(color):
		return false
	}
	return Ratio(color, ground) >= plainRatio
}

// FirstReadable returns the first of the colours that can be read on a ground, or else the clearest.
func FirstReadable(ground, first frame.Color, others ...frame.Color) frame.Color {
	best := first
	for _, other := range others {
		if score := Ratio(best, ground); score < plainRatio && Ratio(other, ground) > score {
			best = other
		}
	}
	return best
}

// Inks are the colours of plain text on a light ground and on a dark one.
type Inks struct {
	Dark, Light frame.Color
	// Red is that of hearts and diamonds. It never turns dark, which would make them the other suits' colour.
	Red frame.Color
}

// On is the ink for a ground. The dark one stays unless it would be hard to read.
func (i Inks) On(ground frame.Color) frame.Color { return FirstReadable(ground, i.Dark, i.Light) }

// OnBand is the ink for a few words on a solid band or disc: light on a dark one, unless that would be hard to read.
func (i Inks) OnBand(fill frame.Color) frame.Color {
	if IsDark(fill) {
		return FirstReadable(fill, i.Light, i.Dark)
	}
	return i.On(fill)
}

// linear is the light that each sRGB level stands for. The figures here, in luminance and in ratio are those of WCAG 2.
var linear = func() (light [256]float64) {
	for i := range light {
		light[i] = float64(i) / 255
		if light[i] <= 0.04045 {
			light[i] /= 12.92
		} else {
			light[i] = math.Pow((light[i]+0.055)/1.055, 2.4)
		}
	}
	return light
}()

func luminance(c frame.Color) float64 {
	return 0.2126*linear[c.R] + 0.7152*linear[c.G] + 0.0722*linear[c.B]
}

func ratio(a, b float64) float64 { return (max(a, b) + 0.05) / (min(a, b) + 0.05) }
