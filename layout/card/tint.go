package card

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/picture"
)

// tint is a drawing in one colour. What is white in it stays so. With no colour, it is the picture as it is.
type tint struct {
	*picture.Picture
	color frame.Color
	// onlyBlack leaves alone a drawing that has colours of its own.
	onlyBlack bool
}

func (a *artist) placeTinted(t tint, box geom.Rect, meta frame.Meta) frame.Item {
	placed := t.Place(box, meta)
	group, isGroup := placed.(*frame.Group)
	if !isGroup || t.color.Space == frame.NoColor || !t.suits(group.Items) {
		return placed
	}
	if a.tints[t] == nil {
		a.tints[t] = recolored(group.Items, t.color)
	}
	tinted := *group
	tinted.Items = a.tints[t]
	return &tinted
}

// Lightness runs from 0 to 1, and a channel to 0xff.
const (
	leastWhiteLightness = 0.95
	// mostTintLightness is that of the palest tint against which a drawing's white parts still show.
	mostTintLightness = 0.7
	mostBlackChannel  = 0x28
)

func isWhite(c frame.Color) bool { return c.Lightness() > leastWhiteLightness }

// suits reports whether a drawing can take the colour and still be made out.
func (t tint) suits(items []frame.Item) bool {
	for placed := range frame.Walk(items) {
		var paints []frame.Paint
		switch item := placed.Item.(type) {
		case *frame.Image:
			return false
		case *frame.Path:
			paints = []frame.Paint{item.Fill, item.Stroke.Paint}
		case *frame.Text:
			paints = []frame.Paint{frame.Solid(item.Color)}
		}
		if t.onlyBlack && slices.ContainsFunc(paints, t.wouldLose) {
			return false
		}
	}
	return true
}

// wouldLose reports whether a paint is a colour of the drawing's own, or a white that would not show beside the tint.
func (t tint) wouldLose(paint frame.Paint) bool {
	switch c := paint.Color; {
	case paint.IsNone():
		return false
	case paint.Gradient != nil:
		return true
	case isWhite(c):
		return t.color.Lightness() > mostTintLightness
	default:
		return max(c.R, c.G, c.B) > mostBlackChannel
	}
}

func recolored(items []frame.Item, color frame.Color) []frame.Item {
	repaint := func(paint *frame.Paint) {
		if !paint.IsNone() && (paint.Gradient != nil || !isWhite(paint.Color)) {
			paint.Color, paint.Gradient = color, nil
		}
	}
	items = slices.Clone(items)
	for i, item := range items {
		switch item := item.(type) {
		case *frame.Group:
			own := *item
			own.Items = recolored(item.Items, color)
			items[i] = &own
		case *frame.Path:
			own := *item
			repaint(&own.Fill)
			repaint(&own.Stroke.Paint)
			items[i] = &own
		case *frame.Text:
			if own := *item; !isWhite(own.Color) {
				own.Color = color
				items[i] = &own
			}
		}
	}
	return items
}
