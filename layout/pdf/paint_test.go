package pdf_test

import (
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/pdf"
	"zinedeck/layout/testtool"
)

// probe is the colour expected at a point of a 50-point tile.
type probe struct {
	x, y int
	want [3]int
}

type tile struct {
	name   string
	item   frame.Item
	probes []probe
}

func tiles(t *testing.T) []tile {
	isWhite, isRed, isBlue, isPink := [3]int{255, 255, 255}, [3]int{255, 0, 0}, [3]int{0, 0, 255}, [3]int{255, 128, 128}
	box := frame.Rectangle(rect(5, 5, 40, 40))
	ring := append(slices.Clone(box), frame.Rectangle(rect(15, 15, 20, 20))...)
	linear := func(stops ...frame.Stop) frame.Paint {
		return frame.Paint{Gradient: &frame.Gradient{From: point(10, 0), To: point(41, 0), Transform: geom.Identity(), Stops: stops}}
	}
	redToBlue := linear(frame.Stop{Color: red}, frame.Stop{Offset: 1, Color: blue})
	fading := linear(frame.Stop{Color: red}, frame.Stop{Offset: 1, Color: red, Transparency: 1})
	edge := linear(frame.Stop{Color: red}, frame.Stop{Offset: .5, Color: red}, frame.Stop{Offset: .5, Color: blue}, frame.Stop{Offset: 1, Color: blue})
	oval := frame.Paint{Gradient: &frame.Gradient{
		Radial: true, ToRadius: pt, Transform: geom.Scale(20, 8).Then(geom.Translate(25*pt, 25*pt)), Stops: edge.Gradient.Stops,
	}}
	bar := func(paint frame.Paint, offset geom.Length, dashes ...geom.Length) *frame.Path {
		return &frame.Path{Shape: frame.Line(5*pt, 25*pt, 45*pt, 25*pt), Stroke: frame.Stroke{Paint: paint, Width: 10 * pt, Dashes: dashes, DashOffset: offset}}
	}
	turned := func(item frame.Item) frame.Item {
		return &frame.Group{Transform: geom.Rotate(90, point(25, 25)), Items: []frame.Item{item}}
	}
	picture := func(b *frame.Bitmap) frame.Item { return &frame.Image{Rect: rect(5, 5, 40, 40), Bitmap: b} }
	decoded := photograph(t, 5)
	decoded.JPEG = nil
	checker := frame.Checker(rect(5, 5, 40, 40), rect(5, 5, 40, 40), 4)
	repeated := []frame.Item{checker.Filled(blue), bar(redToBlue, 0)}
	nearTwin := frame.Checker(rect(5, 5, 40, 40), rect(5, 5, 40, 40), 8)
	nearTwin = append(nearTwin[:len(nearTwin)-5], frame.Rectangle(rect(35, 40, 5, 5))...)
	tiny := frame.Rectangle(geom.Rect{X: 50, Y: 50, W: 200, H: 400}).Filled(red)
	return []tile{
		{"nonzero", ring.Filled(red), []probe{{25, 25, isRed}, {2, 2, isWhite}}},
		{"even-odd", &frame.Path{Shape: ring, Fill: frame.Solid(red), EvenOdd: true}, []probe{{25, 25, isWhite}, {10, 10, isRed}}},
		{"fill and stroke", &frame.Path{Shape: box, Fill: frame.Solid(red), Stroke: frame.Pen(blue, 6*pt)}, []probe{{25, 25, isRed}, {5, 25, isBlue}, {3, 3, isBlue}}},
		{"even-odd and stroke", &frame.Path{Shape: ring, Fill: frame.Solid(red), EvenOdd: true, Stroke: frame.Pen(blue, 4*pt)},
			[]probe{{25, 25, isWhite}, {10, 10, isRed}, {5, 25, isBlue}}},
		{"curves", frame.Rounded(rect(5, 5, 40, 40), 20*pt).Filled(red), []probe{{8, 8, isWhite}, {13, 13, isRed}}},
		{"dashes", bar(frame.Solid(red), -10*pt, 10*pt), []probe{{10, 25, isWhite}, {20, 25, isRed}}},
		{"dashes of no length", bar(frame.Solid(red), 0, 0, 0), []probe{{10, 25, isRed}, {20, 25, isRed}}},
		{"alpha", &frame.Path{Shape: box, Fill: frame.Paint{Color: red, Transparency: .5}}, []probe{{25, 25, isPink}}},
		{"group alpha", &frame.Group{Transform: geom.Identity(), Transparency: .5, Items: []frame.Item{box.Filled(blue), box.Filled(red)}}, []probe{{25, 25, isPink}}},
		{"clip", &frame.Group{Transform: geom.Identity(), Clip: ring, ClipEvenOdd: true, Items: []frame.Item{frame.Rectangle(rect(0, 0, 50, 50)).Filled(red)}},
			[]probe{{2, 2, isWhite}, {10, 10, isRed}, {25, 25, isWhite}}},
		{"turn", turned(frame.Rectangle(rect(5, 5, 40, 10)).Filled(red)), []probe{{40, 40, isRed}, {10, 10, isWhite}}},
		{"tiny units", &frame.Group{Transform: geom.Scale(1270, 1270), Items: []frame.Item{tiny}}, []probe{{7, 43, isRed}, {27, 25, isWhite}}},
		{"linear", &frame.Path{Shape: box, Fill: redToBlue}, []probe{{7, 25, isRed}, {25, 25, [3]int{128, 0, 128}}, {43, 25, isBlue}, {48, 25, isWhite}}},
		{"hard edge", &frame.Path{Shape: box, Fill: edge}, []probe{{23, 25, isRed}, {28, 25, isBlue}}},
		{"radial", &frame.Path{Shape: box, Fill: oval}, []probe{{32, 25, isRed}, {25, 32, isBlue}}},
		{"transparent stop", turned(&frame.Path{Shape: box, Fill: fading}), []probe{{25, 7, isRed}, {25, 25, isPink}, {25, 43, isWhite}}},
		{"gradient stroke", turned(bar(redToBlue, 0)), []probe{{25, 7, isRed}, {25, 43, isBlue}}},
		{"fading stroke", bar(fading, 0), []probe{{7, 25, isRed}, {25, 25, isPink}}},
		{"repeated", tagged(nil, repeated...), []probe{{10, 10, isBlue}, {20, 10, isWhite}, {7, 25, isRed}}},
		{"repeated and turned", turned(tagged(nil, repeated...)), []probe{{40, 10, isBlue}, {10, 10, isWhite}, {25, 7, isRed}}},
		{"twin", frame.Checker(rect(5, 5, 40, 40), rect(5, 5, 40, 40), 8).Filled(red), []probe{{7, 7, isRed}, {12, 7, isWhite}}},
		{"moved twin", frame.Checker(rect(0, 5, 40, 40), rect(0, 5, 40, 40), 8).Filled(red), []probe{{2, 7, isRed}, {7, 7, isWhite}}},
		{"twin in another colour", frame.Checker(rect(5, 5, 40, 40), rect(5, 5, 40, 40), 8).Filled(blue), []probe{{7, 7, isBlue}}},
		{"near twin", nearTwin.Filled(red), []probe{{7, 7, isRed}, {43, 43, isWhite}, {38, 43, isRed}}},
		{"alpha picture", picture(bitmap(1, image.NewNRGBA(square), color.NRGBA{255, 0, 0, 128}, color.NRGBA{0, 0, 255, 255})), []probe{{25, 10, isPink}, {25, 40, isBlue}}},
		{"grey picture", picture(bitmap(2, image.NewGray(square), color.Gray{}, color.Gray{Y: 128})), []probe{{25, 10, [3]int{}}, {25, 40, [3]int{128, 128, 128}}}},
		{"ink picture", picture(bitmap(3, image.NewCMYK(square), color.CMYK{}, color.CMYK{Y: 255})), []probe{{25, 10, isWhite}, {25, 40, [3]int{255, 242, 0}}}},
		{"JPEG", picture(photograph(t, 4)), []probe{{25, 25, [3]int{200, 100, 0}}}},
		{"decoded JPEG", picture(decoded), []probe{{25, 25, [3]int{200, 100, 0}}}},
	}
}

