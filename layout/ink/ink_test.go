package ink

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"zinedeck/assets"
	"zinedeck/layout/frame"
)

func cream() frame.Color { return frame.RGB(0xff, 0xf6, 0xe3).WithInk(frame.Ink{0, 3, 12, 0}) }

func separator(t testing.TB, limit float64) *Separator {
	t.Helper()
	profile, err := BuiltIn("")()
	if err != nil {
		t.Fatal(err)
	}
	return NewSeparator(profile, limit, []frame.Color{cream(), frame.RGB(1, 2, 200)})
}

func apart(a, b frame.Ink) (most float64) {
	for i := range a {
		most = max(most, math.Abs(float64(a[i]-b[i])))
	}
	return most
}

func inksAt(picture image.Image, x, y int) frame.Ink {
	if gray, ok := picture.(*image.Gray); ok {
		return frame.Ink{3: percent(^gray.GrayAt(x, y).Y)}
	}
	c := picture.(*image.CMYK).CMYKAt(x, y)
	return frame.Ink{percent(c.C), percent(c.M), percent(c.Y), percent(c.K)}
}

// The values are LittleCMS's for the same profile: relative colorimetric, with black-point compensation.
func TestConversionMatchesLittleCMS(t *testing.T) {
	s := separator(t, 400)
	for c, want := range map[rgb]frame.Ink{
		{0, 0, 0}:       {42.1, 33.3, 34.3, 100.0},
		{200, 55, 45}:   {0.0, 88.4, 78.1, 17.0},
		{29, 107, 107}:  {65.1, 0.0, 30.2, 52.7},
		{245, 196, 81}:  {0.0, 20.7, 73.0, 5.8},
		{0, 0, 255}:     {96.8, 74.8, 0.0, 0.0},
		{0, 255, 0}:     {60.8, 0.0, 96.5, 0.0},
		{60, 30, 20}:    {0.4, 50.3, 44.8, 88.8},
		{230, 220, 250}: {11.2, 12.3, 0.3, 1.3},
	} {
		if got := s.convert(c); apart(got, want) > 0.3 {
			t.Errorf("%v: got %v, want %v", c, got, want)
		}
	}
}

