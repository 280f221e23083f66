package markdown

import (
	"testing"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
	"zinedeck/layout/source"
)

func TestOptionsPlaceAndTurnAPicture(t *testing.T) {
	type read struct {
		position geom.Position
		turn     geom.Turn
		alt      string
		code     diag.Code
	}
	for options, want := range map[string]read{
		"Bottom Right|turn -8":  {position: geom.Position{Across: 1, Down: 1}, turn: 352},
		"behind|left|turn 2,5°": {position: geom.Position{Across: -1}, turn: 2.5},
		"turn right":            {turn: 90},
		"turn order":            {alt: "turn order"},
		"turnip":                {alt: "turnip"},
		"turn 800":              {code: diag.BadSetting},
		"page|behind":           {code: diag.BadSetting},
		"upper left":            {alt: "upper left", code: diag.BadSetting},
		"rotate 8":              {alt: "rotate 8", code: diag.BadSetting},
	} {
		chapter, problems := ParseChapter(&source.File{Path: "a.md", Text: "![[a.png|" + options + "]]"}, Options{PagePictures: true})
		figure := chapter.Blocks[0].(*doc.Figure)
		got := read{position: figure.Position, turn: figure.Picture.Turn, alt: figure.Picture.Alt}
		if len(problems) > 0 {
			got.code = problems[0].Code
		}
		if got != want {
			t.Errorf("%s: got %+v, want %+v", options, got, want)
		}
	}
}

func TestInAnOlderFormatTheyAreItsDescription(t *testing.T) {
	chapter, problems := ParseChapter(&source.File{Path: "a.md", Text: "![[a.png|top|behind|turn 8]]"}, Options{DesignMarks: true})
	if figure := chapter.Blocks[0].(*doc.Figure); figure.Place != doc.InFlow || figure.Picture.Alt != "top behind turn 8" || len(problems) > 0 {
		t.Errorf("got %+v and %v", figure, problems)
	}
}

func TestAPictureWithTwoPlacesIsReported(t *testing.T) {
	for options, warnings := range map[string]int{"spread|bottom": 1, "top|left": 1, "left|right": 1, "top|bottom": 1, "top|left|behind": 0, "left|2in|left": 0} {
		_, problems := ParseChapter(&source.File{Path: "a.md", Text: "![[a.svg|" + options + "]]\n"}, Options{DesignMarks: true, PagePictures: true})
		if len(problems) != warnings {
			t.Errorf("%s: got %v", options, problems)
		}
	}
}
