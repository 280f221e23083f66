package contrast

import (
	"strings"
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

var (
	black, white, navy, red = frame.Black(), frame.White(), frame.RGB(20, 30, 90), frame.RGB(200, 55, 45)
	whole                   = geom.Rect{W: 200 * geom.Pt, H: 200 * geom.Pt}
	face                    = font.NewLibrary().Face(font.Style{})
)

// line is a run whose baseline is y points down the page.
func line(y geom.Length, color frame.Color) *frame.Text {
	run := face.Shape("Night-falls-on-the-ferry").Runs[0]
	return &frame.Text{
		Meta: frame.Meta{Source: diag.Span{File: "a.md", Line: int(y)}}, Origin: geom.Point{X: 20 * geom.Pt, Y: y * geom.Pt},
		Font: run.Font, Size: 12 * geom.Pt, Color: color, Text: run.Text, Glyphs: run.Glyphs,
	}
}

func art(items ...frame.Item) frame.Item {
	return &frame.Group{Transform: geom.Identity(), Purpose: frame.Artwork, Items: items}
}

func chosen(item frame.Item) frame.Item {
	return &frame.Group{Transform: geom.Identity(), KeepsColors: true, Items: []frame.Item{item}}
}

func TestTextSuitsWhatLiesBehindIt(t *testing.T) {
	night, sky := frame.Rectangle(whole).Filled(navy), frame.Rectangle(geom.Rect{W: whole.W, H: whole.H / 2}).Filled(navy)
	panel := frame.Rounded(whole.Inset(10*geom.Pt), 5*geom.Pt).Filled(white)
	busy := frame.Checker(whole, whole, 8).Filled(black)
	for name, c := range map[string]struct {
		items []frame.Item
		want  []frame.Color
		hint  string
	}{
		"on paper":            {[]frame.Item{line(50, black), line(70, red)}, []frame.Color{black, red}, ""},
		"on a dark fill":      {[]frame.Item{night, line(50, black)}, []frame.Color{white}, ""},
		"on a panel over it":  {[]frame.Item{art(night), panel, line(50, black), line(70, white)}, []frame.Color{black, black}, ""},
		"sky and sand":        {[]frame.Item{art(sky), line(30, red), line(50, black), line(150, black), line(170, red)}, []frame.Color{red, white, black, red}, ""},
		"a heading lost":      {[]frame.Item{art(night), line(30, frame.RGB(90, 20, 20))}, []frame.Color{white}, ""},
		"a red suit":          {[]frame.Item{art(frame.Rectangle(whole).Filled(frame.RGB(120, 150, 190))), line(30, red)}, []frame.Color{white}, ""},
		"clipped away":        {[]frame.Item{&frame.Group{Transform: geom.Identity(), Clip: sky.Shape, Items: []frame.Item{night}}, line(150, black)}, []frame.Color{black}, ""},
		"faded":               {[]frame.Item{&frame.Group{Transform: geom.Identity(), Transparency: 0.8, Items: []frame.Item{night}}, line(50, black)}, []frame.Color{black}, ""},
		"upside down":         {[]frame.Item{sky, &frame.Group{Transform: geom.Rotate(180, whole.Center()), Items: []frame.Item{line(150, black)}}}, []frame.Color{white}, ""},
		"inside a drawing":    {[]frame.Item{art(night, line(50, black)), line(70, black)}, []frame.Color{black, white}, ""},
		"chosen":              {[]frame.Item{night, chosen(line(50, black)), chosen(line(70, black))}, []frame.Color{black, black}, "another color"},
		"pale on paper":       {[]frame.Item{line(50, frame.RGB(255, 240, 90))}, []frame.Color{frame.RGB(255, 240, 90)}, "much lighter or darker"},
		"on fine hatching":    {[]frame.Item{art(frame.Checker(whole, whole, 130).Filled(black)), line(45, black)}, []frame.Color{black}, "the picture is busy"},
		"its end off the art": {[]frame.Item{art(frame.Rectangle(geom.Rect{W: 20*geom.Pt + line(0, white).Width()*86/100, H: whole.H}).Filled(navy)), line(45, white)}, []frame.Color{white}, "the picture is busy"},
		"on pale hatching":    {[]frame.Item{art(frame.Checker(whole, whole, 130).Filled(frame.RGB(190, 190, 190))), line(45, black)}, []frame.Color{black}, ""},
		"on a busy picture":   {[]frame.Item{art(busy), line(45, black)}, []frame.Color{black}, "fade the picture"},
	} {
		page := &frame.Page{Size: whole.Size(), Items: c.items}
		before := page.Hash()
		all, got := MendOnce([]*frame.Page{page, nil, page}, Inks{black, white, red}, nil)
		mended := all[0]
		for placed := range frame.Walk(mended.Items) {
			if text, isText := placed.Item.(*frame.Text); isText {
				if text.Color != c.want[0] {
					t.Errorf("%s: the line at %v is %v, want %v", name, text.Origin.Y, text.Color, c.want[0])
				}
				c.want = c.want[1:]
			}
		}
		if len(got) != min(len(c.hint), 1) || len(got) == 1 && (got[0].Span.Line == 0 || !strings.Contains(got[0].Hints[0], c.hint)) {
			t.Errorf("%s: got %v, want a hint of %q", name, got, c.hint)
		}
		if page.Hash() != before || all[1] != nil || all[2] != mended || (mended == page) != (mended.Hash() == before) {
			t.Errorf("%s: the page was changed in place, or copied for nothing", name)
		}
	}
}

func TestAnUnderlineTurnsWithItsWords(t *testing.T) {
	underline := frame.Rectangle(geom.Rect{X: 20 * geom.Pt, Y: 52 * geom.Pt, W: 100 * geom.Pt, H: geom.Pt}).Filled(black)
	pages, _ := MendOnce([]*frame.Page{{Size: whole.Size(), Items: []frame.Item{frame.Rectangle(whole).Filled(navy), line(50, black), underline}}}, Inks{black, white, red}, nil)
	if got := pages[0].Items[2].(*frame.Path).Fill.Color; got != white {
		t.Errorf("the underline is %v", got)
	}
}