func TestColorsThatBypassTheProfile(t *testing.T) {
	s := separator(t, 240)
	heavy := frame.RGB(9, 9, 40).WithInk(frame.Ink{100, 100, 100, 100})
	for name, c := range map[string]struct{ got, want frame.Color }{
		"none":                       {s.Color(frame.Color{}), frame.Color{}},
		"black":                      {s.Color(frame.Black()), frame.Black()},
		"grey":                       {s.Color(frame.Gray(128)), frame.Gray(128)},
		"a drawing program's black":  {s.Color(frame.RGB(0x23, 0x1f, 0x20)), frame.Black()},
		"near-black type":            {s.TextColor(frame.RGB(0x10, 0x14, 0x28)), frame.Black()},
		"a theme colour's twin":      {s.Color(frame.RGB(0xff, 0xf6, 0xe3)), cream()},
		"chosen inks over the limit": {s.Color(heavy), heavy},
		"a mix of greys":             {s.Mix(frame.White(), frame.Black(), 0.2), frame.Gray(204)},
		"none of a colour":           {s.Mix(cream(), frame.Black(), 0), cream()},
	} {
		if c.got != c.want {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
	if got := s.Color(frame.RGB(1, 2, 200)); got.Ink[0] < 80 {
		t.Errorf("a theme colour with no inks of its own got %v", got)
	}
}

func TestMixStartsFromTheGroundsOwnInks(t *testing.T) {
	if got := separator(t, 240).Mix(cream(), frame.RGB(200, 0, 0), 0.005); apart(got.Ink, cream().Ink) > 1.5 {
		t.Errorf("a trace of red turns %v into %v", cream(), got)
	}
}

func TestNothingPassesTheLimit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	noise, inked := image.NewNRGBA(image.Rect(0, 0, 64, 64)), image.NewCMYK(image.Rect(0, 0, 64, 64))
	for i := range noise.Pix {
		noise.Pix[i], inked.Pix[i] = uint8(random.Uint32()), uint8(random.Uint32())
	}
	for _, limit := range []float32{100, 180, 240} {
		s := separator(t, float64(limit))
		pictures := []image.Image{s.Picture(noise, 1, frame.RGB(0, 0, 90)), s.Picture(inked, 1, frame.White())}
		for i := range 64 * 64 {
			c := frame.RGB(noise.Pix[4*i], noise.Pix[4*i+1], noise.Pix[4*i+2])
			for _, inks := range []frame.Ink{
				Of(s.Color(c)), Of(s.Mix(frame.Black(), c, random.Float64())), inksAt(pictures[0], i%64, i/64), inksAt(pictures[1], i%64, i/64),
			} {
				if inks.Total() > limit+0.001 {
					t.Fatalf("%v is over %g%%", inks, limit)
				}
			}
		}
	}
}

func TestGridFollowsTheProfile(t *testing.T) {
	s, random, sum := separator(t, 400), rand.New(rand.NewPCG(3, 4)), 0.0
	const samples = 2000
	for range samples {
		c := rgb{uint8(random.Uint32()), uint8(random.Uint32()), uint8(random.Uint32())}
		sum += apart(s.grid().at(c), s.convert(c))
	}
	if mean := sum / samples; mean > 0.4 {
		t.Errorf("interpolation is off by %.2f ink points on average", mean)
	}
	if paper := s.grid().at(rgb{255, 255, 255}); paper.Total() != 0 {
		t.Errorf("white takes %v", paper)
	}
}

func TestPictures(t *testing.T) {
	s := separator(t, 240)
	row := func(pixels ...color.NRGBA) *image.NRGBA {
		picture := image.NewNRGBA(image.Rect(0, 0, len(pixels), 1))
		for x, c := range pixels {
			picture.SetNRGBA(x, 0, c)
		}
		return picture
	}
	none, red, pen := color.NRGBA{G: 255}, color.NRGBA{R: 200, A: 255}, color.NRGBA{A: 255}
	for name, c := range map[string]struct {
		got  image.Image
		x    int
		want frame.Ink
	}{
		"clear keeps the ground":     {s.Picture(row(none, red), 1, cream()), 0, cream().Ink},
		"opaque hides it":            {s.Picture(row(none, red), 1, cream()), 1, s.convert(rgb{200, 0, 0})},
		"clear pixels add no colour": {s.Picture(row(none, red, red), 2, cream()), 0, s.Mix(cream(), frame.RGB(200, 0, 0), 0.5).Ink},
		"an odd last column stays":   {s.Picture(row(none, none, red), 2, cream()), 1, s.convert(rgb{200, 0, 0})},
		"a pen drawing is black ink": {s.Picture(row(none, pen), 1, cream()), 1, frame.Ink{3: 100}},
	} {
		if got := inksAt(c.got, c.x, 0); apart(got, c.want) > 1.5 {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
	if _, gray := s.Picture(row(none, pen, color.NRGBA{A: 99}), 1, frame.White()).(*image.Gray); !gray {
		t.Error("a pen drawing on paper takes more than one plate")
	}
}

func TestBadProfilesAreExplained(t *testing.T) {
	with := func(at int, patch []byte) []byte {
		data := bytes.Clone(assets.PressProfile)
		copy(data[at:], patch)
		return data
	}
	for _, c := range []struct {
		data []byte
		want string
	}{
		{nil, "not an ICC profile"},
		{[]byte(strings.Repeat("words ", 99)), "not an ICC profile"},
		{with(16, []byte("RGB ")), "not describe a CMYK press"},
		{assets.PressProfile[:60000], "cut short"},
		{with(128, binary.BigEndian.AppendUint32(nil, 1<<31)), "damaged"},
		{with(128, binary.BigEndian.AppendUint32(nil, 5)), "no usable table"},
	} {
		if _, err := ParseProfile(c.data); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got %v, want %q", err, c.want)
		}
	}
}

// FuzzProfile damages the built-in profile, since no random file would get past the header.
func FuzzProfile(f *testing.F) {
	const fromLabTable = 54504
	f.Add(uint16(fromLabTable+8), []byte{9, 9, 255})
	f.Add(uint16(fromLabTable), []byte("mBA "))
	f.Add(uint16(332), []byte{255, 255, 255, 255})
	f.Fuzz(func(t *testing.T, at uint16, patch []byte) {
		data := bytes.Clone(assets.PressProfile)
		copy(data[at:], patch)
		if profile, err := ParseProfile(data); err == nil {
			s := NewSeparator(profile, 240, nil)
			for i := range 27 {
				if total := Of(s.Color(frame.RGB(uint8(i%3*127), uint8(i/3%3*127), uint8(i/9*127)))).Total(); !(total >= 0 && total <= 240) {
					t.Errorf("total ink is %v", total)
				}
			}
		}
	})
}

func BenchmarkParseProfile(b *testing.B) {
	for b.Loop() {
		if _, err := ParseProfile(assets.PressProfile); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkMegapixel(b *testing.B) {
	s, photo := separator(b, 240), image.NewYCbCr(image.Rect(0, 0, 1000, 1000), image.YCbCrSubsampleRatio420)
	for i := range photo.Y {
		photo.Y[i], photo.Cb[i/4], photo.Cr[i/4] = uint8(i/7), uint8(i/900), uint8(i/4000)
	}
	for b.Loop() {
		s.Picture(photo, 1, frame.White())
	}
}
