package region

import (
	"zinedeck/layout/geom"
)

// search finds the cheapest arrival at every place where a page might start. It takes those places in order, so
// the cost of each is final by the time that pages are tried from it.
type search struct {
	Options
	lattice
	aim     Aim
	isRough bool
	// widestSpace is the most that a column can save by starting where it does.
	widestSpace geom.Length
	// arrivals has statesAStrip for each strip and for the end.
	arrivals []arrival

	// The rest is room to work in, kept from page to page.
	entries []entry
	trial   filler
	cuts    []cut
	// cutAt has the index among cuts of the one in each cutSlot, or 0.
	cutAt []int
}

// state is where a page starts.
type state struct {
	// side is 0 for a right-hand page, and 1 for a left-hand one.
	strip, side int
	// carried says that a float from the page before is still to be placed.
	carried bool
}

// sides counts right and left.
const sides = 2

// statesAStrip counts the states at one strip: on either side, with or without a float carried.
const statesAStrip = 2 * sides

// beginning is the state before the chapter's first page.
var beginning = state{strip: -1}

// arrival is the cheapest known way to a state, by its last page.
type arrival struct {
	reached bool
	// estimate is the cost less that of balancing the page's last band. pages counts all from the beginning.
	cost, estimate float64
	pages          int
	from           state
	move
}

// move is what sets a page apart from others with the same start and end.
type move struct {
	// float is the index of one that was passed over, or 0: a chapter's first strip never is.
	// If sunk it is at the foot, and otherwise carried on.
	float int
	sunk  bool
	// shared says that the page is the one that the chapter before ends on.
	shared bool
	// detours are those taken on the page, and at any fork that it ends at.
	detours *detour
}

func newSearch(strips []Strip, forks []Fork, options Options) *search {
	// mostReserved is more entries than a page is likely to hold.
	const mostReserved = 1024
	n := len(strips)
	s := &search{
		Options: options, lattice: newLattice(strips, forks),
		arrivals: make([]arrival, statesAStrip*(n+1)), entries: make([]entry, 0, min(n, mostReserved)), cutAt: make([]int, cutSlots(n)),
	}
	for i := range strips {
		if strips[i].Columns == nil {
			continue
		}
		space := strips[i].Space
		if strips[i].Divider && i+1 < n {
			space += strips[i].Height + strips[i+1].Space
		}
		s.widestSpace = max(s.widestSpace, space)
	}
	return s
}

func (s *search) arrival(at state) *arrival {
	if at.carried {
		return &s.arrivals[statesAStrip*at.strip+sides+at.side]
	}
	return &s.arrivals[statesAStrip*at.strip+at.side]
}

// run searches the whole chapter, and returns the cheaper of the two states at its end.
func (s *search) run(aim Aim) (end state) {
	clear(s.arrivals)
	s.aim = aim
	s.open()
	for start := range s.strips {
		for side := range sides {
			var from origin
			s.consider(&from, state{start, side, true})
			if a := from.sides[side]; a != nil {
				from.carried = a.float
				s.tryPages(start, 0, from, move{})
			}
		}
		var from origin
		s.consider(&from, state{strip: start})
		s.consider(&from, state{strip: start, side: 1})
		if from.sides != [sides]*arrival{} {
			s.tryPages(start, 0, from, move{})
		}
	}
	right, left := state{strip: len(s.strips)}, state{strip: len(s.strips), side: 1}
	if !s.arrival(right).reached || s.arrival(left).reached && s.arrival(left).cost < s.arrival(right).cost {
		return left
	}
	return right
}

// tryPages offers every page that starts at a strip, below the height top.
func (s *search) tryPages(start int, top geom.Length, from origin, moved move) {
	s.forgetPartials()
	f := s.begin(start, from.carried, top, nil)
	if from.carried > 0 && len(f.band) > 0 {
		s.offer(&f, from, moved)
	}
	s.fill(f, from, moved)
}

// fill offers each page that begins as f does, and has more on it.
func (s *search) fill(f filler, from origin, moved move) {
	for f.end < len(s.strips) && (f.end == f.start || !s.strips[f.end].NewPage) {
		if moved.float > 0 && s.place(f.end) >= s.overtakenBy(moved.float) {
			return
		}
		if s.strips[f.end].Float != nil && moved.float == 0 && len(f.band) > 0 {
			s.floatPast(f, from, moved)
		}
		// A strip that no page can hold must still go somewhere.
		if !f.extend() && (f.taken > 1 || from.carried > 0 || moved.shared) {
			return
		}
		if fork := s.forkAt(f.end); fork != nil {
			s.branch(&f, fork, from.detours, moved, func(on filler, moved move) {
				s.offerEnds(&on, from, moved)
				s.fill(on, from, moved)
			})
			return
		}
		s.offerEnds(&f, from, moved)
	}
}

// floatPast offers the pages that go on as f does, but pass over the float that comes next.
func (s *search) floatPast(f filler, from origin, moved move) {
	moved.float = f.end
	f.skipFloat()
	if fork := s.forkAt(f.end); fork != nil {
		s.branch(&f, fork, from.detours, moved, func(on filler, moved move) { s.fill(on, from, moved) })
		return
	}
	s.fill(f, from, moved)
}

// offerEnds offers the page as it stands: with any float that it has passed carried on, and then with that at its foot.
func (s *search) offerEnds(f *filler, from origin, moved move) {
	// No detour is worth taking for the sake of a page that is left nearly half empty.
	const mostEmpty = 0.4
	if moved.detours != nil && s.aim != FewestPages && !f.endsFreely() && f.emptiness() > mostEmpty {
		return
	}
	if moved.float == 0 || s.mayOvertake(moved.float, f.end) {
		s.offer(f, from, moved)
	}
	if moved.float > 0 && s.maySink(moved.float, f) {
		if sunk := *f; sunk.sink(moved.float) {
			moved.sunk = true
			s.offer(&sunk, from, moved)
		}
	}
}

// offer records the page as the arrival at its end, if none is cheaper.
func (s *search) offer(f *filler, from origin, moved move) {
	carries := moved.float > 0 && !moved.sunk
	var closed *filler
	for side, before := range from.sides {
		if before == nil {
			continue
		}
		to := s.arrival(state{f.end, (side + f.pages(side)) % 2, carries})
		page := pageCoster{f, side}
		// Most pages lose before their looks are counted.
		if to.reached && !page.mayBeat(to, before.cost+page.leastBreakCost()+f.cost) {
			continue
		}
		cost := before.cost + page.breakCost(moved)
		estimate := cost + f.cost + page.leastSqueezeCost()
		if to.reached && !page.mayBeat(to, estimate) {
			continue
		}
		if closed == nil {
			s.trial = *f
			closed = &s.trial
			if !closed.closePage() {
				return
			}
		}
		squeeze := closed.squeeze()
		cost += closed.cost + s.Prices.Squeeze*squeeze*squeeze
		if !to.reached || cost <= to.cost {
			*to = arrival{
				reached: true, cost: cost, estimate: estimate, pages: before.pages + f.pages(side),
				from: state{strip: f.start, side: side, carried: from.carried > 0}, move: moved,
			}
		}
	}
}
