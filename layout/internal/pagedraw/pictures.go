package pagedraw

import (
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/paging"
	"zinedeck/layout/internal/strip"
)

func picturesOn(l *paging.Page) (pictures []*strip.PagePicture) {
	for _, s := range l.Strips {
		pictures = append(pictures, s.Pictures...)
	}
	return pictures
}

// drawPictures adds pictures to a page in the order that they are written, and returns what they take from its text block.
func drawPictures(page *frame.Page, pictures []*strip.PagePicture) (head, foot geom.Length) {
	for _, picture := range pictures {
		page.Items = append(page.Items, picture.Item)
	}
	return strip.Taken(pictures)
}

// isUnderPicture reports whether a running foot lies where a picture is to be clear of all text.
func isUnderPicture(foot frame.Item, pictures []*strip.PagePicture) bool {
	return slices.ContainsFunc(pictures, func(picture *strip.PagePicture) bool {
		common := picture.Bounds.Intersect(frame.Reach(foot))
		return !picture.IsBehind && common.W > 0 && common.H > 0
	})
}
