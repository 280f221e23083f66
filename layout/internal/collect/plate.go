package collect

import (
	"slices"

	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/region"
	"zinedeck/layout/internal/strip"
)

// mostCropped is the share of a full-page picture that may be cut off so that it bleeds.
const mostCropped = 0.2

// plateLayout is where a picture and its caption go on pages of their own.
type plateLayout struct {
	box    geom.Rect
	bleeds bool
	// caption starts at the height captionTop, in the area own.
	caption    []strip.Strip
	captionTop geom.Length
	own        house.Area
}

// layPlate fits a picture to so many pages side by side, measured from the corner of the first.
// It bleeds if its shape is near theirs, and otherwise fits the margins. A card is never cropped.
func (f *figures) layPlate(figure *doc.Figure, found art, pages geom.Length, tag *frame.Tag) plateLayout {
	text := f.TextBlock
	text.X = (f.Trim.W - text.W) / 2
	l := plateLayout{own: house.Area{X: text.X, Width: text.W, Body: f.Theme.Styles.Body, Ground: f.Theme.Colors.Paper}}
	bleed := geom.Rect{W: pages * f.Trim.W, H: f.Trim.H}.Inset(-f.Bleed)
	l.box = bleed.Cover(found.Size)
	l.bleeds = found.card == nil && min(bleed.W.In(l.box.W), bleed.H.In(l.box.H)) >= 1-mostCropped
	if !l.bleeds && f.Rules.GroundEverywhere {
		l.own.Ground = f.ground.Color
	}
	l.caption = setCaption(f.Pen, figure.Caption, tag, l.own)
	text.W += (pages - 1) * f.Trim.W
	text.H = max(text.H-strip.Height(l.caption), text.H/4)
	l.captionTop = text.Bottom()
	if !l.bleeds {
		l.box = text.Fit(found.Size)
		l.captionTop = l.box.Bottom()
	}
	return l
}

// platePage draws a page with a picture, or its share of one, and a caption if it is given one.
func (f *figures) platePage(l plateLayout, picture frame.Item, caption []strip.Strip) []frame.Item {
	var items []frame.Item
	if !l.bleeds && f.Rules.GroundEverywhere {
		items = slices.Clone(f.ground.Items)
	}
	items = append(items, picture)
	if l.bleeds && len(caption) > 0 {
		panel := geom.Rect{X: l.own.X, Y: l.captionTop, W: l.own.Width, H: strip.Height(caption) + l.own.HalfLine()/2}
		items = append(items, frame.Rounded(panel, f.Theme.Decor.Corners).Filled(l.own.Ground))
	}
	return append(items, frame.Move(0, l.captionTop, strip.Stack(caption, 0).Items...))
}

func plateStrip(figure *doc.Figure, items []frame.Item, caption []strip.Strip, a house.Area) strip.Strip {
	marker := strip.Merge(0, nil, caption)
	marker.Flex = nil
	marker.Source = figure.Source
	marker.Backdrop = a.Backdrop
	marker.Plate = &strip.Plate{Items: items}
	return marker
}

// plate adds a full-page picture. A card of the page's own size is the page, bleed and all.
func (f *figures) plate(figure *doc.Figure, found art, tag *frame.Tag, a house.Area) {
	l := f.layPlate(figure, found, 1, tag)
	picture := found.in(l.box, tag)
	switch {
	case found.card != nil && found.Size == f.Trim && found.turn == 0 && len(l.caption) == 0:
		l.bleeds = true
		picture = frame.Move(0, 0, adopted(found.card.Items, tag.Child(frame.RoleDivision))...)
	case l.bleeds:
		picture = house.Clipped(f.BleedBox(), picture)
	}
	f.Galley.Add(plateStrip(figure, f.platePage(l, picture, l.caption), l.caption, a))
	f.Galley.Gap(a.HalfLine())
}

// spread adds a picture across two facing pages. Each shows its half, and carries
// the other on into its bleed at the spine, so that the halves meet wherever the fold falls.
func (f *figures) spread(figure *doc.Figure, found art, tag *frame.Tag, a house.Area) {
	l := f.layPlate(figure, found, 2, tag)
	bleed := f.BleedBox()
	picture := found.in(l.box, tag)
	left := plateStrip(figure, f.platePage(l, house.Clipped(bleed, picture), l.caption), l.caption, a)
	overleaf := frame.Move(-f.Trim.W, 0, strip.Untagged([]frame.Item{picture})...)
	right := plateStrip(figure, f.platePage(l, house.Clipped(bleed, overleaf), nil), nil, a)
	left.Plate.LeftHand = true
	left.Float = &strip.Float{Run: region.Run{Len: 2}, Kind: strip.FloatingSpread}
	right.Tie = strip.Inseparable
	f.Galley.Add(left)
	f.Galley.Add(right)
	f.Galley.Gap(a.HalfLine())
}
