package jpegcodec

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zinedeck/layout/internal/resample"
	"zinedeck/layout/testtool"
)

// scene has smooth colour and grain, at a size that fills no whole number of blocks.
func scene() *image.RGBA {
	picture, random := image.NewRGBA(image.Rect(0, 0, 203, 117)), rand.New(rand.NewPCG(1, 2))
	for y := range picture.Rect.Dy() {
		for x := range picture.Rect.Dx() {
			wave := func(at float64) uint8 { return uint8(120 + 100*math.Sin(at) + 12*random.Float64()) }
			picture.SetRGBA(x, y, color.RGBA{wave(float64(x) / 31), wave(float64(y) / 23), wave(float64(x+y) / 47), 255})
		}
	}
	return picture
}

func encoded(t testing.TB, picture image.Image) []byte {
	var file bytes.Buffer
	if err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: 95}); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

// converted passes a file through ImageMagick, which is libjpeg.
func converted(t *testing.T, data []byte, options, to string) []byte {
	path := filepath.Join(t.TempDir(), "in.jpg")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	return []byte(testtool.Run(t, "convert", append([]string{path}, strings.Fields(options+" "+to)...)...))
}

func scaled(r *Reader, shrink int, part image.Rectangle, size image.Point) image.Image {
	format := resample.RGB
	if r.IsGray() {
		format = resample.Gray
	}
	scaler := resample.New(format, r.Size, shrink, part, size)
	if !r.Rows(shrink, scaler.Reads(), scaler.Push) {
		return nil
	}
	return scaler.Image()
}

func meanDifference(a, b image.Image) float64 {
	p, q := image.NewRGBA(a.Bounds()), image.NewRGBA(a.Bounds())
	draw.Draw(p, p.Rect, a, image.Point{}, draw.Src)
	draw.Draw(q, q.Rect, b, image.Point{}, draw.Src)
	var sum float64
	for i := range p.Pix {
		sum += math.Abs(float64(p.Pix[i]) - float64(q.Pix[i]))
	}
	return sum / float64(len(p.Pix))
}

func TestRowsAgreeWithImageJPEG(t *testing.T) {
	plain := encoded(t, scene())
	files := map[string][]byte{"plain": plain}
	for _, options := range []string{"-sampling-factor 1x1", "-sampling-factor 2x1", "-sampling-factor 1x2", "-colorspace gray", "-quality 3", "-quality 100"} {
		files[options] = converted(t, plain, options, "jpg:-")
	}
	var err error
	if files["restart markers"], err = os.ReadFile("testdata/restarts.jpg"); err != nil {
		t.Fatal(err)
	}
	for name, data := range files {
		want, err := jpeg.Decode(bytes.NewReader(data))
		r := NewReader(data)
		if err != nil || r == nil {
			t.Fatalf("%s cannot be read: %v", name, err)
		}
		for _, part := range []image.Rectangle{want.Bounds(), image.Rect(37, 19, 200, 99)} {
			for shrink, allowed := range map[int]float64{1: 0.3, 2: 1, 4: 1, 8: 1.5} {
				size := part.Size()
				if shrink > 1 {
					size = size.Mul(2).Div(3 * shrink)
				}
				if off := meanDifference(scaled(r, shrink, part, size), resample.Image(want, part, size)); off > allowed {
					t.Errorf("%s: %v at 1/%d is off by %.2f levels", name, part, shrink, off)
				}
			}
		}
	}
}

func TestOtherKindsAndDamageAreLeftToImageJPEG(t *testing.T) {
	plain := encoded(t, scene())
	for _, options := range []string{"-interlace plane", "-colorspace cmyk", "-sampling-factor 4x1"} {
		if NewReader(converted(t, plain, options, "jpg:-")) != nil {
			t.Errorf("%s was taken", options)
		}
	}
	if short := NewReader(plain[:len(plain)-200]); scaled(short, 1, scene().Rect, short.Size) != nil || IsWhole(plain[:len(plain)-2]) {
		t.Error("a file that is cut short was read")
	}
}

// decodings are a CMYK file's plates by image/jpeg and by libjpeg.
func decodings(t *testing.T, file []byte) map[string][]byte {
	ours, err := jpeg.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatal(err)
	}
	return map[string][]byte{"image/jpeg": ours.(*image.CMYK).Pix, "libjpeg": converted(t, file, "-depth 8", "cmyk:-")}
}

func TestCMYKKeepsItsInks(t *testing.T) {
	source := scene()
	inked := image.NewCMYK(source.Rect)
	for i := 0; i < len(inked.Pix); i += 4 {
		inked.Pix[i], inked.Pix[i+1], inked.Pix[i+2], inked.Pix[i+3] = source.Pix[i], 0, 31, source.Pix[i+1]
	}
	for decoder, got := range decodings(t, EncodeCMYK(inked, 90, 400)) {
		var sum float64
		for i, level := range inked.Pix {
			sum += math.Abs(float64(got[i]) - float64(level))
			if got[i] != level && (i%4 == 1 || i%4 == 2) {
				t.Fatalf("%s: an even plate has %d, not %d", decoder, got[i], level)
			}
		}
		if mean := 2 * sum / float64(len(got)); mean > 3 {
			t.Errorf("%s: off by %.1f levels", decoder, mean)
		}
	}
}

func TestCMYKStaysWithinTheInkLimitOnceDecoded(t *testing.T) {
	const limit, most = 240, 612
	random, inked := rand.New(rand.NewPCG(3, 4)), image.NewCMYK(image.Rect(0, 0, 150, 150))
	// Hard edges between paper and inks at the very limit overshoot most.
	inks := [][]byte{{0, 0, 0, 0}, {130, 110, 117, 255}, {255, 255, 0, 102}, {0, 204, 204, 204}, {153, 153, 153, 153}}
	for i := range 150 * 150 {
		copy(inked.Pix[4*i:], inks[(i%150/5+i/150/3*random.IntN(1+i/7000))%len(inks)])
	}
	heaviest := func(pix []byte) (total int) {
		for ; len(pix) > 0; pix = pix[4:] {
			total = max(total, int(pix[0])+int(pix[1])+int(pix[2])+int(pix[3]))
		}
		return total
	}
	if heaviest(decodings(t, EncodeCMYK(inked, 90, 500))["libjpeg"]) <= most {
		t.Fatal("this picture does not overshoot, so it tests nothing")
	}
	for _, quality := range []int{70, 90, 100} {
		for decoder, got := range decodings(t, EncodeCMYK(inked, quality, limit)) {
			if total := heaviest(got); total > most {
				t.Errorf("quality %d, by %s: %.1f%% ink", quality, decoder, float64(total)/2.55)
			}
		}
	}
}

func FuzzRows(f *testing.F) {
	f.Add(encoded(f, scene().SubImage(image.Rect(0, 0, 20, 20))))
	f.Fuzz(func(t *testing.T, data []byte) {
		r := NewReader(data)
		if r == nil || r.Size.X*r.Size.Y > 1<<16 {
			return
		}
		for _, shrink := range []int{1, 2, 4, 8} {
			if got := scaled(r, shrink, image.Rectangle{Max: r.Size}, image.Pt(1, 1)); got != nil && got.Bounds().Dx() != 1 {
				t.Fatal(got.Bounds())
			}
		}
	})
}
