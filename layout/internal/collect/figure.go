package collect

import (
	"cmp"
	"math"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/picture"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// figures sets pictures and cards among the text. It hands on those that have a page, or a fixed place on one.
type figures struct {
	*house.Pen
	*gallery
	request *request
	plates  plates
	onPage  pagePictures
}

// art is a loaded picture with its alt text, or else the face of a card.
type art struct {
	picture *picture.Picture
	card    *frame.Page
	// Size is the room that it takes at its natural size, once it is turned.
	Size geom.Size
	turn geom.Turn
	alt  string
	at   diag.Span
}

func (p art) in(box geom.Rect, parent *frame.Tag) frame.Item {
	if p.card != nil {
		return p.turned(box, p.card.Size, func(upright geom.Rect) frame.Item { return cardIn(p.card, upright, parent.Child(frame.RoleDivision)) })
	}
	return p.place(box, frame.Meta{Source: p.at, Tag: &frame.Tag{Role: frame.RoleFigure, Parent: parent, Alt: p.alt}})
}

// place draws a picture so that it fills a box once it is turned.
func (p art) place(box geom.Rect, meta frame.Meta) frame.Item {
	return p.turned(box, p.picture.Size, func(upright geom.Rect) frame.Item { return p.picture.Place(upright, meta) })
}

// turned has something of a natural size drawn upright, and turns it to fill a box.
func (p art) turned(box geom.Rect, natural geom.Size, draw func(upright geom.Rect) frame.Item) frame.Item {
	if p.turn == 0 {
		return draw(box)
	}
	scale := box.W.In(p.Size.W)
	upright := box.Place(geom.Size{W: natural.W.Scale(scale), H: natural.H.Scale(scale)}, geom.Position{})
	return &frame.Group{Transform: p.turn.About(box.Center()), Items: []frame.Item{draw(upright)}}
}

func (p art) isTilted() bool { return math.Mod(float64(p.turn), float64(geom.QuarterRight)) != 0 }

// measured is the natural size of what a stated width or height measures. A tilted picture is measured along its own
// sides, so that tilting does not shrink it. One on its side is measured as it lies.
func (p art) measured() geom.Size {
	switch {
	case !p.isTilted():
		return p.Size
	case p.card != nil:
		return p.card.Size
	}
	return p.picture.Size
}

// sizeAsked is the room that it takes at the size that the designer asked for, or else fallback.
func (p art) sizeAsked(ref *doc.Picture, fallback geom.Size) geom.Size {
	if !hasSize(ref) {
		return fallback
	}
	const unbounded = 200 * geom.Inch
	size := geom.Rect{W: cmp.Or(ref.Width, unbounded), H: cmp.Or(ref.Height, unbounded)}.Fit(p.measured()).Size()
	if !p.isTilted() {
		return size
	}
	return p.turn.Bounds(size)
}

// hasSize reports whether the designer gave a picture a width or a height.
func hasSize(ref *doc.Picture) bool { return ref.Width > 0 || ref.Height > 0 }

// withPercentResolved turns a width that is given as a share of an area into a length.
func withPercentResolved(ref doc.Picture, a house.Area) doc.Picture {
	if ref.Percent > 0 {
		ref.Width = a.Width * geom.Length(ref.Percent) / 100
		ref.Percent = 0
	}
	return ref
}

// within scales a size down, if need be, to fit a room. No side becomes nothing.
func within(size, room geom.Size) geom.Size {
	if size.W > room.W || size.H > room.H {
		size = room.Rect().Fit(size).Size()
	}
	return geom.Size{W: max(size.W, 1), H: max(size.H, 1)}
}

// inline sizes a picture that stands in a line of text: one line tall, unless the designer gave a size.
func (f *figures) inline(ref *doc.Picture, style theme.Style) typeset.Insert {
	found, ok := f.findArt(ref, nil)
	if !ok {
		return typeset.Insert{}
	}
	size := found.sizeAsked(ref, geom.Rect{W: f.TextBlock.W, H: style.Leading}.Fit(found.Size).Size())
	return typeset.Insert{Size: within(size, geom.Size{W: lineWidth(f.Pen), H: f.TextBlock.H / 2}), Alt: found.alt, Place: found.place}
}

func (f *figures) add(figure *doc.Figure, a house.Area) {
	if figure.Place == doc.OnPage {
		f.onPage.add(figure, a)
		return
	}
	found, ok := f.findArt(&figure.Picture, figure.Caption)
	if !ok {
		return
	}
	if figure.Picture.Percent > 0 {
		sized := *figure
		sized.Picture = withPercentResolved(figure.Picture, a)
		figure = &sized
	}
	if f.enlarges(figure, found) {
		f.enlargedCard(figure, found, a)
		return
	}
	if found.card != nil {
		figure = f.cardFigure(figure, found, a)
	}
	tag := a.Tag
	if len(figure.Caption) > 0 {
		tag = tag.Child(frame.RoleDivision)
	}
	const leastEmsToShare = 16
	size := found.sizeAsked(&figure.Picture, found.Size)
	switch {
	case figure.Place == doc.FullPage:
		f.plates.add(figure, found, tag, a)
	case figure.Place == doc.Spread:
		f.plates.addSpread(figure, found, tag, a)
	case isBesideText(figure) && a.Width > leastEmsToShare*a.Body.Size:
		widest := widestBeside(&figure.Picture, a)
		f.besideText(figure, found, within(size, geom.Size{W: widest, H: f.TextBlock.H / 2}), tag, a)
	case f.needsWidth(figure, size, a):
		f.Spanning(a, func(wide house.Area) { f.add(figure, wide) })
	default:
		if figure.Place == doc.Filling {
			size = found.sizeAsked(&figure.Picture, geom.Rect{W: a.Width, H: f.TextBlock.H}.Fit(found.Size).Size())
		}
		f.centred(figure, found, size, tag, a)
	}
}

// needsWidth reports whether a picture should span the columns: it was given more width than one has, or is large and lies on its side.
func (f *figures) needsWidth(figure *doc.Figure, size geom.Size, a house.Area) bool {
	if _, wider := f.Across(a); !wider || figure.Place != doc.InFlow && figure.Place != doc.Filling {
		return false
	}
	isTooWide := size.W > a.Width*11/10
	switch {
	case f.request.asks(strip.InColumn):
		return false
	case f.request.asks(strip.Wide):
		return isTooWide || figure.Place == doc.Filling
	case hasSize(&figure.Picture):
		return isTooWide
	}
	isLandscape, isLarge := size.W > size.H*5/4, size.W > a.Width*3/2
	return isLandscape && (isLarge || figure.Place == doc.Filling)
}

// setCaption sets a caption across an area, with a little space above.
func setCaption(pen *house.Pen, text doc.Text, parent *frame.Tag, a house.Area) []strip.Strip {
	a.Backdrop, a.Nested = nil, true
	return pen.Apart(func() {
		if len(text) > 0 {
			pen.Galley.Add(strip.Strip{Height: a.HalfLine() / 2})
			pen.SetText(text, house.Display(pen.Theme.Styles.Caption), parent.Child(frame.RoleCaption), a, strip.Inseparable)
		}
	})
}

// centred adds a figure between blocks. It shrinks a little to stay on its page, or a lot if it is marked to fill.
func (f *figures) centred(figure *doc.Figure, found art, size geom.Size, tag *frame.Tag, a house.Area) {
	f.Galley.Clear()
	caption := setCaption(f.Pen, figure.Caption, tag, a)
	below := strip.Height(caption)
	f.SetOff(a)
	leastRoom := f.TextBlock.H / 4
	tall := f.TextBlock.H / 3
	size = within(size, geom.Size{W: a.Width, H: max(f.Room()-below, leastRoom)})
	size = f.inForm(size, found, a)
	least := size.H
	switch {
	case figure.Place == doc.Filling:
		least = min(size.H*2/3, 4*a.Body.Leading)
	case f.enlarges(figure, found):
		least = min(size.H, found.Size.H.Scale(leastEnlarged))
	case !hasSize(&figure.Picture) && size.H > tall:
		least = size.H * 3 / 4
	}
	whole := strip.Merge(least+below, func(extra geom.Length) []frame.Item {
		shown := within(size, geom.Size{W: size.W, H: least + extra})
		top := (least + extra - shown.H) / 2
		box := geom.Rect{X: a.X + (a.Width-shown.W)/2, Y: top, W: shown.W, H: shown.H}
		return []frame.Item{found.in(box, tag), frame.Move(0, box.Bottom(), strip.Stack(caption, 0).Items...)}
	}, caption)
	whole.Flex.Wants = size.H - least
	whole.Source = figure.Source
	whole.Backdrop = a.Backdrop
	f.Galley.Add(whole)
	f.SetOff(a)
}
