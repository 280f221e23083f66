package raster_test

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/pdf"
	"zinedeck/layout/picture"
	"zinedeck/layout/raster"
	"zinedeck/layout/testtool"
)

func box(x, y, w, h float64) geom.Rect {
	return geom.Rect{X: geom.Points(x), Y: geom.Points(y), W: geom.Points(w), H: geom.Points(h)}
}

// inked is the area that items cover, in square points.
func inked(items ...frame.Item) float64 {
	total := 0.0
	for i, value := range raster.Items(items, box(0, 0, 100, 100), 200, 200).Pix {
		if i%4 == 3 {
			total += float64(value) / 255 / 4
		}
	}
	return total
}

func TestCoveredAreas(t *testing.T) {
	black := frame.Black()
	nested := append(frame.Rectangle(box(10, 10, 40, 40)), frame.Rectangle(box(20, 20, 20, 20))...)
	line, corner := frame.Line(20*geom.Pt, 50*geom.Pt, 80*geom.Pt, 50*geom.Pt), frame.Rectangle(box(20, 20, 50, 50))
	stroked := func(shape frame.Shape, pen frame.Stroke) frame.Item {
		pen.Paint, pen.Width = frame.Solid(black), 10*geom.Pt
		return &frame.Path{Shape: shape, Stroke: pen}
	}
	square := frame.Rectangle(box(0, 0, 20, 20)).Filled(black)
	for name, c := range map[string]struct {
		item frame.Item
		want float64
	}{
		"between pixels": {frame.Rectangle(box(10.3, 10.1, 20.2, 5.4)).Filled(black), 20.2 * 5.4},
		"off every edge": {frame.Rectangle(box(-1e5, -1e5, 2e5, 2e5)).Filled(black), 100 * 100},
		"disc":           {frame.Rounded(box(10, 10, 60, 60), geom.Inch).Filled(black), math.Pi * 900},
		"nonzero":        {nested.Filled(black), 1600},
		"even-odd":       {&frame.Path{Shape: nested, Fill: frame.Solid(black), EvenOdd: true}, 1200},
		"butt cap":       {stroked(line, frame.Stroke{}), 600},
		"square cap":     {stroked(line, frame.Stroke{Cap: frame.SquareCap}), 700},
		"round cap":      {stroked(line, frame.Stroke{Cap: frame.RoundCap}), 600 + math.Pi*25},
		"mitre":          {stroked(corner, frame.Stroke{}), 2000},
		"mitre limit":    {stroked(corner, frame.Stroke{MiterLimit: 1.4}), 1950},
		"bevel":          {stroked(corner, frame.Stroke{Join: frame.BevelJoin}), 1950},
		"round join":     {stroked(corner, frame.Stroke{Join: frame.RoundJoin}), 1900 + math.Pi*25},
		"dashes":         {stroked(line, frame.Stroke{Dashes: []geom.Length{20 * geom.Pt, 5 * geom.Pt}, DashOffset: 18 * geom.Pt}), 10 * (2 + 20 + 20 + 3)},
		"outline":        {raster.StrokeOutline(corner, frame.Pen(black, 10*geom.Pt)).Filled(black), 2000},
		"clip":           {&frame.Group{Transform: geom.Scale(2, 1), Clip: frame.Rectangle(box(10, 10, 30, 30)), Items: []frame.Item{square}}, 200},
		"faded as one":   {&frame.Group{Transform: geom.Identity(), Transparency: 0.75, Items: []frame.Item{square, square}}, 100},
	} {
		if got := inked(c.item); math.Abs(got-c.want) > c.want*0.005 {
			t.Errorf("%s covers %.1f square points, want %.1f", name, got, c.want)
		}
	}
}

func TestFineDetailAveragesToGrey(t *testing.T) {
	stripes := image.NewGray(image.Rect(0, 0, 1001, 1001))
	for i := range stripes.Pix {
		stripes.Pix[i] = uint8(i % 2 * 255)
	}
	area := box(0, 0, 37, 37)
	out := raster.Items([]frame.Item{&frame.Image{Rect: area, Bitmap: &frame.Bitmap{Pixels: stripes}}}, area, 37, 37)
	for i := 0; i < len(out.Pix); i += 4 {
		if out.Pix[i] < 126 || out.Pix[i] > 129 || out.Pix[i+3] != 255 {
			t.Fatalf("pixel %d is %v", i/4, out.Pix[i:i+4])
		}
	}
}

