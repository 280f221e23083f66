package frame

import (
	"testing"

	"zinedeck/layout/geom"
)

func TestCovers(t *testing.T) {
	square := func(x, y, side geom.Length) geom.Rect {
		return geom.Rect{X: x * geom.Pt, Y: y * geom.Pt, W: side * geom.Pt, H: side * geom.Pt}
	}
	disc := Rounded(square(0, 0, 100), geom.Inch)
	nested := append(Rectangle(square(0, 0, 100)), Rectangle(square(20, 20, 60))...)
	for name, c := range map[string]struct {
		shape   Shape
		area    geom.Rect
		evenOdd bool
		want    Coverage
	}{
		"the middle of a disc":  {disc, square(30, 30, 40), false, Hides},
		"a disc's rim":          {disc, square(10, 10, 10), false, Crosses},
		"the corner beside it":  {disc, square(0, 0, 5), false, Misses},
		"a shape within":        {disc, square(-10, -10, 200), false, Crosses},
		"the same rectangle":    {Rectangle(square(0, 0, 9)), square(0, 0, 9), false, Hides},
		"a hole":                {nested, square(40, 40, 9), true, Misses},
		"a contour wound alike": {nested, square(40, 40, 9), false, Hides},
		"an unclosed contour":   {Rectangle(square(0, 0, 9))[:4], square(-1, 4, 2), false, Crosses},
		"no shape":              {nil, square(0, 0, 9), false, Misses},
	} {
		if got := c.shape.Covers(c.area, c.evenOdd); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}
