package pdf_test

import (
	"bytes"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/pdf"
	"zinedeck/layout/testtool"
)

const pt = geom.Pt

var library = sync.OnceValue(font.NewLibrary)

var (
	red  = frame.RGB(255, 0, 0)
	blue = frame.RGB(0, 0, 255)
)

func rect(x, y, w, h geom.Length) geom.Rect {
	return geom.Rect{X: x * pt, Y: y * pt, W: w * pt, H: h * pt}
}

func point(x, y geom.Length) geom.Point { return geom.Point{X: x * pt, Y: y * pt} }

// set shapes a line at 10 points, with its baseline starting at x and y.
func set(face *font.Face, text string, x, y geom.Length) (items []frame.Item) {
	origin := point(x, y)
	for _, run := range face.Shape(text).Runs {
		item := &frame.Text{Origin: origin, Font: run.Font, Size: 10 * pt, Color: frame.Black(), Text: run.Text, Glyphs: run.Glyphs}
		items, origin.X = append(items, item), origin.X+item.Width()
	}
	return items
}

func line(tag *frame.Tag, text string, x, y geom.Length) *frame.Group {
	return tagged(tag, set(library().Face(font.Style{}), text, x, y)...)
}

func tagged(tag *frame.Tag, items ...frame.Item) *frame.Group {
	return &frame.Group{Meta: frame.Meta{Tag: tag}, Transform: geom.Identity(), Items: items}
}

func newPage(items ...frame.Item) *frame.Page {
	return &frame.Page{Size: geom.Size{W: 300 * pt, H: 300 * pt}, Bleed: 9 * pt, Items: items}
}

func newDocument(pages ...*frame.Page) *frame.Document {
	return &frame.Document{Info: frame.Info{Title: "Sample", Language: "en"}, Pages: pages}
}

// save writes a document to a file that qpdf has checked, and returns its path.
func save(t *testing.T, d *frame.Document, o pdf.Options) string {
	t.Helper()
	data, err := pdf.Write(d, o)
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.ArtifactDir(), "sample.pdf")
	if err := os.WriteFile(path, data, 0o600); err != nil {
		t.Fatal(err)
	}
	testtool.Run(t, "qpdf", "--check", path)
	return path
}

// objects returns a file's objects as qpdf rewrites them, with streams unpacked and white space made single.
func objects(t *testing.T, path string) string {
	t.Helper()
	return strings.Join(strings.Fields(testtool.Run(t, "qpdf", "--qdf", "--no-original-object-ids", path, "-")), " ")
}

func wantAll(t *testing.T, text string, wanted ...string) {
	t.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			t.Errorf("%q is missing", want)
		}
	}
}

var renderers = []string{"pdftoppm", "mutool", "gs"}

// render draws the first page at the given number of pixels an inch.
func render(t *testing.T, program, path, ppi string) image.Image {
	t.Helper()
	stem := filepath.Join(t.ArtifactDir(), program)
	testtool.Run(t, program, map[string][]string{
		"pdftoppm": {"-r", ppi, "-png", "-singlefile", path, stem},
		"mutool":   {"draw", "-q", "-r", ppi, "-o", stem + ".png", path, "1"},
		"gs":       {"-q", "-dPDFSTOPONERROR", "-dLastPage=1", "-sDEVICE=png16m", "-r" + ppi, "-o", stem + ".png", path},
	}[program]...)
	data, err := os.ReadFile(stem + ".png")
	if err != nil {
		t.Fatal(err)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

// bitmap fills the top half of a 16-pixel picture with one colour and the bottom half with another.
func bitmap(key byte, pixels interface {
	image.Image
	Set(x, y int, c color.Color)
}, top, bottom color.Color,
) *frame.Bitmap {
	for i := range 256 {
		pixels.Set(i%16, i/16, []color.Color{top, bottom}[i/128])
	}
	return &frame.Bitmap{Key: [32]byte{key}, Pixels: pixels}
}

var square = image.Rect(0, 0, 16, 16)

func photograph(t *testing.T, key byte) *frame.Bitmap {
	t.Helper()
	var file bytes.Buffer
	original := bitmap(key, image.NewNRGBA(square), color.NRGBA{200, 100, 0, 255}, color.NRGBA{200, 100, 0, 255})
	if err := jpeg.Encode(&file, original.Pixels, nil); err != nil {
		t.Fatal(err)
	}
	pixels, err := jpeg.Decode(bytes.NewReader(file.Bytes()))
	if err != nil {
		t.Fatal(err)
	}
	return &frame.Bitmap{Key: original.Key, Pixels: pixels, JPEG: file.Bytes()}
}

func isDark(picture image.Image, x, y int) bool {
	_, green, _, _ := picture.At(x, y).RGBA()
	return green < 0x8000
}

func testFont(t *testing.T, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join("..", "font", "testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// press has only the header of a profile, which is all that Write looks at.
func press(version pdf.XVersion) *pdf.Press {
	return &pdf.Press{Version: version, Profile: []byte("____________prtrCMYK"), Condition: "Sample press"}
}
