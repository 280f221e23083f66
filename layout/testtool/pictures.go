package testtool

import (
	"image"
	"image/draw"
	"image/png"
	"os"
	"testing"
)

// ReadPNG returns a PNG file's picture on white.
func ReadPNG(t testing.TB, path string) *image.RGBA {
	t.Helper()
	file, err := os.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	picture, err := png.Decode(file)
	if err != nil {
		t.Fatalf("%s: %v", path, err)
	}
	out := image.NewRGBA(picture.Bounds())
	draw.Draw(out, out.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(out, out.Rect, picture, image.Point{}, draw.Over)
	return out
}

// Difference compares two pictures in square blocks of pixels, over the part that both cover. It returns
// the mean and the greatest difference between blocks' average colours, in levels out of 255.
// Averaging forgives different ways of smoothing an edge, but not a missing or misplaced mark.
func Difference(a, b *image.RGBA, block int) (mean, worst float64) {
	shared, count := a.Rect.Intersect(b.Rect), 0.0
	for top := shared.Min.Y; top+block <= shared.Max.Y; top += block {
		for left := shared.Min.X; left+block <= shared.Max.X; left += block {
			var sums [3]int
			for y := top; y < top+block; y++ {
				rowA, rowB := a.Pix[a.PixOffset(left, y):], b.Pix[b.PixOffset(left, y):]
				for i := 0; i < 4*block; i += 4 {
					for channel := range sums {
						sums[channel] += int(rowA[i+channel]) - int(rowB[i+channel])
					}
				}
			}
			apart := float64(max(sums[0], -sums[0], sums[1], -sums[1], sums[2], -sums[2])) / float64(block*block)
			mean, worst, count = mean+apart, max(worst, apart), count+1
		}
	}
	return mean / count, worst
}

// LikenessPPI is the resolution at which ExpectLikeness compares.
const LikenessPPI = 300

// ExpectLikeness holds our drawing of a page to Poppler's, by the tolerance that the manual states.
// Poppler snaps lines and pictures to whole pixels, so an edge may lie a pixel from ours.
func ExpectLikeness(t testing.TB, ours, poppler *image.RGBA) {
	t.Helper()
	const block, mostMean, mostWorst = 12, 2.0, 40.0
	if apart := ours.Rect.Size().Sub(poppler.Rect.Size()); max(apart.X, -apart.X, apart.Y, -apart.Y) > 1 {
		t.Errorf("our picture is %v and Poppler's %v", ours.Rect, poppler.Rect)
	}
	mean, worst := Difference(ours, poppler, block)
	t.Logf("blocks differ by %.2f levels on average and %.0f at worst", mean, worst)
	if mean > mostMean || worst > mostWorst {
		t.Errorf("the tolerance is %g on average and %g at worst", mostMean, mostWorst)
	}
}
