package theme

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/geom"
)

// StyleSettings is how type is described, in zine.toml and in a card file alike. What is nil is left as it was.
type StyleSettings struct {
	Font    *string   `toml:"font"`
	Size    *TypeSize `toml:"size"`
	Leading *float64  `toml:"leading"`
	// Weight is for a program to set. A file gives WrittenWeight, which may be a name, and which wins.
	Weight        *int     `toml:"-"`
	WrittenWeight *Weight  `toml:"weight"`
	Italic        *bool    `toml:"italic"`
	Color         *string  `toml:"color"`
	Caps          *Caps    `toml:"caps"`
	Tracking      *float64 `toml:"tracking"`
	Align         *Align   `toml:"align"`
}

// Style returns one of the theme's styles by its name in zine.toml, or running text in one of the designer's own.
func (t *Theme) Style(name string) (style Style, found bool) {
	if named := t.Styles.byName()[name]; named != nil {
		return *named, true
	}
	if own := t.ownStyles[strings.ToLower(name)]; own != nil {
		return own.onBody, true
	}
	return Style{}, false
}

// StyleNames lists the names that Style knows.
func (t *Theme) StyleNames() []string {
	return append(sortedKeys(t.Styles.byName()), t.OwnStyleNames()...)
}

// TypeSize is a length, or a multiple of the body size such as "1.5em".
type TypeSize struct {
	fixed geom.Length
	ems   float64
}

// UnmarshalText reads "12pt" or "1.2em".
func (s *TypeSize) UnmarshalText(text []byte) error {
	number, relative := strings.CutSuffix(strings.TrimSpace(string(text)), "em")
	if !relative {
		*s = TypeSize{}
		return s.fixed.UnmarshalText(text)
	}
	ems, err := strconv.ParseFloat(strings.TrimSpace(number), 64)
	if err != nil || !(ems > 0 && ems < 100) {
		return fmt.Errorf(`%q is not a type size: write "12pt", or "1.2em" for 1.2 times the body size`, text)
	}
	*s = TypeSize{ems: ems}
	return nil
}

// Beside returns the size where the running text has the given one.
func (s TypeSize) Beside(text geom.Length) geom.Length { return s.fixed + text.Scale(s.ems) }

// Weight is the thickness of type, from 100 to 900.
type Weight int

// UnmarshalText reads a weight by its name or its number.
func (w *Weight) UnmarshalText(text []byte) error {
	number, _ := strconv.Atoi(string(text))
	if i := slices.Index([]string{"regular", "medium", "semibold", "bold"}, strings.ToLower(string(text))); i >= 0 {
		number = 400 + 100*i
	}
	if number < 100 || number > 900 {
		return fmt.Errorf("%q is not a weight: use regular, medium, semibold, bold, or a number from 100 to 900", text)
	}
	*w = Weight(number)
	return nil
}
