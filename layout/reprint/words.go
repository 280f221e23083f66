package reprint

import (
	"slices"
	"strings"

	"zinedeck/layout/resolve"
	"zinedeck/layout/sentence"
)

// Term is one of a project's terms, with the lookups in it answered.
type Term struct {
	Name  string `toml:"name"`
	Words string `toml:"words"`
}

// chapterRecord has a chapter's words as they are printed, less its prompt tables.
type chapterRecord struct {
	// File is the last part of its path, by which a chapter with a new title is known again.
	File      string   `toml:"file"`
	Title     string   `toml:"title"`
	Sentences []string `toml:"sentences"`
}

// TermChange is a term that now says something else.
type TermChange struct {
	Term string `json:"term"`
	Old  string `json:"old"`
	New  string `json:"new"`
}

// ChapterChange is a chapter that has come or gone, or has other words.
type ChapterChange struct {
	Title string `json:"title"`
	Kind  Kind   `json:"change"`
	// Sentences leaves out those that differ only as a TermChange tells.
	Sentences []sentence.Change `json:"sentences"`
}

// TakeWords adds to a record what its terms and chapters say. The zine may be nil.
func (r *Record) TakeWords(terms []Term, zine *resolve.Zine) {
	r.hasWords = true
	r.Terms = terms
	if zine == nil {
		return
	}
	for _, section := range zine.Sections {
		file := section.Chapter.File[strings.LastIndexAny(section.Chapter.File, `/\`)+1:]
		r.Chapters = append(r.Chapters, chapterRecord{File: file, Title: section.Title, Sentences: sentence.Of(section.Chapter.Blocks)})
	}
}

// HasWords reports whether a record has terms and sentences, which those of earlier releases lack.
func (r *Record) HasWords() bool { return r.hasWords }

// titledPages returns the chapters that have a page of their own, without their words.
func (r *Record) titledPages() (chapters []chapterRecord) {
	for _, page := range r.Pages {
		if page.Section != "" && (chapters == nil || chapters[len(chapters)-1].Title != page.Section) {
			chapters = append(chapters, chapterRecord{Title: page.Section})
		}
	}
	return chapters
}

func (c *Changes) compareWords(old, now *Record) {
	if !old.HasWords() || !now.HasWords() {
		c.compareChapters(old.titledPages(), now.titledPages(), nil)
		return
	}
	var reworded []TermChange
	match(old.Terms, now.Terms, func(t Term) string { return t.Name }, func(name string, kind Kind, old, now Term) {
		if kind == Changed && sentence.Bare(old.Words) != sentence.Bare(now.Words) {
			reworded = append(reworded, TermChange{name, old.Words, now.Words})
		}
	})
	c.Terms = append(c.Terms, worthTelling(reworded)...)
	c.compareChapters(old.Chapters, now.Chapters, reworded)
}

// worthTelling keeps one of the terms that changed together: the shortest that is more than a number. If seconds = 30,
// clock = "{seconds} seconds" and a third term uses {clock}, a new number changes all three, and only clock is told.
func worthTelling(reworded []TermChange) []TermChange {
	isWorded := func(t TermChange) bool { return hasLetters(t.Old) }
	return slices.DeleteFunc(slices.Clone(reworded), func(term TermChange) bool {
		return slices.ContainsFunc(reworded, func(other TermChange) bool {
			if !isWorded(other) || other.Old == term.Old {
				return false
			}
			if isWorded(term) {
				return other.explains(term.Old, term.New)
			}
			return term.explains(other.Old, other.New)
		})
	})
}

// explains reports whether some words differ only by this term.
func (t TermChange) explains(was, now string) bool { return areExplained(was, now, []TermChange{t}) }

// areExplained reports whether some words differ only by some terms. A term may start a sentence, so case is ignored.
func areExplained(was, now string, terms []TermChange) bool {
	fold := func(words string) string { return strings.ToLower(sentence.Bare(words)) }
	// A term that holds another must be tried first.
	terms = slices.SortedStableFunc(slices.Values(terms), func(a, b TermChange) int { return len(b.Old) - len(a.Old) })
	var pairs []string
	for _, term := range terms {
		if term.Old != "" {
			pairs = append(pairs, fold(term.Old), fold(term.New))
		}
	}
	replaced := strings.NewReplacer(pairs...).Replace(fold(was))
	return replaced != fold(was) && replaced == fold(now)
}

// compareChapters knows a chapter again by its title, or else by its file.
func (c *Changes) compareChapters(old, now []chapterRecord, terms []TermChange) {
	gone := slices.Clone(old)
	earlier := make([]*chapterRecord, len(now))
	for _, isSame := range []func(a, b chapterRecord) bool{
		func(a, b chapterRecord) bool { return a.Title == b.Title && a.File == b.File },
		func(a, b chapterRecord) bool { return a.Title == b.Title },
		func(a, b chapterRecord) bool { return a.File == b.File && a.File != "" },
	} {
		for i, chapter := range now {
			at := slices.IndexFunc(gone, func(before chapterRecord) bool { return earlier[i] == nil && isSame(before, chapter) })
			if at >= 0 {
				earlier[i] = new(gone[at])
				gone = slices.Delete(gone, at, at+1)
			}
		}
	}
	for i, chapter := range now {
		if earlier[i] == nil {
			c.Chapters = append(c.Chapters, ChapterChange{chapter.Title, Added, []sentence.Change{}})
		} else if changes := rewordings(earlier[i].Sentences, chapter.Sentences, terms); len(changes) > 0 {
			c.Chapters = append(c.Chapters, ChapterChange{chapter.Title, Changed, changes})
		}
	}
	for _, chapter := range gone {
		c.Chapters = append(c.Chapters, ChapterChange{chapter.Title, Removed, []sentence.Change{}})
	}
}

// rewordings is empty if the old sentences were too many to record.
func rewordings(old, now []string, terms []TermChange) []sentence.Change {
	if len(old) == 0 {
		return nil
	}
	return slices.DeleteFunc(sentence.Changes(sentence.Know(old...), sentence.Know(now...)), func(change sentence.Change) bool {
		return areExplained(change.Was, change.Now, terms)
	})
}
