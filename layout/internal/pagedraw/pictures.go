package pagedraw

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/paging"
	"zinedeck/layout/internal/strip"
)

func picturesOn(placed *paging.Page) (pictures []*strip.PagePicture) {
	for _, s := range placed.Strips {
		pictures = append(pictures, s.Pictures...)
	}
	return pictures
}

// drawPictures adds pictures to a page in the order that they are written: those behind the text under its titles' bands, and the rest over them.
func drawPictures(page *frame.Page, pictures []*strip.PagePicture, bands []frame.Item) {
	var over []frame.Item
	for _, picture := range pictures {
		if picture.IsBehind {
			page.Items = append(page.Items, picture.Item)
		} else {
			over = append(over, picture.Item)
		}
	}
	page.Items = slices.Concat(page.Items, bands, over)
}

// ceilingOver is how far up a band goes that is the first thing in a page's text, which starts at top. It bleeds,
// unless a picture is in the way. It meets one that spans the page, since a sliver of paper between them would look like a mistake.
func (a *Artist) ceilingOver(top geom.Length, pictures []*strip.PagePicture) geom.Length {
	// The band lies under the picture by this much, so that no hairline shows.
	const lap = geom.Pt / 2
	if head, _ := strip.Taken(pictures); head == 0 {
		return -a.Bleed
	}
	for _, picture := range pictures {
		if box := picture.Bounds; picture.Head > 0 && box.X <= 0 && box.Right() >= a.Trim.W {
			top = min(top, box.Bottom()-lap)
		}
	}
	return top
}

// isUnderPicture reports whether a running foot lies where a picture is to be clear of all text.
func isUnderPicture(foot frame.Item, pictures []*strip.PagePicture) bool {
	// The room that a line has above its letters may reach a picture that stands inside the margins.
	var ink geom.Rect
	for placed := range frame.Walk([]frame.Item{foot}) {
		if text, isText := placed.Item.(*frame.Text); isText {
			ink = ink.Union(placed.Transform.Bounds(text.Letters()))
		} else {
			ink = ink.Union(placed.Bounds())
		}
	}
	return slices.ContainsFunc(pictures, func(picture *strip.PagePicture) bool {
		common := picture.Bounds.Intersect(ink)
		return !picture.IsBehind && common.W > 0 && common.H > 0
	})
}
