package paging

import (
	"zinedeck/layout/internal/strip"
)

// Fashion is the form that each of a chapter's forks should take, to be like its fellows.
// It has a byte for each: 0 for none, or else 1 more than the form. The zero Fashion asks nothing.
type Fashion string

// rejects reports whether the nth fork should have some other form.
func (f Fashion) rejects(n int, form strip.Form) bool {
	return n < len(f) && f[n] != 0 && strip.Form(f[n]-1) != form
}

// leastFellows is how many blocks of one shape a reader would notice as a series.
const leastFellows = 3

// family is what blocks that should be set alike have in common.
type family struct {
	// outline is that of a series of chapters. Otherwise the blocks are in the one chapter that has the index chapter.
	outline string
	chapter int
	shape   strip.Shape
}

// poll counts the forms that a family's blocks have taken.
type poll struct {
	members int
	votes   [strip.Forms]int
}

// Fashions finds the blocks that have the same shape but were given different forms, and tells each chapter
// the form that most of them took. They are those in the same place in a series of chapters, and those in a series of entries.
func Fashions(chapters []*Chapter) []Fashion {
	series := map[string]int{}
	for _, c := range chapters {
		series[c.Matter.Outline]++
	}
	familyOf := func(chapter int, shape strip.Shape) family {
		if outline := chapters[chapter].Matter.Outline; series[outline] >= leastFellows && len(outline) > 2 {
			shape.Columns, shape.Head = 0, ""
			return family{outline: outline, shape: shape}
		}
		shape.Headings = 0
		return family{chapter: chapter, shape: shape}
	}
	polls := map[family]*poll{}
	for i, c := range chapters {
		for n, fork := range c.Matter.forks {
			if fork.Shape.Kind == 0 {
				continue
			}
			key := familyOf(i, fork.Shape)
			if polls[key] == nil {
				polls[key] = &poll{}
			}
			polls[key].add(fork, c.path.way(n), c.savesPage && len(c.Own) < 3)
		}
	}
	fashions := make([]Fashion, len(chapters))
	for i, c := range chapters {
		forms, anySplit := make([]byte, len(c.Matter.forks)), false
		for n, fork := range c.Matter.forks {
			if p := polls[familyOf(i, fork.Shape)]; p != nil && p.members >= leastFellows {
				form, isSplit := p.winner()
				forms[n] = byte(form) + 1
				anySplit = anySplit || isSplit
			}
		}
		// Once one block changes, the others might, so those that agree are held to their form too.
		if anySplit {
			fashions[i] = Fashion(forms)
		}
	}
	return fashions
}

// add counts a block's vote. One that left its usual form had something to gain, and counts for more:
// much more, if that has saved a short chapter a page.
func (p *poll) add(fork *strip.Fork, way int, savesPage bool) {
	weight := 1
	if fork.Look(way) != fork.Usual.Form {
		weight = 2
		if savesPage {
			weight = 10
		}
	}
	p.members++
	p.votes[fork.Look(way)] += weight
}

// winner is the form with the most votes. It reports whether any other had one.
func (p *poll) winner() (form strip.Form, isSplit bool) {
	total := 0
	for f, votes := range p.votes {
		total += votes
		if votes > p.votes[form] {
			form = strip.Form(f)
		}
	}
	return form, p.votes[form] < total
}
