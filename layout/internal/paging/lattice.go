package paging

import (
	"slices"

	"zinedeck/layout/internal/region"
	"zinedeck/layout/internal/strip"
)

// lattice is a chapter with all the ways of some of its forks, as the search takes it.
type lattice struct {
	strips []region.Strip
	forks  []region.Fork
	// opened has the index of each of those among the chapter's forks, of which there are count.
	opened []int
	count  int
}

// ways turns a choice for each opened fork into one for each of the chapter's.
func (l *lattice) ways(chosen []int) []int {
	ways := make([]int, l.count)
	for i, n := range l.opened {
		ways[n] = chosen[i]
	}
	return ways
}

// lane is a path that is being read into a lattice. The lane with the index k takes the kth way of each open fork that has so many.
type lane struct {
	// path has no strips but the priced ones.
	path
	// next is the index of its next strip.
	next int
	// places has the lattice's index for each strip read so far, or its fork's Start if it is in an open one.
	places []int
}

func newLane(p path) *lane {
	return &lane{path: path{ways: p.ways, priced: p.priced}, places: make([]int, 0, len(p.priced))}
}

// lattice lays out the ways of the open forks. It is nil if none of those has a second way.
//
// A strip's price depends on its neighbours, so each way is priced within a whole path. A few paths are enough to take every way once.
func (m *Matter) lattice(open []bool, consensus Consensus) *lattice {
	counts, most := make([]int, len(m.forks)), 1
	for n, fork := range m.forks {
		if open[n] {
			counts[n] = 1 + len(fork.Others())
			most = max(most, counts[n])
		}
	}
	if most == 1 {
		return nil
	}
	lanes := m.lanes(counts)
	b := &latticeBuilder{lattice: lattice{strips: make([]region.Strip, 0, m.latticeLen(counts)), count: len(m.forks)}, lanes: lanes}
	// n is the index of the last fork that has been reached.
	for n := -1; lanes[0].next < len(m.usual.strips); {
		fork := m.usual.strips[lanes[0].next].Fork
		if fork != nil {
			n++
		}
		if fork == nil || counts[n] < 2 {
			b.addShared()
			continue
		}
		b.addFork(n, fork, counts[n], func(way int) float64 { return m.wayCost(n, way, consensus) })
	}
	b.limitFloats()
	return &b.lattice
}

// lanes prices enough paths to take every way, given how many of each fork's are open.
func (m *Matter) lanes(counts []int) []*lane {
	lanes := []*lane{newLane(m.usual)}
	// A lane needs only its prices, so all are set in the same buffer. Strips are large, and a long chapter has very many.
	var buffer []strip.Strip
	for k := 1; k < slices.Max(counts); k++ {
		ways := make([]int, len(m.forks))
		for n, count := range counts {
			if k < count {
				ways[n] = k
			}
		}
		buffer = strip.Along(m.Strips, ways, buffer)
		lanes = append(lanes, newLane(m.pathOf(buffer, ways)))
	}
	return lanes
}

// latticeLen counts the strips of the usual path and of all the other ways that are open.
func (m *Matter) latticeLen(counts []int) int {
	total := len(m.usual.strips)
	for n, count := range counts {
		for way := 1; way < count; way++ {
			total += len(m.forks[n].Way(way).Strips)
		}
	}
	return total
}

// latticeBuilder reads lanes side by side.
type latticeBuilder struct {
	lattice
	lanes  []*lane
	floats []laneStrip
}

// laneStrip is a strip with its index in the lattice and in the lane that it came from.
type laneStrip struct {
	lane      *lane
	at, index int
}

// addShared adds a strip that every lane has.
func (b *latticeBuilder) addShared() {
	at := len(b.strips)
	b.take(b.lanes[0], b.lanes[0].next)
	shared := &b.strips[at]
	for _, l := range b.lanes {
		// A column may end here if any way nearby would let it, as one does that spans the columns below.
		if own := &l.priced[l.next]; own.Cost < shared.Cost && own.Columns != nil {
			shared.PageCost += shared.Cost - own.Cost
			shared.Cost, shared.Firm = own.Cost, own.Firm
		}
		l.places = append(l.places, at)
		l.next++
	}
}

// addFork adds so many ways of the chapter's nth fork.
func (b *latticeBuilder) addFork(n int, fork *strip.Fork, count int, cost func(way int) float64) {
	added := region.Fork{Start: len(b.strips)}
	for k, l := range b.lanes {
		length := fork.Len
		if way := l.way(n); way > 0 {
			length = len(fork.Way(way).Strips)
		}
		for i := range length {
			if k < count {
				b.take(l, l.next+i)
			}
			l.places = append(l.places, added.Start)
		}
		if k < count {
			added.Ways = append(added.Ways, region.Way{Len: length, Cost: cost(k)})
		}
		l.next += length
	}
	b.forks = append(b.forks, added)
	b.opened = append(b.opened, n)
}

func (b *latticeBuilder) take(l *lane, index int) {
	if l.priced[index].Float != nil {
		b.floats = append(b.floats, laneStrip{l, len(b.strips), index})
	}
	b.strips = append(b.strips, l.priced[index])
}

// limitFloats counts each float's slack in the lattice's strips. One that could only be overtaken within its own fork stays where it is.
func (b *latticeBuilder) limitFloats() {
	for _, f := range b.floats {
		float, limit := *b.strips[f.at].Float, len(b.strips)
		if end := f.index + float.Len + float.Slack; end < len(f.lane.places) {
			limit = f.lane.places[end]
		}
		float.Slack = limit - f.at - float.Len
		b.strips[f.at].Float = nil
		if float.Slack > 0 {
			b.strips[f.at].Float = &float
		}
	}
}
