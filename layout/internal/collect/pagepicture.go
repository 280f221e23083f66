package collect

import (
	"cmp"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

// mostOfPage is the share of its page's height that a picture may keep the text out of.
const mostOfPage = 0.6

// pagePictures sets the pictures that have a fixed place on their page.
type pagePictures struct {
	*house.Pen
	*gallery
	// root is the chapter's tag.
	root   *frame.Tag
	hasAny bool
}

// add sends a picture to its position on the page of whatever is set next. Its caption stays in the text.
func (p *pagePictures) add(figure *doc.Figure, a house.Area) {
	ref := figure.Picture
	// A stain or a flourish under the text needs no description, and with none it is decoration.
	isDecoration := figure.IsBehind && ref.Alt == "" && len(figure.Caption) == 0
	if isDecoration {
		ref.Alt = ref.Name
	}
	found, ok := p.findArt(&ref, figure.Caption)
	if !ok {
		return
	}
	page := p.BleedBox()
	// A card has words, so it always keeps within the margins.
	isInset := figure.IsInset || found.card != nil
	if isInset {
		page = p.CentredBlock()
	}
	box := page.Place(sizeOnPage(figure, found, page.Size()), figure.Position)
	ink := box
	if !isInset {
		box = p.intoBleed(box, found, figure.Position)
		ink = found.inkIn(box)
	}
	var item frame.Item
	if isDecoration && found.card == nil {
		item = found.place(box, frame.Meta{Source: found.at})
	} else {
		item = found.in(box, p.root)
	}
	picture := &strip.PagePicture{Item: house.Clipped(p.BleedBox(), item), Bounds: ink, IsBehind: figure.IsBehind, Source: figure.Source}
	if figure.IsBehind {
		p.Galley.Pictures = append(p.Galley.Pictures, picture)
	} else {
		p.keepClear(picture, figure.Position, a)
	}
	p.hasAny = true
	if len(figure.Caption) > 0 {
		p.SetText(figure.Caption, house.Display(p.Theme.Styles.Caption), a.Tag.Child(frame.RoleParagraph), a, strip.Inseparable)
		p.Galley.Gap(a.HalfLine())
	}
}

// inkIn is the part of a box that a picture paints: a drawing may have a blank margin, and one that is turned has blank corners.
func (p art) inkIn(box geom.Rect) (ink geom.Rect) {
	for placed := range frame.Walk([]frame.Item{p.place(box, frame.Meta{})}) {
		bounds := placed.Bounds()
		if path, isPath := placed.Item.(*frame.Path); isPath && (path.Stroke.IsNone() || p.isTilted()) {
			// A turned shape covers less than its turned box does.
			pen := path.Stroke.Width.Scale(placed.Transform.Magnification())
			bounds = outlineBounds(path.Shape.Transformed(placed.Transform)).Inset(-pen / 2)
		}
		ink = ink.Union(bounds.Intersect(box))
	}
	return cmp.Or(ink, box)
}

// outlineBounds is the rectangle around a shape itself, which its curves' control points may lie outside.
func outlineBounds(shape frame.Shape) geom.Rect {
	const stepsACurve = 8
	var outline frame.Shape
	for point := range shape.Points(stepsACurve) {
		outline.Move(point.X, point.Y)
	}
	return outline.Bounds()
}

// blankIn is how far a picture's ink is from each side of a box.
func (p art) blankIn(box geom.Rect) (left, top, right, bottom geom.Length) {
	ink := p.inkIn(box)
	return ink.X - box.X, ink.Y - box.Y, box.Right() - ink.Right(), box.Bottom() - ink.Bottom()
}

// intoBleed moves a picture's box outward, so that it keeps only the blank margin that it was drawn with. Tilting adds
// more, as it does round a disc. A margin that would end its ink between the trim and the bleed's edge goes too.
func (p *pagePictures) intoBleed(box geom.Rect, found art, at geom.Position) geom.Rect {
	upright, own := found, box
	if found.isTilted() {
		upright.turn, upright.Size = 0, found.measured()
		scale := box.W.In(found.Size.W)
		own = geom.Rect{W: upright.Size.W.Scale(scale), H: upright.Size.H.Scale(scale)}
	}
	surplus := func(blank, drawn geom.Length) geom.Length {
		if min(blank, drawn) <= p.Bleed+geom.Pt {
			return blank
		}
		return max(blank-drawn, 0)
	}
	left, top, right, bottom := found.blankIn(box)
	drawnLeft, drawnTop, drawnRight, drawnBottom := upright.blankIn(own)
	if at.Across < 0 {
		box.X -= surplus(left, drawnLeft)
	} else if at.Across > 0 {
		box.X += surplus(right, drawnRight)
	}
	if at.Down < 0 {
		box.Y -= surplus(top, drawnTop)
	} else if at.Down > 0 {
		box.Y += surplus(bottom, drawnBottom)
	}
	return box
}

func isInTopCorner(figure *doc.Figure) bool {
	return figure.Place == doc.OnPage && !figure.IsBehind && figure.Position.Down < 0 && figure.Position.Across != 0
}

// keepClear adds a picture that no text may lie on. Text runs beside one in a corner if it is known
// which lines will be there, and otherwise leaves it all of its height.
func (p *pagePictures) keepClear(picture *strip.PagePicture, at geom.Position, a house.Area) {
	g, box := p.Galley, picture.Bounds
	if g.Beside.EndsPage {
		g.Clear()
	}
	// Text runs beside only one bottom corner of a page.
	g.Corner = strip.Corner{}
	depth, isKnown := g.Depth()
	own, leavesRoom := p.cornerArea(box, at, a)
	mayWrap := isKnown && leavesRoom
	g.Pictures = append(g.Pictures, picture)
	switch {
	case at.Down < 0 && mayWrap && depth == 0:
		carrier := strip.Merge(0, func(geom.Length) []frame.Item { return nil })
		carrier.Source = picture.Source
		p.AddBeside(carrier, max(box.Bottom()-p.TextBlock.Y, 0), own, a)
	case at.Down < 0:
		picture.Head = max(box.Bottom()+p.Leading()-p.TextBlock.Y, 0)
	case mayWrap:
		clearance := p.Leading() / 4
		picture.Foot = max(p.TextBlock.Bottom()+clearance-box.Y, 0)
		room := p.RoomBeside(own, a)
		if picture.Foot > 0 {
			g.Corner = strip.Corner{Picture: picture, Left: room.Left, Right: room.Right, Top: p.TextBlock.H - p.NoteGap() - picture.Foot, Bottom: p.TextBlock.H}
		}
	default:
		picture.Foot = max(p.TextBlock.Bottom()+p.Leading()-box.Y, 0)
	}
}

// cornerArea is the share of an area's width that a picture in a corner takes, on a page of either side.
// It also reports whether lines could be read in the rest.
func (p *pagePictures) cornerArea(box geom.Rect, at geom.Position, a house.Area) (own house.Area, leavesRoom bool) {
	margin := min(p.Theme.Margins.Inner, p.Theme.Margins.Outer)
	own = a
	own.Width = max(box.Right()-margin, 0)
	if at.Across > 0 {
		own.Width = max(p.Trim.W-box.X-margin, 0)
		own.X = a.X + a.Width - own.Width
	}
	return own, at.Across != 0 && !a.Nested && !a.Cover && p.BesidePicture(a).Width-own.Width > (leastTextBeside+1)*a.Body.Size
}

// sizeOnPage is the size that was asked for. With none, a picture spans the top or the bottom, and elsewhere
// has its natural size: in a corner or at a side, up to half of the page's width.
func sizeOnPage(figure *doc.Figure, found art, page geom.Size) geom.Size {
	natural := found.Size
	usual := within(natural, page)
	switch at := figure.Position; {
	case at.Across != 0:
		usual = within(natural, geom.Size{W: page.W / 2, H: page.H})
	case at.Down != 0:
		usual = geom.Size{W: page.W, H: natural.H.Scale(page.W.In(natural.W))}
	}
	size := found.sizeAsked(&figure.Picture, usual)
	if figure.IsBehind {
		return size
	}
	return within(size, geom.Size{W: page.W, H: page.H.Scale(mostOfPage)})
}

// checkRoom reports pictures that leave no room on their page for the strip that brings them there.
func (p *pagePictures) checkRoom(s *strip.Strip) {
	if taken := p.TakenBy(s.Pictures); taken > 0 && s.Height <= p.TextBlock.H && s.Height+taken > p.TextBlock.H {
		p.Problems.Add(diag.Errorf(house.CodeNoRoom, s.Pictures[0].Source, "the pictures at the edges of this page leave no room for its text").
			Hintf(`give one a smaller size, put it "behind" the text, or move it`))
	}
}
