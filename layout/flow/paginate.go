package flow

import (
	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/region"
	"zinedeck/layout/reuse"
)

func isLeft(page int) bool { return region.IsLeft(page) }

// chapterPage is one page of a chapter, or its share of one.
type chapterPage struct {
	region.Page
	// slices are those on the page, in reading order.
	slices []*slice
	// top and height are its place in the text block, which is all of that unless chapters share the page.
	top, height geom.Length
}

func (l *chapterPage) isPlate() bool { return l.Plate >= 0 }

// paginate gives each chapter its pages and each anchor its page, and returns the number of bound pages.
func (z *zine) paginate() (bound int) {
	// last is what ends the page before bound.
	var last *chapterPage
	for i, p := range z.parts {
		p.first, p.taken, p.hasGuest = bound, 0, false
		switch start := p.Chapter.Start; {
		case start == doc.LeftSide && !isLeft(bound), start == doc.RightSide && isLeft(bound):
			p.first++
		case i > 0 && z.runsOn(z.parts[i-1], p) && !last.isPlate():
			p.taken = last.top + last.Used + last.Stretch + z.theme.Styles.Body.Leading
		}
		p.followed = i+1 < len(z.parts) && z.runsOn(p, z.parts[i+1])
		z.breakPages(p)
		if p.opening != nil {
			z.parts[i-1].hasGuest = true
			last.height, last = last.Used+last.Stretch, p.opening
		}
		if i > 0 && i == len(z.parts)-1 && p.Chapter.Layout != doc.TextLayout {
			// Padding goes before the back cover, whose side is then no choice.
			p.first = z.Binding.Bound(bound+p.count) - p.count
		}
		if bound = p.first + p.count; len(p.ownPages) > 0 {
			last = &p.ownPages[len(p.ownPages)-1]
		}
		p.recordAnchors(z.pages)
	}
	return z.Binding.Bound(bound)
}

// runsOn reports whether a chapter is to start on the page where the one before ends. They must be written, and look alike.
func (z *zine) runsOn(before, p *part) bool {
	if start := p.Chapter.Start; start != doc.RunOn && (start != doc.AnySide || !z.theme.Pages.RunOn) {
		return false
	}
	art := func(p *part) string {
		if p.Chapter.Art == nil {
			return ""
		}
		return p.Chapter.Art.Name
	}
	for _, either := range [...]*part{before, p} {
		if either.Chapter.Layout != doc.TextLayout || either.isPlaceholder() || len(either.Chapter.Blocks) == 0 {
			return false
		}
	}
	return before.color == p.color && art(before) == art(p)
}

// breakPages breaks a built chapter into pages, from the page p.first and whatever p.taken leaves of the page before.
func (z *zine) breakPages(p *part) {
	options := region.Options{
		Height: z.textBlock.H, NoteGap: z.noteGap(), Line: z.theme.Styles.Body.Leading,
		First: p.first, Budget: p.Pages, Tight: z.Composition.Tight, OwnsLastPage: z.Composition.Tight && !p.followed,
	}
	shares := p.taken > 0 && p.taken < z.textBlock.H
	if shares {
		options.First, options.Taken, options.Budget = p.first-1, p.taken, p.Pages+min(p.Pages, 1)
	}
	p.options = options
	pages := reuse.Get(z.Kept, placing{p.built, options}, func() []region.Page { return region.Paginate(p.strips, options) })
	p.opening, p.ownPages = nil, make([]chapterPage, len(pages))
	for n, page := range pages {
		l := chapterPage{Page: page, height: z.textBlock.H}
		if l.isPlate() {
			l.slices = []*slice{&p.slices[l.Plate]}
		}
		for placed := range page.Strips() {
			l.slices = append(l.slices, &p.slices[placed.Index])
		}
		p.ownPages[n] = l
	}
	if shares {
		if first := &p.ownPages[0]; len(first.slices) > 0 {
			p.opening, first.top, first.height = first, p.taken, first.height-p.taken
		}
		p.ownPages = p.ownPages[1:]
	}
	if p.count = len(p.ownPages); p.isPlaceholder() {
		p.count = max(p.count, min(p.Pages, mostPages+1))
	}
}
