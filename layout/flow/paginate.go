package flow

import (
	"cmp"
	"slices"

	"zinedeck/layout/doc"
	"zinedeck/layout/internal/paging"
	"zinedeck/layout/internal/region"
)

// paginate gives each chapter its pages and each anchor its page, and returns the number of bound pages.
// If blocks of one shape have then taken different forms, it does so again, with each asked to follow the others.
func (z *zine) paginate() (bound int) {
	for _, p := range z.parts {
		p.consensus = ""
	}
	bound = z.placeAll()
	consensuses := paging.ConsensusOf(z.chapters())
	if !slices.ContainsFunc(consensuses, func(c paging.Consensus) bool { return c != "" }) {
		return bound
	}
	for i, p := range z.parts {
		p.consensus = consensuses[i]
	}
	return z.placeAll()
}

// placeAll breaks the chapters into pages one after another.
func (z *zine) placeAll() (bound int) {
	// bound counts the pages so far, and last is the final one that has any of a chapter on it.
	var last *paging.Page
	z.skipped = 0
	for i, p := range z.parts {
		chapter := p.Section.Chapter
		p.Place = paging.Place{First: p.firstPageFrom(bound), Followed: z.isFollowed(i)}
		p.sharesLastPage = false
		if i > 0 && z.parts[i-1].Followed {
			p.Taken = z.TakenBy(last)
		}
		p.Set(z.breaksOf(p))
		if p.Opening != nil {
			z.parts[i-1].sharesLastPage = true
			last.Height = last.Used + last.Stretch // it gives up the rest of its page
		}
		if i > 0 && i == len(z.parts)-1 && chapter.Layout != doc.TextLayout {
			// Padding goes before the back cover, whose side is then no choice.
			p.First = z.Style.Binding.Bound(bound+p.Count) - p.Count
		} else {
			z.skipped += p.First - bound
		}
		bound = p.First + p.Count
		last = cmp.Or(p.LastPage(), last)
		z.recordAnchors(p)
	}
	return z.Style.Binding.Bound(bound)
}

// firstPageFrom is the index of the first page, from an index on, that is on a side where the chapter may start.
func (p *part) firstPageFrom(index int) int {
	start := p.Section.Chapter.Start
	if start == doc.LeftSide && !region.IsLeft(index) || start == doc.RightSide && region.IsLeft(index) {
		return index + 1
	}
	return index
}

// isFollowed reports whether the next chapter runs on from the one with an index.
func (z *zine) isFollowed(i int) bool {
	return i+1 < len(z.parts) && z.runsOn(z.parts[i], z.parts[i+1])
}

// runsOn reports whether a chapter is to start on the page where the one before ends. They must be written, and look alike.
func (z *zine) runsOn(before, p *part) bool {
	if start := p.Section.Chapter.Start; start != doc.RunOn && (start != doc.AnySide || !z.Style.Theme.Pages.RunOn) {
		return false
	}
	art := func(p *part) string {
		if p.Section.Chapter.Art == nil {
			return ""
		}
		return p.Section.Chapter.Art.Name
	}
	for _, either := range [...]*part{before, p} {
		if chapter := either.Section.Chapter; chapter.Layout != doc.TextLayout || either.IsPlaceholder() || len(chapter.Blocks) == 0 || either.Matter.HasPagePictures {
			return false
		}
	}
	isFootedAlike := before.Section.Chapter.Footless == p.Section.Chapter.Footless
	return isFootedAlike && before.Matter.Ground.Color == p.Matter.Ground.Color && art(before) == art(p)
}

func (z *zine) recordAnchors(p *part) {
	z.Pages[p.Section.Start.Anchor] = p.StartPage()
	for index, page := range p.Pages() {
		for _, s := range page.Strips {
			for _, name := range s.Anchors {
				z.Pages[name] = index
			}
		}
	}
}
