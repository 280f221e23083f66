package resample

import (
	"image"
	"image/color"
	"math/rand/v2"
	"testing"

	"golang.org/x/image/draw"
)

func noise(size image.Point, seed uint64) *image.NRGBA {
	picture, random := image.NewNRGBA(image.Rectangle{Max: size}), rand.New(rand.NewPCG(seed, 0))
	for i := range picture.Pix {
		picture.Pix[i] = uint8(random.Uint32())
		if i%4 == 3 {
			picture.Pix[i] = 255
		}
	}
	return picture
}

func worstDifference(a, b image.Image, area image.Rectangle) (worst int) {
	for y := range area.Dy() {
		for x := range area.Dx() {
			p, q := color.NRGBAModel.Convert(a.At(x, y)).(color.NRGBA), color.NRGBAModel.Convert(b.At(area.Min.X+x, area.Min.Y+y)).(color.NRGBA)
			for _, d := range []int{int(p.R) - int(q.R), int(p.G) - int(q.G), int(p.B) - int(q.B), int(p.A) - int(q.A)} {
				worst = max(worst, d, -d)
			}
		}
	}
	return worst
}

func TestScalingAgreesWithPackageDraw(t *testing.T) {
	colors := noise(image.Pt(203, 157), 1)
	gray := image.NewGray(colors.Rect)
	draw.Draw(gray, gray.Rect, colors, image.Point{}, draw.Src)
	for _, source := range []image.Image{colors, gray} {
		for _, size := range []image.Point{{1, 1}, {7, 50}, {67, 52}, {100, 157}} {
			want := image.NewRGBA(image.Rectangle{Max: size})
			draw.CatmullRom.Scale(want, want.Rect, source, source.Bounds(), draw.Src, nil)
			if worst := worstDifference(Image(source, source.Bounds(), size), want, want.Rect); worst > 2 {
				t.Errorf("%T at %v is off by %d levels", source, size, worst)
			}
		}
	}
}

func TestAPartMatchesThatPartOfTheWhole(t *testing.T) {
	source, part := noise(image.Pt(120, 90), 2), image.Rect(30, 21, 120, 60)
	for _, step := range []int{1, 3} {
		whole := Image(source, source.Rect, source.Rect.Size().Div(step))
		within := image.Rectangle{part.Min.Div(step), part.Max.Div(step)}
		if worst := worstDifference(Image(source, part, within.Size()), whole, within); worst > 0 {
			t.Errorf("at 1/%d it is off by %d levels", step, worst)
		}
	}
}

func TestFlatInkStaysExact(t *testing.T) {
	source, ink := image.NewCMYK(image.Rect(0, 0, 3001, 40)), color.CMYK{C: 0, M: 8, Y: 31, K: 255}
	draw.Draw(source, source.Rect, image.NewUniform(ink), image.Point{}, draw.Src)
	for _, size := range []image.Point{{1, 1}, {2999, 39}, {413, 7}} {
		for i, level := range Image(source, source.Rect, size).(*image.CMYK).Pix {
			if level != source.Pix[i%4] {
				t.Fatalf("at %v, plate %d has %d", size, i%4, level)
			}
		}
	}
}

func TestClearPixelsDoNotTintTheirNeighbours(t *testing.T) {
	source := image.NewNRGBA(image.Rect(0, 0, 40, 40))
	for i := range 40 * 40 {
		copy(source.Pix[4*i:], [][]byte{{255, 0, 0, 255}, {0, 255, 0, 0}}[i%2])
	}
	if got := Image(source, source.Rect, image.Pt(5, 5)).(*image.NRGBA).NRGBAAt(2, 2); got.R != 255 || got.G != 0 || got.A < 126 || got.A > 129 {
		t.Errorf("red stripes on a clear green ground make %v", got)
	}
}
