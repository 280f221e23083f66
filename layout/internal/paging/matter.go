package paging

import (
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/collect"
	"zinedeck/layout/internal/keep"
	"zinedeck/layout/internal/price"
	"zinedeck/layout/internal/region"
	"zinedeck/layout/internal/strip"
)

// Matter is a chapter that is ready to be broken into pages, wherever it falls. It never changes, and later layouts may share it.
type Matter struct {
	*collect.Chapter
	forks []*strip.Fork
	// usual is the path that takes each fork's usual way.
	usual path

	prices       *price.List
	page         price.Page
	keepsEntries bool
}

// path is a chapter with one way taken through each fork, and so a plain list of strips.
type path struct {
	// ways has the index of each fork's. If it is nil, all are 0.
	ways   []int
	strips []strip.Strip
	priced []region.Strip
}

// LikelyPages guesses how many pages the chapter takes, from its height alone.
func (m *Matter) LikelyPages() int {
	pages := 1
	var used geom.Length
	for i := range m.usual.strips {
		s := &m.usual.strips[i]
		used += s.Extent()
		if i > 0 && strip.BreaksPage(*s) || used > m.page.Height {
			pages++
			used = s.Extent()
		}
	}
	return pages
}

// along makes the path that takes some ways.
func (m *Matter) along(ways []int) path { return m.pathOf(strip.Along(m.Strips, ways, nil), ways) }

// pathOf gives strips the ties and prices that depend on their neighbours. It changes them.
func (m *Matter) pathOf(strips []strip.Strip, ways []int) path {
	strips = keep.Dividers(strips)
	if m.keepsEntries {
		keep.Entries(strips, m.page.Height)
	}
	keep.Floats(strips, m.page.Height)
	return path{ways, strips, m.prices.Chapter(strips, m.page)}
}

func (p *path) way(fork int) int {
	if p.ways == nil {
		return 0
	}
	return p.ways[fork]
}
