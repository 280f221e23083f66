// Package paper reads the size of a sheet, page or card, by name or by its sides.
package paper

import (
	"fmt"
	"iter"
	"strings"

	"zinedeck/assets"
	"zinedeck/layout/diag"
	"zinedeck/layout/geom"
)

// least is the shortest side that anything can be printed on.
const least = geom.Inch / 2

// Size is a size with the name that the designer knows it by.
type Size struct {
	geom.Size
	// Name is a preset's name, or the sides as they were written.
	Name string
}

// presets yields each name with its sides.
func presets() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for line := range strings.Lines(assets.Sizes) {
			name, sides, found := strings.Cut(line, " = ")
			if found && !strings.HasPrefix(line, "#") && !yield(name, sides) {
				return
			}
		}
	}
}

// Names lists the sizes that have names.
func Names() []string {
	var names []string
	for name := range presets() {
		names = append(names, name)
	}
	return names
}

// Parse reads a name such as "A5", or a width and height such as "62 x 87 mm".
func Parse(text string) (Size, error) {
	wanted := strings.ReplaceAll(strings.ToLower(strings.TrimSpace(text)), " ", "-")
	for name, sides := range presets() {
		if name == wanted {
			size, err := parseSides(sides)
			return Size{size, name}, err
		}
	}
	if wanted == "" || !strings.ContainsAny(wanted[:1], ".0123456789") {
		advice := diag.DidYouMean(wanted, Names())
		if advice == "" {
			advice = "use " + strings.Join(Names(), ", ") + `, or sides such as "62 x 87 mm"`
		}
		return Size{}, fmt.Errorf("no size is called %q: %s", text, advice)
	}
	size, err := parseSides(text)
	return Size{size, strings.TrimSpace(text)}, err
}

func parseSides(text string) (geom.Size, error) {
	sides := strings.NewReplacer("px", "px", "×", "|", "x", "|", "by", "|").Replace(strings.ToLower(text))
	across, down, found := strings.Cut(sides, "|")
	_, unit := geom.CutUnit(down)
	if !found || unit == 0 {
		return geom.Size{}, fmt.Errorf(`%q is not a size: write width, height and unit, as in "5.5 x 8.5 in" or "62 x 87 mm"`, text)
	}
	width, err := geom.ParseLength(across, unit)
	if err != nil {
		return geom.Size{}, err
	}
	height, err := geom.ParseLength(down, unit)
	if err != nil {
		return geom.Size{}, err
	}
	if min(width, height) < least {
		return geom.Size{}, fmt.Errorf("%q is too small: each side must be at least half an inch", text)
	}
	return geom.Size{W: width, H: height}, nil
}

// UnmarshalText reads a size from a settings file.
func (s *Size) UnmarshalText(text []byte) (err error) {
	*s, err = Parse(string(text))
	return err
}
