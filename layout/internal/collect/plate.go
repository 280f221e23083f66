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

// plates sets the pictures that have pages to themselves.
type plates struct {
	*house.Pen
	ground Ground
}

// plateLayout is where a picture and its caption go on pages of their own.
type plateLayout struct {
	box    geom.Rect
	bleeds bool
	// caption starts at the height captionTop, in the area own.
	caption    []strip.Strip
	captionTop geom.Length
	own        house.Area
}

// lay fits a picture to so many pages side by side, measured from the corner of the first.
// It bleeds if its shape is near theirs, and otherwise fits the margins. A card is never cropped.
func (p *plates) lay(figure *doc.Figure, found art, pages int, tag *frame.Tag) plateLayout {
	text := p.CentredBlock()
	l := plateLayout{own: house.Area{X: text.X, Width: text.W, Body: p.Theme.Styles.Body, Ground: p.Theme.Colors.Paper}}
	width := geom.Length(pages) * p.Trim.W
	bleed := geom.Rect{W: width, H: p.Trim.H}.Inset(-p.Bleed)
	l.box = bleed.Cover(found.Size)
	l.bleeds = found.card == nil && min(bleed.W.In(l.box.W), bleed.H.In(l.box.H)) >= 1-mostCropped
	if !l.bleeds && p.Rules.GroundEverywhere {
		l.own.Ground = p.ground.Color
	}
	l.caption = setCaption(p.Pen, figure.Caption, tag, l.own)
	text.W += width - p.Trim.W
	leastForPicture := text.H / 4
	text.H = max(text.H-strip.Height(l.caption), leastForPicture)
	l.captionTop = text.Bottom()
	if !l.bleeds {
		l.box = text.Fit(found.Size)
		l.captionTop = l.box.Bottom()
	}
	return l
}

// page draws a page with a picture, or its share of one, and a caption if it is given one.
func (p *plates) page(l plateLayout, picture frame.Item, caption []strip.Strip) []frame.Item {
	var items []frame.Item
	if !l.bleeds && p.Rules.GroundEverywhere {
		items = slices.Clone(p.ground.Items)
	}
	items = append(items, picture)
	if l.bleeds && len(caption) > 0 {
		panel := geom.Rect{X: l.own.X, Y: l.captionTop, W: l.own.Width, H: strip.Height(caption) + l.own.HalfLine()/2}
		items = append(items, frame.Rounded(panel, p.Theme.Decor.Corners).Filled(l.own.Ground))
	}
	return append(items, frame.Move(0, l.captionTop, strip.Stack(caption, 0).Items...))
}

func plateStrip(figure *doc.Figure, items []frame.Item, caption []strip.Strip, a house.Area) strip.Strip {
	marker := strip.MergeRigid(0, caption)
	marker.Source = figure.Source
	marker.Backdrop = a.Backdrop
	marker.Plate = &strip.Plate{Items: items}
	return marker
}

// add adds a full-page picture. A card of the page's own size is the page, bleed and all.
func (p *plates) add(figure *doc.Figure, found art, tag *frame.Tag, a house.Area) {
	l := p.lay(figure, found, 1, tag)
	picture := found.in(l.box, tag)
	switch {
	case found.card != nil && found.Size == p.Trim && found.turn == 0 && len(l.caption) == 0:
		l.bleeds = true
		picture = frame.Move(0, 0, adopted(found.card.Items, tag.Child(frame.RoleDivision))...)
	case l.bleeds:
		picture = house.Clipped(p.BleedBox(), picture)
	}
	p.Galley.Add(plateStrip(figure, p.page(l, picture, l.caption), l.caption, a))
	p.Galley.Gap(a.HalfLine())
}

// addSpread adds a picture across two facing pages. Each shows its half, and carries
// the other on into its bleed at the spine, so that the halves meet wherever the fold falls.
func (p *plates) addSpread(figure *doc.Figure, found art, tag *frame.Tag, a house.Area) {
	l := p.lay(figure, found, 2, tag)
	bleed := p.BleedBox()
	picture := found.in(l.box, tag)
	left := plateStrip(figure, p.page(l, house.Clipped(bleed, picture), l.caption), l.caption, a)
	overleaf := frame.Move(-p.Trim.W, 0, strip.Untagged([]frame.Item{picture})...)
	right := plateStrip(figure, p.page(l, house.Clipped(bleed, overleaf), nil), nil, a)
	left.Plate.LeftHand = true
	left.Float = &strip.Float{Run: region.Run{Len: 2}, Kind: strip.FloatingSpread}
	right.Tie = strip.Inseparable
	p.Galley.Add(left)
	p.Galley.Add(right)
	p.Galley.Gap(a.HalfLine())
}
