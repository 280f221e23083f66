package sketch

import (
	"errors"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"testing"
)

// patch is a rectangle of one medium, as the share of each primary that it lets through.
type patch struct {
	area   image.Rectangle
	filter Color
}

var (
	ink         = patch{image.Rect(200, 150, 600, 154), Color{0.15, 0.15, 0.15}}
	faintPencil = patch{image.Rect(200, 420, 600, 422), Color{0.87, 0.87, 0.87}}
	solidInk    = patch{image.Rect(220, 200, 370, 350), Color{0.12, 0.12, 0.12}}
	paleCrayon  = patch{image.Rect(420, 200, 580, 360), Color{1, 0.95, 0.6}}
	dust        = patch{image.Rect(720, 520, 723, 523), Color{0.3, 0.3, 0.3}}
)

var photoSize = image.Pt(800, 600)

// photograph shoots patches on grainy paper, by a yellow lamp at the left, with a soft shadow across the foot.
// Beyond the sheet there is a brown table.
func photograph(seed uint64, sheet image.Rectangle, patches ...patch) *image.NRGBA {
	random := rand.New(rand.NewPCG(seed, 0))
	photo := image.NewNRGBA(image.Rectangle{Max: photoSize})
	for y := range photoSize.Y {
		for x := range photoSize.X {
			light := (0.9 - 0.3*float64(x)/800) * (0.9 - 0.1*math.Tanh(float64(y-400)/30))
			surface := Color{1, 0.93, 0.78}
			if !image.Pt(x, y).In(sheet) {
				surface = Color{0.5, 0.3, 0.15}
			}
			for _, p := range patches {
				if image.Pt(x, y).In(p.area) {
					surface = Color{surface[0] * p.filter[0], surface[1] * p.filter[1], surface[2] * p.filter[2]}
				}
			}
			grain := 1.5 * random.NormFloat64()
			level := func(share float32) uint8 { return uint8(255*float64(share)*light + grain + random.Float64()) }
			photo.SetNRGBA(x, y, color.NRGBA{R: level(surface[0]), G: level(surface[1]), B: level(surface[2]), A: 255})
		}
	}
	return photo
}

func lifted(t *testing.T, photo image.Image) (*Survey, *image.NRGBA) {
	t.Helper()
	s, err := NewSurvey(photo)
	if err != nil {
		t.Fatal(err)
	}
	return s, s.Lift(photo, Area{W: float64(photoSize.X), H: float64(photoSize.Y)})
}

// onWhite is the mean colour of an area that is laid on white.
func onWhite(marks *image.NRGBA, area image.Rectangle) Color {
	var mean Color
	var count float32
	rows := rowsOf(marks)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for _, c := range rows.row(y)[area.Min.X:area.Max.X] {
			count++
			mean = mean.toward(c, 1/count)
		}
	}
	return mean
}

func TestThePaperGoesAndEveryMediumStays(t *testing.T) {
	sheets := []image.Rectangle{{Max: photoSize}, image.Rect(90, 60, 760, 560), image.Rect(0, 12, 800, 600)}
	for seed, sheet := range sheets {
		drawn := []patch{ink, faintPencil, solidInk, paleCrayon}
		s, marks := lifted(t, photograph(uint64(seed), sheet, append(drawn, dust)...))
		for _, p := range drawn {
			got := onWhite(marks, p.area)
			for i := range got {
				if math.Abs(float64(got[i]-p.filter[i])) > 0.1 || got.least() > 0.93 {
					t.Errorf("sheet %v: %v became %v", sheet, p.filter, got)
				}
			}
			for y := p.area.Min.Y - 3; y < p.area.Max.Y+3; y++ {
				clear(marks.Pix[marks.PixOffset(p.area.Min.X-3, y):marks.PixOffset(p.area.Max.X+3, y)])
			}
		}
		for i := 3; i < len(marks.Pix); i += 4 {
			if marks.Pix[i] != 0 {
				t.Fatalf("sheet %v: paper is left at %d, %d", sheet, i/4%photoSize.X, i/4/photoSize.X)
			}
		}
		if want := ink.area.Union(faintPencil.area); !want.In(s.Drawing) || !s.Drawing.In(want.Inset(-10)) {
			t.Errorf("sheet %v: cropped to %v, for a drawing in %v", sheet, s.Drawing, want)
		}
	}
}

