package ink

import (
	"crypto/sha256"
	"math"
	"sync"

	"zinedeck/layout/frame"
)

// Separator gives colours and pictures their inks for one press. It is safe for concurrent use.
type Separator struct {
	model model
	// spots is the model too, unless that is a profile.
	spots *Spots
	// limit is the most ink in one place, in percent.
	limit float32
	// palette holds the theme's colours that have their own inks.
	palette []frame.Color
	grid    func() *grid

	mu    sync.Mutex
	known map[rgb]frame.Ink
}

// model knows what inks make a colour.
type model interface {
	// convert takes sRGB levels from 0 to 255.
	convert(red, green, blue float64) frame.Ink
	digest() [sha256.Size]byte
}

type rgb [3]uint8

func levels(c frame.Color) rgb { return rgb{c.R, c.G, c.B} }

// NewSeparator converts through profile, to at most limit percent of ink.
// A colour that looks exactly like one of the palette's takes that one's inks.
func NewSeparator(profile *Profile, limit float64, palette []frame.Color) *Separator {
	return newSeparator(profile, limit, palette)
}

// NewSpotSeparator converts to the nearest mix of spots. The palette's Inks are tints of those spots.
// The colours that it is given must have lost any process inks of their own.
func NewSpotSeparator(spots *Spots, palette []frame.Color) *Separator {
	s := newSeparator(spots, 100*float64(MostSpots), palette)
	s.spots = spots
	return s
}

func newSeparator(profile model, limit float64, palette []frame.Color) *Separator {
	s := &Separator{model: profile, limit: float32(limit), known: map[rgb]frame.Ink{}}
	s.grid = sync.OnceValue(s.sample)
	for _, c := range palette {
		if c.Space == frame.SpaceCMYK {
			s.palette = append(s.palette, c)
		}
	}
	return s
}

// Chosen returns c with the inks that the designer gave it, or a theme colour that looks the same.
// It reports false if the inks are left to the profile.
func (s *Separator) Chosen(c frame.Color) (frame.Color, bool) {
	if c.Space == frame.SpaceRGB || c.Space == frame.SpaceGray && s.spots != nil {
		for _, own := range s.palette {
			if levels(own) == levels(c) {
				return own, true
			}
		}
	}
	return c, c.Space == frame.SpaceCMYK
}

// darkestLevel is how solid black ink looks. Drawing programs save their black as #231f20.
const darkestLevel = 40

// Color returns c as a grey, or with its inks. Chosen inks stay as they are, even over the limit.
func (s *Separator) Color(c frame.Color) frame.Color {
	if own, chosen := s.Chosen(c); chosen || c.Space == frame.NoColor {
		return own
	}
	if lightest := max(c.R, c.G, c.B); lightest <= darkestLevel && lightest-min(c.R, c.G, c.B) <= 8 {
		return frame.Black()
	}
	if c.Space == frame.SpaceGray {
		return c
	}
	return c.WithInk(s.tidy(s.flat(c)))
}

// flat is the inks for an area of one colour.
func (s *Separator) flat(c frame.Color) frame.Ink {
	if s.spots == nil {
		return s.convert(levels(c))
	}
	return s.spots.rounded(levels(c), s.convert(levels(c)))
}

// TextColor is Color for type, where a near-black made of several inks would blur if the plates shift.
func (s *Separator) TextColor(c frame.Color) frame.Color {
	printed := s.Color(c)
	if c.Space == frame.SpaceRGB && IsRichBlack(printed) {
		return frame.Black()
	}
	return printed
}

// IsRichBlack reports whether c is black ink with other inks beneath it.
func IsRichBlack(c frame.Color) bool {
	return c.Space == frame.SpaceCMYK && c.Ink[3] > 85 && c.Ink.Total() > c.Ink[3]
}

// Of returns the inks of a colour that is grey or has inks.
func Of(c frame.Color) frame.Ink {
	if c.Space == frame.SpaceGray {
		return frame.Ink{3: float32(255-c.R) / 2.55}
	}
	return c.Ink
}

// Mix returns the printed colour that lies the given share of the way from a to b on a screen.
// It is also b, with that opacity, painted over a.
func (s *Separator) Mix(a, b frame.Color, share float64) frame.Color {
	a, b = s.Color(a), s.Color(b)
	switch {
	case share <= 0 || a == b:
		return a
	case share >= 1:
		return b
	}
	var mixed rgb
	for i, from := range levels(a) {
		mixed[i] = uint8(math.Round(float64(from)*(1-share) + float64(levels(b)[i])*share))
	}
	if a.Space == frame.SpaceGray && b.Space == frame.SpaceGray {
		gray := frame.Gray(mixed[0])
		if mixed[0] <= darkestLevel {
			// As a bare grey it would be taken for black, and put a step in a gradient.
			return gray.WithInk(Of(gray))
		}
		return gray
	}
	inks := s.convert(mixed)
	lean(&inks, Of(a), s.convert(levels(a)), float32(1-share))
	lean(&inks, Of(b), s.convert(levels(b)), float32(share))
	return frame.Color{Space: frame.SpaceCMYK, R: mixed[0], G: mixed[1], B: mixed[2], Ink: s.tidy(inks)}
}

// lean moves a mixture's inks toward those chosen for one of its ingredients, in place of the profile's.
// The pull is whole where the ingredient is all there is, so no seam shows beside it, and soon fades.
func lean(mixture *frame.Ink, chosen, converted frame.Ink, share float32) {
	pull := share * share * share
	for i := range mixture {
		mixture[i] += pull * (chosen[i] - converted[i])
	}
}

func (s *Separator) convert(c rgb) frame.Ink {
	if c == (rgb{255, 255, 255}) {
		return frame.Ink{}
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	inks, found := s.known[c]
	if !found {
		inks = s.model.convert(float64(c[0]), float64(c[1]), float64(c[2]))
		s.known[c] = inks
	}
	return inks
}

// limited holds each ink to its range and the total to the limit. Black, which carries the detail, stays.
func (s *Separator) limited(inks frame.Ink) frame.Ink {
	for i, percent := range inks {
		inks[i] = min(max(percent, 0), 100)
	}
	if total := inks.Total(); total > s.limit {
		scale := (s.limit - inks[3]) / (total - inks[3])
		inks[0], inks[1], inks[2] = inks[0]*scale, inks[1]*scale, inks[2]*scale
	}
	return inks
}

// tidy rounds down to quarters of a percent, and drops dots too small for a plate to hold.
func (s *Separator) tidy(inks frame.Ink) frame.Ink {
	const stepsInAPercent = 4
	inks = s.limited(inks)
	for i, percent := range inks {
		inks[i] = float32(int(percent*stepsInAPercent)) / stepsInAPercent
		if percent < 1 {
			inks[i] = 0
		}
	}
	return inks
}
