// Package collect turns a chapter's blocks into one list of strips, each with its reasons to stay with its neighbour.
//
// The collector walks the blocks, and hands each kind to a small type or a function of its own, in the file of that name.
package collect

import (
	"cmp"
	"slices"
	"sync/atomic"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/resolve"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// Input is all that a chapter's strips depend on.
type Input struct {
	Style   *house.Style
	Setter  *typeset.Setter
	Zine    *resolve.Zine
	Section *resolve.Section
	// Pages gives each anchor's page index, as far as it is known.
	Pages map[string]int
	Gauge *Gauge
}

// Chapter is a chapter as strips. It never changes.
type Chapter struct {
	// Strips is never empty.
	Strips []strip.Strip
	Ground Ground
	// Tag is the root of its structure.
	Tag      *frame.Tag
	Problems diag.List
	// Cited has the page that each link was given. ListsOutline says that it has contents.
	Cited        map[string]int
	ListsOutline bool
	// Length is what it has added to the Gauge. IsCutShort says that it stopped early, because that was full.
	Length     geom.Length
	IsCutShort bool
}

// Gauge totals the height that the chapters of a zine have collected, to stop early on a runaway one.
// It is safe for concurrent use.
type Gauge struct {
	Limit  geom.Length
	length atomic.Int64
}

// Add counts a height.
func (g *Gauge) Add(height geom.Length) { g.length.Add(int64(height)) }

// IsFull reports whether the limit has been passed.
func (g *Gauge) IsFull() bool { return geom.Length(g.length.Load()) > g.Limit }

// collector walks one chapter's blocks.
type collector struct {
	*house.Pen
	chapter *doc.Chapter
	gauge   *Gauge
	length  geom.Length
	// inclusions counts the included notes around the block being set.
	inclusions int

	headings headings
	figures  figures
	contents contents
	callouts callouts
	columns  columns
	lists    lists
	tables   tablePlacer
}

// Collect sets a chapter.
func Collect(in Input) *Chapter {
	c, tag := newCollector(in), &frame.Tag{Role: frame.RoleSection}
	c.figures.ground = groundOf(c.Shaper, in.Zine, in.Section, tag)
	a := house.Area{Width: c.TextBlock.W, Body: c.Theme.Styles.Body, Ground: c.figures.ground.Color, Tag: tag}
	if c.chapter.Layout == doc.CoverLayout {
		a.Cover = true
		a.Body = house.Display(c.Theme.Styles.CoverText)
	}
	c.whole(in, a)
	strips := c.Galley.Finish()
	for i := range strips {
		if strip.Height(strips[i:i+1]) > c.TextBlock.H {
			c.Problems.Add(diag.Errorf(house.CodeNoRoom, cmp.Or(strips[i].Source, in.Section.At()), "this is taller than a page, and cannot be divided").
				Hintf("shorten it, or make the type smaller"))
		}
	}
	collected := &Chapter{
		Strips: strips, Ground: c.figures.ground, Tag: tag, Problems: slices.Clip(c.Problems),
		Cited: c.Cited, ListsOutline: c.contents.isListed, Length: c.length, IsCutShort: in.Gauge.IsFull(),
	}
	// Strips may be kept for later layouts, and those that draw late must not hold on to this one's zine.
	*c.Shaper = house.Shaper{Style: c.Style}
	c.figures.zine = nil
	c.contents = contents{}
	return collected
}

func newCollector(in Input) *collector {
	c := &collector{chapter: in.Section.Chapter, gauge: in.Gauge}
	pictures := func(ref *doc.Picture, style theme.Style) typeset.Insert { return c.figures.inline(ref, style) }
	c.Pen = &house.Pen{Shaper: house.NewShaper(in.Style, in.Setter.WithPictures(pictures), in.Pages), Galley: &strip.Galley{}}
	c.headings = headings{Pen: c.Pen, chapter: c.chapter}
	c.figures = figures{Pen: c.Pen, zine: in.Zine}
	c.contents = contents{Pen: c.Pen, outline: in.Zine.Outline, own: in.Section.Start}
	c.callouts = callouts{Pen: c.Pen, host: c}
	c.columns = columns{Pen: c.Pen, host: c}
	c.lists = lists{Pen: c.Pen, host: c}
	c.tables = tablePlacer{Pen: c.Pen, host: c}
	return c
}

// whole adds the chapter's blocks, with all that goes before and after them.
func (c *collector) whole(in Input, a house.Area) {
	at := in.Section.At()
	if house.IsPlaceholder(in.Section) && c.chapter.Layout != doc.TextLayout {
		// A cover has no running foot to carry the label.
		label := doc.Made(diag.Notice, c.PlaceholderLabel(in.Section), at)
		c.SetText(label, house.Display(c.Theme.Styles.CoverLine), a.Tag.Child(frame.RoleParagraph), a, strip.Inseparable)
	}
	if !opensWithHeading(c.chapter.Blocks) {
		c.headings.kicker(a)
	}
	c.columns.flow(c.columns.ofChapter(at, a), a, func(column house.Area) { c.blocks(c.chapter.Blocks, column) })
	c.Galley.Clear()
	if in.Section == in.Zine.Colophon {
		colophon(c.Pen, at, a)
	}
	if a.Cover {
		centreCover(c.Pen, a)
	}
	c.attachNotes(a)
	if len(c.Galley.Strips) == 0 {
		c.Galley.Add(strip.Strip{})
	}
}

// opensWithHeading reports whether nothing but pictures and space comes before the first heading.
func opensWithHeading(blocks []doc.Block) bool {
	for _, block := range blocks {
		switch block.(type) {
		case *doc.Heading:
			return true
		case *doc.Figure, *doc.Command:
		default:
			return false
		}
	}
	return false
}
