package frame

import (
	"testing"

	"zinedeck/layout/font"
	"zinedeck/layout/geom"
)

func TestLetters(t *testing.T) {
	letters := func(text string) (geom.Rect, *Text) {
		run := font.NewLibrary().Face(font.Style{Family: "Barlow Semi Condensed"}).Shape(text).Runs[0]
		item := &Text{Origin: geom.Point{Y: 100 * geom.Pt}, Font: run.Font, Size: 10 * geom.Pt, Text: text, Glyphs: run.Glyphs}
		return item.Letters(), item
	}
	// The capitals are seven tenths of the size, and the spaces have no ink.
	if got, item := letters(" HH "); got.Y != 93*geom.Pt || got.H != 7*geom.Pt || got.X < 2*geom.Pt || got.W < item.Width()/2 || got.Right() > item.Width()-2*geom.Pt {
		t.Errorf("the letters take %v of %v", got, item.Width())
	}
	if got, _ := letters(" "); got != (geom.Rect{}) {
		t.Errorf("a space takes %v", got)
	}
}
