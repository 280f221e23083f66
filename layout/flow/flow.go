// Package flow lays chapters out as pages.
//
// It has three jobs. A builder turns each chapter's blocks into slices (blocks.go, and a file for each
// kind of block). The slices fill columns and pages by least cost (keep.go, float.go and costs.go give the
// costs, and package region searches). Then the pages are drawn (page.go) in the theme's dress (dress_*.go).
// A chapter that cites a page number that has since changed is built again.
package flow

import (
	"sync/atomic"

	"zinedeck/layout/binding"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/parallel"
	"zinedeck/layout/picture"
	"zinedeck/layout/plan"
	"zinedeck/layout/resolve"
	"zinedeck/layout/reuse"
	"zinedeck/layout/table"
	"zinedeck/layout/theme"
	"zinedeck/layout/tomlfile"
	"zinedeck/layout/typeset"
)

const (
	// codeNoRoom is something that cannot be made to fit the page.
	codeNoRoom diag.Code = "no-room"
	// codeUnsettled is a page reference that moves its own target, back and forth.
	codeUnsettled diag.Code = "unsettled-reference"
)

const (
	mostPages = plan.MaxPages
	// mostPasses is far more than references need to settle, if they ever will.
	mostPasses = 8
)

// Input is all that a zine is made from.
type Input struct {
	// Sections and Files are read by Layout, and not by Compose.
	Sections []plan.Section
	Files    Files
	Setter   *typeset.Setter
	Trim     geom.Size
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
type Files interface {
	// Embed returns a prompt table, or else a note.
	Embed(name string, at diag.Span) (*table.Table, *doc.Chapter, diag.List)
	Picture(name string, at diag.Span) (*picture.Picture, diag.List)
}

// zine is what the chapters of one layout share. While they are being built, only length changes.
type zine struct {
	Input
	*resolve.Zine
	theme *theme.Theme
	// textBlock is the room inside the margins of a right-hand page.
	textBlock geom.Rect
	parts     []*part
	// pages gives each anchor's page index: a guess at first, then from the last pass.
	pages map[string]int
	// titles gives each page the title for its foot, once the pages are settled.
	titles []doc.Text
	// stampPage has the edition in its foot, if the zine has no colophon; otherwise it is -1.
	stampPage int
	// length totals the height of what has been built, to stop early on a runaway zine.
	length atomic.Int64
}

// Layout resolves the sections, with no facts to look up, and composes them.
func Layout(in Input) (*Book, diag.List) {
	resolved, problems := resolve.Chapters(resolve.Input{Sections: in.Sections, Files: in.Files})
	book, more := Compose(resolved, in)
	return book, append(problems, more...).Sorted()
}

// Compose lays out a resolved zine. It returns pages whatever the problems, unless they pass the page limit.
func Compose(resolved *resolve.Zine, in Input) (*Book, diag.List) {
	var problems diag.List
	z := newZine(resolved, in)
	z.identify()
	stale, bound := z.parts, 0
	for pass := 1; len(stale) > 0; pass++ {
		if pass > mostPasses {
			problems.Add(diag.Errorf(codeUnsettled, stale[0].At(), "a page number in this chapter changes the page that it refers to, over and over").
				Hintf(`add or cut a few words, or put \page before what the link leads to`))
			break
		}
		z.length.Store(0)
		parallel.Each(len(stale), func(i int) { z.buildOnce(stale[i]) })
		if !z.overLong() {
			bound = z.paginate()
		}
		if z.overLong() || bound > mostPages {
			problems.Add(diag.Errorf(diag.OverLimit, z.longest().At(), "the zine runs past %d pages, which is the limit", mostPages).
				Hintf("split it into several projects"))
			return &Book{Document: frame.Document{Info: in.Info}, tooLong: true}, problems
		}
		stale = z.outdated()
	}
	book := z.bind(bound)
	for _, p := range z.parts {
		problems.Add(p.builder.problems...)
	}
	return book, problems.Sorted()
}

func newZine(resolved *resolve.Zine, in Input) *zine {
	z := &zine{Input: in, Zine: resolved, theme: in.Setter.Theme, pages: map[string]int{}, stampPage: -1}
	margins := z.theme.Margins
	z.textBlock = geom.Rect{X: margins.Inner, Y: margins.Top, W: in.Trim.W - margins.Inner - margins.Outer, H: in.Trim.H - margins.Top - margins.Bottom}
	first, firsts := 0, map[*resolve.Section]int{}
	for _, section := range resolved.Sections {
		z.parts, firsts[section] = append(z.parts, &part{Section: section, first: first}), first
		first += max(min(section.Pages, mostPages), 1)
	}
	for _, target := range resolved.Targets {
		z.pages[target.Anchor] = firsts[target.Section]
	}
	return z
}

// blockOn is the room inside the margins of a page.
func (z *zine) blockOn(page int) geom.Rect {
	block := z.textBlock
	if isLeft(page) {
		block.X = z.theme.Margins.Outer
	}
	return block
}

func (z *zine) overLong() bool { return geom.Length(z.length.Load()) > mostPages*z.textBlock.H }

// longest is the chapter with the most blocks, as the place to report a zine that is too long.
func (z *zine) longest() *part {
	longest := z.parts[0]
	for _, p := range z.parts {
		if len(p.Chapter.Blocks) > len(longest.Chapter.Blocks) {
			longest = p
		}
	}
	return longest
}

// outdated lists the chapters that cite a page wrongly.
func (z *zine) outdated() (stale []*part) {
	for _, p := range z.parts {
		for anchor, page := range p.builder.cited {
			if z.pages[anchor] != page {
				stale = append(stale, p)
				break
			}
		}
	}
	return stale
}
