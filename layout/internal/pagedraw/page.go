// Package pagedraw draws pages: a chapter's strips on its ground, with their footnotes and the running foot.
package pagedraw

import (
	"slices"
	"strconv"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/paging"
	"zinedeck/layout/internal/region"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/resolve"
)

// Artist draws one page of a chapter, or of the padding before it.
type Artist struct {
	*house.Shaper
	Zine    *resolve.Zine
	Chapter *paging.Chapter
	Running Running
}

func (d *Artist) newPage(index int) *frame.Page {
	return &frame.Page{Size: d.Trim, Bleed: d.Bleed, Label: strconv.Itoa(index + 1), Source: d.Chapter.Section.At()}
}

// Page draws the nth of the chapter's own pages.
func (d *Artist) Page(n int) *frame.Page {
	p, index := d.Chapter, d.Chapter.First+n
	page := d.newPage(index)
	placed := &paging.Page{Page: region.Page{Plate: -1}, Height: d.TextBlock.H}
	if n < len(p.Own) {
		placed = &p.Own[n]
		if len(placed.Strips) == 0 {
			page = d.Padding(index) // it brings a picture round to a left-hand page
		}
	}
	if index == p.StartPage() {
		page.Anchors = []frame.Anchor{{Name: p.Section.Start.Anchor}}
	}
	d.anchorPage(page, index)
	switch {
	case placed.IsPlate():
		page.Items = slices.Clip(placed.Strips[0].Plate.Items)
		drawPictures(page, picturesOn(placed), nil)
		page.Anchors = append(page.Anchors, strip.Stack(p.Strips[placed.Plate:placed.Plate+1], 0).Anchors...)
		return page
	case len(placed.Strips) == 0 && n < len(p.Own):
		return page
	}
	page.Items = slices.Clone(p.Matter.Ground.Items)
	free := d.drawText(page, index, placed)
	const leastSketchLines = 4
	if p.IsPlaceholder() && free.H > leastSketchLines*d.Theme.Styles.Body.Leading {
		page.Items = append(page.Items, d.sketchFrame(free, doc.Made(diag.Notice, p.Section.Title+": "+d.PlaceholderLabel(p.Section), p.Section.At()), p.Matter.Ground.Color)...)
	}
	if chapter := p.Section.Chapter; chapter.Layout == doc.TextLayout && !chapter.Footless {
		if foot := d.foot(index, d.footTitle(index), p.Matter.Ground.Color); !isUnderPicture(foot, picturesOn(placed)) {
			page.Items = append(page.Items, foot)
		}
	}
	return page
}

// drawText adds a chapter's text and footnotes to the page with an index, and returns the room that is left between them.
func (d *Artist) drawText(page *frame.Page, index int, placed *paging.Page) (free geom.Rect) {
	block := d.BlockOn(index)
	block.Y += placed.Top
	block.H = placed.Height
	if d.Chapter.Section.Chapter.Layout == doc.CoverLayout {
		block.X = (d.Trim.W - block.W) / 2
	}
	text := strip.StackBands(placed.Bands, d.Chapter.Strips, d.Chapter.Matter.Tag, max(block.H-placed.Used, 0))
	pictures := picturesOn(placed)
	head, foot := strip.Taken(pictures)
	block.Y += head
	block.H -= head + foot
	var bands []frame.Item
	for _, r := range text.PageBackdrops {
		ceiling := block.Y + r.Top
		if placed.Top+r.Top == 0 {
			ceiling = d.ceilingOver(ceiling, pictures)
		}
		bands = append(bands, r.Backdrop.Page(block.Y+r.Top, block.Y+r.Bottom, ceiling)...)
	}
	drawPictures(page, pictures, bands)
	page.Items = append(page.Items, frame.Move(block.X, block.Y, text.Items...))
	if placed == d.Chapter.Opening {
		page.Anchors = append(page.Anchors, frame.Anchor{Name: d.Chapter.Section.Start.Anchor, Y: block.Y})
	}
	for _, anchor := range text.Anchors {
		page.Anchors = append(page.Anchors, frame.Anchor{Name: anchor.Name, Y: block.Y + anchor.Y})
	}
	top := block.Y + text.Height + min(d.Theme.Styles.Body.Leading, text.Height)
	return geom.Rect{X: block.X, Y: top, W: block.W, H: d.footnotes(page, placed, block) - top}
}

// footnotes draws a page's notes at the foot of its block, and returns the y above which the rest is free.
func (d *Artist) footnotes(page *frame.Page, placed *paging.Page, block geom.Rect) geom.Length {
	var notes []strip.Strip
	for _, s := range placed.Strips {
		notes = append(notes, s.Notes...)
	}
	if len(notes) == 0 {
		return block.Bottom()
	}
	set := strip.Stack(notes, 0)
	top := block.Bottom() - set.Height
	y := top - d.NoteGap()/3
	rule := frame.Line(block.X, y, block.X+block.W/5, y).Stroked(d.Ink(d.Theme.Colors.Secondary, house.Area{Ground: d.Chapter.Matter.Ground.Color}), geom.Pt/2)
	page.Items = append(page.Items, rule, frame.Move(block.X, top, set.Items...))
	return top - d.NoteGap()
}

// Opening adds the chapter's opening to the page that the chapter before ends on.
func (d *Artist) Opening(page *frame.Page) {
	d.anchorPage(page, d.Chapter.First-1)
	d.drawText(page, d.Chapter.First-1, d.Chapter.Opening)
}

// anchorPage gives the index's numbers somewhere to lead.
func (d *Artist) anchorPage(page *frame.Page, index int) {
	if top := (frame.Anchor{Name: house.PageAnchor(index)}); d.Chapter.Matter.HasIndexMarks && !slices.Contains(page.Anchors, top) {
		page.Anchors = append(page.Anchors, top)
	}
}

// MarkOverflow draws a red bar beside a page that is one too many, and says so above it.
func (d *Artist) MarkOverflow(page *frame.Page, index int) {
	block := d.BlockOn(index)
	red := frame.RGB(220, 0, 0)
	style := d.Theme.Styles.Label
	style.Color = red
	label := d.Label(doc.Made(diag.Notice, "Over the budget of "+diag.Count(d.Chapter.Section.Pages, "page"), d.Chapter.Section.At()), style, nil)
	bar := geom.Rect{X: block.X - 7*geom.Pt, Y: block.Y, W: 3 * geom.Pt, H: block.H}
	page.Items = append(page.Items, frame.Rectangle(bar).Filled(red), frame.Move(block.X, max(block.Y-label.Height-2*geom.Pt, 0), label.Items...))
}
