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

func (a *Artist) newPage(index int) *frame.Page {
	return &frame.Page{Size: a.Trim, Bleed: a.Bleed, Label: strconv.Itoa(index + 1), Source: a.Chapter.Section.At()}
}

// Page draws the nth of the chapter's own pages.
func (a *Artist) Page(n int) *frame.Page {
	chapter, index := a.Chapter, a.Chapter.First+n
	page := a.newPage(index)
	placed := &paging.Page{Page: region.Page{Plate: region.None}, Height: a.TextBlock.H}
	if n < len(chapter.Own) {
		placed = &chapter.Own[n]
		if len(placed.Strips) == 0 {
			page = a.Padding(index) // it brings a picture round to a left-hand page
		}
	}
	if index == chapter.StartPage() {
		page.Anchors = []frame.Anchor{{Name: chapter.Section.Start.Anchor}}
	}
	a.anchorPage(page, index)
	switch {
	case placed.IsPlate():
		page.Items = slices.Clip(placed.Strips[0].Plate.Items)
		drawPictures(page, picturesOn(placed), nil)
		page.Anchors = append(page.Anchors, strip.Stack(chapter.Strips[placed.Plate:placed.Plate+1], 0).Anchors...)
		return page
	case len(placed.Strips) == 0 && n < len(chapter.Own):
		return page
	}
	page.Items = slices.Clone(chapter.Matter.Ground.Items)
	free := a.drawText(page, index, placed)
	const leastSketchLines = 4
	if chapter.IsPlaceholder() && free.H > leastSketchLines*a.Theme.Styles.Body.Leading {
		page.Items = append(page.Items, a.sketchFrame(free, doc.Made(diag.Notice, chapter.Section.Title+": "+a.PlaceholderLabel(chapter.Section), chapter.Section.At()), chapter.Matter.Ground.Color)...)
	}
	if written := chapter.Section.Chapter; written.Layout == doc.TextLayout && !written.Footless {
		if foot := a.foot(index, a.footTitle(index), chapter.Matter.Ground.Color); !isUnderPicture(foot, picturesOn(placed)) {
			page.Items = append(page.Items, foot)
		}
	}
	return page
}

// drawText adds a chapter's text and footnotes to the page with an index, and returns the room that is left between them.
func (a *Artist) drawText(page *frame.Page, index int, placed *paging.Page) (free geom.Rect) {
	block := a.BlockOn(index)
	block.Y += placed.Top
	block.H = placed.Height
	if a.Chapter.Section.Chapter.Layout == doc.CoverLayout {
		block.X = a.CentredBlock().X
	}
	text := strip.StackBands(placed.Bands, a.Chapter.Strips, a.Chapter.Matter.Tag, max(block.H-placed.Used, 0))
	pictures := picturesOn(placed)
	head, foot := strip.Taken(pictures)
	block.Y += head
	block.H -= head + foot
	var bands []frame.Item
	for _, r := range text.PageBackdrops {
		ceiling := block.Y + r.Top
		if placed.Top+r.Top == 0 {
			ceiling = a.ceilingOver(ceiling, pictures)
		}
		bands = append(bands, r.Backdrop.Page(block.Y+r.Top, block.Y+r.Bottom, ceiling)...)
	}
	drawPictures(page, pictures, bands)
	page.Items = append(page.Items, frame.Move(block.X, block.Y, text.Items...))
	if placed == a.Chapter.Opening {
		page.Anchors = append(page.Anchors, frame.Anchor{Name: a.Chapter.Section.Start.Anchor, Y: block.Y})
	}
	for _, anchor := range text.Anchors {
		page.Anchors = append(page.Anchors, frame.Anchor{Name: anchor.Name, Y: block.Y + anchor.Y})
	}
	top := block.Y + text.Height + min(a.Theme.Styles.Body.Leading, text.Height)
	return geom.Rect{X: block.X, Y: top, W: block.W, H: a.footnotes(page, placed, block) - top}
}

// footnotes draws a page's notes at the foot of its block, and returns the y above which the rest is free.
func (a *Artist) footnotes(page *frame.Page, placed *paging.Page, block geom.Rect) geom.Length {
	var notes []strip.Strip
	for _, s := range placed.Strips {
		notes = append(notes, s.Notes...)
	}
	if len(notes) == 0 {
		return block.Bottom()
	}
	set := strip.Stack(notes, 0)
	top := block.Bottom() - set.Height
	y := top - a.NoteGap()/3
	ruleLength := block.W / 5
	rule := frame.Line(block.X, y, block.X+ruleLength, y).Stroked(a.Ink(a.Theme.Colors.Secondary, house.Area{Ground: a.Chapter.Matter.Ground.Color}), geom.Pt/2)
	page.Items = append(page.Items, rule, frame.Move(block.X, top, set.Items...))
	return top - a.NoteGap()
}

// Opening adds the chapter's opening to the page that the chapter before ends on.
func (a *Artist) Opening(page *frame.Page) {
	a.anchorPage(page, a.Chapter.First-1)
	a.drawText(page, a.Chapter.First-1, a.Chapter.Opening)
}

// anchorPage gives the index's numbers somewhere to lead.
func (a *Artist) anchorPage(page *frame.Page, index int) {
	if top := (frame.Anchor{Name: house.PageAnchor(index)}); a.Chapter.Matter.HasIndexMarks && !slices.Contains(page.Anchors, top) {
		page.Anchors = append(page.Anchors, top)
	}
}

// MarkOverflow draws a red bar beside a page that is one too many, and says so above it.
func (a *Artist) MarkOverflow(page *frame.Page, index int) {
	block := a.BlockOn(index)
	red := frame.RGB(220, 0, 0)
	style := a.Theme.Styles.Label
	style.Color = red
	label := a.Label(doc.Made(diag.Notice, "Over the budget of "+diag.Count(a.Chapter.Section.Pages, "page"), a.Chapter.Section.At()), style, nil)
	const barWidth, gap = 3 * geom.Pt, 4 * geom.Pt
	bar := geom.Rect{X: block.X - gap - barWidth, Y: block.Y, W: barWidth, H: block.H}
	page.Items = append(page.Items, frame.Rectangle(bar).Filled(red), frame.Move(block.X, max(block.Y-label.Height-2*geom.Pt, 0), label.Items...))
}
