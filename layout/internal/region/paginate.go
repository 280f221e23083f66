package region

import "zinedeck/layout/geom"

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
	// MustMeetBudget says that any look is better than going over the budget, so long as no Firm break is made.
	MustMeetBudget bool
	Prices         *Prices
}

// Result is a chapter broken into pages.
type Result struct {
	Pages []Page
	// Cost is their total, at the prices of the Aim that the budget called for.
	Cost float64
	Aim  Aim
}

// Aim is what a search is for. Each is tried only if the one before has missed the budget.
type Aim uint8

// The aims.
const (
	BestLooking Aim = iota
	// WithinBudget gives up much of the looks to save a page.
	WithinBudget
	// FewestPages gives up all but the Firm breaks.
	FewestPages
)

// Paginate breaks strips into the pages of least total cost that the budget allows. There must be a strip.
func Paginate(strips []Strip, options Options) Result {
	s := newSearch(strips, nil, options)
	end := s.toBudget()
	return Result{Pages: s.pagesTo(end), Cost: s.arrival(end).cost, Aim: s.aim}
}

// Choose finds the way through each fork that gives the pages of least total cost that the budget allows.
func Choose(strips []Strip, forks []Fork, options Options) (ways []int) {
	s := newSearch(strips, forks, options)
	return s.waysTo(s.toBudget())
}

// Shortest finds the ways that the last aim gives, whatever the budget, and counts their pages.
func Shortest(strips []Strip, forks []Fork, options Options) (ways []int, pages int) {
	s := newSearch(strips, forks, options)
	var end state
	if options.MustMeetBudget {
		end = s.runRoughly()
	} else {
		end = s.run(WithinBudget)
	}
	return s.waysTo(end), s.arrival(end).pages
}

// toBudget runs the search with each aim in turn, until the budget is met.
func (s *search) toBudget() (end state) {
	fits := func(end state) bool { return s.Budget == 0 || s.arrival(end).pages <= s.Budget }
	end = s.run(BestLooking)
	if fits(end) {
		return end
	}
	end = s.run(WithinBudget)
	if fits(end) || !s.MustMeetBudget {
		return end
	}
	pages := s.arrival(end).pages
	end = s.runRoughly()
	switch {
	case s.arrival(end).pages >= pages:
		// No page is saved whatever is done, so nothing is gained by spoiling its looks.
		return s.run(WithinBudget)
	case !fits(end):
		return end
	}
	if careful := s.run(FewestPages); fits(careful) {
		return careful
	}
	return s.runRoughly()
}

// runRoughly is a search for the fewest pages that takes no care of their looks, and is far quicker for that.
// It goes on only from the last few places that each number of pages can reach.
func (s *search) runRoughly() (end state) {
	s.isRough = true
	defer func() { s.isRough = false }()
	return s.run(FewestPages)
}
