package press

import (
	"crypto/sha256"
	"image"
	"image/color"
	"math"
	"testing"

	"pgregory.net/rapid"

	"zinedeck/layout/diag"
	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/ink"
	"zinedeck/layout/raster"
)

func cream() frame.Color { return frame.RGB(0xff, 0xf6, 0xe3).WithInk(frame.Ink{0, 3, 12, 0}) }
func red() frame.Color   { return frame.RGB(0xc8, 0x37, 0x2d) }

func box(x, y, w, h float64) geom.Rect {
	return geom.Rect{X: geom.Points(x), Y: geom.Points(y), W: geom.Points(w), H: geom.Points(h)}
}

func vendorNamed(t testing.TB, name string) *Vendor {
	t.Helper()
	vendor, problems := LoadVendor(name, nil, geom.Inch/8)
	if vendor == nil || len(problems) > 0 {
		t.Fatalf("%s: %v", name, problems)
	}
	return vendor
}

func jobFor(t testing.TB, vendor string) *Job {
	t.Helper()
	job := &Job{Vendor: vendorNamed(t, vendor), SlugFace: sans()}
	if job.Vendor.Standard != SRGB {
		var err error
		if job.Profile, err = ink.BuiltIn("")(); err != nil {
			t.Fatal(err)
		}
		job.Inks = ink.NewSeparator(job.Profile, job.Vendor.InkLimit, []frame.Color{cream()})
	}
	return job
}

func sans() *font.Face {
	return font.NewLibrary().Face(font.Style{Family: "Barlow Semi Condensed", Weight: 700})
}

func inchPage(items ...frame.Item) *frame.Page {
	return &frame.Page{Size: geom.Size{W: geom.Inch, H: geom.Inch}, Bleed: geom.Inch / 8, Items: items}
}

func (j *Job) page(page *frame.Page) *frame.Page {
	return j.Document(Piece{Pages: []*frame.Page{page}}).Pages[0]
}

func translucent(shape frame.Shape, c frame.Color, transparency float64) *frame.Path {
	return &frame.Path{Shape: shape, Fill: frame.Paint{Color: c, Transparency: transparency}}
}

func drawing(items ...frame.Item) *frame.Group {
	return &frame.Group{Meta: frame.Meta{Source: diag.Span{File: "a.md", Line: 7}}, Transform: geom.Identity(), Purpose: frame.Artwork, Items: items}
}

// sticker is clear on the left and solid red on the right.
func sticker(at geom.Rect, side int) *frame.Image {
	pixels := image.NewNRGBA(image.Rect(0, 0, side, side))
	for i := range side * side {
		if i%side >= side/2 {
			pixels.SetNRGBA(i%side, i/side, color.NRGBA{R: red().R, G: red().G, B: red().B, A: 255})
		}
	}
	return &frame.Image{Rect: at, Bitmap: &frame.Bitmap{Key: sha256.Sum256(pixels.Pix), Pixels: pixels}}
}

// inksAt reads the plates of a converted page at a point.
func inksAt(page *frame.Page, x, y float64) (inks frame.Ink) {
	spot := box(x-0.05, y-0.05, 0.1, 0.1)
	items := append([]frame.Item{frame.Rectangle(spot.Inset(-geom.Pt)).Filled(frame.White())}, page.Items...)
	colors, black := raster.Items(colorPlates().items(items), spot, 1, 1), raster.Items(plate(keyChannel).items(items), spot, 1, 1)
	for i, level := range append(colors.Pix[:3], black.Pix[0]) {
		inks[i] = float32(255-level) / 2.55
	}
	return inks
}

func wantInks(t *testing.T, what string, got, want frame.Ink) {
	t.Helper()
	for i := range got {
		if math.Abs(float64(got[i]-want[i])) > 2 {
			t.Errorf("%s: got inks %v, want %v", what, got, want)
			return
		}
	}
}

