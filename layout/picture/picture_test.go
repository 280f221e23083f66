package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/gif"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/jpegcodec"
	"zinedeck/layout/raster"
	"zinedeck/layout/testtool"
)

func read(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func load(t *testing.T, data []byte) *Picture {
	t.Helper()
	loaded, problems := Load("wrong-name.svg", data)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return loaded
}

// shown draws a picture at its natural size on a green ground, away from the origin.
func shown(t *testing.T, data []byte) *image.RGBA {
	t.Helper()
	loaded := load(t, data)
	box := geom.Rect{X: geom.Inch, Y: 2 * geom.Inch, W: loaded.Size.W, H: loaded.Size.H}
	items := []frame.Item{frame.Rectangle(box).Filled(frame.RGB(0, 160, 0)), loaded.Place(box, frame.Meta{})}
	return raster.Items(items, box, int(box.W/geom.Px), int(box.H/geom.Px))
}

func expectAlike(t *testing.T, name string, got, want *image.RGBA) {
	t.Helper()
	if got.Rect != want.Rect {
		t.Errorf("%s is %v, want %v", name, got.Rect, want.Rect)
	} else if mean, worst := testtool.Difference(got, want, 16); worst > 10 {
		t.Errorf("%s differs by %.1f levels on average and %.1f at worst", name, mean, worst)
	}
}

// The files in testdata are six squares of colour, saved in different ways by ImageMagick.
func TestEveryFormatLooksLikeItsPlainTwin(t *testing.T) {
	for twin, names := range map[string]string{
		"plain.png": "16-bit.png interlaced.png palette.png baseline.jpg progressive.jpg cmyk.jpg lossy.webp lossless.webp plain.gif animated.gif plain.tif plain.bmp",
		"alpha.png": "alpha-16-bit.png alpha-palette.png alpha-lossy.webp alpha-lossless.webp",
		"grey.png":  "grey-16-bit.png grey.jpg",
	} {
		for name := range strings.FieldsSeq(names) {
			expectAlike(t, name, shown(t, read(t, name)), shown(t, read(t, twin)))
		}
	}
	if got, want := shown(t, read(t, "alpha.png")).RGBAAt(24, 8), (color.RGBA{A: 255, G: 160}); got != want {
		t.Errorf("a clear square shows %v, want the ground", got)
	}
}

func TestPixelsAreOfAKindThatFramesAllow(t *testing.T) {
	entries, err := os.ReadDir("testdata")
	if err != nil {
		t.Fatal(err)
	}
	for _, entry := range entries {
		if entry.IsDir() {
			continue
		}
		switch pixels := load(t, read(t, entry.Name())).photo.bitmap.Pixels.(type) {
		case *image.Gray:
		case *image.NRGBA, *image.YCbCr, *image.CMYK:
			if strings.HasPrefix(entry.Name(), "grey") {
				t.Errorf("%s would print in four inks", entry.Name())
			}
		default:
			t.Errorf("%s is a %T", entry.Name(), pixels)
		}
	}
}

func exifBlock(order binary.AppendByteOrder, mark string, turn int) []byte {
	block := order.AppendUint32(order.AppendUint16([]byte(exifPrefix+mark), 42), 8)
	block = order.AppendUint16(order.AppendUint16(order.AppendUint16(block, 1), 0x0112), 3)
	return append(order.AppendUint16(order.AppendUint32(block, 1), uint16(turn)), "\x00\x00\x00\x00\x00\x00 where I live"...)
}

func TestPhotosStandUprightInEveryOrientation(t *testing.T) {
	want := shown(t, read(t, "plain.png"))
	w, h := want.Rect.Dx(), want.Rect.Dy()
	for turn := 1; turn <= 8; turn++ {
		// EXIF says which side of the scene the stored top row and left column show.
		stored := image.NewRGBA(want.Rect)
		if turn >= 5 {
			stored = image.NewRGBA(image.Rect(0, 0, h, w))
		}
		for y := range h {
			for x := range w {
				r, b := w-1-x, h-1-y
				at := [...]image.Point{1: {x, y}, {r, y}, {r, b}, {x, b}, {y, x}, {y, r}, {b, r}, {b, x}}[turn]
				stored.Set(at.X, at.Y, want.At(x, y))
			}
		}
		var plain bytes.Buffer
		if err := jpeg.Encode(&plain, stored, &jpeg.Options{Quality: 95}); err != nil {
			t.Fatal(err)
		}
		for _, block := range [][]byte{exifBlock(binary.BigEndian, "MM", turn), exifBlock(binary.LittleEndian, "II", turn)} {
			data := slices.Concat(plain.Bytes()[:2], []byte{0xff, jpegcodec.MarkerEXIF, 0, byte(len(block) + 2)}, block, plain.Bytes()[2:], []byte("a video"))
			expectAlike(t, "orientation "+string(rune('0'+turn)), shown(t, data), want)
			if !bytes.Equal(load(t, data).photo.bitmap.JPEG, plain.Bytes()) {
				t.Errorf("orientation %d: the JPEG to embed is not the picture alone", turn)
			}
		}
	}
}

func TestAProgressiveJPEGIsEmbeddedWhole(t *testing.T) {
	data := read(t, "progressive.jpg")
	if !bytes.Equal(load(t, data).photo.bitmap.JPEG, data) {
		t.Error("the JPEG changed")
	}
}

func TestAGIFFrameKeepsItsPlace(t *testing.T) {
	patch := image.NewPaletted(image.Rect(4, 4, 6, 6), color.Palette{color.Black})
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &gif.GIF{Image: []*image.Paletted{patch}, Delay: []int{0}, Config: image.Config{Width: 8, Height: 8}}); err != nil {
		t.Fatal(err)
	}
	if got := shown(t, file.Bytes()); got.Rect.Dx() != 8 || got.RGBAAt(4, 4).G != 0 || got.RGBAAt(1, 1).G != 160 {
		t.Errorf("%v with %v and %v", got.Rect, got.At(4, 4), got.At(1, 1))
	}
}