func TestPNGKeepsPixelsAndResolution(t *testing.T) {
	drawn := raster.Page(samplePages(t)["text"], raster.Options{PPI: 50, Bleed: geom.Inch / 8})
	file := raster.PNG(drawn, 300)
	read, err := png.Decode(bytes.NewReader(file))
	if err != nil || !bytes.Equal(read.(*image.RGBA).Pix, drawn.Pix) {
		t.Errorf("the pixels changed: %v", err)
	}
	if !bytes.Contains(file, []byte("pHYs\x00\x00\x2e\x23\x00\x00\x2e\x23\x01")) {
		t.Error("the file does not state 11811 pixels a metre")
	}
}

// samplePages has text, bitmaps, and a page for each of the drawings that test every SVG feature.
func samplePages(t testing.TB) map[string]*frame.Page {
	t.Helper()
	area, fonts := box(0, 0, 216, 216), font.NewLibrary()
	var words []frame.Item
	for i, family := range fonts.Families() {
		at := geom.Point{X: 10 * geom.Pt, Y: geom.Length(i+1) * 26 * geom.Pt}
		for _, run := range fonts.Face(font.Style{Family: family}).Shape("Waffle ♥ Åge 10").Runs {
			text := &frame.Text{Origin: at, Font: run.Font, Size: geom.Length(9+3*i) * geom.Pt, Color: frame.RGB(90, 0, 20), Text: run.Text, Glyphs: run.Glyphs}
			words, at.X = append(words, text), at.X+text.Width()
		}
	}
	fade := image.NewNRGBA(image.Rect(0, 0, 600, 400))
	for y := range 400 {
		for x := range 600 {
			fade.SetNRGBA(x, y, color.NRGBA{uint8(x / 3), 40, uint8(y / 2), uint8(255 - x/4)})
		}
	}
	turned := func(items ...frame.Item) frame.Item {
		return &frame.Group{Transform: geom.Rotate(20, area.Center()), Items: items}
	}
	bitmap := &frame.Bitmap{Pixels: fade}
	pages := map[string]*frame.Page{
		"text":        {Size: area.Size(), Items: words},
		"turned text": {Size: area.Size(), Items: []frame.Item{turned(words...)}},
		"bitmaps":     {Size: area.Size(), Items: []frame.Item{&frame.Image{Rect: box(12, 12, 120, 72), Bitmap: bitmap}, turned(&frame.Image{Rect: box(60, 60, 120, 120), Bitmap: bitmap})}},
	}
	drawings, _ := filepath.Glob("../svg/testdata/*.svg")
	for _, path := range append(drawings, testtool.Saved(t, "content/art/diner.svg")) {
		data, err := os.ReadFile(path)
		loaded, problems := picture.Load(path, data)
		if loaded == nil {
			t.Fatal(err, problems)
		}
		pages[filepath.Base(path)] = &frame.Page{Size: area.Size(), Items: []frame.Item{loaded.Place(area.Fit(loaded.Size), frame.Meta{})}}
	}
	return pages
}

func TestPagesLookAsPopplerDrawsOurPDFs(t *testing.T) {
	for name, page := range samplePages(t) {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			file, err := pdf.Write(&frame.Document{Pages: []*frame.Page{page}}, pdf.Options{})
			path := filepath.Join(t.TempDir(), "page")
			if err != nil || os.WriteFile(path+".pdf", file, 0o600) != nil {
				t.Fatal("cannot write the PDF: ", err)
			}
			ppi := strconv.Itoa(testtool.LikenessPPI)
			if name == "layers.svg" {
				// Poppler's saturation and colour blends stray from those of MuPDF and Chromium.
				testtool.Run(t, "mutool", "draw", "-q", "-r", ppi, "-o", path+".png", path+".pdf")
			} else {
				testtool.Run(t, "pdftoppm", "-r", ppi, "-png", "-singlefile", path+".pdf", path)
			}
			testtool.ExpectLikeness(t, raster.Page(page, raster.Options{PPI: testtool.LikenessPPI}), testtool.ReadPNG(t, path+".png"))
		})
	}
}

func BenchmarkPage(b *testing.B) {
	for _, name := range []string{"text", "diner.svg"} {
		page := samplePages(b)[name]
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				raster.PNG(raster.Page(page, raster.Options{PPI: 300}), 300)
			}
		})
	}
}
