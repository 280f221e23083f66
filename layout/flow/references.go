package flow

import (
	"iter"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/internal/bookindex"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/paging"
	"zinedeck/layout/reuse"
)

// codeEmptyIndex is an index with nothing to list.
const codeEmptyIndex diag.Code = "empty-index"

const (
	// lastPassToDropNumbers is the last in which a link may lose its page number. The later passes settle what that moves.
	lastPassToDropNumbers = 3
	// lastPassToRestoreSingly is the last in which only the links that have left their target's page get their numbers back.
	// If any leaves it in a later pass, every link does.
	lastPassToRestoreSingly = 6
)

// outdated lists the chapters that cite a page wrongly.
func (z *zine) outdated() []*part {
	return slices.DeleteFunc(slices.Clone(z.parts), func(p *part) bool { return z.citesRightly(p.Matter, p.index) })
}

// citesRightly reports whether a chapter's matter has every page number as it now is. index is the one that it was set with.
func (z *zine) citesRightly(matter *paging.Matter, index []bookindex.Line) bool {
	for anchor, page := range matter.Cited {
		if z.Pages[anchor] != page {
			return false
		}
	}
	for link, isUnnumbered := range matter.References {
		if z.Unnumbered[link] != isUnnumbered {
			return false
		}
	}
	return !printsIndex(matter) || slices.EqualFunc(index, z.Index, bookindex.Line.Equal)
}

func printsIndex(matter *paging.Matter) bool { return matter.IndexAt != diag.Span{} }

type sightingsKey struct {
	breaks *paging.Breaks
	// page counts from the chapter's first own page.
	page int
}

// sightings yields what is on each of a part's pages, with the page's index.
func (z *zine) sightings(p *part) iter.Seq2[int, paging.Sightings] {
	return func(yield func(int, paging.Sightings) bool) {
		for index, page := range p.Pages() {
			if !yield(index, reuse.Get(z.searches, sightingsKey{p.Breaks, index - p.First}, page.Sightings)) {
				return
			}
		}
	}
}

// chooseUnnumberedLinks takes the number from each link that stands on the page that it leads to. That shortens
// the text, and may move the link off that page: it then has its number back for good, so that the passes end.
func (z *zine) chooseUnnumberedLinks(pass int) {
	if !z.Style.Rules.UnnumberedNearLinks {
		return
	}
	for link, isNear := range z.nearLinks() {
		switch {
		case z.Unnumbered[link] && !isNear && pass > lastPassToRestoreSingly:
			clear(z.Unnumbered)
		case z.Unnumbered[link] && !isNear:
			z.Unnumbered[link] = false
			z.keepsNumber[link] = true
		case isNear && !z.keepsNumber[link] && pass <= lastPassToDropNumbers:
			z.Unnumbered[link] = true
		}
	}
}

// nearLinks tells of each link whether it is on the page that it leads to, wherever it is printed: a note may be placed twice.
func (z *zine) nearLinks() map[house.Reference]bool {
	near := map[house.Reference]bool{}
	isFar := map[house.Reference]bool{}
	for _, p := range z.parts {
		mayBeNear := false
		for link := range p.Matter.References {
			page := z.Pages[link.Anchor]
			isWithin := p.StartPage() <= page && page < p.First+p.Count
			isFar[link] = isFar[link] || !isWithin
			mayBeNear = mayBeNear || isWithin
		}
		if !mayBeNear {
			continue
		}
		for index, seen := range z.sightings(p) {
			for _, link := range seen.Links {
				if _, isReference := p.Matter.References[link]; isReference {
					near[link] = true
					isFar[link] = isFar[link] || z.Pages[link.Anchor] != index
				}
			}
		}
	}
	for link, far := range isFar {
		near[link] = near[link] && !far
	}
	return near
}

// compileIndex lists the marked words on the pages as they now are, if any chapter prints the index.
func (z *zine) compileIndex() {
	if !slices.ContainsFunc(z.parts, func(p *part) bool { return printsIndex(p.Matter) }) {
		return
	}
	var mentions []bookindex.Mention
	for _, p := range z.parts {
		if !p.Matter.HasIndexMarks {
			continue
		}
		for index, seen := range z.sightings(p) {
			for _, mark := range seen.Marks {
				mentions = append(mentions, bookindex.Mention{Mark: mark, Page: index})
			}
		}
	}
	z.Index = bookindex.Compile(mentions, z.Setter.Language())
}

func (z *zine) checkIndex() (problems diag.List) {
	for _, p := range z.parts {
		if printsIndex(p.Matter) && len(z.Index) == 0 {
			problems.Add(diag.Warningf(codeEmptyIndex, p.Matter.IndexAt, "the index is empty, since no words are marked for it").
				Hintf(`mark them in the chapters, as [fog]{.index} or [fog]{index="Weather"}`).NewIn(diag.Format3))
		}
	}
	return problems
}
