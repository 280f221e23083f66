package region

import (
	"cmp"
	"iter"
	"slices"
)

// Fork is a stretch of a chapter that can be set in several ways. Their strips lie one way after
// another from Start, and whichever is taken, the chapter goes on after the last.
type Fork struct {
	Start int
	Ways  []Way
}

// Way is one way through a Fork.
type Way struct {
	// Len counts its strips, of which there is at least one.
	Len int
	// Cost is what it costs to take, apart from what it does to the pages. The fork's cheapest is its plain way,
	// and any other is a detour.
	Cost float64
}

// plainWay is the index of the cheapest way.
func (f *Fork) plainWay() int {
	plain := 0
	for i, way := range f.Ways {
		if way.Cost < f.Ways[plain].Cost {
			plain = i
		}
	}
	return plain
}

// mostDetours bounds those on one page, which keeps the search quick. A chapter with more than fewForks has one less.
// A search for the fewest pages has no bound.
const mostDetours, fewForks = 3, 8

// lattice is strips with the forks among them.
type lattice struct {
	strips []Strip
	forks  []junction
	// links is nil if there are no forks.
	links []link
	// page counts the pages that have been begun, to tell which partials are stale.
	page int
}

// link is how a strip leads on.
type link struct {
	// after is the strip that follows it, or the Start of the fork that does.
	after int32
	// opens is 1 more than the index of the fork that it starts a way of, or 0.
	opens int32
}

// junction is a Fork as the search needs it.
type junction struct {
	index, start int
	// ways are the plain one and then the others.
	ways []junctionWay
	// partials are the pages from one start that have come this far, if they are of the lattice's page.
	partials []partial
	page     int
}

type junctionWay struct {
	index, start int
	// extra is what it costs more than the plain way.
	extra float64
}

// detour is a list of the ways taken that were not the plain ones, last first.
type detour struct {
	fork, way int
	// count is the length of the list.
	count  int
	before *detour
}

func (d *detour) len() int {
	if d == nil {
		return 0
	}
	return d.count
}

func newLattice(strips []Strip, forks []Fork) lattice {
	l := lattice{strips: strips}
	if len(forks) == 0 {
		return l
	}
	l.links = make([]link, len(strips)+1)
	for i := range l.links {
		l.links[i].after = int32(i + 1)
	}
	for n, fork := range forks {
		end := fork.Start
		for _, way := range fork.Ways {
			end += way.Len
		}
		j, plain, start := junction{index: n, start: fork.Start}, fork.plainWay(), fork.Start
		for i, way := range fork.Ways {
			j.ways = append(j.ways, junctionWay{i, start, way.Cost - fork.Ways[plain].Cost})
			l.links[start].opens = int32(n + 1)
			start += way.Len
			l.links[start-1].after = int32(end)
		}
		slices.SortStableFunc(j.ways, func(a, b junctionWay) int { return cmp.Compare(a.extra, b.extra) })
		l.forks = append(l.forks, j)
	}
	return l
}

// after is the strip that follows one, or the Start of the fork that does.
func (l *lattice) after(strip int) int {
	if l.links == nil {
		return strip + 1
	}
	return int(l.links[strip].after)
}

// forkAt is the fork that a strip starts a way of, or nil.
func (l *lattice) forkAt(strip int) *junction {
	if l.links == nil || l.links[strip].opens == 0 {
		return nil
	}
	return &l.forks[l.links[strip].opens-1]
}

// place is a strip's index, or its fork's Start if it starts a way: a break above any of those is in the same place.
func (l *lattice) place(strip int) int {
	if fork := l.forkAt(strip); fork != nil {
		return fork.start
	}
	return strip
}

// opening is a way to start a chapter.
type opening struct {
	cost    float64
	detours *detour
}

// openings yields each strip that the chapter may start with.
func (l *lattice) openings() iter.Seq2[int, opening] {
	return func(yield func(int, opening) bool) {
		fork := l.forkAt(0)
		if fork == nil {
			yield(0, opening{})
			return
		}
		for _, way := range fork.ways {
			if !yield(way.start, opening{way.extra, &detour{fork: fork.index, way: way.index}}) {
				return
			}
		}
	}
}
