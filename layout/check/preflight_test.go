package check

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/ink"
	"zinedeck/layout/press"
)

func points(x, y, w, h float64) geom.Rect {
	return geom.Rect{X: geom.Points(x), Y: geom.Points(y), W: geom.Points(w), H: geom.Points(h)}
}

// onLine gives items a source, and pagesOf puts them on each of several 200 pt square pages.
func onLine(line int, items ...frame.Item) *frame.Group {
	return &frame.Group{Meta: frame.Meta{Source: diag.Span{File: "a.md", Line: line}}, Transform: geom.Identity(), Items: items}
}

func pagesOf(count int, items ...frame.Item) (pages []*frame.Page) {
	for range count {
		pages = append(pages, &frame.Page{Size: points(0, 0, 200, 200).Size(), Bleed: geom.Inch / 8, Items: items})
	}
	return pages
}

func preflightFor(t *testing.T, vendorName string, piece press.Piece) diag.List {
	t.Helper()
	vendor, _ := press.LoadVendor(vendorName, nil, geom.Inch/8)
	profile, err := ink.BuiltIn("")()
	if err != nil {
		t.Fatal(err)
	}
	theme := []frame.Color{frame.RGB(40, 0, 60).WithInk(frame.Ink{90, 100, 30, 60})}
	return Preflight(piece, &press.Job{Vendor: vendor, WarnOfMixedType: []press.Kind{press.Zine}, Inks: ink.NewSeparator(profile, vendor.InkLimit, theme)}, nil)
}

