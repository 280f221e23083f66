// Package geom holds lengths, points, rectangles and transforms.
// Everywhere in zinedeck x grows rightward and y grows downward.
package geom

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

// Length is a distance in 1/12700 pt. Points, inches and millimetres are all
// whole numbers of it, so an exact fit stays exact in any of them.
type Length int64

// The units that a designer may write.
const (
	Pt   Length = 12700
	Inch Length = 72 * Pt
	MM   Length = 36000
	// Px is the CSS pixel, in which Obsidian gives picture widths.
	Px Length = Inch / 96
)

// longest is PDF's limit on the side of a page.
const longest = 200 * Inch

// Points converts a number of points.
func Points(points float64) Length { return Pt.Scale(points) }

// Points returns l in points.
func (l Length) Points() float64 { return l.In(Pt) }

// In returns l as a multiple of unit.
func (l Length) In(unit Length) float64 { return float64(l) / float64(unit) }

// Scale multiplies l, rounding to the nearest unit.
func (l Length) Scale(factor float64) Length { return Length(math.Round(float64(l) * factor)) }

// Abs returns l without its sign.
func (l Length) Abs() Length { return max(l, -l) }

// String writes l in points, to two decimals at most.
func (l Length) String() string { return l.Number(Pt) + "pt" }

// Number writes l as a multiple of unit, to two decimals at most.
func (l Length) Number(unit Length) string {
	return strconv.FormatFloat(math.Round(l.In(unit)*100)/100+0, 'f', -1, 64)
}

var units = []struct {
	suffix string
	length Length
}{
	{"pt", Pt}, {"mm", MM}, {"cm", 10 * MM}, {"px", Px},
	{"inches", Inch}, {"inch", Inch}, {"in", Inch}, {`"`, Inch}, {"″", Inch},
}

// CutUnit splits "2.5 in" into its number and unit. The unit is 0 if text has none.
func CutUnit(text string) (number string, unit Length) {
	text = strings.ToLower(strings.TrimSpace(text))
	for _, u := range units {
		if rest, found := strings.CutSuffix(text, u.suffix); found {
			return strings.TrimSpace(rest), u.length
		}
	}
	return text, 0
}

// ParseLength reads "0.5in", "12 mm" or "9pt". A bare number counts in bareUnit.
func ParseLength(text string, bareUnit Length) (Length, error) {
	number, unit := CutUnit(text)
	if unit == 0 {
		unit = bareUnit
	}
	value, err := strconv.ParseFloat(strings.Replace(number, "−", "-", 1), 64)
	switch {
	case err != nil && strings.Contains(number, ","):
		return 0, fmt.Errorf("%q is not a length: write decimals with a point, as in \"12.5mm\"", text)
	case err != nil || math.IsNaN(value):
		return 0, fmt.Errorf("%q is not a length: write a number and a unit, as in \"0.5in\", \"12mm\" or \"9pt\"", text)
	case math.Abs(value) > longest.In(unit):
		return 0, fmt.Errorf("%q is too long: the limit is %s inches", text, longest.Number(Inch))
	}
	return unit.Scale(value), nil
}

// UnmarshalText reads a length from a settings file, where a bare number is in points.
func (l *Length) UnmarshalText(text []byte) (err error) {
	*l, err = ParseLength(string(text), Pt)
	return err
}