func TestPainting(t *testing.T) {
	all, page := tiles(t), newPage()
	for i, tile := range all {
		page.Items = append(page.Items, frame.Move(geom.Length(i%6)*50*pt, geom.Length(i/6)*50*pt, tile.item))
	}
	path := save(t, newDocument(page), pdf.Options{Tagged: true})
	for _, program := range renderers {
		picture := render(t, program, path, "72")
		for i, tile := range all {
			for _, p := range tile.probes {
				r, g, b, _ := picture.At(i%6*50+p.x, i/6*50+p.y).RGBA()
				got := [3]int{int(r >> 8), int(g >> 8), int(b >> 8)}
				for channel, want := range p.want {
					if max(got[channel]-want, want-got[channel]) > 16 {
						t.Errorf("%s: %s at %d,%d is %v, want %v", program, tile.name, p.x, p.y, got, p.want)
						break
					}
				}
			}
		}
	}
}

func TestPicturesAreStoredOnceAndJPEGsAsTheyAre(t *testing.T) {
	use := func() *frame.Page { return newPage(&frame.Image{Rect: rect(0, 0, 50, 50), Bitmap: photograph(t, 1)}) }
	path := save(t, newDocument(use(), use()), pdf.Options{})
	if n := strings.Count(objects(t, path), "/Subtype /Image"); n != 1 {
		t.Errorf("%d pictures are stored, want 1", n)
	}
	if n := strings.Count(testtool.Run(t, "pdfimages", "-list", path), " jpeg "); n != 2 {
		t.Errorf("%d JPEGs are shown, want 2", n)
	}
}

func TestRepeatedItemsAreStoredOnce(t *testing.T) {
	back := []frame.Item{frame.Checker(rect(0, 0, 100, 100), rect(0, 0, 100, 100), 10).Filled(red), line(nil, "Back", 10, 120)}
	sheet := newPage(frame.Move(0, 0, back...), frame.Move(150*pt, 0, back...))
	path := save(t, newDocument(sheet, newPage(back...), newPage(frame.Checker(rect(7, 9, 100, 100), rect(7, 9, 100, 100), 10).Filled(red))), pdf.Options{})
	if n := strings.Count(objects(t, path), " m "); n < 50 || n >= 100 {
		t.Errorf("%d contours are stored, want the 50 of one back", n)
	}
	if n := strings.Count(testtool.Run(t, "pdftotext", path, "-"), "Back"); n != 3 {
		t.Errorf("%d backs are shown, want 3", n)
	}
}