func TestPencilByLamplightIsBlackAndOneDotOfRedIsKept(t *testing.T) {
	whole := image.Rectangle{Max: photoSize}
	if s, _ := lifted(t, photograph(1, whole, ink, faintPencil, solidInk)); !s.IsGray {
		t.Error("ink and pencil were taken for colours")
	}
	cherry := patch{image.Rect(400, 160, 408, 168), Color{0.9, 0.2, 0.2}}
	s, marks := lifted(t, photograph(1, whole, ink, solidInk, cherry))
	if red, black := onWhite(marks, cherry.area), onWhite(marks, solidInk.area); s.IsGray || red[0] < 0.8 || red[1] > 0.3 || black.most()-black.least() > 0.01 {
		t.Errorf("the dot is %v and the ink %v", red, black)
	}
}

func TestAPartIsAsItIsInTheWhole(t *testing.T) {
	photo := photograph(1, image.Rectangle{Max: photoSize}, ink, paleCrayon)
	area := image.Rect(400, 140, 500, 260)
	view := image.NewNRGBA(image.Rectangle{Max: area.Size()})
	for y := range area.Dy() {
		copy(view.Pix[y*view.Stride:][:view.Stride], photo.Pix[photo.PixOffset(area.Min.X, area.Min.Y+y):])
	}
	s, whole := lifted(t, photo)
	part := s.Lift(view, Area{X: 400, Y: 140, W: 100, H: 120})
	if got, want := onWhite(part, part.Rect), onWhite(whole, area); got != want {
		t.Errorf("the part is %v, and in the whole %v", got, want)
	}
}

func TestWhatIsNoDrawingOnPaperIsRefused(t *testing.T) {
	whole := image.Rectangle{Max: photoSize}
	for name, c := range map[string]struct {
		photo image.Image
		want  error
	}{
		"bare paper":  {photograph(1, whole), errNoMarks},
		"black paper": {photograph(1, whole, patch{whole, Color{0.2, 0.2, 0.2}}), errNoPaper},
		"one pixel":   {image.NewGray(image.Rect(0, 0, 1, 1)), errNoPaper},
		"clear":       {image.NewNRGBA(image.Rect(0, 0, 1024, 1)), errNoMarks},
	} {
		if _, err := NewSurvey(c.photo); !errors.Is(err, c.want) {
			t.Errorf("%s: got %v, want %v", name, err, c.want)
		}
	}
}

func FuzzSurvey(f *testing.F) {
	f.Add(uint8(9), []byte("\xff\xff\xf0\x10\xff\xfe\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff\xff"))
	f.Fuzz(func(t *testing.T, width uint8, levels []byte) {
		size := image.Pt(int(width)+1, min(len(levels)/(int(width)+1), SurveySide))
		if size.Y == 0 {
			return
		}
		photo := &image.Gray{Pix: levels, Stride: size.X, Rect: image.Rectangle{Max: size}}
		s, err := NewSurvey(photo)
		if err != nil {
			return
		}
		if s.Drawing.Empty() || !s.Drawing.In(photo.Rect) || s.Lift(photo, Area{W: float64(size.X), H: float64(size.Y)}).Rect != photo.Rect {
			t.Errorf("a picture of %v is cropped to %v", size, s.Drawing)
		}
	})
}

func BenchmarkSurvey(b *testing.B) {
	photo := photograph(1, image.Rect(90, 60, 760, 560), ink, solidInk, paleCrayon)
	for b.Loop() {
		if _, err := NewSurvey(photo); err != nil {
			b.Fatal(err)
		}
	}
}
