package region

import (
	"slices"

	"zinedeck/layout/geom"
)

// Options describes the pages that a chapter is to fill.
type Options struct {
	// Height is the room on a page, and NoteGap the space above its footnotes.
	Height, NoteGap geom.Length
	// Line is the height of a line of text. Columns that differ by no more are even.
	Line geom.Length
	// First is the index of the chapter's first page, from 0.
	First int
	// Taken is the height at the top of that page that the chapter before has used. If that leaves
	// too little, the first page of the result is empty.
	Taken geom.Length
	// Budget is how many pages the result should have at most, or 0.
	Budget int
	// OwnsLastPage says that nothing will follow on the last page, which should then hold enough to look meant.
	OwnsLastPage bool
	Prices       *Prices
}

// Paginate breaks strips into the pages of least total cost that the budget allows. There must be a strip.
func Paginate(strips []Strip, options Options) []Page {
	p := newSearch(strips, options)
	pages := p.run(bestLooking)
	if options.Budget > 0 && len(pages) > options.Budget {
		return p.run(withinBudget)
	}
	return pages
}

// aim is what a search is for.
type aim uint8

const (
	bestLooking aim = iota
	// withinBudget gives up much of the looks to save a page.
	withinBudget
)

// search finds the cheapest way to every place where a page might start.
type search struct {
	Options
	strips []Strip
	// lastFloat[i] is the index of the last float that starts before strip i.
	lastFloat []int
	// widestSpace is the most that a column can save by starting where it does.
	widestSpace geom.Length
	aim         aim
	// ways holds the cheapest way to each state.
	ways []way

	// The rest is room to work in, kept from page to page.
	entries []entry
	trial   filler
	cuts    []cut
	// cutAt finds a cut by twice its entry, plus one if it carries a float. It is 0 for none.
	cutAt []int
}

// state is where a page starts.
type state struct {
	strip, side int
	// carried says that the last float before the strip is still to be placed.
	carried bool
}

// way is the last page on the way to a state.
type way struct {
	reached bool
	// estimate is the cost less that of balancing the page's last band.
	cost, estimate float64
	from           state
	move
}

// move is what sets a page apart from others with the same strips.
type move struct {
	// float is the index of one that was passed over, or 0. If sunk it is at the foot, and otherwise carried on.
	float int
	sunk  bool
	// shared says that the page is the one that the chapter before ends on.
	shared bool
}

func newSearch(strips []Strip, options Options) *search {
	n := len(strips)
	p := &search{
		Options: options, strips: strips, lastFloat: make([]int, n+1),
		ways: make([]way, 4*(n+1)), entries: make([]entry, 0, min(n, 1024)), cutAt: make([]int, 2*n+2),
	}
	for i := range strips {
		s := &strips[i]
		p.lastFloat[i+1] = p.lastFloat[i]
		if s.Float != nil {
			p.lastFloat[i+1] = i
		}
		if s.Columns != nil {
			p.widestSpace = max(p.widestSpace, s.Space)
			if s.Divider && i+1 < n {
				p.widestSpace = max(p.widestSpace, s.Space+s.Height+strips[i+1].Space)
			}
		}
	}
	return p
}

func (p *search) way(to state) *way {
	if to.carried {
		return &p.ways[4*to.strip+2+to.side]
	}
	return &p.ways[4*to.strip+to.side]
}

// run finds the cheapest way to each state in turn, and so to the chapter's end.
func (p *search) run(aim aim) []Page {
	clear(p.ways)
	p.aim = aim
	first := state{side: p.First % 2}
	if p.Taken > 0 {
		p.runOn(first)
	} else {
		p.way(first).reached = true
	}
	for start := range p.strips {
		for _, carried := range [...]bool{true, false} {
			if from, worth := p.worthTrying(start, carried); worth {
				p.fill(p.begin(start, carried, 0, nil), from, move{})
			}
		}
	}
	end := state{strip: len(p.strips)}
	if right, left := p.way(end), p.way(state{strip: end.strip, side: 1}); !right.reached || left.reached && left.cost < right.cost {
		end.side = 1
	}
	var pages []Page
	for end.strip > 0 {
		w := p.way(end)
		pages = append(pages, p.replay(w, end)...)
		end = w.from
		if w.shared {
			break
		}
		if end.strip == 0 && p.Taken > 0 {
			pages = append(pages, Page{Plate: -1, Deferred: -1})
		}
	}
	slices.Reverse(pages)
	return pages
}

// origin is the state at which a page starts, on either side, with the cost of getting there. A side not reached is nil.
type origin struct {
	carried bool
	costs   [2]*float64
}

