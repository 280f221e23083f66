package paper

import (
	"strings"
	"testing"

	"zinedeck/layout/geom"
)

func TestParse(t *testing.T) {
	for text, want := range map[string]geom.Size{
		"A5":            {W: 148 * geom.MM, H: 210 * geom.MM},
		"Half Letter":   {W: 396 * geom.Pt, H: 612 * geom.Pt},
		"62 × 87 mm":    {W: 62 * geom.MM, H: 87 * geom.MM},
		"2.5in x 88mm":  {W: 180 * geom.Pt, H: 88 * geom.MM},
		`5" by 3"`:      {W: 5 * geom.Inch, H: 3 * geom.Inch},
		"96px x 192 px": {W: geom.Inch, H: 2 * geom.Inch},
	} {
		if got, err := Parse(text); err != nil || got.Size != want {
			t.Errorf("%q: got %v, %v; want %v", text, got, err, want)
		}
	}
	for text, want := range map[string]string{
		"pokr": `did you mean "poker"`, "5 x 3": "width, height and unit", "1 x 1 mm": "too small",
		"900 x 3 in": "too long", "5,5 x 8 in": "with a point", "": "no size is called",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want an error with %q", text, err, want)
		}
	}
}
