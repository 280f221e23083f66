package card

import (
	"fmt"
	"math"
	"strings"

	"zinedeck/layout/geom"
	"zinedeck/layout/paper"
)

const usualDiameter = "2.5 in"

// cardSize is a size as paper has them, or a circle: "round", "round 50 mm".
type cardSize struct {
	paper.Size
	round bool
}

// UnmarshalText reads a size's name, its sides, or "round" and a diameter.
func (s *cardSize) UnmarshalText(text []byte) error {
	before, after, round := strings.Cut(strings.ToLower(string(text)), "round")
	s.round = round
	if !round {
		return s.Size.UnmarshalText(text)
	}
	diameter := strings.TrimSpace(before + after)
	if diameter == "" {
		diameter = usualDiameter
	}
	size, err := paper.Parse(diameter + " x " + diameter)
	if err != nil {
		return fmt.Errorf(`%q is not a size: write "round" and a diameter of half an inch or more, as in "round 50 mm"`, text)
	}
	s.Size = paper.Size{Size: size.Size, Name: string(text)}
	return nil
}

// inner is the card inside its margins. On a round card, that is the square whose corners keep the margin.
func (t *Template) inner() geom.Rect {
	inner := t.margin.inside(t.size.Rect())
	if t.round {
		return inner.Inset(min(inner.W, inner.H).Scale((1 - math.Sqrt2/2) / 2))
	}
	return inner
}
