package paging

import (
	"zinedeck/layout/internal/strip"
)

// Consensus is the form that each of a chapter's forks should take, to be like other blocks of its shape.
// It has a byte for each: 0 for none, or else 1 more than the form. It is a string so that it can be in a key.
// The zero Consensus asks nothing.
type Consensus string

// rejects reports whether the nth fork should have some other form.
func (c Consensus) rejects(n int, form strip.Form) bool {
	return n < len(c) && c[n] != 0 && strip.Form(c[n]-1) != form
}

// leastFellows is how many blocks of one shape a reader would notice as a series.
const leastFellows = 3

// family is what blocks that should be set alike have in common.
type family struct {
	// outline is set if the blocks are in a series of chapters with that outline. Otherwise chapter is the index of their one chapter.
	outline string
	chapter int
	shape   strip.Shape
}

// poll counts the forms that a family's blocks have taken.
type poll struct {
	members int
	votes   [strip.Forms]int
}

// ConsensusOf finds the blocks that have the same shape but were given different forms, and tells each chapter
// the form that most of them took. They are those in the same place in a series of chapters, and those in a series of entries.
func ConsensusOf(chapters []*Chapter) []Consensus {
	// Chapters make a series only if they share this many headings and tables.
	const leastOutline = 3
	// shortChapter is in pages.
	const shortChapter = 2
	series := map[string]int{}
	for _, c := range chapters {
		series[c.Matter.Outline]++
	}
	familyOf := func(chapter int, shape strip.Shape) family {
		if outline := chapters[chapter].Matter.Outline; series[outline] >= leastFellows && len(outline) >= leastOutline {
			shape.Columns, shape.Head = 0, ""
			return family{outline: outline, shape: shape}
		}
		shape.Headings = 0
		return family{chapter: chapter, shape: shape}
	}
	polls := map[family]*poll{}
	for i, c := range chapters {
		for n, fork := range c.Matter.forks {
			if !fork.Shape.IsInSeries() {
				continue
			}
			key := familyOf(i, fork.Shape)
			if polls[key] == nil {
				polls[key] = &poll{}
			}
			polls[key].add(fork, c.path.way(n), c.savesPage && len(c.Own) <= shortChapter)
		}
	}
	consensuses := make([]Consensus, len(chapters))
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
			consensuses[i] = Consensus(forms)
		}
	}
	return consensuses
}

// add counts a block's vote. One that left its usual form had something to gain, and counts for more:
// much more, if that has saved a short chapter a page.
func (p *poll) add(fork *strip.Fork, way int, savesPage bool) {
	const usualVote, changedVote, pageSavingVote = 1, 2, 10
	weight := usualVote
	if fork.VisibleForm(way) != fork.Usual.Form {
		weight = changedVote
		if savesPage {
			weight = pageSavingVote
		}
	}
	p.members++
	p.votes[fork.VisibleForm(way)] += weight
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
