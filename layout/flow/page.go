package flow

import (
	"slices"
	"strconv"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/region"
	"zinedeck/layout/parallel"
)

// bind draws every page, with padding where no chapter is, and judges each chapter against its budget.
func (z *zine) bind(bound int) *Book {
	book := &Book{Bound: bound, Binding: z.Binding, Document: frame.Document{Info: z.Info, Pages: make([]*frame.Page, bound), Outline: z.bookmarks()}}
	if !z.HasColophon && z.Colophon == nil && len(z.stamp(z.EditionAt)) > 0 {
		for _, p := range z.parts {
			if p.Chapter.Layout == doc.TextLayout && p.count > 0 && !p.ownPages[len(p.ownPages)-1].isPlate() {
				z.stampPage = p.first + p.count - 1
			}
		}
	}
	z.titles = z.runningTitles(bound)
	pages := book.Document.Pages
	parallel.Each(len(z.parts), func(i int) {
		p := z.parts[i]
		for n := range p.count {
			pages[p.first+n] = p.builder.pageOnce(n)
		}
	})
	for _, p := range z.parts {
		for n := p.first - 1; n >= 0 && pages[n] == nil; n-- {
			pages[n] = p.builder.paddingOnce(n)
		}
		if p.opening != nil {
			pages[p.first-1] = p.builder.openingOnce(pages[p.first-1])
		}
		p.builder.judge(book)
	}
	for n := bound - 1; n >= 0 && pages[n] == nil; n-- {
		pages[n] = z.parts[len(z.parts)-1].builder.paddingOnce(n)
	}
	return book
}

func (b *builder) newPage(index int) *frame.Page {
	return &frame.Page{Size: b.Trim, Bleed: b.Bleed, Label: strconv.Itoa(index + 1), Source: b.part.At()}
}

// page draws the nth of the chapter's own pages.
func (b *builder) page(n int) *frame.Page {
	p, index := b.part, b.part.first+n
	page, l := b.newPage(index), &chapterPage{Page: region.Page{Plate: -1}, height: b.textBlock.H}
	if n < len(p.ownPages) {
		if l = &p.ownPages[n]; len(l.slices) == 0 {
			page = b.padding(index) // it brings a picture round to a left-hand page
		}
	}
	if index == p.startPage() {
		page.Anchors = []frame.Anchor{{Name: p.Start.Anchor}}
	}
	switch {
	case l.isPlate():
		page.Items = slices.Clip(l.slices[0].plate)
		page.Anchors = append(page.Anchors, stack(p.slices[l.Plate:l.Plate+1], 0).anchors...)
		return page
	case len(l.slices) == 0 && n < len(p.ownPages):
		return page
	}
	page.Items = slices.Clone(p.ground)
	free := b.drawText(page, index, l)
	if p.isPlaceholder() && free.H > 4*b.theme.Styles.Body.Leading {
		page.Items = append(page.Items, b.sketchFrame(free, doc.Made(diag.Notice, p.Title+": "+b.placeholderLabel(), p.At()), p.color)...)
	}
	if p.Chapter.Layout == doc.TextLayout {
		page.Items = append(page.Items, b.foot(index, b.footTitle(index), p.color))
	}
	return page
}

// drawText adds a chapter's text and footnotes to the page with an index, and returns the room that is left between them.
func (b *builder) drawText(page *frame.Page, index int, l *chapterPage) (free geom.Rect) {
	block := b.blockOn(index)
	if block.Y, block.H = block.Y+l.top, l.height; b.part.Chapter.Layout == doc.CoverLayout {
		block.X = (b.Trim.W - block.W) / 2
	}
	text := b.stackBands(l.Bands, max(block.H-l.Used, 0))
	for _, r := range text.pageBackdrops {
		page.Items = append(page.Items, r.backdrop.page(index, block.Y+r.top, block.Y+r.bottom, l.top+r.top == 0)...)
	}
	page.Items = append(page.Items, frame.Move(block.X, block.Y, text.items...))
	if l == b.part.opening {
		page.Anchors = append(page.Anchors, frame.Anchor{Name: b.part.Start.Anchor, Y: block.Y})
	}
	for _, anchor := range text.anchors {
		page.Anchors = append(page.Anchors, frame.Anchor{Name: anchor.Name, Y: block.Y + anchor.Y})
	}
	top := block.Y + text.height + min(b.theme.Styles.Body.Leading, text.height)
	return geom.Rect{X: block.X, Y: top, W: block.W, H: b.footnotes(page, l, block) - top}
}

// footnotes draws a page's notes at the foot of its block, and returns the y above which the rest is free.
func (b *builder) footnotes(page *frame.Page, l *chapterPage, block geom.Rect) geom.Length {
	var notes []slice
	for _, s := range l.slices {
		notes = append(notes, s.notes...)
	}
	if len(notes) == 0 {
		return block.Bottom()
	}
	set := stack(notes, 0)
	top := block.Bottom() - set.height
	y := top - b.noteGap()/3
	rule := frame.Line(block.X, y, block.X+block.W/5, y).Stroked(b.ink(b.theme.Colors.Secondary, area{ground: b.part.color}), geom.Pt/2)
	page.Items = append(page.Items, rule, frame.Move(block.X, top, set.items...))
	return top - b.noteGap()
}
