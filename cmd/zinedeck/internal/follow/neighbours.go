package follow

import (
	"iter"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/sentence"
)

// A new section can make words untrue that were written from other sections. Once a step is added after the last one,
// the example of play ends too soon, and so does the summary. The files most likely to be wrong are those that follow
// the sections on either side of it.

// neighbourTies ties each chapter and card set to any new section beside one that it follows, until it is accepted.
func (g *Game) neighbourTies(claims []claim, isCopied map[*Part]bool) (ties []*Tie) {
	type following struct {
		file    string
		section *Section
	}
	followers, isTold := map[*Section][]claim{}, map[following]bool{}
	for _, c := range claims {
		if c.table != nil || c.Picture != "" {
			continue
		}
		for _, section := range c.sections {
			followers[section] = append(followers[section], c)
			isTold[following{c.File, section}] = true
		}
	}
	isInserted := g.inserted()
	tell := func(sections iter.Seq2[int, *Section], side string) {
		for section, neighbour := range g.oldNeighbours(sections) {
			for _, c := range followers[neighbour] {
				key := Key{File: c.File, Kind: SectionLeader, Leader: g.Document.NameOf(section)}
				_, isAccepted := g.Record.agreed[key]
				if isAccepted || !isInserted[section] || isTold[following{c.File, section}] {
					continue
				}
				isTold[following{c.File, section}] = true
				tie := &Tie{Key: key, State: NewNeighbour, now: linesWithout(isCopied, []*Section{section})}
				tie.Changes = sentence.Changes(nil, tie.now)
				tie.Warning = diag.Warningf(codeOutOfDate, c.at, "the section %q is new, and comes just %s %q, which this file follows", section.Title, side, neighbour.Name).
					Hintf("%s", neighbourHint).Hintf("once it is right, %s", tie.doneAdvice()).NewIn(diag.Format3)
				ties = append(ties, tie)
			}
		}
	}
	tell(slices.All(g.Document.Sections), "after")
	tell(slices.Backward(g.Document.Sections), "before")
	return ties
}

const neighbourHint = "look for a summary or an example that now lacks it, and for words that say what comes first, next or last"

// oldNeighbours pairs each new section with the last old one that was met at its level, with no greater heading between them.
func (g *Game) oldNeighbours(sections iter.Seq2[int, *Section]) iter.Seq2[*Section, *Section] {
	return func(yield func(section, neighbour *Section) bool) {
		var lastOld [LabelLevel + 1]*Section
		for _, section := range sections {
			clear(lastOld[section.Level+1:])
			if !g.isNew(section) {
				lastOld[section.Level] = section
			} else if neighbour := lastOld[section.Level]; neighbour != nil && !yield(section, neighbour) {
				return
			}
		}
	}
}

// inserted has the new sections, but for any that stands where one has gone: that is the old one renamed.
func (g *Game) inserted() map[*Section]bool {
	isThere := map[string]bool{}
	for _, section := range g.Document.Sections {
		isThere[section.Name] = true
	}
	// goneAfter counts the sections that have gone from just after each that stays. "" is the start of the document.
	goneAfter, last := map[string]int{}, ""
	for _, title := range g.Record.sections {
		if name := bareName(title); isThere[name] {
			last = name
		} else {
			goneAfter[last]++
		}
	}
	isInserted, last := map[*Section]bool{}, ""
	for _, section := range g.Document.Sections {
		switch {
		case !g.isNew(section):
			last = section.Name
		case goneAfter[last] > 0:
			goneAfter[last]--
		default:
			isInserted[section] = true
		}
	}
	return isInserted
}
