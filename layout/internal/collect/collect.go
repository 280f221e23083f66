// Package collect turns a chapter's blocks into one list of strips, each with its reasons to stay with its neighbour.
//
// The collector walks the blocks, and hands each kind to a small type or a function of its own, in the file of that name.
package collect

import (
	"cmp"
	"math"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/bookindex"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/internal/tables"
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
	// Unnumbered has the links that print no page, and Index the lines of the index, as far as those are known.
	Unnumbered map[house.Reference]bool
	Index      []bookindex.Line
	Gauge      *Gauge
}

// inChaptersType returns the input with the sizes of type that the chapter's front matter gives.
func (in Input) inChaptersType() Input {
	chapter := in.Section.Chapter
	if chapter.Size == 0 && chapter.TableSize == 0 {
		return in
	}
	in.Style = new(*in.Style)
	in.Style.Theme = in.Style.Theme.Resized(chapter.Size, chapter.TableSize)
	in.Setter = new(*in.Setter)
	in.Setter.Theme = in.Style.Theme
	return in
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
	// References has its links within the zine, and whether each was left unnumbered.
	References map[house.Reference]bool
	// HasPagePictures says that some pictures have fixed places on its pages, which it then shares with no other chapter.
	HasPagePictures bool
	// HasIndexMarks says that it has words for the index. IndexAt is where it prints the index, or is zero.
	HasIndexMarks bool
	IndexAt       diag.Span
	// Outline is the same for chapters that have the same headings and tables in the same order.
	Outline string
	// ProseLines counts the lines of its paragraphs.
	ProseLines int
	// Length is what it has added to the Gauge. IsCutShort says that it stopped early, because that was full.
	Length     geom.Length
	IsCutShort bool
}

// collector walks one chapter's blocks.
type collector struct {
	*house.Pen
	chapter *doc.Chapter
	// root is the chapter's tag.
	root       *frame.Tag
	ground     Ground
	gauge      *Gauge
	length     geom.Length
	proseLines int
	// inclusions counts the included notes around the block being set.
	inclusions int
	request    *request
	forker     forker

	headings headings
	figures  figures
	contents contents
	index    index
	callouts callouts
	columns  columns
	lists    lists
	entries  entries
	tables   tablePlacer
}

// Collect sets a chapter.
func Collect(in Input) *Chapter {
	in = in.inChaptersType().inChaptersColor()
	c := newCollector(in)
	c.checkTextColor()
	a := house.Area{Width: c.TextBlock.W, Body: c.Theme.Styles.Body, Ground: c.ground.Color, Tag: c.root}
	if c.chapter.Layout == doc.CoverLayout {
		a.Cover = true
		a.Body = house.Display(c.Theme.Styles.CoverText)
	}
	c.addChapter(in, a)
	c.Problems.Add(c.tables.checkPins()...)
	strips := c.finish()
	for i := range strips {
		if strip.Height(strips[i:i+1]) > c.TextBlock.H {
			c.Problems.Add(diag.Errorf(house.CodeNoRoom, cmp.Or(strips[i].Source, in.Section.At()), "this is taller than a page, and cannot be divided").
				Hintf("shorten it, or make the type smaller"))
		}
		c.figures.onPage.checkRoom(&strips[i])
	}
	cited, references := c.Settle()
	collected := &Chapter{
		References: references, HasIndexMarks: c.HasIndexMarks, IndexAt: c.index.at, HasPagePictures: c.figures.onPage.hasAny,
		Strips: strips, Ground: c.ground, Tag: c.root, Problems: slices.Clip(c.Problems),
		Cited: cited, ListsOutline: c.contents.isListed, Outline: outlineOf(c.chapter.Blocks), ProseLines: c.proseLines, Length: c.length, IsCutShort: in.Gauge.IsFull(),
	}
	// The strips may be kept for later layouts, and with them the collector, which must not hold on to this one's zine.
	c.figures.zine = nil
	c.tables.forget()
	c.gauge = &Gauge{Limit: math.MaxInt64}
	c.contents = contents{}
	return collected
}