// printable fails unless a page is opaque and wholly in inks, and returns its pictures.
func printable(t interface{ Fatalf(string, ...any) }, page *frame.Page) (pictures []frame.Placed) {
	if n := (&survey{}).of(page.Items).translucent; n > 0 {
		t.Fatalf("%d items are still translucent", n)
	}
	recolorEach(func(c frame.Color) frame.Color {
		if c.Space == frame.SpaceRGB || c.Ink.Total() > 240 {
			t.Fatalf("%v cannot be printed", c)
		}
		return c
	}).items(page.Items)
	for placed := range frame.Walk(page.Items) {
		if picture, ok := placed.Item.(*frame.Image); ok {
			if model := picture.Bitmap.Pixels.ColorModel(); model != color.CMYKModel && model != color.GrayModel {
				t.Fatalf("a picture is a %T", picture.Bitmap.Pixels)
			}
			pictures = append(pictures, placed)
		}
	}
	return pictures
}

// Converted colours keep their screen look, so vector flattening can be held to the rasteriser's own blending.
func TestFlattenedVectorsLookTheSame(t *testing.T) {
	job := jobFor(t, Generic)
	var item func(t *rapid.T, mayGroup, opaque bool) frame.Item
	item = func(t *rapid.T, mayGroup, opaque bool) frame.Item {
		number := func(least, most int) float64 { return float64(rapid.IntRange(least, most).Draw(t, "")) }
		shape := func() frame.Shape {
			return frame.Rounded(box(number(-9, 50), number(-9, 50), number(8, 70), number(8, 70)), geom.Points(number(0, 30)))
		}
		paint := func() frame.Paint {
			p := frame.Solid(frame.RGB(uint8(number(64, 255)), uint8(number(64, 255)), uint8(number(64, 255))))
			if !opaque {
				p.Transparency = number(0, 3) / 4
			}
			return p
		}
		switch kind := number(0, 3); {
		case kind == 0 && mayGroup:
			group := &frame.Group{Transform: geom.Rotate(number(0, 90), box(0, 0, 72, 72).Center()), Clip: shape(), Transparency: number(0, 1) / 2}
			group.Items = []frame.Item{item(t, false, group.Transparency > 0), item(t, false, group.Transparency > 0)}
			return group
		case kind == 1:
			return &frame.Path{Shape: shape(), Fill: paint(), Stroke: frame.Stroke{Paint: paint(), Width: 6 * geom.Pt}}
		}
		return &frame.Path{Shape: append(shape(), shape()...), EvenOdd: true, Fill: paint()}
	}
	scenes := rapid.Custom(func(t *rapid.T) *frame.Page {
		return inchPage(item(t, true, false), item(t, true, false), item(t, true, false))
	})
	compared := 0
	for seed := range 40 {
		page := scenes.Example(seed)
		flat := job.page(page)
		if len(printable(t, flat)) > 0 {
			continue
		}
		compared++
		want, got, off := raster.Page(page, raster.Options{PPI: 200}), raster.Page(flat, raster.Options{PPI: 200}), 0
		for i := range want.Pix {
			if max(want.Pix[i], got.Pix[i])-min(want.Pix[i], got.Pix[i]) > 4 {
				off++
			}
		}
		// Edges are smoothed differently.
		if share := float64(off) / float64(len(want.Pix)); share > 0.04 {
			t.Errorf("scene %d: %.1f%% of the page changed", seed, 100*share)
		}
	}
	if compared < 30 {
		t.Errorf("only %d scenes stayed vectors", compared)
	}
}

func TestAlphaPictureKeepsItsGroundsInks(t *testing.T) {
	job := jobFor(t, Generic)
	ground := frame.Rectangle(box(-9, -9, 90, 90)).Filled(frame.RGB(0xff, 0xf6, 0xe3))
	rule := frame.Line(0, 30*geom.Pt, geom.Inch, 30*geom.Pt).Stroked(frame.Black(), 4*geom.Pt)
	fade := &frame.Path{Shape: frame.Rectangle(box(0, 50, 72, 20)), Fill: frame.Paint{Gradient: &frame.Gradient{
		To: geom.Point{X: geom.Inch}, Transform: geom.Identity(), Stops: []frame.Stop{{Color: red()}, {Offset: 1, Color: frame.RGB(0, 0, 255)}},
	}}}
	for name, beneath := range map[string][]frame.Item{
		"a plain ground": {ground}, "a rule": {ground, rule}, "a gradient": {ground, rule, fade},
		"another picture": {ground, rule, sticker(box(-20, 40, 50, 50), 200)},
	} {
		before := job.page(inchPage(beneath...))
		after := job.page(inchPage(append(beneath, drawing(sticker(box(4, 4, 64, 64), 300)))...))
		printable(t, after)
		wantInks(t, name+", the ground", inksAt(after, 20, 10), cream().Ink)
		for _, y := range []float64{30, 60} {
			wantInks(t, name+", the clear half", inksAt(after, 20, y), inksAt(before, 20, y))
			wantInks(t, name+", the solid half", inksAt(after, 50, y), job.Inks.Color(red()).Ink)
		}
	}
}

