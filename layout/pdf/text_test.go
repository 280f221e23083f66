package pdf_test

import (
	"slices"
	"strings"
	"testing"

	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/pdf"
	"zinedeck/layout/testtool"
)

func TestTextExtractsAsTyped(t *testing.T) {
	lines := []string{
		"first flip, waffle, ♥", `(a\b) office`, "♥\ufe0f ★ → ✓ ✅ ✗ ❌ 🂡 ☐", "é e\u0301 уда\u0301р q\u0323\u0307x",
		"Ταχίστη αλώπηξ Съешь", "a-b a\u2011b", "A" + strings.Repeat("\ufe0f", 40) + "B",
	}
	styles := []font.Style{{SmallCaps: true}, {Italic: true}}
	for _, family := range library().Families() {
		styles = append(styles, font.Style{Family: family})
	}
	d, want := newDocument(), ""
	for _, style := range styles {
		page := newPage()
		for i, text := range lines {
			page.Items = append(page.Items, set(library().Face(style), text, 20, 30+20*geom.Length(i))...)
			want += text + "\n"
		}
		d.Pages = append(d.Pages, page)
	}
	got := strings.Fields(testtool.Run(t, "pdftotext", save(t, d, pdf.Options{}), "-"))
	if !slices.Equal(got, strings.Fields(want)) {
		t.Errorf("got  %q\nwant %q", got, strings.Fields(want))
	}
}

func TestOneGlyphMayStandForSeveralTexts(t *testing.T) {
	added := set(library().Face(font.Style{}), "a-", 20, 50)[0].(*frame.Text)
	added.Text, added.Glyphs = "a"+frame.SoftHyphen, slices.Clone(added.Glyphs)
	added.Glyphs[1].Bytes = uint16(len(frame.SoftHyphen))
	path := save(t, newDocument(newPage(line(nil, "a-b", 20, 30), added, line(nil, "c-d", 20, 70))), pdf.Options{})
	for _, command := range [][]string{{"pdftotext", "-raw", path, "-"}, {"mutool", "draw", "-q", "-F", "txt", path}} {
		if got := strings.Join(strings.Fields(testtool.Run(t, command[0], command[1:]...)), " "); got != "a-b a\u00ad c-d" {
			t.Errorf("%s extracts %+q", command[0], got)
		}
	}
}

// outlined draws what a run should look like, from the font's own outlines.
func outlined(t *frame.Text) frame.Item {
	var shape frame.Shape
	var pen int32
	for _, glyph := range t.Glyphs {
		at := func(p font.Point) geom.Point {
			em := float64(t.Font.UnitsPerEm)
			return t.Origin.Add(geom.Point{
				X: t.Size.Scale((float64(p.X) + float64(pen) + float64(glyph.DX)) / em),
				Y: -t.Size.Scale((float64(p.Y) + float64(glyph.DY)) / em),
			})
		}
		var from geom.Point
		for _, s := range t.Font.Outline(glyph.ID) {
			to, control := at(s.To), at(s.Control1)
			toward := func(p geom.Point) geom.Point {
				return geom.Point{X: (p.X + 2*control.X) / 3, Y: (p.Y + 2*control.Y) / 3}
			}
			switch s.Op {
			case font.MoveTo:
				shape.Move(to.X, to.Y)
			case font.LineTo:
				shape.Line(to.X, to.Y)
			case font.QuadTo:
				shape.Curve(toward(from), toward(to), to)
			case font.CubeTo:
				shape.Curve(control, at(s.Control2), to)
			}
			from = to
		}
		pen += glyph.Advance
	}
	return shape.Filled(frame.Black())
}

// TestEmbeddedGlyphsLookLikeTheOriginals compares each renderer's drawing of the text with its drawing of the outlines.
func TestEmbeddedGlyphsLookLikeTheOriginals(t *testing.T) {
	faces := []*font.Face{library().Face(font.Style{}), library().Face(font.Style{Family: "Pacifico"})}
	for _, name := range []string{"static.ttf", "cubic.otf", "variable.ttf", "variable.otf"} {
		own := font.NewLibrary()
		if problems := own.Add(name, testFont(t, name)); len(problems) > 0 {
			t.Fatal(problems)
		}
		faces = append(faces, own.Face(font.Style{Family: "Sample"}), own.Face(font.Style{Family: "Sample", Weight: 700}))
	}
	text, shapes := newPage(), newPage()
	for i, face := range faces {
		for _, item := range set(face, "AVOA ÄO q\u0323\u0301ж♥ VOA", 5, 12+14*geom.Length(i)) {
			text.Items, shapes.Items = append(text.Items, item), append(shapes.Items, outlined(item.(*frame.Text)))
		}
	}
	text.Size = geom.Size{W: 130 * pt, H: 150 * pt}
	shapes.Size = text.Size
	options := pdf.Options{Press: press(pdf.X1a2001)}
	textPath, shapesPath := save(t, newDocument(text), options), save(t, newDocument(shapes), options)
	for _, program := range renderers {
		got, want := render(t, program, textPath, "600"), render(t, program, shapesPath, "600")
		// Renderers may move a glyph by a pixel, so a pixel is wrong only if none near it matches.
		const reach = 2
		var inked, wrong int
		for y := reach; y < want.Bounds().Dy()-reach; y++ {
			for x := reach; x < want.Bounds().Dx()-reach; x++ {
				dark := isDark(got, x, y)
				if dark {
					inked++
				}
				matches := dark == isDark(want, x, y)
				for i := 0; !matches && i < (2*reach+1)*(2*reach+1); i++ {
					matches = dark == isDark(want, x-reach+i%(2*reach+1), y-reach+i/(2*reach+1))
				}
				if !matches {
					wrong++
				}
			}
		}
		if inked < 50_000 || wrong > inked/500 {
			t.Errorf("%s: %d pixels are wrong, with %d inked", program, wrong, inked)
		}
	}
}
