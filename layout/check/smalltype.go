package check

import (
	"fmt"
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

const (
	// codeSmallType is type too small to read in print.
	codeSmallType diag.Code = "small-type"
	// codeSmallReversedType is small light type on a dark ground, which spreading ink fills in.
	codeSmallReversedType diag.Code = "small-reversed-type"
)

func (p *preflight) smallType(f *face) {
	const rounding = geom.Pt / 100
	for i := range f.marks {
		m := &f.marks[i]
		text, isText := m.Item.(*frame.Text)
		if !isText || strings.TrimSpace(text.Text) == "" {
			continue
		}
		size := text.Size.Scale(m.Transform.Magnification())
		// Type that shrinks to fit has many sizes, and one cause: its style.
		family, _, _ := strings.Cut(text.Font.Name, "-")
		switch {
		case size < p.vendor.LeastReversedType-rounding && isReversed(text.Color, m.shown.Center(), f.marks[:i]):
			p.report(cause{codeSmallReversedType, diag.Warning, family + text.Color.String()}, m.Source, -size.Points(), func() (string, string) {
				return fmt.Sprintf("%s on %s is %s type, light on dark, and may fill in with ink", excerpt(text), p.where(f), size),
					fmt.Sprintf("make it %s or larger, or set it dark on light", p.vendor.LeastReversedType)
			})
		case size < p.vendor.LeastType-rounding:
			p.report(cause{codeSmallType, diag.Warning, family + text.Color.String()}, m.Source, -size.Points(), func() (string, string) {
				return fmt.Sprintf("%s on %s is %s type, too small to print clearly", excerpt(text), p.where(f), size),
					fmt.Sprintf("make it %s or larger", p.vendor.LeastType)
			})
		}
	}
}

// isReversed reports whether type at a point is clearly lighter than what was last painted there.
func isReversed(color frame.Color, at geom.Point, beneath []mark) bool {
	const contrast = 0.2
	spot := geom.Rect{X: at.X, Y: at.Y}
	for i := range slices.Backward(beneath) {
		m := &beneath[i]
		if !m.shown.Contains(spot) {
			continue
		}
		switch item := m.Item.(type) {
		case *frame.Image:
			return color.Lightness() > 0.5+contrast
		case *frame.Path:
			if item.Fill.IsNone() || item.Fill.Transparency > 0.5 || item.Shape.Transformed(m.Transform).Covers(spot, item.EvenOdd) == frame.Misses {
				continue
			}
			ground := item.Fill.Color.Lightness()
			if item.Fill.Gradient != nil {
				ground = 1
				for _, stop := range item.Fill.Gradient.Stops {
					ground = min(ground, stop.Color.Lightness())
				}
			}
			return color.Lightness() > ground+contrast
		}
	}
	return false
}
