package check

import (
	"fmt"
	"math"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// codeLowResolution is a picture with too few pixels for the size at which it prints.
const codeLowResolution diag.Code = "low-resolution"

func (p *preflight) resolution(f *face) {
	for i := range f.marks {
		m := &f.marks[i]
		picture, isPicture := m.Item.(*frame.Image)
		if !isPicture {
			continue
		}
		ppi := picture.PPI(m.Transform)
		severity, look := diag.Warning, "soft"
		switch rounded := math.Round(ppi); {
		case rounded < p.vendor.LeastPPI:
			severity, look = diag.Error, "blocky"
		case rounded >= p.vendor.PPI:
			continue
		}
		p.report(cause{codeLowResolution, severity, string(picture.Bitmap.Key[:])}, m.Source, -ppi, func() (string, string) {
			pixels, scale := picture.Bitmap.Pixels.Bounds().Size(), max(p.vendor.PPI, p.vendor.LeastPPI)/ppi
			hint := fmt.Sprintf("it is %d × %d pixels: use one of %.0f × %.0f", pixels.X, pixels.Y,
				math.Ceil(float64(pixels.X)*scale-1e-6), math.Ceil(float64(pixels.Y)*scale-1e-6))
			// A picture that fills its page has no size to set.
			if !m.shown.Contains(f.Size.Rect()) {
				width := m.Transform.Bounds(geom.Rect{W: picture.Rect.W}).Size()
				hint += ", or make it no wider than " + distance(max(width.W, width.H).Scale(1/scale))
			}
			return fmt.Sprintf("this picture has %.0f pixels an inch on %s, and will print %s", ppi, p.where(f), look), hint
		})
	}
}
