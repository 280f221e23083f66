package frame

import (
	"math"

	"zinedeck/layout/geom"
)

// PPI is the picture's pixels to an inch when drawn through m, in the direction that has fewer.
func (i *Image) PPI(m geom.Matrix) float64 {
	pixels := i.Bitmap.Pixels.Bounds().Size()
	across := i.Rect.W.Abs().In(geom.Inch) * math.Hypot(m.A, m.B)
	down := i.Rect.H.Abs().In(geom.Inch) * math.Hypot(m.C, m.D)
	return min(float64(pixels.X)/across, float64(pixels.Y)/down)
}
