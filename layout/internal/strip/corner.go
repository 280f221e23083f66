package strip

import (
	"slices"

	"zinedeck/layout/geom"
)

// Corner is a picture at a bottom corner of the page in hand, which the text has not come down to yet.
//
// Lines are set before pages are chosen, so this serves only on a page whose start is fixed. The lines beside the
// picture are then made as tall as it is, and end their page. Whatever the search does above them, it stays clear.
type Corner struct {
	Picture *PagePicture
	// Left and Right are the x between which text is free to run beside it.
	Left, Right geom.Length
	// Top is how far down the text block a full line may reach, and Bottom is the block's height.
	Top, Bottom geom.Length
}

// Depth is how far down its text block the last strip ends. That is known only in a chapter's own galley, on its first page
// or one that was asked for, and only while that page has no columns, footnote or picture at its foot.
func (g *Galley) Depth() (depth geom.Length, isKnown bool) {
	if g.PageRoom == 0 || g.IsDetached || g.Columns != nil {
		return 0, false
	}
	first, pictures := len(g.Strips), slices.Clone(g.Pictures)
	for tie := g.nextTie(); first > 0 && tie != NewPage; tie = g.Strips[first].Tie {
		first--
		s := &g.Strips[first]
		depth += s.Height
		if depth > g.PageRoom || s.Columns != nil || s.Plate != nil || len(s.Cites) > 0 {
			return 0, false
		}
		pictures = append(pictures, s.Pictures...)
	}
	head, foot := Taken(slices.DeleteFunc(pictures, func(picture *PagePicture) bool { return picture == g.Corner.Picture }))
	return head + Height(g.Strips[first:]), foot == 0
}

// nextTie is the weakest tie that the next strip can have.
func (g *Galley) nextTie() Tie {
	if g.IsPageFull {
		return NewPage
	}
	return g.Tie
}

// AboveCorner is the height that is left for full lines, if a Corner lies ahead.
func (g *Galley) AboveCorner() (room geom.Length, isAhead bool) {
	if g.Corner.Picture == nil || g.IsBeside() || g.nextTie() == NewPage && !slices.Contains(g.Pictures, g.Corner.Picture) {
		return 0, false
	}
	depth, isKnown := g.Depth()
	return g.Corner.Top - depth, isKnown && depth <= g.Corner.Top
}

// MeetCorner has the next strips run beside the Corner, if one lies ahead, until the page is full.
func (g *Galley) MeetCorner() {
	room, isAhead := g.AboveCorner()
	if !isAhead || len(g.Strips) == 0 || g.nextTie() == NewPage {
		return
	}
	g.KeepPictures()
	corner := g.Corner
	g.Corner = Corner{}
	g.Beside = Beside{Left: corner.Left, Right: corner.Right, Below: corner.Bottom - corner.Top + room, EndsPage: true}
	g.cornersMet = append(slices.Clip(g.cornersMet), corner.Picture)
}

// pageEnd is a place where a page could end: above the strip with an index, with some height to spare.
type pageEnd struct {
	index int
	spare geom.Length
}

// nearFoot prepares for a strip that is to go beside a bottom corner. The page is ended first if the strip
// does not fit there, or if it cites a footnote, which would lie on the picture.
func (g *Galley) nearFoot(s *Strip) {
	g.TieNext(s.Tie)
	switch {
	case max(s.Space, g.Space)+g.GridSpace+max(s.Height, s.Reach) > g.Beside.Below || len(s.Cites) > 0:
		g.Clear()
	case !g.Tie.IsFirm():
		g.Beside.lastEnd = pageEnd{len(g.Strips), g.Beside.Below}
	}
}

// endPage fills the rest of the page beside a corner. Strips that the next one cannot do without go over with it.
func (g *Galley) endPage() {
	end := g.Beside.lastEnd
	if end.index > 0 && g.Tie.IsFirm() {
		g.Strips[end.index].Tie = NewPage
		g.Strips[end.index].AfterFullPage = true
	} else {
		end = pageEnd{len(g.Strips), g.Beside.Below}
		g.IsPageFull = true
	}
	g.Strips[end.index-1].Height += end.spare
}
