package region

import "zinedeck/layout/geom"

// pageCoster prices the page that a filler holds, if that starts on a side. It changes nothing.
type pageCoster struct {
	*filler
	side int
}

// endsAtTurn reports whether the reader must turn the page to go on.
func (c pageCoster) endsAtTurn() bool {
	return IsLeft(c.side+c.pages(c.side)) || c.hasText && c.plates > 0
}

// breakCost is the cost of the page and of ending it here, apart from that of its columns.
func (c pageCoster) breakCost(moved move) float64 {
	cost := c.paperCost()
	if !c.endsFreely() {
		cost += c.midChapterCost()
	} else if c.place(c.start) > 0 {
		cost += c.scrapCost()
	}
	isAtTurn := c.endsAtTurn()
	if isAtTurn && c.end < len(c.strips) {
		cost += c.strips[c.end].Turn
	}
	switch {
	case moved.sunk:
		cost += c.Prices.Sink
	case moved.float > 0 && isAtTurn:
		cost += c.Prices.Float + c.strips[moved.float].Float.Turn
	case moved.float > 0:
		cost += c.Prices.Float
	}
	return cost
}

// leastBreakCost is the part of breakCost that is quick to find. The rest is never negative.
func (c pageCoster) leastBreakCost() float64 {
	if c.endsFreely() {
		return c.paperCost()
	}
	return c.paperCost() + c.partingCost(&c.strips[c.end])
}

// paperCost is that of the page, its plates and their blanks, whatever they look like.
func (c pageCoster) paperCost() float64 {
	return c.pageCost()*float64(c.pages(c.side)) + c.Prices.BlankPage*float64(c.blanks[c.side])
}

// midChapterCost is that of a break that nobody asked for, and of what it leaves bare.
func (c pageCoster) midChapterCost() float64 {
	// unnoticed is the share of a page, about two lines, by which running text may end short.
	const unnoticed = 0.06
	next, empty := &c.strips[c.end], c.emptiness()
	hole := c.Prices.Hole.of(empty)
	if next.NewTopic && empty <= LargeGap {
		hole *= c.Prices.Hole.AtTopic
	}
	cost := c.partingCost(next) + hole
	if thin := c.isThin(next); thin && next.Head > 0 {
		cost += c.Prices.ThinTable
	} else if thin {
		cost += c.Prices.ThinBand
	}
	if next.Midway {
		cost += c.Prices.ShortMidway * max(empty-unnoticed, 0)
	}
	return cost
}

// scrapCost is that of ending freely with little on the page, after other pages.
func (c pageCoster) scrapCost() float64 {
	// These are shares of a page: enough to look meant, and no more than a few lines.
	const meant, scrap = 0.4, 0.12
	empty := c.emptiness()
	switch {
	case c.OwnsLastPage && c.end == len(c.strips) && c.Prices.BareEnd > 0:
		enough := meant
		if first := &c.strips[c.start]; first.Midway && first.Head == 0 {
			enough /= 2 // text that runs over from a full page may end sooner
		}
		return c.Prices.BareEnd * max(1-(1-empty)/enough, 0)
	case empty > 1-scrap && c.aim == BestLooking:
		return c.Prices.Scrap
	default:
		return 0
	}
}

// isThin reports whether the page ends with a few lines of columns, below something else, that go on with the next strip.
// A table needs more, since each column repeats its head.
func (c pageCoster) isThin(next *Strip) bool {
	if c.columns == nil || next.Columns != c.columns || c.closed == 0 || len(c.band) == 0 {
		return false
	}
	height := c.columnHeight(0, len(c.band)) / geom.Length(c.columns.Count)
	leastOfText, leastOfTable := c.Height/7, c.Height/4
	return height < leastOfText || next.Head > 0 && height < leastOfTable
}

// leastSqueezeCost is what shrinking would cost, if the open band's columns were to come out even.
func (c pageCoster) leastSqueezeCost() float64 {
	n := len(c.band)
	if n == 0 {
		return 0
	}
	count := geom.Length(c.columns.count())
	natural := c.closed + c.bandSpace + (c.columnHeight(0, n)-(count-1)*c.widestSpace)/count + c.notes
	squeeze := shareOf(natural-c.Height, c.shrink+c.shrinkBetween(0, n)/count)
	return c.Prices.Squeeze * squeeze * squeeze
}

// mayBeat reports whether the page is worth balancing, which takes time and can only add to its estimate.
// Three columns or more take so much that a page must promise to be plainly better.
func (c pageCoster) mayBeat(best *arrival, estimate float64) bool {
	if c.columns.count() > 2 && c.aim != FewestPages {
		// A page is also tried if balancing has added more than this to the best one's estimate.
		const dearBalancing = 2500
		return estimate < max(best.estimate-negligibleCost, best.cost-dearBalancing)
	}
	return estimate <= best.cost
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

// partingCost is that of a page break above a strip, however full the page is.
func (s *search) partingCost(next *Strip) float64 { return s.tieCost(next) + next.PageCost }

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

// overridingPageCost is what a page costs in a search for the fewest: more than all the looks of any chapter.
const overridingPageCost = 1e9

// tieCost is that of parting a strip from the one above. No number of pages is worth a Firm break.
func (s *search) tieCost(next *Strip) float64 {
	if next.Firm && s.aim == FewestPages {
		return next.Cost * overridingPageCost / s.Prices.OverBudgetPage
	}
	return next.Cost
}
