package impose

import (
	"fmt"

	"zinedeck/layout/geom"
)

// Margin is the strip along the paper's edge that the printer cannot reach.
// The zero Margin is unset, which means a quarter of an inch.
type Margin struct {
	width geom.Length
	isSet bool
}

func (m Margin) length() geom.Length {
	if !m.isSet {
		return geom.Inch / 4
	}
	return m.width
}

// UnmarshalText reads a margin from a settings file.
func (m *Margin) UnmarshalText(text []byte) error {
	width, err := parseMeasure(text, 0, 50*geom.MM, "8mm")
	*m = Margin{width, err == nil}
	return err
}

// Thickness is that of one sheet of paper.
type Thickness geom.Length

// UnmarshalText reads a thickness from a settings file.
func (t *Thickness) UnmarshalText(text []byte) error {
	length, err := parseMeasure(text, 0, geom.MM, "0.1mm")
	*t = Thickness(length)
	return err
}

// Offset moves a sheet's back rightward and downward, as the PDF shows it.
type Offset struct {
	X Shift `toml:"x"`
	Y Shift `toml:"y"`
}

// Shift is one part of an Offset.
type Shift geom.Length

// UnmarshalText reads a shift from a settings file.
func (s *Shift) UnmarshalText(text []byte) error {
	length, err := parseMeasure(text, -10*geom.MM, 10*geom.MM, "1.5mm")
	*s = Shift(length)
	return err
}

// parseMeasure insists on a unit: someone who measured 1.5 with a ruler did not mean points.
func parseMeasure(text []byte, least, most geom.Length, example string) (geom.Length, error) {
	length, err := geom.ParseLength(string(text), geom.MM)
	if err != nil {
		return 0, err
	}
	if _, unit := geom.CutUnit(string(text)); unit == 0 && length != 0 {
		return 0, fmt.Errorf("%s needs a unit: write it in quotes, as in %q", text, example)
	}
	if length < least || length > most {
		return 0, fmt.Errorf("%q is out of range: write a length from %smm to %smm, as in %q",
			text, least.Number(geom.MM), most.Number(geom.MM), example)
	}
	return length, nil
}
