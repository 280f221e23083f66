package flow

import (
	"cmp"
	"iter"
	"slices"

	"zinedeck/layout/contrast"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/region"
	"zinedeck/layout/plan"
	"zinedeck/layout/resolve"
)

// part is one section of the zine on its way to pages.
type part struct {
	*resolve.Section
	key buildKey
	*built

	// options are those by which it was broken into pages.
	options region.Options
	// ownPages run from the index first. A placeholder's count may be more.
	ownPages     []chapterPage
	first, count int
	// taken is how much of the page before first is spoken for, if the chapter is to run on, and opening what it puts there.
	taken geom.Length
	// followed says that the next chapter runs on from its last page.
	followed bool
	opening  *chapterPage
	// hasGuest says that the next chapter has in fact taken the rest of that page.
	hasGuest bool
}

// built is a chapter as slices. It never changes, and later layouts may share it.
type built struct {
	builder *builder
	ground  []frame.Item
	// color is what the text must show against.
	color frame.Color
	// strips are the measures of the slices, and parted is as partedTables gives it.
	slices []slice
	strips []region.Strip
	parted []int
	// problems are those of building. isCutShort says that it stopped early, because the zine ran too long.
	problems   diag.List
	isCutShort bool
}

func (p *part) isPlaceholder() bool { return p.Layer > 0 && p.Layer < plan.WrittenLayer }

// build turns the chapter into slices, with the page numbers known so far.
func (z *zine) build(p *part) {
	b := &builder{
		zine: z, part: p, column: &column{}, cited: map[string]int{}, notes: map[*doc.Note]*note{},
		section: &frame.Tag{Role: frame.RoleSection},
	}
	b.setter = z.Setter.WithPictures(b.inlinePicture)
	p.built = &built{builder: b}
	p.color = b.groundColor()
	p.ground = b.ground(p.color)
	if p.Chapter.Art != nil && p.Chapter.Background.Value == "" {
		p.color = contrast.Average(b.Trim, p.ground)
	}
	a := area{width: z.textBlock.W, body: z.theme.Styles.Body, ground: p.color, tag: b.section}
	if a.cover = p.Chapter.Layout == doc.CoverLayout; a.cover {
		a.body = display(z.theme.Styles.CoverText)
	}
	if p.isPlaceholder() && p.Chapter.Layout != doc.TextLayout {
		// A cover has no running foot to carry the label.
		b.setText(doc.Made(diag.Notice, b.placeholderLabel(), p.At()), display(z.theme.Styles.CoverLine), a.tag.Child(frame.RoleParagraph), a, costSplit)
	}
	if !opensWithHeading(p.Chapter.Blocks) {
		b.kicker(a)
	}
	b.inColumns(b.chapterColumns(a), a, func(column area) { b.blocks(p.Chapter.Blocks, column) })
	if b.column.clear(); p.Section == z.Colophon {
		b.colophon(p.At(), a)
	}
	if a.cover {
		b.centreCover(a)
	}
	b.attachNotes(a)
	if len(b.column.slices) == 0 {
		b.column.add(slice{})
	}
	column := b.column.finish()
	for i := range column {
		if heightOf(column[i:i+1]) > z.textBlock.H {
			b.problems.Add(diag.Errorf(codeNoRoom, cmp.Or(column[i].source, p.At()), "this is taller than a page, and cannot be divided").
				Hintf("shorten it, or make the type smaller"))
		}
	}
	if z.Composition.Tight {
		column = settleDividers(column)
		keepTogether(column, z.textBlock.H)
		settleFloats(column, z.textBlock.H)
	}
	p.slices = column
	z.measure(p)
	p.problems, p.isCutShort = slices.Clip(b.problems), z.overLong()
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

// pages yields the chapter's pages with their indices in the book, starting with its share of the page before.
func (p *part) pages() iter.Seq2[int, *chapterPage] {
	return func(yield func(int, *chapterPage) bool) {
		if p.opening != nil && !yield(p.first-1, p.opening) {
			return
		}
		for n := range p.ownPages {
			if !yield(p.first+n, &p.ownPages[n]) {
				return
			}
		}
	}
}

// startPage is the index of the page where the chapter starts.
func (p *part) startPage() int {
	if p.opening != nil {
		return p.first - 1
	}
	return p.first
}

func (p *part) recordAnchors(pages map[string]int) {
	pages[p.Start.Anchor] = p.startPage()
	for index, l := range p.pages() {
		for _, s := range l.slices {
			for _, name := range s.anchors {
				pages[name] = index
			}
		}
	}
}