func TestBlackTextBeneathAlphaStaysOnOnePlate(t *testing.T) {
	run := sans().Shape("I").Runs[0]
	letter := &frame.Text{Origin: geom.Point{X: 8 * geom.Pt, Y: 60 * geom.Pt}, Font: run.Font, Size: geom.Inch, Color: frame.Black(), Text: run.Text, Glyphs: run.Glyphs}
	page := jobFor(t, Generic).page(inchPage(letter, sticker(box(0, 0, 72, 72), 300)))
	middle := raster.TextOutline(letter).Bounds().Center()
	wantInks(t, "the letter", inksAt(page, middle.X.Points(), middle.Y.Points()), frame.Ink{3: 100})
	wantInks(t, "the paper", inksAt(page, 2, 2), frame.Ink{})
}

func TestGradientsFollowTheProfile(t *testing.T) {
	job, blue := jobFor(t, Generic), frame.RGB(20, 60, 200)
	for name, c := range map[string]struct {
		to   frame.Stop
		want frame.Color
	}{
		"to a colour": {frame.Stop{Offset: 1, Color: blue}, job.Inks.Mix(red(), blue, 0.5)},
		"to black":    {frame.Stop{Offset: 1, Color: frame.Black()}, job.Inks.Mix(red(), frame.Black(), 0.5)},
		"to nothing":  {frame.Stop{Offset: 1, Color: red(), Transparency: 1}, job.Inks.Mix(cream(), red(), 0.5)},
	} {
		area := frame.Rectangle(box(0, 0, 72, 72))
		gradient := &frame.Gradient{To: geom.Point{X: geom.Inch}, Transform: geom.Identity(), Stops: []frame.Stop{{Color: red()}, c.to}}
		page := job.page(inchPage(area.Filled(cream()), &frame.Path{Shape: area, Fill: frame.Paint{Gradient: gradient}}))
		if len(printable(t, page)) > 0 {
			t.Errorf("%s became a picture", name)
		}
		wantInks(t, name, inksAt(page, 36, 36), c.want.Ink)
	}
}

func TestADarkGradientHasNoStep(t *testing.T) {
	gradient := &frame.Gradient{To: geom.Point{X: geom.Inch}, Transform: geom.Identity(), Stops: []frame.Stop{{Color: frame.Black()}, {Offset: 1, Color: frame.Gray(102)}}}
	page := jobFor(t, Generic).page(inchPage(&frame.Path{Shape: frame.Rectangle(box(0, 0, 72, 72)), Fill: frame.Paint{Gradient: gradient}}))
	for x := 9.0; x < 72; x += 9 {
		wantInks(t, "black into grey", inksAt(page, x, 36), frame.Ink{3: float32(100 - 40*x/72)})
	}
}

func TestManyOverlapsBecomeOneFinePicture(t *testing.T) {
	for _, count := range []int{40, 2 * mostTranslucent} {
		var veils []frame.Item
		for i := range count {
			veils = append(veils, translucent(frame.Rounded(box(float64(i%20), float64(i%13), 20, 20), geom.Inch), red(), 0.5))
		}
		job := jobFor(t, Generic)
		page := job.page(inchPage(frame.Rectangle(box(0, 0, 72, 72)).Filled(cream()), drawing(veils...)))
		pictures := printable(t, page)
		if len(pictures) != 1 || pictures[0].Item.(*frame.Image).PPI(pictures[0].Transform) < 600 {
			t.Fatalf("%d veils became %d pictures, or a coarse one", count, len(pictures))
		}
		wantInks(t, "under the veils", inksAt(page, 20, 16), job.Inks.Color(red()).Ink)
		wantInks(t, "beside them", inksAt(page, 1, 1), cream().Ink)
	}
}

type mapStore map[[32]byte]image.Image

func (s mapStore) Load(key [32]byte) image.Image          { return s[key] }
func (s mapStore) Save(key [32]byte, picture image.Image) { s[key] = picture }

