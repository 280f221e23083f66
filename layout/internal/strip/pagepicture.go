package strip

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// PagePicture goes with a strip to its page, as a footnote does, and is drawn at a fixed place there.
type PagePicture struct {
	// Item, and the Bounds of what it paints, are measured from the page's corner.
	Item   frame.Item
	Bounds geom.Rect
	// Head and Foot are what it takes from the top and the bottom of the text block. IsBehind says that text may lie over it.
	Head, Foot geom.Length
	IsBehind   bool
	Source     diag.Span
}

// Taken is what some pictures on one page take from the top and the bottom of its text block.
func Taken(pictures []*PagePicture) (head, foot geom.Length) {
	for _, picture := range pictures {
		head = max(head, picture.Head)
		foot = max(foot, picture.Foot)
	}
	return head, foot
}

// TakenInAll is what they take from the top and the bottom together.
func TakenInAll(pictures []*PagePicture) geom.Length {
	head, foot := Taken(pictures)
	return head + foot
}
