package press

import (
	"cmp"
	"math"
	"slices"

	"zinedeck/layout/contrast"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/ink"
)

// solidType suits text to a machine whose passes never quite line up, and whose screen is coarse. Type smaller
// than least is one solid ink, or bare paper. Dark type prints over its ground, so that no white edge can show.
func solidType(items []frame.Item, area geom.Rect, spots *ink.Spots, least geom.Length) []frame.Item {
	editor := textEditor{counts: func(frame.Item) bool { return false }}
	editor.change = func(text *frame.Text, size geom.Length, box geom.Rect, painted []*layer) *frame.Text {
		ground := groundAt(painted, box.Center(), text.Color)
		changed := *text
		changed.Overprint = text.Color.Lightness() < ground.Lightness()
		if size < least {
			inks := solidFor(spots, text.Color, ground)
			changed.Color, changed.Overprint = text.Color.WithInk(inks), inks != frame.Ink{}
		}
		return &changed
	}
	return editor.page(items, area)
}

// groundAt is the colour at a point. A picture or a gradient is taken to be what the text was chosen to stand out from.
func groundAt(painted []*layer, point geom.Point, text frame.Color) frame.Color {
	beneath := backdropOf(painted, geom.Rect{X: point.X, Y: point.Y}.Inset(-geom.Pt/4))
	if _, flat := beneath.colors(); flat {
		return beneath.ground
	}
	if contrast.IsLight(text) {
		return frame.Black()
	}
	return frame.White()
}

// solidFor is bare paper for light type on a darker ground, and otherwise the ink that does most for the type's
// colour. If that would be hard to read as the ground prints, it is whichever stands out best.
func solidFor(spots *ink.Spots, text, ground frame.Color) frame.Ink {
	under := ink.Of(ground)
	ratio := func(inks frame.Ink) float64 {
		printed := inks
		for channel := range inks {
			if inks != (frame.Ink{}) {
				printed[channel] = max(inks[channel], under[channel])
			}
		}
		return contrast.Ratio(spots.Look(printed), spots.Look(under))
	}
	var nearest, clearest frame.Ink
	if text.Lightness() <= ground.Lightness() && ink.Of(text) != (frame.Ink{}) {
		nearest[chiefInk(spots, ink.Of(text))] = 100
	}
	for _, channel := range spots.Channels() {
		var solid frame.Ink
		solid[channel] = 100
		if ratio(solid) > ratio(clearest) {
			clearest = solid
		}
	}
	if ratio(nearest) < contrast.LeastRatio {
		return clearest
	}
	return nearest
}

// fineLines puts each thin rule in the one ink that does most for its colour, since two would print as two lines.
// Drawings keep their mixes, to match their fills.
func fineLines(spots *ink.Spots) *recolorer {
	const thin, nearlySolid = 3 * geom.Pt / 2, 0.7
	return &recolorer{text: func(c frame.Color) frame.Color { return c }, replace: func(item frame.Item) (frame.Item, bool) {
		path, isPath := item.(*frame.Path)
		if !isPath {
			group, isGroup := item.(*frame.Group)
			return item, isGroup && group.Purpose == frame.Artwork
		}
		color := path.Stroke.Paint.Color
		if path.Stroke.Width >= thin || color.Space != frame.SpaceCMYK || path.Fill == path.Stroke.Paint {
			return item, true
		}
		var inks frame.Ink
		channel := chiefInk(spots, color.Ink)
		darkness := (1 - spots.Look(color.Ink).Lightness()) / (1 - spots[channel].Color.Lightness())
		inks[channel] = float32(math.Round(100 * darkness))
		if darkness > nearlySolid {
			inks[channel] = 100
		}
		line := *path
		line.Stroke.Paint.Color = color.WithInk(inks)
		return &line, true
	}}
}

// chiefInk is the channel of the ink that darkens a mix the most.
func chiefInk(spots *ink.Spots, inks frame.Ink) int {
	darkening := func(channel int) float64 { return float64(inks[channel]) * (1 - spots[channel].Color.Lightness()) }
	// Of inks that tie, as all do in no ink at all, the darkest is taken.
	channels := spots.Channels()
	slices.Reverse(channels)
	return slices.MaxFunc(channels, func(a, b int) int { return cmp.Compare(darkening(a), darkening(b)) })
}