func newCollector(in Input) *collector {
	c := &collector{chapter: in.Section.Chapter, root: &frame.Tag{Role: frame.RoleSection}, gauge: in.Gauge, request: &request{}}
	c.forker.host = c
	pictures := func(ref *doc.Picture, style theme.Style) typeset.Insert { return c.figures.inline(ref, style) }
	c.Pen = &house.Pen{Shaper: house.NewShaper(in.Style, in.Setter.WithPictures(pictures), in.Pages), Galley: &strip.Galley{PageRoom: in.Style.TextBlock.H - in.Style.NoteGap()}}
	c.Unnumbered = in.Unnumbered
	c.index = index{Pen: c.Pen, columns: &c.columns, lines: in.Index}
	// Strips are large, so it pays to start with room for about as many as there will be.
	const stripsPerBlock, mostReserved = 6, 4096
	c.Galley.Strips = make([]strip.Strip, 0, min(stripsPerBlock*len(c.chapter.Blocks), mostReserved))
	c.headings = headings{Pen: c.Pen, chapter: c.chapter, whole: map[*doc.Heading]bool{}}
	c.ground = groundOf(c.Shaper, in.Zine, in.Section, c.root)
	shared := &gallery{zine: in.Zine, found: map[pictureKey]art{}, problems: &c.Problems}
	c.figures = figures{
		Pen: c.Pen, gallery: shared, request: c.request,
		plates: plates{Pen: c.Pen, ground: c.ground}, onPage: pagePictures{Pen: c.Pen, gallery: shared, root: c.root},
	}
	c.contents = contents{Pen: c.Pen, outline: in.Zine.Outline, own: in.Section.Start}
	c.callouts = callouts{Pen: c.Pen, host: c}
	c.columns = columns{Pen: c.Pen, host: c}
	c.entries = entries{Pen: c.Pen, host: c, spans: map[*doc.Heading]bool{}}
	c.lists = lists{Pen: c.Pen, host: c}
	c.tables = tablePlacer{Pen: c.Pen, host: c, measured: map[measuredKey]*tables.Table{}}
	return c
}

// addChapter adds the chapter's blocks, with all that goes before and after them.
func (c *collector) addChapter(in Input, a house.Area) {
	at := in.Section.At()
	if house.IsPlaceholder(in.Section) && c.chapter.Layout != doc.TextLayout {
		// A cover has no running foot to carry the label.
		label := doc.Made(diag.Notice, c.PlaceholderLabel(in.Section), at)
		c.SetText(label, house.Display(c.Theme.Styles.CoverLine), a.Tag.Child(frame.RoleParagraph), a, strip.Inseparable)
	}
	blocks := c.chapter.Blocks
	if c.Rules.UntitledPlates && isTitledPlates(c.chapter) {
		c.Galley.Anchor(blocks[0].Origin().Anchor)
		blocks = blocks[1:]
	}
	if !opensWithHeading(blocks) {
		c.headings.kicker(a)
	}
	c.columns.flow(c.columns.ofChapter(at, a), a, func(column house.Area) { c.blocks(blocks, column) })
	c.Galley.Clear()
	if in.Section == in.Zine.Colophon {
		colophon(c.Pen, at, a)
	}
	c.Galley.KeepPictures()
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

// finish returns the chapter's strips.
func (c *collector) finish() []strip.Strip {
	endsInAnchor := len(c.Galley.Anchors) > 0
	strips := c.Galley.Finish()
	for i := range strips {
		// An anchor with nothing after it goes on the last strip, which no other way would have.
		if fork := strips[i].Fork; fork != nil && endsInAnchor && i+fork.Len == len(strips) {
			strips[i].Fork = nil
		}
	}
	return strips
}

// outlineOf has a digit for the level of each heading, and a "t" for each table.
func outlineOf(blocks []doc.Block) string {
	var outline []byte
	for _, block := range blocks {
		if heading := asHeading(block); heading != nil {
			outline = append(outline, '0'+byte(heading.Level))
		} else if isTable(block) {
			outline = append(outline, 't')
		}
	}
	return string(outline)
}

// isTitledPlates reports whether a chapter is only full-page pictures, under the heading that its front matter's title made.
func isTitledPlates(chapter *doc.Chapter) bool {
	if len(chapter.Blocks) < 2 || len(chapter.Kicker) > 0 {
		return false
	}
	isNoPlate := func(block doc.Block) bool {
		figure, isFigure := block.(*doc.Figure)
		return !isFigure || figure.Place != doc.FullPage && figure.Place != doc.Spread
	}
	title := asHeading(chapter.Blocks[0])
	return title != nil && title.FromTitle && !slices.ContainsFunc(chapter.Blocks[1:], isNoPlate)
}
