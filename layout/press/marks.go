package press

import (
	"fmt"

	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/impose"
)

const (
	// Marks stand clear of the bleed, so that a sheet cut a little wide shows none.
	markGap    = 3 * geom.Pt
	markLength = 18 * geom.Pt
	slugWidth  = 27 * geom.Pt
	slugType   = 6 * geom.Pt
)

// Slug is how much paper a page has beyond its bleed, on each side.
func (v *Vendor) Slug() geom.Length {
	if v.CropMarks {
		return slugWidth
	}
	return 0
}

// withMarks returns the page with crop marks, dashed marks at any folds, and a line below it that says which page it is.
// All are in black alone: registration colour would be 400% ink.
func withMarks(page *frame.Page, folds []geom.Length, slugLine string, face *font.Face) *frame.Page {
	bleedBox := page.Size.Rect().Inset(-page.Bleed)
	near, far := page.Bleed+markGap, page.Bleed+markGap+markLength
	w, h := page.Size.W, page.Size.H
	var marks frame.Shape
	for _, x := range []geom.Length{0, w} {
		marks = append(append(marks, frame.Line(x, -near, x, -far)...), frame.Line(x, h+near, x, h+far)...)
	}
	for _, y := range []geom.Length{0, h} {
		marks = append(append(marks, frame.Line(-near, y, -far, y)...), frame.Line(w+near, y, w+far, y)...)
	}
	slugRoom := w
	if len(folds) > 0 {
		slugRoom = folds[0]
	}
	marked := *page
	const pen = geom.Pt / 4
	marked.Items = []frame.Item{
		&frame.Group{Transform: geom.Identity(), Clip: frame.Rectangle(bleedBox), Items: page.Items},
		marks.Stroked(frame.Black(), pen),
		slugText(slugLine, face, geom.Point{X: 2 * markGap, Y: h + far - markGap}, slugRoom-4*markGap),
	}
	for _, x := range folds {
		fold := append(frame.Line(x, -near, x, -far), frame.Line(x, h+near, x, h+far)...).Stroked(frame.Black(), pen)
		fold.Stroke.Dashes = impose.FoldDashes()
		marked.Items = append(marked.Items, fold)
	}
	return &marked
}

// slugText sets a line at origin, shortened to fit between the marks.
func slugText(line string, face *font.Face, origin geom.Point, room geom.Length) frame.Item {
	for letters := []rune(line); ; {
		group := &frame.Group{Transform: geom.Identity(), Purpose: frame.Stamp}
		word, pen := face.Shape(line), origin
		for _, run := range word.Runs {
			text := &frame.Text{Origin: pen, Font: run.Font, Size: slugType, Color: frame.Black(), Text: run.Text, Glyphs: run.Glyphs}
			group.Items = append(group.Items, text)
			pen.X += text.Width()
		}
		width := pen.X - origin.X
		if width <= room && len(word.Missing)+len(word.Refused) == 0 || len(letters) == 0 {
			return group
		}
		letters = letters[:min(len(letters)-1, int(float64(len(letters))*room.In(max(width, 1))))]
		line = string(letters) + "…"
	}
}

// slugLine puts first what a shop needs most, since a card has room for little.
func slugLine(piece Piece, index int, edition string) string {
	line := fmt.Sprintf("%s · %d of %d · %s", piece.File, index+1, len(piece.Pages), piece.Title)
	if edition != "" {
		line += " · " + edition
	}
	return line
}
