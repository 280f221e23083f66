package lowink

import (
	"slices"
	"testing"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

func TestMarksThatCrossWordsStayFaint(t *testing.T) {
	honey := frame.RGB(255, 212, 94)
	// The first tile's edge runs through the words. The second is its fellow, and the red one is not.
	art := &frame.Group{Transform: geom.Identity(), Purpose: frame.Artwork, Items: []frame.Item{
		fill(box(10, 40, 30, 17), honey), fill(box(10, 5, 30, 17), honey), fill(box(60, 5, 30, 17), red),
	}}
	text := words("Swarm", 12*geom.Pt, navy)
	// They share a converter, which must not take one use of the drawing for another.
	c := newConverter()
	for name, test := range map[string]struct {
		over    []frame.Item
		isBlack []bool
	}{
		"no words":              {nil, []bool{true, true, true}},
		"words":                 {text, []bool{false, false, true}},
		"words that only touch": {[]frame.Item{frame.Move(35*geom.Pt, -5*geom.Pt, text...)}, []bool{true, true, true}},
		"words in a box":        {append([]frame.Item{fill(box(2, 45, 60, 20), cream)}, text...), []bool{true, true, true}},
	} {
		var isBlack []bool
		for placed := range frame.Walk(c.page(pageOf(append([]frame.Item{art}, test.over...)...)).Items) {
			if path, isPath := placed.Item.(*frame.Path); isPath && placed.Purpose == frame.Artwork {
				isBlack = append(isBlack, path.Stroke.Paint.Color.Lightness() < 0.6)
			}
		}
		if !slices.Equal(isBlack, test.isBlack) {
			t.Errorf("%s: the outlines are black: %v, want %v", name, isBlack, test.isBlack)
		}
	}
}
