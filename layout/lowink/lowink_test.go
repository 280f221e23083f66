package lowink

import (
	"image"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/pdf"
	"zinedeck/layout/raster"
	"zinedeck/layout/testtool"
)

var (
	navy, cream, red = frame.RGB(20, 30, 90), frame.RGB(255, 246, 227), frame.RGB(200, 55, 45)
	whole            = box(0, 0, 100, 100)
)

func box(x, y, w, h float64) geom.Rect {
	return geom.Rect{X: geom.Points(x), Y: geom.Points(y), W: geom.Points(w), H: geom.Points(h)}
}

func fill(r geom.Rect, c frame.Color) frame.Item { return frame.Rectangle(r).Filled(c) }

// across is a level line at y = 50.
func across(c frame.Color, width float64) frame.Item {
	return frame.Line(10*geom.Pt, 50*geom.Pt, 90*geom.Pt, 50*geom.Pt).Stroked(c, geom.Points(width))
}

func pageOf(items ...frame.Item) *frame.Page { return &frame.Page{Size: whole.Size(), Items: items} }

func words(text string, size geom.Length, c frame.Color) []frame.Item {
	var items []frame.Item
	at := geom.Point{X: 5 * geom.Pt, Y: 60 * geom.Pt}
	for _, run := range font.NewLibrary().Face(font.Style{Family: "Vollkorn"}).Shape(text).Runs {
		item := &frame.Text{Origin: at, Font: run.Font, Size: size, Color: c, Text: run.Text, Glyphs: run.Glyphs}
		items, at.X = append(items, item), at.X+item.Width()
	}
	return items
}

// downTheMiddle describes the marks that a line from top to bottom of the low-ink page meets.
func downTheMiddle(p *frame.Page) string {
	pixels := raster.Page(newConverter().page(p), raster.Options{PPI: 720})
	var marks []string
	darkest, length := uint8(255), 0
	for y := range 1001 {
		if level := pixels.RGBAAt(500, y).G; y < 1000 && level < 250 {
			darkest, length = min(darkest, level), length+1
		} else if length > 0 {
			mark := map[bool]string{true: "black", false: "grey"}[darkest < 40] + map[bool]string{true: " line", false: " fill"}[length < 15]
			marks, darkest, length = append(marks, mark), 255, 0
		}
	}
	return strings.Join(marks, ", ")
}

