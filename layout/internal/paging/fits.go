package paging

import (
	"slices"

	"zinedeck/layout/internal/region"
	"zinedeck/layout/reuse"
)

// Fits reports whether Break would meet the budget, and is quicker.
func (m *Matter) Fits(options region.Options, searches *reuse.Store) bool {
	if shortest(m.usual.priced, nil, options, searches).pages <= options.Budget {
		return true
	}
	ways, pages := m.shortest(options, searches)
	return ways != nil && pages <= options.Budget && shortest(m.along(ways).priced, nil, options, searches).pages <= options.Budget
}

// shortest finds the ways through all the forks that give the fewest pages. They are nil if there is no choice.
func (m *Matter) shortest(options region.Options, searches *reuse.Store) (ways []int, pages int) {
	l := m.lattice(slices.Repeat([]bool{true}, len(m.forks)), "")
	if l == nil {
		return nil, 0
	}
	found := shortest(l.strips, l.forks, options, searches)
	return l.ways(found.ways), found.pages
}

type shortestPath struct {
	ways  []int
	pages int
}

func shortest(strips []region.Strip, forks []region.Fork, options region.Options, searches *reuse.Store) shortestPath {
	return reuse.Get(searches, region.FingerprintOf(strips, forks, options), func() (found shortestPath) {
		found.ways, found.pages = region.Shortest(strips, forks, options)
		return found
	})
}
