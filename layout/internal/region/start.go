package region

import "math"

// origin is where the page in hand starts: its arrival on each side, which is nil for a side not worth trying.
type origin struct {
	sides [sides]*arrival
	// carried is the index of the float that it starts with, or 0.
	carried int
	// detours is how many the page may take.
	detours int
}

// open arrives at the chapter's first strip. One that runs on tries the rest of the page before, and leaving that bare.
func (s *search) open() {
	side := s.First % 2
	for start, taken := range s.openings() {
		first := arrival{reached: true, cost: taken.cost, from: beginning, move: move{detours: taken.detours}}
		if s.Taken == 0 {
			*s.arrival(state{strip: start, side: side}) = first
			continue
		}
		if strip := &s.strips[start]; !strip.NewPage && strip.Plate == NoPlate {
			from := origin{detours: s.detoursAllowed(0)}
			from.sides[side] = &arrival{cost: first.cost}
			s.tryPages(start, s.Taken, from, move{shared: true, detours: taken.detours})
		}
		// A hole at the end of the chapter before looks less like a mistake than one within a chapter, and counts for this share.
		const holeAtChapterEnd = 0.5
		bare := max((s.Height - s.Taken).In(s.Height), 0)
		first.cost += s.pageCost() + s.Prices.Hole.of(bare)*holeAtChapterEnd
		first.pages = 1
		*s.arrival(state{strip: start, side: 1 - side}) = first
	}
}

// lag is how much more it costs to reach a state than the cheapest of those a little further on, on the same side.
// It looks no further once that passes the Beam.
func (s *search) lag(at state) (lag float64) {
	// lookAhead is in strips: a little more than a page of text has.
	const lookAhead = 47
	// tooNearToJudge is in strips too. A start that is only so much later may have a table's head to repeat.
	const tooNearToJudge = 2
	cost, next := s.arrival(at).cost, s.after(at.strip)
	for n := 0; n < lookAhead && next < len(s.strips) && lag <= s.Prices.Beam; n++ {
		if later := s.arrival(state{strip: next, side: at.side}); later.reached {
			lag = max(lag, cost-later.cost)
			if s.isRough && n >= tooNearToJudge && later.cost < cost+overridingPageCost/2 {
				return math.Inf(1)
			}
		}
		next = s.after(next)
	}
	return lag
}

// consider adds a state to an origin, unless it lags so far that nothing later will make up for it.
func (s *search) consider(from *origin, at state) {
	a := s.arrival(at)
	if !a.reached {
		return
	}
	var lag float64
	if s.Prices.Beam > 0 {
		lag = s.lag(at)
	}
	if lag > s.Prices.Beam {
		return
	}
	from.sides[at.side] = a
	from.detours = max(from.detours, s.detoursAllowed(lag))
}

// detoursAllowed is how many a page may take, if its start has a lag. They take long to try, so only a promising start has any.
func (s *search) detoursAllowed(lag float64) int {
	switch {
	case s.aim == FewestPages:
		return math.MaxInt
	case lag > s.promisingLag():
		return 0
	case len(s.forks) > fewForks:
		return mostDetours - 1
	default:
		return mostDetours
	}
}

// promisingLag is well within the Beam. The further a chapter runs, the more of its starts cost nearly the same. So in one
// with many forks it narrows, which keeps the time of a page the same, and loses about a thousandth of the cost.
func (s *search) promisingLag() float64 {
	const shareOfBeam, manyForks = 0.25, 50
	return s.Prices.Beam * shareOfBeam * manyForks / float64(max(len(s.forks), manyForks))
}