func TestPreflightRules(t *testing.T) {
	run := font.NewLibrary().Face(font.Style{Family: "Barlow Semi Condensed", Weight: 400}).Shape("Hello").Runs[0]
	text := func(x, y, size float64, c frame.Color) frame.Item {
		return &frame.Text{Origin: points(x, y, 0, 0).Origin(), Font: run.Font, Size: geom.Points(size), Color: c, Text: run.Text, Glyphs: run.Glyphs}
	}
	black, white, red := frame.Black(), frame.White(), frame.RGB(160, 20, 20)
	fill := func(x, y, w, h float64, c frame.Color) frame.Item {
		return frame.Rectangle(points(x, y, w, h)).Filled(c)
	}
	rule := func(from, width float64) frame.Item {
		return frame.Line(geom.Points(from), 99*geom.Pt, 150*geom.Pt, 99*geom.Pt).Stroked(black, geom.Points(width))
	}
	photo := func(x float64, pixels int) frame.Item {
		return &frame.Image{Rect: points(x, 50, 72, 72), Bitmap: &frame.Bitmap{Pixels: image.NewGray(image.Rect(0, 0, pixels, pixels))}}
	}
	all := func(items ...frame.Item) frame.Item { return frame.Move(0, 0, items...) }
	art := func(items ...frame.Item) frame.Item {
		return &frame.Group{Transform: geom.Identity(), Purpose: frame.Artwork, Items: items}
	}
	halved := func(item frame.Item) frame.Item {
		return &frame.Group{Transform: geom.Scale(0.5, 0.5), Items: []frame.Item{item}}
	}
	clipped := func(r geom.Rect, item frame.Item) frame.Item {
		return &frame.Group{Transform: geom.Identity(), Clip: frame.Rectangle(r), Items: []frame.Item{item}}
	}
	inks := func(c, m, y, k float32) frame.Color { return frame.RGB(9, 9, 20).WithInk(frame.Ink{c, m, y, k}) }
	gradient := &frame.Gradient{Stops: []frame.Stop{{Color: red}, {Offset: 1, Color: inks(99, 99, 99, 0)}}}

	for _, c := range []struct {
		name   string
		item   frame.Item
		want   string
		vendor string
		kind   press.Kind
	}{
		{name: "text at the safe line", item: text(18, 100, 10, black)},
		{name: "text within it", item: text(12, 100, 10, black), want: "error outside-safe-area"},
		{name: "the same on a card", item: text(12, 100, 10, black), kind: press.Cards},
		{name: "text at a card's foot", item: text(50, 195, 10, black), kind: press.Cards, want: "error outside-safe-area"},
		{name: "text off the page", item: text(300, 100, 10, black), want: "error outside-safe-area"},
		{name: "text clipped short of the edge", item: clipped(points(20, 20, 160, 160), text(10, 100, 10, black))},
		{name: "text in the advised margin", item: text(24, 100, 10, black), vendor: "lulu", want: "warning outside-safe-area"},

		{name: "a ground that bleeds", item: fill(-9, -9, 218, 218, red)},
		{name: "a ground that stops at the trim", item: fill(0, 0, 200, 200, red), want: "error no-bleed"},
		{name: "a band with half a bleed", item: fill(-4, 50, 50, 20, red), want: "error no-bleed"},
		{name: "a rule to the trim", item: rule(0, 2), want: "error no-bleed"},
		{name: "a photograph to the trim", item: art(photo(0, 300)), want: "error no-bleed"},
		{name: "a bleed that is clipped away", item: clipped(points(0, 0, 200, 200), fill(-9, 50, 50, 20, red)), want: "error no-bleed"},
		{name: "a band clipped well inside", item: clipped(points(20, 20, 99, 99), fill(0, 50, 50, 20, red))},
		{name: "a disc that grazes the edge", item: frame.Rounded(points(-2, 50, 40, 40), geom.Inch).Filled(red)},
		{name: "a speck in the bleed", item: fill(-2, 50, 1, 1, red)},
		{name: "white to the trim", item: fill(0, 0, 200, 200, white)},
		{name: "a detail of a drawing that bleeds", item: art(fill(-9, -9, 218, 218, red), fill(-3, 50, 20, 20, black))},

		{name: "300 ppi", item: photo(50, 300)},
		{name: "200 ppi", item: photo(50, 200), want: "warning low-resolution"},
		{name: "200 ppi at half size", item: halved(photo(50, 200))},
		{name: "72 ppi", item: photo(50, 72), want: "error low-resolution"},
		{name: "72 ppi, all clipped away", item: clipped(points(0, 0, 9, 9), photo(50, 72))},

		{name: "a quarter-point rule", item: rule(50, 0.25)},
		{name: "a thinner one", item: rule(50, 0.2), want: "warning hairline"},
		{name: "a rule scaled thin", item: halved(rule(50, 0.4)), want: "warning hairline"},
		{name: "a thin filled bar", item: fill(50, 50, 80, 0.1, black), want: "warning hairline"},

		{name: "6 pt type", item: text(50, 100, 6, black)},
		{name: "5 pt type", item: text(50, 100, 5, black), want: "warning small-type"},
		{name: "type scaled small", item: halved(text(50, 100, 10, black)), want: "warning small-type"},
		{name: "8 pt reversed", item: all(fill(30, 30, 99, 99, red), text(50, 100, 8, white))},
		{name: "7 pt reversed", item: all(fill(30, 30, 99, 99, red), text(50, 100, 7, white)), want: "warning small-reversed-type"},
		{name: "7 pt on a light panel", item: all(fill(30, 30, 99, 99, black), fill(40, 80, 60, 30, white), text(50, 100, 7, frame.Gray(120)))},

		{name: "240% ink", item: fill(50, 50, 9, 9, inks(60, 40, 40, 100))},
		{name: "250% ink", item: fill(50, 50, 9, 9, inks(70, 40, 40, 100)), want: "error ink-limit"},
		{name: "a heavy theme colour in a drawing", item: fill(50, 50, 9, 9, frame.RGB(40, 0, 60)), want: "error ink-limit"},
		{name: "a heavy stop", item: &frame.Path{Shape: frame.Rectangle(points(50, 50, 9, 9)), Fill: frame.Paint{Gradient: gradient}}, want: "error ink-limit"},

		{name: "text in black ink", item: text(50, 100, 10, inks(0, 0, 0, 100))},
		{name: "text in rich black", item: text(50, 100, 10, inks(40, 0, 0, 100)), want: "warning rich-black-text"},
	} {
		if c.vendor == "" {
			c.vendor = press.Generic
		}
		var got []string
		for _, problem := range preflightFor(t, c.vendor, press.Piece{Kind: c.kind, Pages: pagesOf(8, onLine(12, c.item))}) {
			got = append(got, fmt.Sprint(problem.Severity, " ", problem.Code))
			if problem.Span.String() != "a.md:12" || len(problem.Hints) != 1 {
				t.Errorf("%s: %v, with hints %q", c.name, problem, problem.Hints)
			}
		}
		if strings.Join(got, "; ") != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestBodyTextIsAdvisedAWiderMargin(t *testing.T) {
	face := font.NewLibrary().Face(font.Style{Family: "Vollkorn", Weight: 400})
	body, heading := &frame.Tag{Role: frame.RoleParagraph}, &frame.Tag{Role: frame.RoleHeading2}
	for _, c := range []struct {
		name, word string
		side, x    float64
		tag        *frame.Tag
		want       string
	}{
		{"at half an inch", "Hello", 396, 36, body, ""},
		{"within it", "Hello", 396, 32, body, "warning"},
		{"within the safe margin", "Hello", 396, 12, body, "error"},
		{"a hanging quotation mark", "“Hello", 396, 32, body, ""},
		{"a heading", "Hello", 396, 24, heading, ""},
		{"a running foot", "Hello", 396, 24, nil, ""},
		{"a small page", "Hello", 298, 24, body, ""},
	} {
		run := face.Shape(c.word).Runs[0]
		pages := pagesOf(4, &frame.Text{
			Meta: frame.Meta{Tag: c.tag}, Origin: points(c.x, 100, 0, 0).Origin(), Font: run.Font, Size: 10 * geom.Pt, Color: frame.Black(), Text: run.Text, Glyphs: run.Glyphs,
		})
		pages[0].Size = points(0, 0, c.side, 612).Size()
		got := ""
		for _, problem := range preflightFor(t, press.Generic, press.Piece{Pages: slices.Repeat(pages[:1], 4)}) {
			got += fmt.Sprint(problem.Severity)
		}
		if got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestOneCauseOnManyLinesIsOneMessage(t *testing.T) {
	var rules []frame.Item
	for line := range 6 {
		rules = append(rules, onLine(line+1, frame.Line(geom.Inch, geom.Inch, 2*geom.Inch, geom.Inch).Stroked(frame.Black(), geom.Pt/10)))
	}
	got := preflightFor(t, press.Generic, press.Piece{Pages: pagesOf(4, rules...)})
	if len(got) != 1 || !slices.Contains(got[0].Hints, "the same goes for a.md:2, a.md:3, a.md:4 and 2 more lines") {
		t.Errorf("got %#v", got)
	}
}

func TestOnlyAPictureThatCanShrinkIsToldTo(t *testing.T) {
	for want, place := range map[string]geom.Rect{
		"it is 216 × 216 pixels: use one of 925 × 925":                                                         points(-11, -11, 222, 222),
		"it is 216 × 216 pixels: use one of 600 × 600, or make it no wider than " + distance(geom.Inch*72/100): points(28, 28, 144, 144),
	} {
		photo := &frame.Image{Rect: place, Bitmap: &frame.Bitmap{Pixels: image.NewGray(image.Rect(0, 0, 216, 216))}}
		if got := preflightFor(t, press.Generic, press.Piece{Pages: pagesOf(4, photo)}); len(got) != 1 || got[0].Hints[0] != want {
			t.Errorf("got %#v, want the hint %q", got, want)
		}
	}
}

func TestNoBleedIsNeededAtAGluedSpine(t *testing.T) {
	toLeftEdge := pagesOf(1, onLine(3, frame.Rectangle(points(0, 50, 50, 50)).Filled(frame.Black())))
	if got := preflightFor(t, "ingram", press.Piece{Pages: slices.Concat(toLeftEdge, pagesOf(17))}); len(got) > 0 {
		t.Errorf("on a right-hand page: %v", got)
	}
	if got := preflightFor(t, "ingram", press.Piece{Pages: slices.Concat(pagesOf(17), toLeftEdge)}); len(got) != 1 {
		t.Errorf("on a left-hand page: %v", got)
	}
}

func TestPageCount(t *testing.T) {
	for _, c := range []struct {
		vendor string
		piece  press.Piece
		want   string
	}{
		{"generic", press.Piece{Pages: pagesOf(4)}, ""},
		{"generic", press.Piece{Pages: pagesOf(6)}, "a multiple of 4"},
		{"generic", press.Piece{Pages: pagesOf(6), Kind: press.Cards}, ""},
		{"smartpress", press.Piece{Pages: pagesOf(4)}, "at least 8"},
		{"smartpress", press.Piece{Pages: pagesOf(8)}, ""},
		{"smartpress", press.Piece{Pages: pagesOf(68)}, "at most 64"},
		{"ingram", press.Piece{Pages: pagesOf(4)}, "at least 18"},
		{"lulu", press.Piece{Pages: pagesOf(48)}, ""},
		{"lulu", press.Piece{Pages: pagesOf(56)}, "at most 48"},
	} {
		if got := preflightFor(t, c.vendor, c.piece); (len(got) == 0) != (c.want == "") || !strings.Contains(fmt.Sprint(got), c.want) {
			t.Errorf("%d pages for %s: got %v, want %q", len(c.piece.Pages), c.vendor, got, c.want)
		}
	}
}

func TestSmallTypeInSeveralInks(t *testing.T) {
	run := font.NewLibrary().Face(font.Style{}).Shape("Hello").Runs[0]
	teal := frame.RGB(29, 107, 107)
	for _, c := range []struct {
		size  float64
		color frame.Color
		warns bool
	}{{7, teal, true}, {8, teal, false}, {7, frame.Black(), false}, {7, teal.WithInk(frame.Ink{3: 100}), false}} {
		text := &frame.Text{Origin: points(80, 80, 0, 0).Origin(), Font: run.Font, Size: geom.Points(c.size), Color: c.color, Text: run.Text, Glyphs: run.Glyphs}
		got := preflightFor(t, "generic", press.Piece{Pages: pagesOf(4, text)})
		if c.warns != (len(got) == 1 && got[0].Code == codeSmallMixedType) || !c.warns && len(got) > 0 {
			t.Errorf("%g pt in %s: %v", c.size, c.color, got)
		}
	}
}
