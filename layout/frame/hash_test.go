package frame

import (
	"encoding/hex"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/font"
	"zinedeck/layout/geom"
)

// hashSample has one item of each kind that prints, for a case to change.
type hashSample struct {
	page  *Page
	text  *Text
	path  *Path
	image *Image
	group *Group
}

func newHashSample() hashSample {
	box := geom.Rect{X: geom.Inch, Y: geom.Inch, W: geom.Inch, H: geom.Inch}
	s := hashSample{
		text:  &Text{Font: &font.Font{Name: "Sample"}, Size: 10 * geom.Pt, Color: Black(), Text: "a", Glyphs: []font.Glyph{{ID: 4, Bytes: 1, Advance: 500}}},
		path:  Rounded(box, geom.MM).Stroked(RGB(200, 0, 0), geom.Pt),
		image: &Image{Rect: box, Bitmap: &Bitmap{Key: [32]byte{1}}},
	}
	s.path.Fill.Gradient = &Gradient{Transform: geom.Identity(), Stops: []Stop{{Color: Black()}, {Offset: 1, Color: White()}}}
	s.group = Move(geom.MM, geom.MM, s.text, s.path, s.image)
	s.page = &Page{Size: geom.Size{W: 4 * geom.Inch, H: 6 * geom.Inch}, Items: []Item{s.group}}
	return s
}

// Projects store digests, so this one may never change.
func TestHashIsFixed(t *testing.T) {
	digest := newHashSample().page.Hash()
	if got := hex.EncodeToString(digest[:8]); got != "0041862b15954397" {
		t.Errorf("the digest is now %s", got)
	}
}

func TestHashIgnoresWhatDoesNotPrint(t *testing.T) {
	for name, change := range map[string]func(hashSample){
		"source": func(s hashSample) { s.text.Source = diag.Span{File: "a.md", Line: 9} },
		"tag":    func(s hashSample) { s.group.Tag = &Tag{Role: RoleFigure, Alt: "A box"} },
		"label":  func(s hashSample) { s.page.Label = "7" },
		"link":   func(s hashSample) { s.page.Items = append(s.page.Items, &Link{URL: "https://example.org"}, &Field{}) },
		"stamp":  func(s hashSample) { s.page.Items = append(s.page.Items, &Group{Purpose: Stamp, Items: []Item{s.text}}) },
		"inks":   func(s hashSample) { s.text.Color = s.text.Color.WithInk(Ink{60, 40, 40, 100}) },
		"grouping": func(s hashSample) {
			s.page.Items = []Item{Move(geom.MM, 0, Move(0, geom.MM, s.text)), Move(geom.MM, geom.MM, s.path, s.image)}
		},
	} {
		s := newHashSample()
		change(s)
		if s.page.Hash() != newHashSample().page.Hash() {
			t.Errorf("%s changed the hash", name)
		}
	}
}

func TestHashSeesWhatPrints(t *testing.T) {
	seen := map[Digest]string{newHashSample().page.Hash(): "nothing"}
	for name, change := range map[string]func(hashSample){
		"page size":    func(s hashSample) { s.page.Size.W += geom.MM },
		"glyph":        func(s hashSample) { s.text.Glyphs[0].ID++ },
		"kerning":      func(s hashSample) { s.text.Glyphs[0].Advance++ },
		"font":         func(s hashSample) { s.text.Font.Name = "Other" },
		"type size":    func(s hashSample) { s.text.Size += geom.Pt / 10 },
		"text colour":  func(s hashSample) { s.text.Color = Gray(1) },
		"text place":   func(s hashSample) { s.text.Origin.Y += geom.Pt / 10 },
		"curve":        func(s hashSample) { s.path.Shape[2].Control1.X += geom.Pt },
		"fill rule":    func(s hashSample) { s.path.EvenOdd = true },
		"gradient":     func(s hashSample) { s.path.Fill.Gradient.Stops[1].Transparency = 0.5 },
		"dashes":       func(s hashSample) { s.path.Stroke.Dashes = []geom.Length{geom.Pt} },
		"pen":          func(s hashSample) { s.path.Stroke.Width *= 2 },
		"pixels":       func(s hashSample) { s.image.Bitmap.Key[31] = 1 },
		"clip":         func(s hashSample) { s.group.Clip = s.path.Shape },
		"transparency": func(s hashSample) { s.group.Transparency = 0.1 },
		"turn":         func(s hashSample) { s.group.Transform = geom.Rotate(1, geom.Point{}) },
		"order":        func(s hashSample) { s.group.Items = []Item{s.image, s.path, s.text} },
	} {
		s := newHashSample()
		change(s)
		if other, taken := seen[s.page.Hash()]; taken {
			t.Errorf("changing %s hashes like changing %s", name, other)
		}
		seen[s.page.Hash()] = name
	}
}
