package flow

import (
	"math"
	"slices"

	"zinedeck/layout/geom"
)

// The costs of a chapter's page breaks. Those above costTightPage are paid only when nothing else will do.
const (
	costInsideParagraph = 40
	costInsideItem      = 300
	costPage            = 500
	// costScrap is a last page with only a few lines.
	costScrap = 1200
	// costAfterIntro parts a line that ends in a colon from what it introduces.
	costAfterIntro = 4000
	// costTurn puts a page turn between a table and its rule.
	costTurn = 7000
	// costShort grows with the root of a page's emptiness, which gathers slack on one page rather than on all.
	costShort = 1500
	// costGap is paid on passing largeGap, and costWideGap for each whole page of emptiness beyond.
	costGap, costWideGap = 1500, 8000
	// costShortMidway is for each whole page of emptiness above a paragraph that goes on overleaf.
	costShortMidway = 20000
	// costTightPage replaces costPage when the chapter would otherwise go over its budget.
	costTightPage = 5e4
	costWidow     = 2e5
	costStranded  = 1e6
	// costSplit parts what belongs together, such as the rows of a table that would fit a page.
	costSplit = 1e7
	// costForced marks a break that the designer asked for.
	costForced = math.MaxFloat64
)

const (
	// largeGap is the share of a page that may be left empty without a warning.
	largeGap = 1.0 / 3
	// mostPlates bounds the full-page pictures that wait on one page, which keeps the search linear.
	mostPlates = 8
)

// paginator chooses the page breaks of least total cost for one chapter.
type paginator struct {
	slices []slice
	// height is the room on a page, and noteGap the space above its footnotes.
	height, noteGap geom.Length
	// parted[i] is the table that a break above slice i parts from its rule, or 0.
	parted []int
}

func newPaginator(column []slice, height, noteGap geom.Length) *paginator {
	p := &paginator{slices: column, height: height, noteGap: noteGap, parted: make([]int, len(column)+1)}
	// A table's rule is the text from its heading on, or failing that the last paragraph, if a spread can hold both.
	heading, prose := -1, -1
	tops := make([]geom.Length, len(column)+1)
	for i := range column {
		tops[i+1] = tops[i] + column[i].space + column[i].height
		if column[i].cost == costForced {
			prose = -1
		}
		switch column[i].kind {
		case headingStart:
			heading, prose = i, -1
		case proseStart:
			prose = i
		case tableEnd:
			for _, rule := range [...]int{heading, prose} {
				if rule >= 0 && tops[i+1]-tops[rule] <= height*7/4 {
					for cut := i; cut > rule && p.parted[cut] == 0; cut-- {
						p.parted[cut] = i
					}
					break
				}
			}
			prose = -1
		case otherSlice:
		}
	}
	return p
}

// sheet is the slices from one break to the next: a page, and any full-page pictures that go with it.
type sheet struct {
	start, end int
	// used is the least height of the text and its footnotes.
	used geom.Length
	// overhang is the part of used by which a slice reaches below the last one.
	overhang geom.Length
	plates   int
	hasText  bool
	hasNotes bool
	wants    geom.Length
	greedy   bool
}

func (s *sheet) pages() int {
	if s.hasText {
		return s.plates + 1
	}
	return s.plates
}

// extend takes in the next slice.
func (p *paginator) extend(s *sheet) {
	next := &p.slices[s.end]
	s.end++
	if next.plate != nil {
		s.plates++
		return
	}
	step := next.height
	switch {
	case s.hasText:
		step += next.space
	case next.repeat != nil:
		step += next.repeat.height
	}
	overhang := max(s.overhang-step, next.reach-next.height, 0)
	s.used, s.overhang, s.hasText = s.used+step+overhang-s.overhang, overhang, true
	if len(next.notes) > 0 {
		if s.hasNotes {
			s.used += next.notes[0].space
		} else {
			s.used += p.noteGap
		}
		s.used, s.hasNotes = s.used+heightOf(next.notes), true
	}
	if next.flex != nil {
		s.wants, s.greedy = s.wants+next.flex.wants, s.greedy || next.flex.greedy
	}
}

// endsFreely reports whether a sheet ends where the chapter does, or where the designer asked.
func (p *paginator) endsFreely(s *sheet) bool {
	return s.end == len(p.slices) || p.slices[s.end].cost == costForced
}

// emptiness is the share of a page that stays bare.
func (p *paginator) emptiness(s *sheet) float64 {
	if s.greedy || !s.hasText {
		return 0
	}
	return max((p.height - s.used - s.wants).In(p.height), 0)
}

// turns reports whether a reader must turn the page after a sheet that is followed by this page.
func turns(s *sheet, nextPage int) bool { return isLeft(nextPage) || s.hasText && s.plates > 0 }

func (p *paginator) cost(s *sheet, nextPage int, pageCost float64) float64 {
	cost, empty := pageCost*float64(s.pages()), p.emptiness(s)
	if p.endsFreely(s) {
		if empty > 0.88 && s.start > 0 && pageCost == costPage {
			cost += costScrap
		}
	} else {
		cost += p.slices[s.end].cost + costShort*math.Sqrt(empty)
		if empty > largeGap {
			cost += costGap + costWideGap*(empty-largeGap)
		}
		if p.slices[s.end].cost == costInsideParagraph {
			cost += costShortMidway * max(empty-0.06, 0)
		}
	}
	if p.parted[s.end] > 0 && turns(s, nextPage) {
		cost += costTurn
	}
	return cost
}

// sheets breaks the chapter, which starts on the page with index first.
func (p *paginator) sheets(first int, pageCost float64) []sheet {
	// best[i][side] is the cheapest way to have slice i start a page on that side.
	type way struct {
		reached    bool
		cost       float64
		from, side int
	}
	best := make([][2]way, len(p.slices)+1)
	best[0][first%2].reached = true
	for start := range p.slices {
		for s := (sheet{start: start, end: start}); s.end == start || !p.endsFreely(&s); {
			if p.extend(&s); (s.used > p.height || s.plates > mostPlates) && s.end > start+1 {
				break
			}
			for side, before := range best[start] {
				next := side + s.pages()
				cost := before.cost + p.cost(&s, next, pageCost)
				if to := &best[s.end][next%2]; before.reached && (!to.reached || cost <= to.cost) {
					*to = way{true, cost, start, side}
				}
			}
		}
	}
	var chosen []sheet
	end, side := len(p.slices), 0
	if last := best[end]; !last[0].reached || last[1].reached && last[1].cost < last[0].cost {
		side = 1
	}
	for end > 0 {
		from := best[end][side]
		s := sheet{start: from.from, end: from.from}
		for s.end < end {
			p.extend(&s)
		}
		chosen, end, side = append(chosen, s), from.from, from.side
	}
	slices.Reverse(chosen)
	return chosen
}

// compose breaks the chapter as well as its budget allows; a budget of 0 allows anything.
func (p *paginator) compose(first, budget int) []sheet {
	chosen := p.sheets(first, costPage)
	if budget > 0 && pageCount(chosen) > budget {
		return p.sheets(first, costTightPage)
	}
	return chosen
}

func pageCount(sheets []sheet) (pages int) {
	for i := range sheets {
		pages += sheets[i].pages()
	}
	return pages
}

// isLeft reports whether the page with this index, counted from 0, is a left-hand page.
func isLeft(page int) bool { return page%2 == 1 }
