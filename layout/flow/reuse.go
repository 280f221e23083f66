package flow

import (
	"reflect"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/internal/region"
	"zinedeck/layout/parallel"
	"zinedeck/layout/resolve"
	"zinedeck/layout/reuse"
	"zinedeck/layout/typeset"
)

// A zine that is composed again goes through the same passes, and each step takes its result from Input.Kept
// if what it depends on is the same: a chapter's slices, then its breaks, then each of its pages.

// common is what every chapter depends on.
type common struct {
	Input
	ground *doc.Picture
}

type (
	commonKey  struct{ setter *typeset.Setter }
	sectionKey struct{ at diag.Span }
	buildKey   struct {
		common     *common
		section    *resolve.Section
		isColophon bool
	}
	// placing is a built chapter with the room that it was given.
	placing struct {
		built   *built
		options region.Options
	}
)

// identify gives each part the key of its slices, which is that of an earlier layout if the section is the same.
func (z *zine) identify() {
	shared := &common{z.Input, z.Ground}
	shared.Sections, shared.Files = nil, nil
	shared = reuse.Same(z.Kept, commonKey{z.Setter}, shared)
	parallel.Each(len(z.parts), func(i int) {
		p := z.parts[i]
		section := reuse.GetIf(z.Kept, sectionKey{p.At()}, p.IsSame, func() *resolve.Section { return p.Section })
		p.key = buildKey{shared, section, p.Section == z.Colophon}
	})
}

// buildOnce is build, unless the chapter has been built with the same page numbers and contents.
func (z *zine) buildOnce(p *part) {
	isKept := true
	p.built = reuse.GetIf(z.Kept, p.key, z.stillHolds, func() *built {
		isKept = false
		z.build(p)
		return p.built
	})
	// Slices draw through their builder, which now serves this zine and so lets go of the last.
	b := p.builder
	b.zine, b.part, b.problems = z, p, p.problems
	if isKept {
		z.length.Add(int64(b.ownLength))
	}
}

func (z *zine) stillHolds(old *built) bool {
	for anchor, page := range old.builder.cited {
		if z.pages[anchor] != page {
			return false
		}
	}
	return !old.isCutShort && (old.builder.listed == nil || reflect.DeepEqual(old.builder.listed, z.listedEntries()))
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
	entries := make([]listedEntry, len(z.Outline))
	for i, entry := range z.Outline {
		chapter := entry.Section.Chapter
		entries[i] = listedEntry{entry.Anchor, entry.Section.Start.Anchor, entry.Title, entry.Level, chapter.Unlisted, chapter.Layout}
	}
	return entries
}

// outline returns the zine's outline, which the chapter then depends on.
func (b *builder) outline() []*resolve.Target {
	if b.listed == nil {
		b.listed = b.listedEntries()
	}
	return b.Outline
}

// step is something that is done with a chapter once its pages are settled.
type step uint8

const (
	drawingPage step = iota
	drawingPadding
	drawingOpening
	measuringOverflow
)

type stepKey struct {
	step step
	placing
	// first is the index of the chapter's first page, and index that of the page in hand.
	first, index int
	isStamped    bool
	hasGuest     bool
	// under is the page that an opening is drawn on.
	under *frame.Page
}

// outcome is the result of a step, with the running title that it had and the problems that it found.
type outcome[T any] struct {
	result   T
	title    doc.Text
	problems diag.List
}

// once does a step for the page with an index, unless it has been done for the chapter where that now stands.
func once[T any](b *builder, s step, index int, under *frame.Page, work func() T) T {
	p, isKept := b.part, true
	key := stepKey{s, placing{p.built, p.options}, p.first, index, index == b.stampPage, p.hasGuest, under}
	holds := func(old outcome[T]) bool { return old.title.IsSame(b.titles[index]) }
	done := reuse.GetIf(b.Kept, key, holds, func() outcome[T] {
		isKept = false
		known := len(b.problems)
		result := work()
		return outcome[T]{result, b.titles[index], slices.Clone(b.problems[known:])}
	})
	if isKept {
		b.problems.Add(done.problems...)
	}
	return done.result
}

func (b *builder) pageOnce(n int) *frame.Page {
	return once(b, drawingPage, b.part.first+n, nil, func() *frame.Page { return b.page(n) })
}

func (b *builder) paddingOnce(index int) *frame.Page {
	return once(b, drawingPadding, index, nil, func() *frame.Page { return b.padding(index) })
}

// openingOnce returns the page before the chapter's own, with the chapter's opening on it.
func (b *builder) openingOnce(under *frame.Page) *frame.Page {
	index := b.part.first - 1
	return once(b, drawingOpening, index, under, func() *frame.Page {
		page := amendable(under)
		b.drawText(page, index, b.part.opening)
		return page
	})
}

// amendable returns a copy of a page to add to, since an earlier layout may have the page itself.
func amendable(page *frame.Page) *frame.Page {
	fresh := *page
	fresh.Items, fresh.Anchors = slices.Clip(page.Items), slices.Clip(page.Anchors)
	return &fresh
}
