package collect

import (
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

// writingLines adds ruled lines, each with a field. With no count, they take what their page has to spare.
func writingLines(pen *house.Pen, lines *doc.Lines, a house.Area) {
	meta := frame.Meta{Source: lines.Source, Tag: a.Tag.Child(frame.RoleDivision)}
	draw := func(height geom.Length, kind frame.FieldKind, a house.Area) []frame.Item {
		box := geom.Rect{X: a.X, W: a.Width, H: height / house.WritingPitch * house.WritingPitch}
		return []frame.Item{pen.Ruling(box, a), &frame.Field{Meta: meta, Rect: box, Kind: kind, Label: pen.Theme.Labels.Notes}}
	}
	// The first line's own height is space enough, and it belongs with the question above it.
	pen.Galley.Space = 0
	pen.Galley.TieNext(strip.AfterIntro)
	line := strip.Strip{Height: house.WritingPitch, Backdrop: a.Backdrop, Source: lines.Source}
	if lines.Count == 0 {
		pen.Galley.Clear()
		line.Flex = &strip.Flex{Greedy: true, Draw: func(extra geom.Length) []frame.Item { return draw(house.WritingPitch+extra, frame.MultilineField, a) }}
		pen.Galley.Add(line)
	}
	for range lines.Count {
		line.Items = draw(house.WritingPitch, frame.LineField, pen.BesidePicture(a))
		pen.Galley.Add(line)
		line.Tie = strip.InItem
	}
	pen.SetOff(a)
}
