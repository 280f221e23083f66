package editor

import (
	"bytes"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"
	"golang.org/x/image/tiff"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/prose"
)

// newPictureIn asks for a picture at the end of the story.
func (s *server) newPictureIn(name string, data []byte) pictureForBlock {
	o := do[opened](s, "open", draft.Place{File: s.at.Path("chapters/story.md"), Scope: draft.Chapter})
	rows := append(o.Form.Rows, draft.Row{Was: draft.Added, Block: &prose.Block{Kind: prose.Picture}})
	return pictureForBlock{typed{Place: o.Place, Base: o.Base, Rows: rows}, len(rows) - 1, upload{Name: name, Data: data}}
}

const describedDot = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><title>A dot</title><circle cx="4" cy="4" r="3"/></svg>`

// However full the chapter's page is, a new picture leaves the build whole, and one undo takes all of it back.
func TestANewPictureNeverBreaksTheBudget(t *testing.T) {
	s := newServer(t, sample())
	var outcomes []string
	for lines := 1; ; lines++ {
		text := "# Story\n\n" + strings.Repeat("A line.\\\n", lines) + "The last.\n"
		s.write("chapters/story.md", text)
		s.live.Refresh()
		if s.codes() != "" {
			break
		}
		result := do[placed](s, "place-picture", s.newPictureIn("Dot.svg", []byte(describedDot)))
		equal(t, "problems", s.codes(), "")
		equal(t, "the picture's line", result.Line, lines+5)
		outcomes = append(outcomes, result.News)
		do[history](s, "undo", nothing{})
		equal(t, "the chapter", s.file("chapters/story.md"), text)
		equal(t, "the budget", s.file("page-budget.md"), budget)
	}
	if want := []string{"Added dot.svg", "Added dot.svg, and gave Story another page for it"}; !slices.Equal(slices.Compact(outcomes), want) {
		t.Errorf("the outcomes were %q", outcomes)
	}
}

func TestEveryFormatOfPictureCanBePlacedUnderAnyOfItsNames(t *testing.T) {
	encoders := map[string]func(io.Writer, image.Image) error{
		"a.PNG b.apng download": png.Encode,
		"c.jpeg d.jfif e.jpe":   func(w io.Writer, m image.Image) error { return jpeg.Encode(w, m, nil) },
		"f.gif":                 func(w io.Writer, m image.Image) error { return gif.Encode(w, m, nil) },
		"g.tif h.tiff":          func(w io.Writer, m image.Image) error { return tiff.Encode(w, m, nil) },
		"i.bmp j.dib":           bmp.Encode,
	}
	s := newServer(t, sample())
	for names, encode := range encoders {
		var data bytes.Buffer
		must(t, encode(&data, image.NewGray(image.Rect(0, 0, 900, 900))))
		for name := range strings.FieldsSeq(names) {
			do[placed](s, "place-picture", s.newPictureIn(name, data.Bytes()))
			equal(t, "the problems of "+name, s.codes(), "no-alt-text")
			do[history](s, "undo", nothing{})
		}
	}
	refused(s, impossible, "place-picture", s.newPictureIn("words.png", []byte("no picture")))
}

func TestANewDrawingOfAPictureTakesItsPlaceBesideTheOthers(t *testing.T) {
	const text = "# Story\n\n![[dot.svg|One]] ![[spot.svg|Two]]\n"
	files := sample()
	files["game/chapters/story.md"], files["game/art/dot.svg"], files["game/art/spot.svg"] = text, dot, dot
	s := newServer(t, files)
	o := do[opened](s, "open", draft.Place{File: s.at.Path("chapters/story.md"), Line: 3, Column: 18, Scope: draft.Block})
	do[placed](s, "place-picture", pictureForBlock{typed{Place: o.Place, Base: o.Base, Rows: o.Form.Rows}, o.Form.Row, upload{"spot.svg", []byte(describedDot)}})
	equal(t, "the picture", s.file("art/spot.svg"), describedDot)
	equal(t, "the chapter", s.file("chapters/story.md"), text)
	do[history](s, "undo", nothing{})
	equal(t, "the old picture", s.file("art/spot.svg"), dot)
}
