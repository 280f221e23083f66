// Package bookindex puts a zine's marked words in the order of an index, each with its runs of pages.
package bookindex

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/collate"
	"golang.org/x/text/language"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// Mention is a mark on the page with an index.
type Mention struct {
	Mark *doc.IndexMark
	Page int
}

// Line is an entry or a sub-entry.
type Line struct {
	Words string
	// Source is a mark that spells it so.
	Source diag.Span
	// Depth is 0 for a main entry. StartsLetter says that the main entry before it has another initial.
	Depth        int
	StartsLetter bool
	// Runs is empty for an entry that only heads its sub-entries.
	Runs []Run
}

// Run is the indices of the first and last of some pages that follow one another.
type Run struct{ First, Last int }

// Equal reports whether two lines would be set alike.
func (l Line) Equal(other Line) bool {
	return l.Words == other.Words && l.Source == other.Source && l.Depth == other.Depth && l.StartsLetter == other.StartsLetter && slices.Equal(l.Runs, other.Runs)
}

// entry gathers the mentions of some words, however they are capitalised.
type entry struct {
	words  string
	source diag.Span
	pages  []int
	below  map[string]*entry
}

// Compile makes the lines of an index, in the alphabetical order of a BCP 47 language.
func Compile(mentions []Mention, tag string) []Line {
	if len(mentions) == 0 {
		return nil
	}
	root := &entry{}
	for _, mention := range mentions {
		e := root
		for _, words := range mention.Mark.Entry {
			e = e.child(words, mention.Mark.Source)
		}
		e.pages = append(e.pages, mention.Page)
	}
	lang := language.Make(tag)
	lines := root.lines(nil, 0, collate.New(lang, collate.Numeric))
	markLetters(lines, collate.New(lang, collate.Loose))
	return lines
}

// child finds or adds the entry for some words. A capital may be only that of a sentence, so a spelling with none is preferred.
func (e *entry) child(words string, at diag.Span) *entry {
	key := strings.ToLower(words)
	if e.below == nil {
		e.below = map[string]*entry{}
	}
	child := e.below[key]
	switch {
	case child == nil:
		child = &entry{words: words, source: at}
		e.below[key] = child
	case words == key && child.words != key:
		child.words = words
		child.source = at
	}
	return child
}

// lines appends those of all the entries below e.
func (e *entry) lines(lines []Line, depth int, order *collate.Collator) []Line {
	children := slices.SortedFunc(maps.Values(e.below), func(a, b *entry) int {
		return cmp.Or(order.CompareString(fromFirstLetter(a.words), fromFirstLetter(b.words)), strings.Compare(a.words, b.words))
	})
	for _, child := range children {
		lines = append(lines, Line{Words: child.words, Source: child.source, Depth: depth, Runs: runsOf(child.pages)})
		lines = child.lines(lines, depth+1, order)
	}
	return lines
}

// fromFirstLetter passes over the marks that words start with, so that “Lucky” is under L.
func fromFirstLetter(words string) string {
	return cmp.Or(strings.TrimLeftFunc(words, unicode.IsPunct), words)
}

func runsOf(pages []int) (runs []Run) {
	slices.Sort(pages)
	for _, page := range pages {
		if last := len(runs) - 1; last >= 0 && page <= runs[last].Last+1 {
			runs[last].Last = page
		} else {
			runs = append(runs, Run{page, page})
		}
	}
	return runs
}

// markLetters finds where the initial changes. Whether Ä is an A is for the language to say, and all numbers and signs are one group.
func markLetters(lines []Line, letters *collate.Collator) {
	previous := initialOf(lines[0].Words)
	for i := range lines {
		if lines[i].Depth == 0 {
			initial := initialOf(lines[i].Words)
			lines[i].StartsLetter = letters.CompareString(initial, previous) != 0
			previous = initial
		}
	}
}

func initialOf(words string) string {
	first, _ := utf8.DecodeRuneInString(fromFirstLetter(words))
	if !unicode.IsLetter(first) {
		return ""
	}
	return string(first)
}
