package flow

import (
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/internal/collect"
	"zinedeck/layout/internal/pagedraw"
	"zinedeck/layout/internal/paging"
	"zinedeck/layout/parallel"
)

// binder draws a paginated zine's pages, and judges its chapters.
type binder struct {
	*zine
	book *Book
	// titles gives each page the title for its foot. stampPage has the edition there, or is -1.
	titles    []doc.Text
	stampPage int
}

// bind draws every page, with padding where no chapter is, and judges each chapter against its budget.
func (z *zine) bind(bound int) (*Book, diag.List) {
	pages := make([]*frame.Page, bound)
	book := &Book{Bound: bound, Binding: z.Style.Binding, skipped: z.skipped, Document: frame.Document{Info: z.Style.Info, Pages: pages, Outline: z.bookmarks()}}
	b := &binder{zine: z, book: book, titles: pagedraw.RunningTitles(z.chapters(), bound, z.Style.Rules), stampPage: z.stampPage()}
	problems := make([]diag.List, len(z.parts))
	parallel.Each(len(z.parts), func(i int) {
		p := z.parts[i]
		problems[i].Add(p.Matter.Problems...)
		for n := range p.Count {
			problems[i].Add(b.draw(p, drawingPage, p.First+n)...)
		}
	})
	for i, p := range z.parts {
		problems[i].Add(b.padBefore(p.First, p)...)
		if p.Opening != nil {
			problems[i].Add(b.draw(p, drawingOpening, p.First-1)...)
		}
		problems[i].Add(b.recordAndJudge(i)...)
	}
	return book, append(slices.Concat(problems...), b.padBefore(bound, z.parts[len(z.parts)-1])...)
}

func (z *zine) chapters() []*paging.Chapter {
	chapters := make([]*paging.Chapter, len(z.parts))
	for i, p := range z.parts {
		chapters[i] = &p.Chapter
	}
	return chapters
}

// stampPage is the last page of text, if the edition must go in its foot for want of a colophon. Otherwise it is -1.
func (z *zine) stampPage() int {
	if z.Zine.HasColophon || z.Zine.Colophon != nil || len(z.Style.Stamp(z.Style.EditionAt)) == 0 {
		return -1
	}
	for _, p := range slices.Backward(z.parts) {
		if chapter := p.Section.Chapter; chapter.Layout == doc.TextLayout && !chapter.Footless && p.Count > 0 && !p.LastPage().IsPlate() {
			return p.First + p.Count - 1
		}
	}
	return -1
}

// padBefore draws the pages that no chapter has, just before an index. They are counted as a part's.
func (b *binder) padBefore(index int, p *part) (problems diag.List) {
	for n := index - 1; n >= 0 && b.book.Document.Pages[n] == nil; n-- {
		problems.Add(b.draw(p, drawingPadding, n)...)
	}
	return problems
}

// recordAndJudge records the extent of the chapter with an index in the book, and reports what is wrong with its pages.
func (b *binder) recordAndJudge(i int) (problems diag.List) {
	p := b.parts[i]
	judge, section := b.judgeOf(i), p.Section
	b.book.rooms = append(b.book.rooms, roomOf(judge))
	b.book.Sections = append(b.book.Sections, Extent{
		Title: section.Name, File: section.Chapter.File, First: min(p.First, p.StartPage()+p.Count), Pages: p.Count,
		Budget: section.Pages, Used: judge.Used(), Placeholder: p.IsPlaceholder(),
	})
	b.book.Written += p.Count
	if p.IsPlaceholder() {
		problems.Add(placeholderWarning(&p.Chapter))
	}
	if !p.IsOver() {
		return append(problems, b.flawsOf(&p.Chapter)...)
	}
	found := overrunsOf(judge)
	b.book.excess += p.Count - section.Pages
	for _, over := range found.overruns {
		b.book.Overflows = append(b.book.Overflows, Overflow{Page: over.First, Y: b.Style.TextBlock.Y, Source: over.Source, Lines: over.Lines, Words: over.Words})
		for index := over.First; index < over.End; index++ {
			problems.Add(b.draw(p, markingOverflow, index)...)
		}
	}
	return append(problems, b.withPagesToSpare(found.problem, section))
}

// bookmarks lists the chapters and headings, with levels that never skip.
func (z *zine) bookmarks() []frame.Bookmark {
	var marks []frame.Bookmark
	var open []int
	for _, entry := range z.Zine.Outline {
		if len(entry.Title) == 0 {
			continue
		}
		open = collect.NestLevel(open, entry.Level)
		marks = append(marks, frame.Bookmark{Title: entry.Title.String(), Level: len(open), Anchor: entry.Anchor})
	}
	return marks
}
