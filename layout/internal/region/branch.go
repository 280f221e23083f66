package region

import "zinedeck/layout/geom"

// branch calls goOn with a copy of the page for each way through a fork. A page that has taken all its allowed detours gets only the plain way.
func (s *search) branch(f *filler, fork *junction, allowed int, moved move, goOn func(filler, move)) {
	if s.isDominated(f, fork, moved) {
		return
	}
	before := moved.detours
	for i, way := range fork.ways {
		if i > 0 {
			if before.len() >= allowed {
				return
			}
			moved.detours = &detour{fork.index, way.index, before.len() + 1, before}
		}
		on := *f
		on.end = way.start
		on.cost += way.extra
		goOn(on, moved)
	}
}

// partial is what matters of a page that has come to a fork, for how it can go on.
type partial struct {
	// closed is the least height of all above the open band, and open that of the band as one column.
	closed, open geom.Length
	columns      *Columns
	float        int
	cost         float64
}

func (l *lattice) forgetPartials() { l.page++ }

// isDominated reports whether a page from the same start has come to a fork at no more cost, and within a quarter of a line of the same height.
// For the fewest pages, any lower height will do. If none has, this one is remembered.
func (s *search) isDominated(f *filler, fork *junction, moved move) bool {
	if fork.page != s.page {
		fork.page = s.page
		fork.partials = fork.partials[:0]
	}
	own := partial{closed: f.closed + f.bandSpace - f.shrink + f.notes, columns: f.columns, float: moved.float, cost: f.cost}
	if n := len(f.band); n > 0 {
		own.open = f.extentOf(0, n).least
	}
	asGood := func(other, own geom.Length) bool {
		if s.aim == FewestPages {
			return other <= own
		}
		unnoticed := s.Line / 4
		return (other - own).Abs() < unnoticed
	}
	dearest := own.cost
	if s.isRough {
		dearest += overridingPageCost / 2 // any cost that is short of one more page
	}
	for _, other := range fork.partials {
		if other.cost <= dearest && other.columns == own.columns && other.float == own.float && asGood(other.closed, own.closed) && asGood(other.open, own.open) {
			return true
		}
	}
	fork.partials = append(fork.partials, own)
	return false
}

// waysTo gives the way that was taken through each fork, on the cheapest path to a state.
func (s *search) waysTo(end state) []int {
	ways := make([]int, len(s.forks))
	for i, fork := range s.forks {
		ways[i] = fork.ways[0].index
	}
	for end != beginning {
		a := s.arrival(end)
		for d := a.detours; d != nil; d = d.before {
			ways[d.fork] = d.way
		}
		if a.shared {
			break
		}
		end = a.from
	}
	return ways
}
