package svgpage

import (
	"bytes"
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/picture"
	"zinedeck/layout/raster"
	"zinedeck/layout/testtool"
)

var size = geom.Size{W: 288 * geom.Pt, H: 216 * geom.Pt}

func words(family, text string, y geom.Length) (items []frame.Item) {
	x := 10 * geom.Pt
	for _, run := range font.NewLibrary().Face(font.Style{Family: family, Weight: 400}).Shape(text).Runs {
		item := &frame.Text{Origin: geom.Point{X: x, Y: y}, Font: run.Font, Size: 26 * geom.Pt, Color: frame.RGB(20, 40, 120), Text: run.Text, Glyphs: run.Glyphs}
		items, x = append(items, item), x+item.Width()
	}
	return items
}

func ramp(width, height int) *frame.Bitmap {
	pixels := image.NewNRGBA(image.Rect(0, 0, width, height))
	for y := range height {
		for x := range width {
			pixels.SetNRGBA(x, y, color.NRGBA{uint8(255 * x / width), uint8(255 * y / height), 90, uint8(255 - 200*x/width)})
		}
	}
	return &frame.Bitmap{Key: [32]byte{byte(width), byte(height)}, Pixels: pixels}
}

func samples(t *testing.T) map[string][]frame.Item {
	pt := geom.Pt
	small := &frame.Image{Rect: geom.Rect{X: -9 * pt, Y: 12 * pt, W: 120 * pt, H: 60 * pt}, Bitmap: ramp(160, 80)}
	found := map[string][]frame.Item{
		"letters": append(words("Vollkorn", "Waffle-Åq̈x́♥♣", 50*pt),
			&frame.Group{Transform: geom.Rotate(12, geom.Point{}), Transparency: 0.3, Items: words("Pacifico", "Joined-up", 100*pt)}),
		"bitmaps": {small, frame.Move(150*pt, 0, small), &frame.Image{Rect: geom.Rect{Y: 96 * pt, W: 288 * pt, H: 96 * pt}, Bitmap: ramp(2400, 120)}},
	}
	paths, _ := filepath.Glob("../svg/testdata/*.svg")
	if len(paths) == 0 {
		t.Fatal("there are no drawings to try")
	}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		loaded, problems := picture.Load(path, data)
		if err != nil || loaded == nil {
			t.Fatal(err, problems)
		}
		found[filepath.Base(path)] = []frame.Item{loaded.Place(size.Rect().Fit(loaded.Size), frame.Meta{})}
	}
	return found
}

func TestAnotherRendererDrawsWhatOurRasteriserDoes(t *testing.T) {
	var writer Writer
	for name, items := range samples(t) {
		t.Run(name, func(t *testing.T) {
			page := &frame.Page{Size: size, Bleed: 9 * geom.Pt, Items: items}
			path := filepath.Join(t.TempDir(), "page.svg")
			if err := os.WriteFile(path, writer.Page(page), 0o666); err != nil {
				t.Fatal(err)
			}
			testtool.Run(t, "rsvg-convert", "--zoom", "2", "--output", path+".png", path)
			got, want := testtool.ReadPNG(t, path+".png"), raster.Page(page, raster.Options{PPI: 144, Bleed: page.Bleed})
			if mean, worst := testtool.Difference(got, want, 6); got.Rect != want.Rect || mean > 0.6 || worst > 24 {
				t.Errorf("%v against %v: they differ by %.2f levels on average, and %.0f at worst", got.Rect, want.Rect, mean, worst)
			}
		})
	}
}

func TestThePictureHoldsNoWords(t *testing.T) {
	items := append(words("Vollkorn", "<b>marker</b>", 50*geom.Pt), &frame.Link{URL: "marker"}, &frame.Field{Label: "marker"})
	out := new(Writer).Page(&frame.Page{Size: size, Label: "marker", Items: items})
	if bytes.Contains(out, []byte("marker")) || bytes.Count(out, []byte("<path")) != 2 {
		t.Errorf("want the paper and one run of outlines:\n%.600s", out)
	}
}

func TestARepeatedBitmapIsHeldOnce(t *testing.T) {
	out := string(new(Writer).Page(&frame.Page{Size: size, Items: samples(t)["bitmaps"]}))
	if held, placed := strings.Count(out, "<image"), strings.Count(out, "<use"); held != 2 || placed != 3 {
		t.Errorf("%d bitmaps are placed %d times, want 2 and 3", held, placed)
	}
}

func TestLengthsAreWrittenInPoints(t *testing.T) {
	var d drawing
	d.lengths(0, geom.Inch, -geom.Pt/2, geom.Pt/20, geom.MM, 10*geom.Pt+geom.Pt/100)
	if want := "0 72 -0.5 0.05 2.8346 10.01"; string(d.out) != want {
		t.Errorf("got %s, want %s", d.out, want)
	}
}
