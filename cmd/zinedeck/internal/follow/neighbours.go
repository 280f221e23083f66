package follow

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/sentence"
)

// A new section can make words untrue that were written from other sections. Once a step is added after the last one,
// the example of play ends too soon, and so does the summary. Its neighbours are the files most likely to be wrong:
// the chapters and card sets that follow the sections on either side of it, and any card set that it speaks of.

const neighbourHint = "look for a summary or an example that now lacks it, and for what is said to come first, next or last; " +
	"the terms and the download's notes, in the settings, may say so too"

// neighbourhood ties new sections to their neighbours, until each of those is accepted.
type neighbourhood struct {
	*Game
	isCopied   map[*Part]bool
	isInserted map[*Section]bool
	followers  map[*Section][]claim
	// isTold has the sections that each file follows, or has been tied to.
	isTold map[following]bool
	ties   []*Tie
}

type following struct {
	file    string
	section *Section
}

func (g *Game) neighbourTies(claims []claim, isCopied map[*Part]bool) []*Tie {
	n := neighbourhood{Game: g, isCopied: isCopied, isInserted: g.inserted(), followers: map[*Section][]claim{}, isTold: map[following]bool{}}
	if len(n.isInserted) == 0 {
		return nil
	}
	for _, c := range claims {
		if c.table != nil || c.Picture != "" {
			continue
		}
		for _, section := range c.sections {
			n.followers[section] = append(n.followers[section], c)
			n.isTold[following{c.File, section}] = true
		}
	}
	n.tellCardSets()
	n.tellFollowers(slices.All(g.Document.Sections), "after")
	n.tellFollowers(slices.Backward(g.Document.Sections), "before")
	return n.ties
}

// tellCardSets ties each new section to the sets whose titles are in it, in the singular or the plural.
func (n *neighbourhood) tellCardSets() {
	for _, section := range n.Document.Sections {
		if !n.isInserted[section] {
			continue
		}
		phrases := phrasesOf(section)
		for _, set := range n.CardSets {
			singular := strings.TrimSuffix(strings.Join(wordsIn(set.Title), " "), "s")
			if len(set.Follows) > 0 && (phrases[singular] || phrases[singular+"s"]) {
				n.tell(set.Follows[0].Source, section, fmt.Sprintf("speaks of this set, %q", set.Title))
			}
		}
	}
}

// tellFollowers ties each new section to what follows the last old one that was met at its level, with no greater heading between them.
func (n *neighbourhood) tellFollowers(sections iter.Seq2[int, *Section], side string) {
	var lastOld [LabelLevel + 1]*Section
	for _, section := range sections {
		clear(lastOld[section.Level+1:])
		switch {
		case !n.isNew(section):
			lastOld[section.Level] = section
		case n.isInserted[section]:
			old := lastOld[section.Level]
			for _, c := range n.followers[old] {
				n.tell(c.at, section, fmt.Sprintf("comes just %s %q, which this file follows", side, old.Name))
			}
		}
	}
}

// tell ties the file at a place to a section, unless it knows of it already.
func (n *neighbourhood) tell(at diag.Span, section *Section, reason string) {
	key := Key{File: n.Name(at.File), Kind: SectionLeader, Leader: n.Document.NameOf(section)}
	if _, isAccepted := n.Record.agreed[key]; isAccepted || n.isTold[following{key.File, section}] {
		return
	}
	n.isTold[following{key.File, section}] = true
	tie := &Tie{Key: key, State: NewNeighbour, now: linesWithout(n.isCopied, []*Section{section})}
	tie.Changes = sentence.Changes(nil, tie.now)
	tie.Warning = diag.Warningf(codeOutOfDate, at, "the section %q is new, and %s", section.Title, reason).
		Hintf("%s", neighbourHint).Hintf("once it is right, %s", tie.doneAdvice()).NewIn(diag.Format3)
	n.ties = append(n.ties, tie)
}

// homes gives each section the chapter that it would most likely belong in: one that follows it, or else the nearest section
// above it. Of several, that is the one that follows fewest, and so is no summary.
func (g *Game) homes(claims []claim) map[*Section]string {
	counts, homes := map[string]int{}, map[*Section]string{}
	claims = slices.DeleteFunc(slices.Clone(claims), func(c claim) bool { return !c.isOfChapter() || c.sections == nil })
	for _, c := range claims {
		counts[c.File]++
	}
	for _, c := range claims {
		if other := homes[c.sections[0]]; other == "" || counts[c.File] < counts[other] {
			homes[c.sections[0]] = c.File
		}
	}
	above := ""
	for _, section := range g.Document.Sections {
		above = cmp.Or(homes[section], above)
		homes[section] = above
	}
	return homes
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