// runOn tries the rest of the page that the chapter before ends on, and leaving that bare.
func (p *search) runOn(first state) {
	var from origin
	from.costs[first.side] = new(float64)
	if s := &p.strips[0]; !s.NewPage && s.Plate == NoPlate {
		p.fill(p.begin(0, false, p.Taken, nil), from, move{shared: true})
	}
	bare := max((p.Height - p.Taken).In(p.Height), 0)
	*p.way(state{side: 1 - first.side}) = way{reached: true, cost: p.pageCost() + p.Prices.Hole.at(bare)/2}
}

// worthTrying reports the sides on which a page might well start at a strip.
func (p *search) worthTrying(start int, carried bool) (from origin, worth bool) {
	from.carried = carried
	for side := range from.costs {
		if w := p.way(state{start, side, carried}); w.reached && !p.isDominated(start, side, w.cost) {
			from.costs[side], worth = &w.cost, true
		}
	}
	return from, worth
}

// isDominated reports whether a page on this side can start further on for so much less that nothing later will make up for it.
func (p *search) isDominated(start, side int, cost float64) bool {
	const lookAhead = 48
	if p.Prices.Beam == 0 {
		return false
	}
	for next := start + 1; next < min(start+lookAhead, len(p.strips)); next++ {
		if w := p.way(state{strip: next, side: side}); w.reached && w.cost+p.Prices.Beam < cost {
			return true
		}
	}
	return false
}

// fill offers each page that begins as f does.
func (p *search) fill(f filler, from origin, moved move) {
	if from.carried && f.end == f.start && len(f.band) > 0 {
		p.offer(&f, from, moved)
	}
	for f.end < len(p.strips) && (f.end == f.start || !p.strips[f.end].NewPage) {
		if moved.float > 0 && f.end >= p.overtakenBy(moved.float) {
			return
		}
		if p.strips[f.end].Float != nil && moved.float == 0 && len(f.band) > 0 {
			without := f
			without.skipFloat()
			p.fill(without, from, move{float: f.end, shared: moved.shared})
		}
		if !f.extend() && (f.end > f.start+1 || from.carried || moved.shared) {
			return
		}
		if moved.float == 0 || p.mayOvertake(moved.float, f.end) {
			p.offer(&f, from, moved)
		}
		if moved.float > 0 && p.maySink(moved.float, &f) {
			if sunk := f; sunk.sink(moved.float) {
				p.offer(&sunk, from, move{float: moved.float, sunk: true, shared: moved.shared})
			}
		}
	}
}

// overtakenBy is the end of the strips that may overtake a float.
func (p *search) overtakenBy(float int) int {
	return float + p.strips[float].Float.Len + p.strips[float].Float.Slack
}

// mayOvertake reports whether a float may be placed just above the strip next, in place of where it stands.
func (p *search) mayOvertake(float, next int) bool {
	return next > float+p.strips[float].Float.Len && next <= p.overtakenBy(float) &&
		next < len(p.strips) && !p.strips[next].NewPage && p.strips[next].Head == 0
}

// maySink reports whether a float would gain by going to the foot of the page: it spans columns that it would otherwise cut in two.
func (p *search) maySink(float int, f *filler) bool {
	s := &p.strips[float]
	return s.Columns == nil && s.Plate == NoPlate && f.columns != nil
}

// sink puts a float at the foot of the page, and reports whether it fits.
func (f *filler) sink(float int) bool {
	f.nextSpace = -1
	return f.putFloat(float) && f.leastUsed() <= f.Height
}

// offer records the page as the way to its end, if none is cheaper.
func (p *search) offer(f *filler, from origin, moved move) {
	carries := moved.float > 0 && !moved.sunk
	var closed *filler
	for side, before := range from.costs {
		if before == nil {
			continue
		}
		to := p.way(state{f.end, (side + f.pages(side)) % 2, carries})
		cost := *before + f.breakCost(side, moved)
		estimate := cost + f.cost + f.leastSqueezeCost()
		if to.reached && !f.mayBeat(to, estimate) {
			continue
		}
		if closed == nil {
			p.trial, closed = *f, &p.trial
			if !closed.closePage() {
				return
			}
		}
		squeeze := closed.squeeze()
		cost += closed.cost + f.Prices.Squeeze*squeeze*squeeze
		if !to.reached || cost <= to.cost {
			*to = way{true, cost, estimate, state{f.start, side, from.carried}, moved}
		}
	}
}

// mayBeat reports whether the page is worth balancing, which takes time and can only add to its estimate.
// Three columns or more take so much that a page must promise to be plainly better.
func (f *filler) mayBeat(best *way, estimate float64) bool {
	if f.columns.count() > 2 {
		return estimate < max(best.estimate-150, best.cost-2500)
	}
	return estimate <= best.cost
}
