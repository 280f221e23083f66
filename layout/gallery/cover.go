package gallery

import (
	"image"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

const (
	screenPPI  = 72
	cardCorner = geom.Inch / 8
)

// Cover lays the game out on a table of the given colour: the front cover, a page
// from inside behind it, and a hand of cards from the largest set, if there is one.
// With no pages, the hand has the table to itself.
func (p Preset) Cover(pages []*frame.Page, sets []*frame.CardSet, table frame.Color) Image {
	whole := geom.Rect{W: geom.Length(p.Width) * pixel, H: geom.Length(p.Height) * pixel}
	items := []frame.Item{frame.Rectangle(whole).Filled(table)}
	// lay puts a page down with its middle at (x, y), no larger than w by h; all four are shares of the picture.
	lay := func(page *frame.Page, corner geom.Length, x, y, w, h, degrees float64) {
		box := geom.Rect{X: whole.W.Scale(x - w/2), Y: whole.H.Scale(y - h/2), W: whole.W.Scale(w), H: whole.H.Scale(h)}.Fit(page.Size)
		items = append(items, &frame.Group{
			Transform: geom.Rotate(degrees, box.Center()),
			Items:     append(shadow(box, corner.Scale(box.W.In(page.Size.W))), onPaper(page, frame.Rounded(page.Size.Rect(), corner), box)),
		})
	}
	hand, coverAt := pickHand(sets), 0.5
	if len(pages) > 1 || len(hand) > 0 {
		coverAt = 0.285
	}
	if len(pages) > 1 {
		lay(pages[len(pages)/2], 0, 0.725, 0.46, 0.43, 0.78, 5)
	}
	if len(pages) > 0 {
		lay(pages[0], 0, coverAt, 0.5, 0.48, 0.88, -3)
	}
	f := fan{x: 0.725, y: 0.745, w: 0.22, h: 0.38, across: 0.115, droop: 0.02, degrees: 12}
	if len(pages) == 0 {
		f = fan{x: 0.5, y: 0.48, w: 0.31, h: 0.62, across: 0.29, droop: 0.04, degrees: 8}
	}
	for i, card := range hand {
		fromMiddle := float64(i) - float64(len(hand)-1)/2
		lay(card, cardCorner, f.x+f.across*fromMiddle, f.y+f.droop*fromMiddle*fromMiddle, f.w, f.h, f.degrees*fromMiddle)
	}
	return composed("cover.png", image.Pt(p.Width, p.Height), screenPPI, items...)
}

// fan is how a hand of cards lies. Its lengths are shares of the picture.
type fan struct {
	// x and y are the centre of the middle card, and w and h the most room that a card takes.
	x, y, w, h float64
	// A card next to the middle one lies so far across and down from it, turned by degrees.
	across, droop, degrees float64
}

// pickHand takes a back and two fronts that lie far apart in the largest set.
func pickHand(sets []*frame.CardSet) []*frame.Page {
	var cards []frame.Card
	for _, set := range sets {
		if len(set.Cards) > len(cards) {
			cards = set.Cards
		}
	}
	var hand []*frame.Page
	if len(cards) > 0 && cards[0].Back != nil {
		hand = append(hand, cards[0].Back)
	}
	if len(cards) > 1 {
		hand = append(hand, cards[len(cards)*3/4].Front)
	}
	if len(cards) > 0 {
		hand = append(hand, cards[0].Front)
	}
	return hand
}

// shadow is soft because it is many faint shapes, each a little larger.
func shadow(box geom.Rect, corner geom.Length) []frame.Item {
	const layers = 8
	box.X, box.Y = box.X+pixel, box.Y+3*pixel
	items := make([]frame.Item, layers)
	for i := range geom.Length(layers) {
		spread := (i - 2) * pixel
		items[i] = &frame.Path{Shape: frame.Rounded(box.Inset(-spread), corner+i*pixel), Fill: frame.Paint{Color: frame.Black(), Transparency: 0.955}}
	}
	return items
}
