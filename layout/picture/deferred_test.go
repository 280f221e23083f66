package picture

import (
	"bytes"
	"image"
	"image/png"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/imaging"
	"zinedeck/layout/svg"
	"zinedeck/layout/testtool"
)

func open(t testing.TB, data []byte, later Later) *Picture {
	t.Helper()
	opened, problems := Open("x", data, svg.Surroundings{}, later)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return opened
}

// expectSameBothWays holds a file's deferred pixels to those that the standard decoders give.
func expectSameBothWays(t *testing.T, name string, data []byte) {
	t.Helper()
	now, later := load(t, data).photo.bitmap, open(t, data, Later{}).photo.bitmap
	if now.Key != later.Key || now.Pixels.Bounds() != later.Pixels.Bounds() || imaging.Opaque(now) != imaging.Opaque(later) {
		t.Fatalf("%s differs in its key, size or opacity", name)
	}
	part := now.Pixels.Bounds().Inset(3)
	for _, view := range []imaging.View{imaging.Whole(now), {Part: part, Size: part.Size()}, {Part: part, Size: part.Size().Div(2)}} {
		got, want := imaging.Premultiplied(imaging.Render(later, view)), imaging.Premultiplied(imaging.Render(now, view))
		if strings.HasSuffix(name, ".jpg") {
			expectAlike(t, name, got, want)
		} else if !bytes.Equal(got.Pix, want.Pix) {
			t.Errorf("%s differs in %v", name, view)
		}
	}
}

func TestDeferredPixelsAreThoseOfEveryFormat(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.*")
	for _, name := range names {
		expectSameBothWays(t, name, read(t, filepath.Base(name)))
	}
}

func TestEveryKindOfPNGIsReadByRows(t *testing.T) {
	const gray, keyed = "-colorspace gray", "-fill black -draw rectangle_0,0_9,9 -transparent black"
	const faded = "-alpha set -channel A -fx i/w +channel"
	path := filepath.Join(t.TempDir(), "x.png")
	for _, c := range []struct{ options, colorType, depths string }{
		{gray, "0", "1 2 4 8 16"}, {gray + " " + keyed, "0", "8 16"}, {"", "2", "8 16"}, {keyed, "2", "8 16"},
		{"-colors 4", "3", "2 4 8"}, {gray + " " + faded, "4", "8 16"}, {faded, "6", "8 16"},
	} {
		for depth := range strings.FieldsSeq(c.depths) {
			// A quality of 95 tries every filter on each row.
			options := strings.Fields("-seed 1 -size 37x29 plasma: " + c.options + " -depth " + depth +
				" -quality 95 -define png:color-type=" + c.colorType + " -define png:bit-depth=" + depth)
			for i := range options {
				options[i] = strings.ReplaceAll(options[i], "_", " ")
			}
			testtool.Run(t, "convert", append(options, path)...)
			data, err := os.ReadFile(path)
			if err != nil || scaledPNG(data, imaging.View{Part: image.Rect(0, 0, 37, 29), Size: image.Pt(1, 1)}) == nil {
				t.Fatalf("%v is not read by rows: %v", options, err)
			}
			expectSameBothWays(t, strings.Join(options, " "), data)
		}
	}
}

func TestOpenRefusesAFileCutShort(t *testing.T) {
	for _, name := range []string{"plain.png", "interlaced.png", "baseline.jpg", "progressive.jpg", "lossy.webp", "lossless.webp", "plain.gif", "plain.bmp"} {
		data := read(t, name)
		for end := 16; end < len(data)-8; end += 7 {
			if opened, problems := Open(name, data[:end], svg.Surroundings{}, Later{}); opened != nil || len(problems) != 1 || problems[0].Code != codeDamaged {
				t.Fatalf("%s cut at %d of %d: %v", name, end, len(data), problems)
			}
		}
	}
}

func TestAFileIsReadAgainOnlyForItsPixelsAndMustBeTheSame(t *testing.T) {
	data, reads := read(t, "plain.png"), 0
	opened := open(t, data, Later{Read: func() ([]byte, error) { reads++; return data, nil }})
	imaging.Opaque(opened.photo.bitmap)
	if reads != 0 {
		t.Error("the header was not enough")
	}
	opened.Verify()
	if reads != 1 || opened.Faults(diag.Span{}) != nil {
		t.Errorf("%d reads, and %v", reads, opened.Faults(diag.Span{}))
	}
	data = read(t, "palette.png")
	opened.Verify()
	if len(opened.Faults(diag.Span{})) != 1 || opened.Faults(diag.Span{})[0].Code != codeChanged {
		t.Errorf("got %v", opened.Faults(diag.Span{}))
	}
}

func FuzzScaledPNG(f *testing.F) {
	for _, name := range []string{"plain.png", "alpha-palette.png", "grey-16-bit.png"} {
		f.Add(read(f, name))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		h, err := readHeader(data, 1<<16)
		if err != nil || h.kind.name != "PNG" {
			return
		}
		got := scaledPNG(data, imaging.View{Part: image.Rectangle{Max: h.size}, Size: h.size})
		if want, err := png.Decode(bytes.NewReader(data)); err == nil && got != nil && got.Bounds() != want.Bounds() {
			t.Fatalf("%v, want %v", got.Bounds(), want.Bounds())
		}
	})
}

func TestPaethIsUndoneOnBarePaperAndInMarks(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, step := range []int{1, 2, 3, 4, 6, 8} {
		want, above := make([]byte, 999*step), make([]byte, 999*step)
		for i := range want {
			above[i] = byte(i / 50)
			if random.IntN(30) == 0 {
				above[i] = byte(random.Uint32())
			}
			want[i] = above[i]
			if random.IntN(30) == 0 {
				want[i] = byte(random.Uint32())
			}
		}
		row := make([]byte, len(want))
		for i := range row {
			row[i] = want[i] - above[i]
			if i >= step {
				row[i] = want[i] - byte(nearest(int(want[i-step]), int(above[i]), int(above[i-step])))
			}
		}
		unfilterPaeth(row, above, step)
		if !bytes.Equal(row, want) {
			t.Errorf("pixels of %d bytes come out wrong", step)
		}
	}
}
