package raster

import (
	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// TextOutline returns the shapes of a run's glyphs, where they stand, to be filled by the nonzero rule.
func TextOutline(text *frame.Text) frame.Shape { return appendText(nil, text) }

func appendText(shape frame.Shape, text *frame.Text) frame.Shape {
	scale, pen := float64(text.Size)/float64(text.Font.UnitsPerEm), 0.0
	for _, glyph := range text.Glyphs {
		place := func(p font.Point) geom.Point {
			x, y := pen+float64(glyph.DX)+float64(p.X), float64(glyph.DY)+float64(p.Y)
			return text.Origin.Add(geom.Point{X: geom.Length(x * scale), Y: geom.Length(-y * scale)})
		}
		var current geom.Point
		outline := text.Font.Outline(glyph.ID)
		for i, segment := range outline {
			to := place(segment.To)
			switch segment.Op {
			case font.MoveTo:
				shape.Move(to.X, to.Y)
			case font.LineTo:
				shape.Line(to.X, to.Y)
			case font.QuadTo:
				control := place(segment.Control1)
				shape.Curve(twoThirds(current, control), twoThirds(to, control), to)
			case font.CubeTo:
				shape.Curve(place(segment.Control1), place(segment.Control2), to)
			}
			current = to
			if i+1 == len(outline) || outline[i+1].Op == font.MoveTo {
				shape.Close()
			}
		}
		pen += float64(glyph.Advance)
	}
	return shape
}

func twoThirds(from, to geom.Point) geom.Point {
	return geom.Point{X: (from.X + 2*to.X) / 3, Y: (from.Y + 2*to.Y) / 3}
}
