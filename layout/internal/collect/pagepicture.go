package collect

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

// mostOfPage is the share of its page's height that a picture may keep the text out of.
const mostOfPage = 0.6

// onPage sends a picture to its position on the page of whatever is set next. Its caption stays in the text.
func (f *figures) onPage(figure *doc.Figure, a house.Area) {
	ref := figure.Picture
	// A stain or a flourish under the text needs no description, and with none it is decoration.
	isDecoration := figure.IsBehind && ref.Alt == "" && len(figure.Caption) == 0
	if isDecoration {
		ref.Alt = ref.Name
	}
	found, ok := f.findArt(&ref, figure.Caption)
	if !ok {
		return
	}
	page := f.BleedBox()
	if found.card != nil {
		// A card has words, so it keeps within the margins.
		page = f.TextBlock
		page.X = (f.Trim.W - page.W) / 2
	}
	box := page.Place(sizeOnPage(figure, found.Size, page.Size()), figure.Position)
	var item frame.Item
	if isDecoration && found.card == nil {
		item = found.place(box, frame.Meta{Source: found.at})
	} else {
		item = found.in(box, f.root)
	}
	picture := &strip.PagePicture{Item: house.Clipped(f.BleedBox(), item), Bounds: box, IsBehind: figure.IsBehind, Source: figure.Source}
	switch {
	case figure.IsBehind:
	case figure.Position.Down < 0:
		picture.Head = max(box.Bottom()+f.Leading()-f.TextBlock.Y, 0)
	default:
		picture.Foot = max(f.TextBlock.Bottom()+f.Leading()-box.Y, 0)
	}
	f.Galley.Pictures = append(f.Galley.Pictures, picture)
	f.hasPagePictures = true
	if len(figure.Caption) > 0 {
		f.SetText(figure.Caption, house.Display(f.Theme.Styles.Caption), a.Tag.Child(frame.RoleParagraph), a, strip.Inseparable)
		f.Galley.Gap(a.Half())
	}
}

// sizeOnPage is the size that was asked for. With none, a picture spans the top or the bottom, and elsewhere
// has its natural size: in a corner or at a side, up to half of the page's width.
func sizeOnPage(figure *doc.Figure, natural, page geom.Size) geom.Size {
	usual := within(natural, page)
	switch at := figure.Position; {
	case at.Across != 0:
		usual = within(natural, geom.Size{W: page.W / 2, H: page.H})
	case at.Down != 0:
		usual = geom.Size{W: page.W, H: natural.H.Scale(page.W.In(natural.W))}
	}
	size := sizeOf(&figure.Picture, natural, usual)
	if figure.IsBehind {
		return size
	}
	return within(size, geom.Size{W: page.W, H: page.H.Scale(mostOfPage)})
}

// checkRoom reports pictures that leave no room on their page for the strip that brings them there.
func (f *figures) checkRoom(s *strip.Strip) {
	if taken := f.TakenBy(s.Pictures); taken > 0 && s.Height <= f.TextBlock.H && s.Height+taken > f.TextBlock.H {
		f.Problems.Add(diag.Errorf(house.CodeNoRoom, s.Pictures[0].Source, "the pictures at the edges of this page leave no room for its text").
			Hintf(`give one a smaller size, put it "behind" the text, or move it`))
	}
}
