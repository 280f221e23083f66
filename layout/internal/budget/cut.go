package budget

import (
	"slices"

	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/strip"
)

// cut is a number of words that has been tried, and is enough wherever it is taken from some lines.
type cut struct {
	words int
	lines Lines
}

// advice is how to bring a stretch down to its pages.
type advice struct {
	anywhere cut
	// height is how much shorter that makes it, where it saves least.
	height geom.Length
	// cheapest has no words unless one place needs plainly fewer.
	cheapest cut
	// makesWay says that much of the cut is for the sake of a chapter that runs on.
	makesWay bool
}

// cutter tries cuts in one stretch.
type cutter struct {
	judge   Judge
	stretch stretch
	prose   prose
	// pages is how many the stretch may take.
	pages      int
	wordsALine int
}

// without is the stretch's blocks with some words taken out at a place.
func (c *cutter) without(place, words int) []doc.Block {
	left, _, _ := c.prose.less(place, words)
	return left.applyTo(c.stretch.blocks)
}

// height is that of the stretch with nothing cut.
func (c *cutter) height() geom.Length { return c.heightWithout(0, 0) }

func (c *cutter) heightWithout(place, words int) geom.Length {
	return strip.Height(c.judge.matter(c.stretch, c.without(place, words)).Strips)
}

func (c *cutter) isEnough(place, words int) bool {
	return c.judge.fits(c.stretch, c.without(place, words), c.pages)
}

// need is the least cut that is enough at a place.
type need struct{ place, words int }

// advise finds the cut, given a guess at how many lines it is. It reports false if no cut of prose would do.
//
// It finds the least that is enough at each of a few places, and takes the most of those. A margin is added for the places
// between, and because a writer rewords where a trial only lops words off.
func (c *cutter) advise(guess int) (advice, bool) {
	all := c.prose.words()
	if all == 0 || !c.isEnough(0, all) {
		return advice{}, false
	}
	const effort, marginInHalfLines = 32, 5
	// Two cuts differ plainly if it is by this many words.
	plainDifference := 4 * c.wordsALine
	// The search stops within half a line.
	step := max(c.wordsALine/2, 1)
	guess *= c.wordsALine
	var needs []need
	for _, place := range c.prose.places(placesToTry(c.stretch, effort)) {
		guess = leastThat(1, all, guess, step, func(words int) bool { return c.isEnough(place, words) })
		needs = append(needs, need{place, guess})
	}
	byWords := func(a, b need) int { return a.words - b.words }
	best := slices.MinFunc(needs, byWords)
	mostUseful := 2*best.words + plainDifference
	needs, first, last := c.usefulAround(best, needs, mostUseful)
	worst := slices.MaxFunc(needs, byWords)
	// At the other paragraphs, one trial mostly shows that no more is needed.
	for _, n := range spread(last-first+1, effort/c.stretch.pages()) {
		isEnough := func(words int) bool { return c.isEnough(first+n, words) }
		if words := worst.words + c.wordsALine; words < all && !isEnough(words) {
			worst = need{first + n, leastThat(words+1, all, words+c.wordsALine, step, isEnough)}
		}
	}
	a := advice{anywhere: cut{min(worst.words+c.wordsALine*marginInHalfLines/2, all), c.prose.lines(first, last)}}
	a.height = c.height() - c.heightWithout(worst.place, worst.words)
	if words := best.words + c.wordsALine/2; words < a.anywhere.words-plainDifference {
		a.cheapest = c.fromTheEnd(best.place, words)
	}
	if len(c.judge.Followers) > 0 && worst.words > plainDifference {
		alone := *c
		alone.judge.Followers = nil
		a.makesWay = alone.isEnough(worst.place, worst.words-plainDifference)
	}
	return a, true
}

// fromTheEnd is a cut at a place, as it will be told: from the end of the lines that it touches. That is another
// cut if the words before the place run out, so it is tried again. It has no words if it is not enough.
func (c *cutter) fromTheEnd(place, words int) cut {
	_, _, last := c.prose.less(place, words)
	if !c.isEnough(last, words) {
		return cut{}
	}
	_, first, _ := c.prose.less(last, words)
	return cut{words, c.prose.lines(first, last)}
}

// usefulAround keeps the places around the best one that need no more than a limit, and gives the paragraphs that they cover.
// One that needs more is where a cut does nothing, as it does after a table that has been pushed over.
func (c *cutter) usefulAround(best need, needs []need, limit int) (useful []need, first, last int) {
	slices.SortFunc(needs, func(a, b need) int { return a.place - b.place })
	from := slices.Index(needs, best)
	to := from + 1
	for from > 0 && needs[from-1].words <= limit {
		from--
	}
	for to < len(needs) && needs[to].words <= limit {
		to++
	}
	first, last = 0, len(c.prose)-1
	if from > 0 {
		_, first, _ = c.prose.less(needs[from].place, needs[from].words)
	}
	if to < len(needs) {
		_, _, last = c.prose.less(needs[to-1].place, needs[to-1].words)
	}
	return needs[from:to], first, last
}
