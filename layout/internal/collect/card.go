package collect

import (
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
)

// A card in large print is up to mostEnlarged times its true size, and shrinks as far as leastEnlarged to stay on its page.
const mostEnlarged, leastEnlarged = 2, 1.25

// enlarges reports whether a figure is a card whose words are to grow with large print.
func (f *figures) enlarges(figure *doc.Figure, found art) bool {
	isAmongText := figure.Place == doc.InFlow || isBesideText(figure)
	return found.card != nil && f.Theme.IsLarge() && isAmongText && !hasSize(&figure.Picture)
}

// enlargedCard adds a card as large as there is room for: across half of the text if that leaves both readable, or else between the blocks.
func (f *figures) enlargedCard(figure *doc.Figure, found art, a house.Area) {
	const leastEms = 12
	size := geom.Size{W: found.Size.W * mostEnlarged, H: found.Size.H * mostEnlarged}
	least := found.Size.H.Scale(leastEnlarged)
	beside := within(size, geom.Size{W: min(a.Width/2, a.Width-leastEms*a.Body.Size), H: f.TextBlock.H / 2})
	if isBesideText(figure) && beside.H >= least {
		f.besideText(figure, found, beside, a.Tag, a)
		return
	}
	f.centred(figure, found, size, a.Tag, a)
}

// cardFigure gives a card its true size, unless the designer gave another. Its words must stay
// readable, so where there is too little room beside the text it goes between the blocks instead.
func (f *figures) cardFigure(written *doc.Figure, found art, a house.Area) *doc.Figure {
	figure := *written
	size := found.sizeAsked(&figure.Picture, found.Size)
	if figure.Place != doc.Filling {
		ref := &figure.Picture
		ref.Width, ref.Height = size.W, size.H
		if found.isTilted() {
			ref.Width, ref.Height = found.measured().W.Scale(size.W.In(found.Size.W)), 0
		}
	}
	shown := within(size, geom.Size{W: a.Width - leastTextBeside*a.Body.Size, H: f.TextBlock.H / 2})
	switch figure.Place {
	case doc.BesideLeft, doc.BesideRight:
		if shown.W < size.W*9/10 {
			figure.Place = doc.InFlow
		}
	case doc.Spread:
		figure.Place = doc.FullPage
	case doc.InFlow, doc.Filling, doc.FullPage:
	}
	return &figure
}

// cardIn draws a card's face over a box, cut out and outlined. Its words and fields stay live, below the tag.
func cardIn(face *frame.Page, box geom.Rect, tag *frame.Tag) frame.Item {
	const corner = geom.Inch / 8
	scale := box.W.In(face.Size.W)
	edge := frame.Rounded(face.Size.Rect(), min(corner, face.Size.W/12, face.Size.H/12))
	placed := geom.Scale(scale, scale).Then(geom.Translate(box.X, box.Y))
	cut := &frame.Group{Transform: placed, Clip: edge, Items: append([]frame.Item{edge.Filled(frame.White())}, adopted(face.Items, tag)...)}
	return frame.Move(0, 0, cut, edge.Transformed(placed).Stroked(frame.Gray(110), geom.Pt/2))
}

// adopted copies a card's items with a structure of their own below a tag, since one card may be placed many times.
func adopted(items []frame.Item, root *frame.Tag) []frame.Item {
	copies := map[*frame.Tag]*frame.Tag{}
	var retag func(*frame.Tag) *frame.Tag
	retag = func(tag *frame.Tag) *frame.Tag {
		switch {
		case tag == nil:
			return nil
		case tag.Parent == nil && tag.Role == frame.RoleSection:
			return root
		case copies[tag] == nil:
			own := *tag
			own.Parent = retag(tag.Parent)
			if own.Parent == nil {
				own.Parent = root
			}
			copies[tag] = &own
		}
		return copies[tag]
	}
	return retagged(items, retag)
}

func retagged(items []frame.Item, retag func(*frame.Tag) *frame.Tag) []frame.Item {
	copies := make([]frame.Item, len(items))
	for i, item := range items {
		tag := retag(item.About().Tag)
		switch item := item.(type) {
		case *frame.Text:
			own := *item
			own.Tag = tag
			copies[i] = &own
		case *frame.Path:
			own := *item
			own.Tag = tag
			copies[i] = &own
		case *frame.Image:
			own := *item
			own.Tag = tag
			copies[i] = &own
		case *frame.Link:
			own := *item
			own.Tag = tag
			copies[i] = &own
		case *frame.Field:
			own := *item
			own.Tag = tag
			copies[i] = &own
		case *frame.Group:
			own := *item
			own.Tag = tag
			copies[i] = &own
			if own.Purpose != frame.Artwork {
				own.Items = retagged(own.Items, retag)
			}
		}
	}
	return copies
}
