package check

import (
	"fmt"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// codeHairline is a line too thin for a press to hold.
const codeHairline diag.Code = "hairline"

func (p *preflight) hairlines(f *face) {
	for i := range f.marks {
		m := &f.marks[i]
		path, isPath := m.Item.(*frame.Path)
		if !isPath {
			continue
		}
		// Rounding must not fault a line of exactly the least width.
		width, isLine := lineWidth(m, path)
		if !isLine || width >= p.vendor.LeastLine-geom.Pt/200 {
			continue
		}
		what, hint := width.String(), "make it thicker"
		if m.Purpose == frame.Artwork {
			what, hint = m.Source.String(), "make it thicker, or place the drawing larger"
		}
		p.report(cause{codeHairline, diag.Warning, what}, m.Source, -width.Points(), func() (string, string) {
			return fmt.Sprintf("a line on %s is %s thick, and may break up in print", p.where(f), width),
				fmt.Sprintf("lines need %s: %s", p.vendor.LeastLine, hint)
		})
	}
}

// lineWidth measures a stroke, or a rule drawn as a long filled shape, as it prints.
func lineWidth(m *mark, path *frame.Path) (width geom.Length, isLine bool) {
	if !path.Stroke.IsNone() && path.Stroke.Paint != path.Fill {
		return path.Stroke.Width.Scale(m.Transform.Magnification()), true
	}
	return min(m.whole.W, m.whole.H), !path.Fill.IsNone() && max(m.whole.W, m.whole.H) >= 6*geom.Pt
}