func TestAFileCutShortIsRefused(t *testing.T) {
	for _, name := range []string{"plain.png", "interlaced.png", "baseline.jpg", "progressive.jpg", "lossy.webp", "lossless.webp", "plain.gif", "plain.bmp"} {
		data := read(t, name)
		for end := 16; end < len(data)-8; end += 7 {
			if loaded, problems := Load(name, data[:end]); loaded != nil || len(problems) != 1 || problems[0].Code != codeDamaged {
				t.Fatalf("%s cut at %d of %d: %v", name, end, len(data), problems)
			}
		}
	}
}

func TestOtherFormatsAreNamed(t *testing.T) {
	for start, says := range map[string]string{
		"\x00\x00\x00\x18ftypheic": "HEIC", "\x00\x00\x00\x1cftypavif": "AVIF", "\xff\x0a": "JPEG XL", "8BPS": "Photoshop",
		"%PDF-1.6": "PDF", "%!PS-Adobe": "EPS", "\x1f\x8b\x08": "SVGZ", "<!DOCTYPE html><html><svg>": "web page",
		"version https://git-lfs": "LFS", "": "empty", "Dear diary": "not a picture",
		"RIFF\x00\x00\x00\x00WEBPANIM\x02\x00\x00\x00..": "animated",
	} {
		loaded, problems := Load("art/x.png", []byte(start))
		if loaded != nil || len(problems) != 1 || !strings.Contains(problems[0].Message, says) || problems[0].Span.File != "art/x.png" || len(problems[0].Hints) != 1 {
			t.Errorf("%q: got %v, want an error about %s", start, problems, says)
		}
	}
}

func TestTooManyPixelsAreRefusedFromTheHeader(t *testing.T) {
	tall, widest, photo, animation := read(t, "plain.png")[:33], read(t, "plain.png")[:33], read(t, "baseline.jpg"), read(t, "plain.gif")
	copy(tall[16:], "\x00\x00\x27\x10\x00\x00\x4e\x21") // 10000 × 20001
	copy(widest[16:], "\x7f\xff\xff\xff\x7f\xff\xff\xff")
	copy(photo[bytes.Index(photo, []byte("\xff\xc0"))+5:], "\xf0\x00\xf0\x00")
	copy(animation[6:], "\xff\xff\xff\xff")
	ribbon := slices.Concat(tall[:16], []byte("\x00\x03\xd0\x91\x00\x00\x00\x01"), tall[24:]) // 250001 × 1
	for _, data := range [][]byte{ribbon, tall, widest, photo, animation} {
		if _, problems := Load("x", data); len(problems) != 1 || problems[0].Code != diag.OverLimit {
			t.Errorf("%q: %v", data[:4], problems)
		}
	}
}

func BenchmarkLoadPage(b *testing.B) {
	page := image.NewNRGBA(image.Rect(0, 0, 1650, 2550))
	for i := range page.Pix {
		page.Pix[i] = uint8(i / 999 * (i%4 + 1))
	}
	var file bytes.Buffer
	if err := png.Encode(&file, page); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		Load("page.png", file.Bytes())
	}
}

// FuzzBitmap exercises our own readers of JPEG segments, chunks and EXIF.
func FuzzBitmap(f *testing.F) {
	for _, name := range []string{"plain.png", "progressive.jpg", "lossy.webp", "plain.tif"} {
		f.Add(read(f, name))
	}
	f.Add(exifBlock(binary.BigEndian, "MM", 6))
	f.Fuzz(func(t *testing.T, data []byte) {
		if turn := readOrientation(data); turn < 1 || turn > 8 {
			t.Fatalf("orientation %d", turn)
		}
		if decoded, err := decode(data, 1<<16); (decoded == nil) == (err == nil) {
			t.Fatalf("%v with error %v", decoded, err)
		}
	})
}

func TestJPEGsThatImageJPEGRefusesAreRead(t *testing.T) {
	plain := filepath.Join(t.TempDir(), "plain.ppm")
	testtool.Run(t, "convert", "testdata/plain.png", "-depth", "8", plain)
	for _, options := range []string{"-progressive -restart 1", "-progressive -restart 2B -sample 2x1", "-sample 1x4"} {
		file := testtool.Run(t, "cjpeg", append(strings.Fields("-quality 95 "+options), plain)...)
		expectAlike(t, options, shown(t, []byte(file)), shown(t, read(t, "plain.png")))
	}
}
