// Package flow lays chapters out as pages.
//
// The work is done by phases under layout/internal, which layout/README.md describes. This package runs
// them over a whole zine: it places the chapters one after another, sets one again if a page number that
// it cites has changed, and takes from an earlier layout whatever is still the same.
package flow

import (
	"cmp"

	"zinedeck/layout/binding"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/bookindex"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/paging"
	"zinedeck/layout/parallel"
	"zinedeck/layout/picture"
	"zinedeck/layout/plan"
	"zinedeck/layout/resolve"
	"zinedeck/layout/reuse"
	"zinedeck/layout/table"
	"zinedeck/layout/tomlfile"
	"zinedeck/layout/typeset"
)

// codeUnsettled is a page reference that moves its own target, back and forth.
const codeUnsettled diag.Code = "unsettled-reference"

const (
	mostPages = plan.MaxPages
	// mostPasses is far more than references need to settle, if they ever will.
	mostPasses = 12
)

// Input is all that a zine is made from.
type Input struct {
	// Sections is read only by Layout.
	//
	// Deprecated: give it to resolve.Chapters.
	Sections []plan.Section
	// Files is read only by Layout.
	//
	// Deprecated: give it to resolve.Chapters.
	Files Files

	Setter *typeset.Setter
	Trim   geom.Size
	// Bleed is how far grounds and full-page pictures run past the trim.
	Bleed geom.Length
	// Binding says how the pages are padded.
	Binding binding.Style
	Info    frame.Info
	// Edition and Date are stamped on the colophon; either may be empty.
	Edition, Date string
	// TitleAt and EditionAt are where the settings give those, for the foot.
	TitleAt, EditionAt diag.Span
	// Keys tells where the settings give the other words that pages print: the author, the date, the labels.
	Keys        tomlfile.Keys
	Composition Composition
	// Kept has the work of earlier layouts, or is nil. Compose must then be called within one of its rounds.
	Kept *reuse.Store
}

// Files finds what chapters embed, as resolve.Files does.
//
// Deprecated: use resolve.Files.
type Files interface {
	// Embed returns a prompt table, or else a note.
	Embed(name string, at diag.Span) (*table.Table, *doc.Chapter, diag.List)
	Picture(name string, at diag.Span) (*picture.Picture, diag.List)
}

// zine is one layout in progress.
type zine struct {
	paging.Composer
	kept *reuse.Store
	// searches is the same store as kept. If that is nil, it is one that lasts only from pass to pass.
	searches *reuse.Store
	parts    []*part
	// skipped counts the pages that are passed over, for chapters to start on their sides.
	skipped int
	// keepsNumber has the links that keep their page number for good.
	keepsNumber map[house.Reference]bool
}

// part is a chapter with what this layout keeps of it.
type part struct {
	paging.Chapter
	key       matterKey
	consensus paging.Consensus
	// index is the one that its matter prints, if it prints any.
	index []bookindex.Line
	// sharesLastPage says that the next chapter has taken the rest of its last page.
	sharesLastPage bool
}

// Layout resolves the sections, with no facts to look up, and composes them.
//
// Deprecated: call resolve.Chapters, and then Compose.
func Layout(in Input) (*Book, diag.List) {
	resolved, problems := resolve.Chapters(resolve.Input{Sections: in.Sections, Files: in.Files})
	book, more := Compose(resolved, in)
	return book, append(problems, more...).Sorted()
}

// Compose lays out a resolved zine. It returns pages whatever the problems, unless they pass the page limit.
func Compose(resolved *resolve.Zine, in Input) (*Book, diag.List) {
	var problems diag.List
	z := newZine(resolved, in)
	z.identify(in)
	stale, bound := z.parts, 0
	for pass := 1; len(stale) > 0; pass++ {
		if pass > mostPasses {
			problems.Add(diag.Errorf(codeUnsettled, stale[0].Section.At(), "a page number in this chapter changes the page that it refers to, over and over").
				Hintf("add or cut a few words, or put %s before what the link leads to", diag.Advice(`\page`, "a page break", diag.NoAction)))
			break
		}
		gauge := z.NewGauge()
		parallel.Each(len(stale), func(i int) { z.prepare(stale[i], gauge) })
		if !gauge.IsFull() {
			// Later passes and layouts find most of their breaks kept, so a wrong guess would only add work.
			if pass == 1 && z.kept == nil {
				z.breakAhead()
			}
			bound = z.paginate()
		}
		if gauge.IsFull() || bound > mostPages {
			problems.Add(diag.Errorf(diag.OverLimit, z.longest().Section.At(), "the zine runs past %d pages, which is the limit", mostPages).
				Hintf("split it into several projects"))
			return &Book{Document: frame.Document{Info: in.Info}, tooLong: true}, problems
		}
		z.chooseUnnumberedLinks(pass)
		z.compileIndex()
		stale = z.outdated()
	}
	problems.Add(z.checkIndex()...)
	book, found := z.bind(bound)
	return book, append(problems, found...).Sorted()
}

func newZine(resolved *resolve.Zine, in Input) *zine {
	composition := in.Composition.current()
	imprint := house.Imprint{Info: in.Info, Edition: in.Edition, Date: in.Date, TitleAt: in.TitleAt, EditionAt: in.EditionAt, Keys: in.Keys}
	style := &house.Style{
		Theme: in.Setter.Theme, Rules: composition.Rules, Binding: in.Binding, Imprint: imprint,
		Trim: in.Trim, Bleed: in.Bleed, TextBlock: house.TextBlockOf(in.Setter.Theme, in.Trim),
	}
	z := &zine{kept: in.Kept, searches: cmp.Or(in.Kept, &reuse.Store{}), Composer: paging.Composer{
		Style: style, Setter: in.Setter, Prices: composition.Prices.List(), Zine: resolved, Pages: map[string]int{},
	}}
	z.Unnumbered = map[house.Reference]bool{}
	z.keepsNumber = map[house.Reference]bool{}
	// Until there are pages, each chapter is taken to fill its budget.
	first, firsts := 0, map[*resolve.Section]int{}
	for _, section := range resolved.Sections {
		z.parts = append(z.parts, &part{Chapter: paging.Chapter{Section: section}})
		firsts[section] = first
		first += max(min(section.Pages, mostPages), 1)
	}
	for _, target := range resolved.Targets {
		z.Pages[target.Anchor] = firsts[target.Section]
	}
	return z
}

// longest is the chapter with the most blocks, as the place to report a zine that is too long.
func (z *zine) longest() *part {
	longest := z.parts[0]
	for _, p := range z.parts {
		if len(p.Section.Chapter.Blocks) > len(longest.Section.Chapter.Blocks) {
			longest = p
		}
	}
	return longest
}