func TestNearBlackInAFlattenedDrawingIsBlackInk(t *testing.T) {
	items := []frame.Item{frame.Rectangle(box(0, 0, 20, 20)).Filled(frame.RGB(0x23, 0x1f, 0x20))}
	for range mostTranslucent + 1 {
		items = append(items, translucent(frame.Rectangle(box(40, 40, 9, 9)), red(), 0.9))
	}
	page := jobFor(t, Generic).page(inchPage(drawing(items...)))
	if len(printable(t, page)) != 1 {
		t.Fatal("the drawing did not become one picture")
	}
	wantInks(t, "#231f20", inksAt(page, 10, 10), frame.Ink{3: 100})
}

func TestPicturesAreConvertedOnceAndNoFinerThanUseful(t *testing.T) {
	store, conversions := mapStore{}, 0
	convert := func(limit float64, ground frame.Color) *frame.Page {
		job := jobFor(t, Generic)
		job.Inks = ink.NewSeparator(job.Profile, limit, nil)
		job.Store, job.Progress = store, func(string) { conversions++ }
		return job.page(inchPage(frame.Rectangle(box(0, 0, 72, 72)).Filled(ground), sticker(box(0, 0, 18, 18), 400), sticker(box(30, 0, 18, 18), 400)))
	}
	if first := printable(t, convert(240, cream()))[0]; first.Item.(*frame.Image).PPI(first.Transform) != 400 {
		t.Error("a picture of 1600 ppi was not brought down to 400")
	}
	convert(240, cream())
	if conversions != 1 {
		t.Errorf("one picture was converted %d times", conversions)
	}
	convert(200, cream())
	convert(240, red())
	if conversions != 3 {
		t.Errorf("another limit and another ground make %d conversions in all, not 3", conversions)
	}
}

func TestHugeTranslucentArtIsRefusedAtItsLine(t *testing.T) {
	job, side := jobFor(t, Generic), 30*geom.Inch
	poster := func(art geom.Length, transparency float64) Piece {
		veil := drawing(translucent(frame.Rectangle(geom.Rect{W: art, H: art}), red(), transparency))
		return Piece{Pages: []*frame.Page{{Size: geom.Size{W: side, H: side}, Items: []frame.Item{frame.Move(0, 0, veil)}}}}
	}
	if got := job.Check(poster(side, 0.5)); len(got) != 1 || got[0].Code != codeCannotFlatten || got[0].Span.String() != "a.md:7" {
		t.Errorf("got %v", got)
	}
	if got := append(job.Check(poster(side, 0)), job.Check(poster(geom.Inch, 0.5))...); len(got) > 0 {
		t.Errorf("got %v", got)
	}
}

func TestAnRGBVendorGetsScreenColors(t *testing.T) {
	page := jobFor(t, "lulu").page(inchPage(frame.Rectangle(box(0, 0, 9, 9)).Filled(cream()), &frame.Link{URL: "x"}))
	if len(page.Items) != 1 || page.Items[0].(*frame.Path).Fill.Color != frame.RGB(0xff, 0xf6, 0xe3) {
		t.Errorf("got %s", page.Dump())
	}
}

func TestAnIntricateBackdropIsNotRepeated(t *testing.T) {
	lace := frame.Checker(box(0, 0, 72, 72), box(0, 0, 72, 72), 120).Filled(frame.Black())
	page := jobFor(t, Generic).page(inchPage(lace, translucent(frame.Rectangle(box(9, 9, 20, 20)), red(), 0.5)))
	if pictures := printable(t, page); len(pictures) != 1 {
		t.Errorf("a veil over %d segments became %d pictures", len(lace.Shape), len(pictures))
	}
}

func TestAStoredPatchIsNotUsedOverOtherInks(t *testing.T) {
	store := mapStore{}
	for _, inks := range []frame.Ink{{0, 3, 12, 0}, {0, 0, 30, 0}} {
		job := jobFor(t, Generic)
		job.Store = store
		ground := frame.Rectangle(box(0, 0, 72, 72)).Filled(cream().WithInk(inks))
		page := job.page(inchPage(ground, sticker(box(0, 40, 20, 20), 100), sticker(box(0, 0, 50, 50), 210)))
		wantInks(t, "the ground", inksAt(page, 10, 10), inks)
	}
}