func TestMarks(t *testing.T) {
	middle, eye := box(30, 30, 40, 40), box(48.5, 48.5, 3, 3)
	twoWays := append(frame.Rectangle(middle), frame.Rectangle(middle).Transformed(geom.Matrix{A: -1, D: 1, X: 150 * geom.Pt})...)
	ring := &frame.Path{Shape: append(frame.Rectangle(middle), frame.Rectangle(middle.Inset(geom.Pt))...), Fill: frame.Solid(navy), EvenOdd: true}
	fade := &frame.Gradient{To: geom.Point{X: geom.Inch}, Transform: geom.Identity(), Stops: []frame.Stop{{Color: navy}, {Offset: 1, Color: red}}}
	for name, c := range map[string]struct {
		items []frame.Item
		want  string
	}{
		"a fill keeps an outline":             {[]frame.Item{fill(middle, navy)}, "black line, black line"},
		"so does a gradient":                  {[]frame.Item{&frame.Path{Shape: frame.Rectangle(middle), Fill: frame.Paint{Gradient: fade}}}, "black line, black line"},
		"and shapes that run opposite ways":   {[]frame.Item{twoWays.Filled(navy)}, "black line, black line"},
		"a pale fill keeps a faint one":       {[]frame.Item{fill(middle, cream)}, "grey line, grey line"},
		"a fill still hides":                  {[]frame.Item{across(navy, 1), fill(middle, red)}, "black line, black line"},
		"white still hides":                   {[]frame.Item{across(navy, 1), fill(middle, frame.White())}, ""},
		"glass does not":                      {[]frame.Item{across(navy, 1), &frame.Path{Shape: frame.Rectangle(middle), Fill: frame.Paint{Color: red, Transparency: 0.8}}}, "grey line, black line, grey line"},
		"a page's ground goes":                {[]frame.Item{fill(whole, navy)}, ""},
		"a band keeps its inner edge":         {[]frame.Item{fill(box(-9, 80, 118, 20), red)}, "black line"},
		"chalk turns black":                   {[]frame.Item{fill(whole, navy), across(cream, 1)}, "black line"},
		"a border in its head's colour stays": {[]frame.Item{fill(box(0, 0, 100, 50), red), frame.Rectangle(box(10, 20, 80, 60)).Stroked(red, geom.Pt)}, "black line, black line, black line"},
		"a fine chequer turns grey":           {[]frame.Item{frame.Checker(box(0, 40, 101, 3), box(0, 40, 101, 3), 1).Filled(red), frame.Checker(box(3, 40, 101, 3), box(3, 40, 101, 3), 1).Filled(red)}, "grey fill"},
		"and so does a row of square dashes":  {[]frame.Item{&frame.Path{Shape: frame.Line(49*geom.Pt, geom.Inch, geom.Inch, geom.Inch), Stroke: frame.Stroke{Paint: frame.Solid(red), Width: 3 * geom.Pt, Dashes: []geom.Length{3 * geom.Pt}}}}, "grey fill"},
		"a hollow stroke has closed ends":     {[]frame.Item{frame.Line(50*geom.Pt, 20*geom.Pt, 50*geom.Pt, 80*geom.Pt).Stroked(red, 8*geom.Pt)}, "black line, black line"},
		"a clipped fill has a whole outline": {[]frame.Item{&frame.Group{Transform: geom.Identity(), Purpose: frame.Artwork, Items: []frame.Item{
			&frame.Group{Transform: geom.Identity(), Clip: frame.Rectangle(middle), Items: []frame.Item{
				&frame.Group{Transform: geom.Identity(), Clip: frame.Rectangle(whole), Items: []frame.Item{fill(box(10, 50, 80, 40), red)}},
			}},
		}}}, "black line, black line"},
		"a map's faint grid stays faint": {[]frame.Item{&frame.Group{Transform: geom.Identity(), Purpose: frame.Artwork, Items: []frame.Item{
			fill(whole, frame.Gray(90)),
			&frame.Path{Shape: frame.Line(0, 50*geom.Pt, whole.W, 50*geom.Pt), Fill: frame.Solid(frame.Black()), Stroke: frame.Pen(frame.Gray(110), geom.Pt)},
		}}}, "grey line"},
		"a pale rule stays pale":           {[]frame.Item{across(frame.Gray(210), 0.5)}, "grey line"},
		"a broad stroke turns hollow":      {[]frame.Item{across(red, 8)}, "black line, black line"},
		"an outlined limb has one outline": {[]frame.Item{across(frame.Black(), 10), across(red, 8)}, "black line, black line"},
		"an eye stays solid":               {[]frame.Item{fill(eye, navy)}, "black fill"},
		"and keeps its glint":              {[]frame.Item{fill(eye, navy), fill(eye.Inset(geom.Pt), cream)}, "black line, black line"},
		"lines saved as fills stay lines":  {[]frame.Item{ring}, "black line, black line"},
		"size is judged as printed":        {[]frame.Item{&frame.Group{Transform: geom.Scale(10, 10), Items: []frame.Item{fill(box(3, 3, 4, 4), navy)}}}, "black line, black line"},
		"a barcode is left alone":          {[]frame.Item{&frame.Group{Transform: geom.Identity(), Purpose: frame.Barcode, Items: []frame.Item{fill(middle, frame.Black())}}}, "black fill"},
		"a picture is a ground too":        {[]frame.Item{&frame.Group{Transform: geom.Identity(), Purpose: frame.Artwork, Items: []frame.Item{fill(whole, navy)}}, across(frame.White(), 1)}, "black line"},
	} {
		if got := downTheMiddle(pageOf(c.items...)); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

// inkOf is the mean darkness of a page, from 0 to 1.
func inkOf(p *frame.Page) float64 {
	mean, _ := testtool.Difference(raster.Page(p, raster.Options{PPI: 288}), raster.Blank(image.Pt(400, 400)), 1)
	return mean / 255
}

func TestLightTextTurnsDarkAndLargeTextHollow(t *testing.T) {
	for size, isHollow := range map[geom.Length]bool{12 * geom.Pt: false, 60 * geom.Pt: true} {
		low := newConverter().page(pageOf(append([]frame.Item{fill(whole, navy)}, words("Pie", size, cream)...)...))
		solid := pageOf(words("Pie", size, frame.Black())...)
		if share := inkOf(low) / inkOf(solid); isHollow && (share < 0.2 || share > 0.8) || !isHollow && share != 1 {
			t.Errorf("at %v the letters take %.2f of the ink of black ones", size, share)
		}
	}
}

func TestRedSuitsAreHollowAndStillExtractAsTyped(t *testing.T) {
	for suit, isHollow := range map[string]bool{"♥": true, "♥\ufe0f": true, "♦": true, "♣": false, "♠": false} {
		page := pageOf(words(suit, 50*geom.Pt, frame.Black())...)
		if share := inkOf(newConverter().page(page)) / inkOf(page); isHollow && share > 0.6 || !isHollow && share != 1 {
			t.Errorf("%s keeps %.2f of its ink", suit, share)
		}
	}
	const typed = "7♥♡Q♦♢♣♠"
	file, err := pdf.Write(Document(&frame.Document{Pages: []*frame.Page{pageOf(words(typed, 10*geom.Pt, red)...)}}), pdf.Options{})
	path := filepath.Join(t.TempDir(), "low.pdf")
	if err != nil || os.WriteFile(path, file, 0o600) != nil {
		t.Fatal("cannot write the PDF: ", err)
	}
	if got := strings.Join(strings.Fields(testtool.Run(t, "pdftotext", path, "-")), ""); got != typed {
		t.Errorf("extracted %q, want %q", got, typed)
	}
}

func TestPhotographsLightenAndKeepTheirLines(t *testing.T) {
	scan := image.NewNRGBA(image.Rect(0, 0, 400, 400))
	for i := range 400 * 400 {
		// From the top: black, white with a pen line across it, and clear.
		switch y := i / 400; {
		case y < 100 || y == 200 || y == 201:
			copy(scan.Pix[4*i:], []uint8{0, 0, 0, 255})
		case y < 300:
			copy(scan.Pix[4*i:], []uint8{255, 255, 255, 255})
		}
	}
	original := &frame.Bitmap{Pixels: scan}
	low := newConverter().page(pageOf(&frame.Image{Rect: whole, Bitmap: original})).Items[0].(*frame.Image).Bitmap
	pixels := low.Pixels.(*image.NRGBA)
	if area, line, paper, none := pixels.NRGBAAt(9, 50), pixels.NRGBAAt(9, 200), pixels.NRGBAAt(9, 250), pixels.NRGBAAt(9, 350); area.G < 170 || area.G > 220 || line.G > 30 || paper.G != 255 || none.A != 0 {
		t.Errorf("black area %v, line %v, paper %v, clear %v", area, line, paper, none)
	}
	if low.Key == original.Key {
		t.Error("other pixels have the same key")
	}
}

func TestWhiteArtOnADarkGroundKeepsItsOutline(t *testing.T) {
	logo := raster.Items([]frame.Item{fill(box(25, 25, 50, 50), frame.White())}, whole, 400, 400)
	art := &frame.Image{Rect: whole, Bitmap: &frame.Bitmap{Pixels: &image.NRGBA{Pix: logo.Pix, Stride: logo.Stride, Rect: logo.Rect}}}
	for ground, isOutlined := range map[frame.Color]bool{navy: true, frame.White(): false} {
		low := raster.Page(newConverter().page(pageOf(fill(whole, ground), art)), raster.Options{PPI: 288})
		if rim, middle := low.RGBAAt(101, 200), low.RGBAAt(200, 200); (rim.G < 60) != isOutlined || middle.G != 255 {
			t.Errorf("on %v the rim is %v and the middle %v", ground, rim, middle)
		}
	}
}

func TestBlendsMasksAndHalosLoseNothing(t *testing.T) {
	low := func(items ...frame.Item) float64 { return inkOf(newConverter().page(pageOf(items...))) }
	disc := []frame.Item{frame.Rounded(box(25, 25, 50, 50), geom.Inch).Filled(red)}
	if screened := low(&frame.Group{Transform: geom.Identity(), Blend: frame.Screen, Items: disc}); screened < 0.9*low(disc...) {
		t.Errorf("a screened disc has %v of ink, and a plain one %v", screened, low(disc...))
	}
	masked := &frame.Group{Transform: geom.Identity(), Mask: &frame.Mask{Items: disc, ByAlpha: true}, Items: []frame.Item{fill(whole, navy)}}
	if low(masked) < low(disc...) {
		t.Errorf("a masked fill has only %v of ink", low(masked))
	}
	letters := words("Pit", 20*geom.Pt, frame.Black())
	halo := &frame.Path{Shape: raster.TextOutline(letters[0].(*frame.Text)), Stroke: frame.Pen(red, 3*geom.Pt), IsHalo: true}
	if with := low(append([]frame.Item{halo}, letters...)...); with != low(letters...) {
		t.Errorf("letters have %v of ink with a halo, and %v without", with, low(letters...))
	}
}

func TestTheOriginalIsUntouchedAndSharingKept(t *testing.T) {
	build := func() *frame.CardSet {
		art := []frame.Item{fill(box(0, 0, 20, 20), red), across(red, 9), &frame.Link{URL: "https://example.invalid"}}
		place := func(x geom.Length) frame.Item {
			return &frame.Group{Transform: geom.Translate(x, 9*geom.Pt), Purpose: frame.Artwork, Items: art}
		}
		back := pageOf(fill(whole, navy))
		return &frame.CardSet{Cards: []frame.Card{{Front: pageOf(place(2 * geom.Pt)), Back: back}, {Front: pageOf(place(3 * geom.Pt)), Back: back}, {Front: pageOf()}}}
	}
	set := build()
	cards := CardSet(set).Cards
	if !reflect.DeepEqual(set, build()) {
		t.Error("the original changed")
	}
	first, second := cards[0].Front.Items[0].(*frame.Group).Items, cards[1].Front.Items[0].(*frame.Group).Items
	if cards[0].Back != cards[1].Back || cards[2].Back != nil || &first[0] != &second[0] {
		t.Error("the back and the picture should be shared still")
	}
	if _, isLink := first[len(first)-1].(*frame.Link); !isLink {
		t.Error("the link is gone")
	}
}
