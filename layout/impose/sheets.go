package impose

import (
	"slices"

	"zinedeck/layout/binding"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// Sheets is the printed sides of one file.
type Sheets struct {
	// Pages has one page for each side. With an Edge, each front is followed by its back.
	Pages []*frame.Page
	// Edge is the edge that the printer must flip on; unset for one-sided sheets.
	Edge Edge
	// Scale is the printed size over the designed size. It is 1 for cards.
	Scale float64
	// Layout, Sides and Marks are those that cards were given; unset for a zine.
	Layout Layout
	Sides  Sides
	Marks  Marks
	// Binding is what a zine's sheets make.
	Binding binding.Style

	grid grid
	// cardCount is how many cards are printed, with the repeats that fill the last sheet.
	cardCount int
	// fold is set for a booklet, and isCut if its sheets are cut before they are folded.
	fold  Fold
	isCut bool
	isBox bool
}

// Count is the number of sheets of paper.
func (s Sheets) Count() int {
	if s.Edge == "" {
		return len(s.Pages)
	}
	return len(s.Pages) / 2
}

// isMini tells the one-sheet zine from the booklet, which is never one-sided.
func (s Sheets) isMini() bool {
	return s.Layout == "" && !s.isBox && s.Binding == binding.Saddle && s.Edge == ""
}

// Split deals two-sided sheets into their fronts and their backs, the latter last first if reverse is set.
func (s Sheets) Split(reverse bool) (fronts, backs []*frame.Page) {
	for pair := range slices.Chunk(s.Pages, 2) {
		fronts, backs = append(fronts, pair[0]), append(backs, pair[1:]...)
	}
	if reverse {
		slices.Reverse(backs)
	}
	return fronts, backs
}

// Only returns the given sheets, counted from 0, exactly as they stand among the others.
func (s Sheets) Only(sheets []int) Sheets {
	all, sides := s.Pages, 2
	if s.Edge == "" {
		sides = 1
	}
	s.Pages = nil
	for _, i := range sheets {
		s.Pages = append(s.Pages, all[sides*i:sides*(i+1)]...)
	}
	return s
}

// Holding returns the sheets of a zine that have the given leaves, counted from 0 at the outside or the top.
func (s Sheets) Holding(leaves []int) Sheets {
	sheets := make([]int, len(leaves))
	for i, leaf := range leaves {
		sheets[i] = leaf % s.Count()
	}
	slices.Sort(sheets)
	return s.Only(slices.Compact(sheets))
}

// sideEdge is the edge at the left and right of a sheet. Flipping on it keeps the back upright.
func sideEdge(sheet geom.Size) Edge {
	if sheet.W > sheet.H {
		return ShortEdge
	}
	return LongEdge
}

func mirrorAcross(size geom.Size) geom.Matrix { return geom.Matrix{A: -1, D: 1, X: size.W} }
func mirrorDown(size geom.Size) geom.Matrix   { return geom.Matrix{A: 1, D: -1, Y: size.H} }

// through maps a point on a sheet's front to the point behind it on the back.
func through(sheet geom.Size, edge Edge) geom.Matrix {
	if edge == sideEdge(sheet) {
		return mirrorAcross(sheet)
	}
	return mirrorDown(sheet)
}

// place draws items through a transform, hiding what falls outside window, which is on the sheet.
func place(page *frame.Page, items []frame.Item, transform geom.Matrix, window geom.Rect) *frame.Group {
	inverse, _ := transform.Inverse()
	return &frame.Group{
		Meta:      frame.Meta{Source: page.Source},
		Transform: transform,
		Clip:      frame.Rectangle(inverse.Bounds(window)),
		Items:     items,
	}
}

// inkOnly leaves out links and fields, which mean nothing once pages are shuffled and turned.
// It copies only the groups that held one, and reports whether there was any.
func inkOnly(items []frame.Item) ([]frame.Item, bool) {
	var kept []frame.Item
	changed := false
	for i, item := range items {
		replacement := item
		switch item := item.(type) {
		case *frame.Link, *frame.Field:
			replacement = nil
		case *frame.Group:
			if inner, hadAny := inkOnly(item.Items); hadAny {
				group := *item
				group.Items = inner
				replacement = &group
			}
		}
		if replacement != item && !changed {
			kept, changed = append(make([]frame.Item, 0, len(items)), items[:i]...), true
		}
		if changed && replacement != nil {
			kept = append(kept, replacement)
		}
	}
	if !changed {
		return items, false
	}
	return kept, true
}
