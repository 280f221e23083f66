package paging

import (
	"cmp"
	"slices"

	"zinedeck/layout/internal/region"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/reuse"
)

// Breaks is a chapter's Matter broken into pages. It never changes.
type Breaks struct {
	Options region.Options
	// Strips are those of the ways that were chosen.
	Strips []strip.Strip
	path   path
	result region.Result
	// savesPage says that it has fewer pages than the usual forms would give.
	savesPage bool
}

// AllPages is all the pages, starting with the one that it shares, or leaves bare, if the chapter is to run on.
func (b *Breaks) AllPages() []region.Page { return b.result.Pages }

// over counts the pages past the budget.
func (b *Breaks) over() int {
	if b.Options.Budget == 0 {
		return 0
	}
	return max(len(b.result.Pages)-b.Options.Budget, 0)
}

func (p path) breaks(options region.Options, searches *reuse.Store) *Breaks {
	result := reuse.Get(searches, region.FingerprintOf(p.priced, nil, options), func() region.Result { return region.Paginate(p.priced, options) })
	return &Breaks{Options: options, Strips: p.strips, path: p, result: result}
}

// Break finds the pages of least cost, and the form of each block.
//
// Most pages are good with every block in its usual form, so that is tried first. The forks on and near the pages
// that are not are then opened, and the search chooses their ways along with the breaks. Ties between neighbours are
// only estimated in that search, so its path is broken again by itself, and is taken if it is really better.
//
// Most changes to a chapter move no line, so the results of searches are kept in a store, which may be nil.
func (m *Matter) Break(options region.Options, consensus Consensus, searches *reuse.Store) *Breaks {
	best := m.usual.breaks(options, searches)
	l := m.lattice(m.forksToOpen(best, consensus), consensus)
	if l == nil {
		return best
	}
	ways := l.ways(reuse.Get(searches, region.FingerprintOf(l.strips, l.forks, options), func() []int { return region.Choose(l.strips, l.forks, options) }))
	usualPages := len(best.result.Pages)
	try := func(ways []int) {
		if slices.Max(ways) == 0 {
			return
		}
		if chosen := m.along(ways).breaks(options, searches); m.isBetter(chosen, best, consensus) {
			chosen.savesPage = len(chosen.result.Pages) < usualPages
			best = chosen
		}
	}
	try(ways)
	if best.over() > 0 {
		ways, _ = m.shortest(options, searches)
		try(ways)
	}
	return best
}

// forksToOpen marks the forks whose other ways might improve some breaks.
func (m *Matter) forksToOpen(b *Breaks, consensus Consensus) []bool {
	// A block can mend a page that is reach pages away. It can make a last page needless from reachToEnd pages before it.
	const reach, reachToEnd = 1, 3
	pages, prices := b.result.Pages, &m.prices.Ways
	// worst is the greatest blemish that a block on each page might mend.
	worst := make([]float64, len(pages))
	for n, page := range pages {
		from := n - reach
		if page.EndsFreely {
			from = n - reachToEnd
		}
		for i := max(from, 0); i < min(n+reach+1, len(pages)); i++ {
			worst[i] = max(worst[i], page.Blemish)
		}
	}
	open, page := make([]bool, 0, len(m.forks)), 0
	for i := range b.Strips {
		fork := b.Strips[i].Fork
		if fork == nil {
			continue
		}
		for pages[page].End <= i {
			page++
		}
		// A line more or less mends little, and there are many paragraphs to try, so their pages must be so many times as bad.
		const paragraphTolerance = 3
		tolerated := prices.Tolerated
		if fork.IsParagraph {
			tolerated *= paragraphTolerance
		}
		// Faults count if they cost more than the cheapest change of form, which might mend them.
		isFaulty := prices.Faults(fork.Usual.Faults) > prices.TextBeside
		open = append(open, worst[page] > tolerated || isFaulty || b.result.Aim != region.BestLooking || consensus.rejects(len(open), fork.Usual.Form))
	}
	return open
}

// wayCost is that of the way with an index through the nth fork.
func (m *Matter) wayCost(n, way int, consensus Consensus) float64 {
	cost := m.prices.Ways.Way(m.forks[n], way)
	if consensus.rejects(n, m.forks[n].VisibleForm(way)) {
		cost += m.prices.Ways.Unlike
	}
	return cost
}

// isBetter compares two settings of the chapter: by how far they pass the budget, then by what they gave up to meet it, then by cost.
func (m *Matter) isBetter(a, b *Breaks, consensus Consensus) bool {
	cost := func(b *Breaks) float64 {
		total := b.result.Cost
		for n := range m.forks {
			total += m.wayCost(n, b.path.way(n), consensus)
		}
		return total
	}
	return cmp.Or(cmp.Compare(a.over(), b.over()), cmp.Compare(a.result.Aim, b.result.Aim), cmp.Compare(cost(a), cost(b))) < 0
}
