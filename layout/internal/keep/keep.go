// Package keep finds the reasons for strips to stay together that no one block can know of.
package keep

import (
	"slices"

	"zinedeck/layout/geom"
	"zinedeck/layout/internal/strip"
)

// Entries ties together what a reader takes in as one thing.
func Entries(strips []strip.Strip, pageHeight geom.Length) {
	for first := 0; first < len(strips); {
		end := first + 1
		for end < len(strips) && !strips[end].StartsSection() && strips[end].Tie != strip.NewPage {
			end++
		}
		keepLeadIns(strips[first:end], pageHeight)
		if last := &strips[end-1]; last.Landmark == strip.ProseStart && last.Level == 0 {
			// A section's last line would be a widow overleaf, though it is a paragraph of its own.
			last.Tie = max(last.Tie, strip.LastLine)
		}
		first = end
	}
	for i := range strips {
		switch level := strips[i].EntryLevel(); {
		case level == 1:
			// A title at the foot of a page needs more below it than a heading does.
			below := pageHeight / 5
			holdFor(strips[i:], strips[i].Height+below, strip.InEntry)
		case strips[i].OpensWholeEntry:
			keepWhole(strips[i:], pageHeight)
		case level > 1:
			keepEntry(strips[i:], pageHeight)
		}
	}
}

// keepEntry keeps the heading that starts a run in one column with all that is under it, if that is short: a creature,
// a spell, a move. Plain prose reads on from column to column, and is kept only if it is very short.
func keepEntry(run []strip.Strip, pageHeight geom.Length) {
	// The hole that an entry may leave is in only one of several columns.
	longest := pageHeight * 45 / 100
	if run[0].Columns != nil {
		longest = pageHeight * 55 / 100
	}
	level := run[0].EntryLevel()
	height := run[0].Height
	end := 1
	itemized, subheads := run[0].Itemized, 0
	for ; end < len(run) && run[end].Tie != strip.NewPage; end++ {
		s := &run[end]
		if next := s.EntryLevel(); next > 0 && (next <= level || s.Headed) {
			break
		}
		itemized = itemized || s.Itemized
		if s.StartsSection() {
			subheads++
		}
		if !s.Divider {
			height += s.Space + s.Height
		}
		if height > longest {
			return
		}
	}
	if run[end-1].Divider {
		end--
	}
	short, veryShort := pageHeight*3/10, pageHeight/5
	switch {
	case subheads > 1 && height > short:
		strip.TieTogether(run[:end], strip.InSection)
	case height <= veryShort, itemized && height <= short:
		strip.TieTogether(run[:end], strip.InEntry)
	case itemized && run[0].Columns != nil:
		strip.TieTogether(run[:end], strip.InColumnEntry)
		keepInSight(run[:end])
	case itemized:
		strip.TieTogether(run[:end], strip.InLongEntry)
		keepInSight(run[:end])
	default:
		strip.TieTogether(run[:end], strip.InSection)
	}
}

// keepLeadIns holds each table to its heading, if only a few lines part them, or else to a short paragraph just above it.
func keepLeadIns(section []strip.Strip, pageHeight geom.Length) {
	fewLines, shortParagraph := pageHeight/5, pageHeight/10
	headed := section[0].StartsSection()
	for i := range section {
		if !section[i].OpensTable || i == 0 {
			continue
		}
		from := i - 1
		for from > 0 && section[from].Tie != strip.Free && section[from].Landmark != strip.ProseStart {
			from--
		}
		switch {
		case headed && strip.Height(section[:i]) <= fewLines:
			strip.TieTogether(section[:i+1], strip.InOpening)
		case section[from].Landmark == strip.ProseStart && strip.Height(section[from:i]) <= shortParagraph:
			strip.TieTogether(section[from:i+1], strip.AfterLeadIn)
		}
		headed = false
	}
}

// keepInSight makes a page turn between the strips dearer than a break between facing pages.
func keepInSight(run []strip.Strip) {
	for i := 1; i < len(run); i++ {
		run[i].Overleaf = strip.EntryOverleaf
	}
}

// holdFor holds strips on one page until they fill a height of it.
func holdFor(run []strip.Strip, height geom.Length, tie strip.Tie) {
	for i, filled := 1, run[0].Height; i < len(run) && filled < height; i++ {
		run[i].PageTie = max(run[i].PageTie, tie)
		filled += run[i].Extent()
	}
}

// keepWhole keeps an entry of several tables on one page, if it takes no more than three quarters of one.
func keepWhole(run []strip.Strip, pageHeight geom.Length) {
	level, end := run[0].EntryLevel(), 1
	for end < len(run) && run[end].Tie != strip.NewPage && (run[end].EntryLevel() == 0 || run[end].EntryLevel() > level) {
		end++
	}
	if run[end-1].Divider {
		end--
	}
	var extent geom.Length
	for i := range end {
		extent += run[i].Extent()
	}
	mostOfAPage := pageHeight * 3 / 4
	spans := slices.ContainsFunc(run[:end], func(s strip.Strip) bool { return s.Columns == nil })
	switch {
	case !spans && strip.Height(run[:end]) <= mostOfAPage, spans && extent <= pageHeight/2:
		strip.TieTogether(run[:end], strip.InEntry)
		keepInSight(run[:end])
	case extent <= mostOfAPage:
		keepInSight(run[:end])
	}
}
