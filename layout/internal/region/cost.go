package region

import (
	"math"

	"zinedeck/layout/geom"
)

// unevenCost is that of a column which is longer or shorter than its band's mean, by a share of the page.
func (f *filler) unevenCost(over float64) float64 {
	over = math.Abs(over)
	if f.atFoot {
		return f.Prices.UnevenFoot.At(over)
	}
	return f.Prices.Uneven.At(max(over-f.Line.In(f.Height)/2, 0))
}

// emptyColumnCost is that of a column with nothing in it, in a band whose columns would have a mean height.
func (f *filler) emptyColumnCost(mean geom.Length) float64 {
	// unnoticed is the share of a page that one column may fill with nothing beside it.
	const unnoticed = 0.1
	beside := (mean * geom.Length(f.columns.count())).In(f.Height)
	return f.unevenCost(mean.In(f.Height)) + f.Prices.EmptyColumn*max(beside-unnoticed, 0)
}

// columnBreakCost is that of a break above a strip that only moves it to the next column, which is still in sight.
func (s *search) columnBreakCost(next *Strip) float64 {
	switch {
	case next.NewColumn:
		return 0
	case next.Firm:
		return s.tieCost(next)
	default:
		// However great the relief, the cost falls only to a third.
		const mostRelief = 3
		return max(next.Cost/mostRelief, next.Cost-s.Prices.ColumnRelief)
	}
}

// endsFreely reports whether the page ends where the chapter does, or where the designer asked.
func (f *filler) endsFreely() bool {
	return f.end == len(f.strips) || f.strips[f.end].NewPage
}

// endsAtTurn reports whether the reader must turn the page to go on, if this one starts on a side.
func (f *filler) endsAtTurn(side int) bool {
	return IsLeft(side+f.pages(side)) || f.hasText && f.plates > 0
}

// breakCost is the cost of the page and of ending it here, apart from that of its columns.
func (f *filler) breakCost(side int, moved move) float64 {
	cost := f.paperCost(side)
	if !f.endsFreely() {
		cost += f.midChapterCost()
	} else if f.place(f.start) > 0 {
		cost += f.scrapCost()
	}
	isAtTurn := f.endsAtTurn(side)
	if isAtTurn && f.end < len(f.strips) {
		cost += f.strips[f.end].Turn
	}
	switch {
	case moved.sunk:
		cost += f.Prices.Sink
	case moved.float > 0 && isAtTurn:
		cost += f.Prices.Float + f.strips[moved.float].Float.Turn
	case moved.float > 0:
		cost += f.Prices.Float
	}
	return cost
}

// leastBreakCost is the part of breakCost that is quick to find. The rest is never negative.
func (f *filler) leastBreakCost(side int) float64 {
	if f.endsFreely() {
		return f.paperCost(side)
	}
	return f.paperCost(side) + f.partingCost(&f.strips[f.end])
}

// partingCost is that of a page break above a strip, however full the page is.
func (s *search) partingCost(next *Strip) float64 { return s.tieCost(next) + next.PageCost }

// paperCost is that of the page, its plates and their blanks, whatever they look like.
func (f *filler) paperCost(side int) float64 {
	return f.pageCost()*float64(f.pages(side)) + f.Prices.BlankPage*float64(f.blanks[side])
}

func (s *search) pageCost() float64 {
	switch {
	case s.aim == FewestPages:
		return overridingPageCost
	case s.aim == WithinBudget:
		return s.Prices.OverBudgetPage
	case s.Budget > 0:
		return s.Prices.BudgetedPage
	default:
		return s.Prices.Page
	}
}

// midChapterCost is that of a break that nobody asked for, and of what it leaves bare.
func (f *filler) midChapterCost() float64 {
	// unnoticed is the share of a page, about two lines, by which running text may end short.
	const unnoticed = 0.06
	next, empty := &f.strips[f.end], f.emptiness()
	hole := f.Prices.Hole.of(empty)
	if next.NewTopic && empty <= LargeGap {
		hole *= f.Prices.Hole.AtTopic
	}
	cost := f.partingCost(next) + hole
	if thin := f.isThin(next); thin && next.Head > 0 {
		cost += f.Prices.ThinTable
	} else if thin {
		cost += f.Prices.ThinBand
	}
	if next.Midway {
		cost += f.Prices.ShortMidway * max(empty-unnoticed, 0)
	}
	return cost
}

// scrapCost is that of ending freely with little on the page, after other pages.
func (f *filler) scrapCost() float64 {
	// These are shares of a page: enough to look meant, and no more than a few lines.
	const meant, scrap = 0.4, 0.12
	empty := f.emptiness()
	switch {
	case f.OwnsLastPage && f.end == len(f.strips) && f.Prices.BareEnd > 0:
		enough := meant
		if first := &f.strips[f.start]; first.Midway && first.Head == 0 {
			enough /= 2 // text that runs over from a full page may end sooner
		}
		return f.Prices.BareEnd * max(1-(1-empty)/enough, 0)
	case empty > 1-scrap && f.aim == BestLooking:
		return f.Prices.Scrap
	default:
		return 0
	}
}

// isThin reports whether the page ends with a few lines of columns, below something else, that go on with the next strip.
// A table needs more, since each column repeats its head.
func (f *filler) isThin(next *Strip) bool {
	if f.columns == nil || next.Columns != f.columns || f.closed == 0 || len(f.band) == 0 {
		return false
	}
	height := f.columnHeight(0, len(f.band)) / geom.Length(f.columns.Count)
	leastOfText, leastOfTable := f.Height/7, f.Height/4
	return height < leastOfText || next.Head > 0 && height < leastOfTable
}

// overridingPageCost is what a page costs in a search for the fewest: more than all the looks of any chapter.
const overridingPageCost = 1e9

// tieCost is that of parting a strip from the one above. No number of pages is worth a Firm break.
func (s *search) tieCost(next *Strip) float64 {
	if next.Firm && s.aim == FewestPages {
		return next.Cost * overridingPageCost / s.Prices.OverBudgetPage
	}
	return next.Cost
}
