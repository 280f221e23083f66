package flow

import (
	"reflect"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/internal/bookindex"
	"zinedeck/layout/internal/collect"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/pagedraw"
	"zinedeck/layout/internal/paging"
	"zinedeck/layout/internal/region"
	"zinedeck/layout/parallel"
	"zinedeck/layout/resolve"
	"zinedeck/layout/reuse"
	"zinedeck/layout/typeset"
)

// A zine that is composed again goes through the same passes, and each step takes its result from Input.Kept
// if what it depends on is the same: a chapter's matter, then its breaks, then each of its pages.

// common is what every chapter depends on.
type common struct {
	Input
	ground *doc.Picture
}

type (
	commonKey  struct{ setter *typeset.Setter }
	sectionKey struct{ at diag.Span }
	matterKey  struct {
		common     *common
		section    *resolve.Section
		isColophon bool
	}
	// breaksKey is a chapter's matter with the room that it was given.
	breaksKey struct {
		matter    *paging.Matter
		options   region.Options
		consensus paging.Consensus
	}
)

// identify gives each part the key of its matter, which is that of an earlier layout if the section is the same.
func (z *zine) identify(in Input) {
	shared := &common{in, z.Zine.Ground}
	shared.Sections, shared.Files = nil, nil
	shared = reuse.Same(z.kept, commonKey{z.Setter}, shared)
	parallel.Each(len(z.parts), func(i int) {
		own := z.parts[i].Section
		section := reuse.GetIf(z.kept, sectionKey{own.At()}, own.IsSame, func() *resolve.Section { return own })
		z.parts[i].key = matterKey{shared, section, own == z.Zine.Colophon}
	})
}

// keptMatter is a chapter's matter, with the outline that its contents list and the index that it prints, if it has those.
type keptMatter struct {
	*paging.Matter
	listed []listedEntry
	index  []bookindex.Line
}

// prepare gives a part its matter, which is kept if the page numbers and contents in it are still right.
func (z *zine) prepare(p *part, gauge *collect.Gauge) {
	isCurrent := func(old keptMatter) bool {
		return z.citesRightly(old.Matter, old.index) && !old.IsCutShort && (!old.ListsOutline || reflect.DeepEqual(old.listed, z.listedEntries()))
	}
	isKept := true
	matter := reuse.GetIf(z.kept, p.key, isCurrent, func() keptMatter {
		isKept = false
		fresh := keptMatter{Matter: z.Prepare(p.Section, gauge), index: z.Index}
		if fresh.ListsOutline {
			fresh.listed = z.listedEntries()
		}
		return fresh
	})
	p.Matter = matter.Matter
	p.index = matter.index
	if isKept {
		gauge.Add(p.Matter.Length)
	}
}

// listedEntry is all that the contents take from an entry of the outline.
type listedEntry struct {
	anchor, section string
	title           doc.Text
	level           int
	isUnlisted      bool
	layout          doc.Layout
}

func (z *zine) listedEntries() []listedEntry {
	entries := make([]listedEntry, len(z.Zine.Outline))
	for i, entry := range z.Zine.Outline {
		chapter := entry.Section.Chapter
		entries[i] = listedEntry{entry.Anchor, entry.Section.Start.Anchor, entry.Title, entry.Level, chapter.Unlisted, chapter.Layout}
	}
	return entries
}

func (z *zine) breaksOf(p *part) *paging.Breaks {
	key := breaksKey{p.Matter, z.Options(&p.Chapter), p.consensus}
	return reuse.Get(z.searches, key, func() *paging.Breaks { return p.Matter.Break(key.options, key.consensus, z.searches) })
}

// step is something that is drawn for a chapter once its pages are settled.
type step uint8

const (
	drawingPage step = iota
	drawingPadding
	drawingOpening
	markingOverflow
)

type drawingKey struct {
	step   step
	breaks *paging.Breaks
	// first is the index of the chapter's first page, and index that of the page in hand.
	first, index              int
	isStamped, sharesLastPage bool
	// under is the page that an opening or a mark is drawn on.
	under *frame.Page
}

// drawing is a page, with the running title that it had and the problems that were found in drawing it.
type drawing struct {
	page     *frame.Page
	title    doc.Text
	problems diag.List
}

// draw does a step for the page with an index, unless it has been done for the chapter where that now stands.
func (b *binder) draw(p *part, s step, index int) diag.List {
	pages, running := b.book.Document.Pages, pagedraw.Running{Title: b.titles[index], IsStamped: index == b.stampPage}
	key := drawingKey{s, p.Breaks, p.First, index, running.IsStamped, p.sharesLastPage, pages[index]}
	isCurrent := func(old drawing) bool { return old.title.IsSame(running.Title) }
	done := reuse.GetIf(b.kept, key, isCurrent, func() drawing {
		artist := pagedraw.Artist{Shaper: house.NewShaper(b.Style, b.Setter, b.Pages), Zine: b.Zine, Chapter: &p.Chapter, Running: running}
		var page *frame.Page
		switch s {
		case drawingPage:
			page = artist.Page(index - p.First)
		case drawingPadding:
			page = artist.Padding(index)
		case drawingOpening:
			page = amendable(key.under)
			artist.Opening(page)
		case markingOverflow:
			page = amendable(key.under)
			artist.MarkOverflow(page, index)
		}
		return drawing{page, running.Title, artist.Problems}
	})
	pages[index] = done.page
	return done.problems
}

// amendable returns a copy of a page to add to, since an earlier layout may have the page itself.
func amendable(page *frame.Page) *frame.Page {
	fresh := *page
	fresh.Items = slices.Clip(page.Items)
	fresh.Anchors = slices.Clip(page.Anchors)
	return &fresh
}
