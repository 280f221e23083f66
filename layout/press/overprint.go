package press

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/imaging"
	"zinedeck/layout/ink"
)

// overprintBlack makes black text the process black, printed over what is beneath it, so that no pale
// edge shows if the plates shift. Where that would pass the ink limit, the text knocks its ground out.
func overprintBlack(items []frame.Item, area geom.Rect, limit float64) []frame.Item {
	black := frame.Ink{keyChannel: 100}
	room := float32(limit) - black.Total()
	tooHeavy := func(item frame.Item) bool { return colorInk(item) > room }
	editor := textEditor{counts: tooHeavy}
	editor.change = func(text *frame.Text, _ geom.Length, box geom.Rect, painted []*layer) *frame.Text {
		if ink.Of(text.Color) != black {
			return text
		}
		beneath, changed := backdropOf(painted, box), *text
		changed.Color = text.Color.WithInk(black)
		changed.Overprint = chroma(beneath.ground) <= room && !slices.ContainsFunc(beneath.layers, func(l *layer) bool { return tooHeavy(l.item) })
		return &changed
	}
	return editor.page(items, area)
}

// chroma is a colour's ink other than black, in percent.
func chroma(c frame.Color) float32 { return c.Ink[0] + c.Ink[1] + c.Ink[2] }

// colorInk is the most ink other than black that an item may leave in one place.
func colorInk(item frame.Item) (most float32) {
	switch item := item.(type) {
	case *frame.Text:
		return chroma(item.Color)
	case *frame.Image:
		if !imaging.IsGray(item.Bitmap) {
			return 300
		}
	case *frame.Path:
		for _, paint := range [...]frame.Paint{item.Fill, item.Stroke.Paint} {
			most = max(most, chroma(paint.Color))
			if paint.Gradient != nil {
				for _, stop := range paint.Gradient.Stops {
					most = max(most, chroma(stop.Color))
				}
			}
		}
	}
	return most
}
