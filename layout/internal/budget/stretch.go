package budget

import (
	"slices"

	"zinedeck/layout/doc"
	"zinedeck/layout/internal/paging"
)

// stretch is a chapter from one page break that the designer asked for to the next. What is
// written in one has no bearing on the pages of another, so each is tried by itself.
type stretch struct {
	// Its pages run from start up to end, among those that the chapter was broken into.
	start, end int
	place      paging.Place
	blocks     []doc.Block
}

func (s stretch) pages() int { return s.end - s.start }

// stretches divides the chapter at its page breaks. If its pages and its blocks do not part alike, as when a \page is in a box, it is all one.
func (j Judge) stretches() (all []stretch) {
	pages, blocks := j.Chapter.AllPages(), j.Chapter.Section.Chapter.Blocks
	starts, parts := j.starts(), splitBlocks(blocks)
	if len(parts) != len(starts) {
		return []stretch{j.whole()}
	}
	for i, start := range starts {
		s := stretch{start: start, end: len(pages), place: paging.Place{First: j.pageIndex(start)}, blocks: parts[i]}
		if i == 0 {
			s.place = paging.Place{First: j.Chapter.First, Taken: j.Chapter.Options.Taken}
		}
		if i+1 < len(starts) {
			s.end = starts[i+1]
		} else {
			s.place.Followed = j.Chapter.Followed
		}
		all = append(all, s)
	}
	return all
}

// starts lists the first page, and each that the designer asked for.
func (j Judge) starts() []int {
	starts, pages := []int{0}, j.Chapter.AllPages()
	for i := 1; i < len(pages); i++ {
		if before := &pages[i-1]; before.EndsFreely && before.End == pages[i].Start && !j.overflowsAt(before.End) {
			starts = append(starts, i)
		}
	}
	return starts
}

// overflowsAt reports whether the strip with an index starts a page only because the one before is full.
func (j Judge) overflowsAt(index int) bool {
	return index < len(j.Chapter.Strips) && j.Chapter.Strips[index].AfterFullPage
}

// whole is the chapter as one stretch.
func (j Judge) whole() stretch {
	return stretch{end: len(j.Chapter.AllPages()), place: j.Chapter.Place, blocks: j.Chapter.Section.Chapter.Blocks}
}

// matter sets other blocks in place of a stretch's.
func (j Judge) matter(s stretch, blocks []doc.Block) *paging.Matter {
	section, chapter := *j.Chapter.Section, *j.Chapter.Section.Chapter
	chapter.Blocks = blocks
	if s.start > 0 {
		chapter.Kicker = nil
	}
	if j.Composer.Zine.Colophon == j.Chapter.Section && s.end == len(j.Chapter.AllPages()) {
		chapter.Blocks = append(slices.Clip(blocks), &doc.Command{Kind: doc.Colophon})
	}
	section.Chapter = &chapter
	return j.Composer.Prepare(&section, j.Composer.NewGauge())
}

// pageIndex is the index in the book of one of the pages that the chapter was broken into.
func (j Judge) pageIndex(n int) int {
	return j.Chapter.First + n - (len(j.Chapter.AllPages()) - len(j.Chapter.Own))
}

// splitBlocks parts blocks at each \page, which it leaves out. It looks within an included note, but no deeper.
func splitBlocks(blocks []doc.Block) (parts [][]doc.Block) {
	var open []doc.Block
	var add func([]doc.Block)
	add = func(blocks []doc.Block) {
		for _, block := range blocks {
			note, isNote := block.(*doc.Inclusion)
			switch {
			case isNote && slices.ContainsFunc(note.Blocks, isPageBreak):
				add(note.Blocks)
			case !isPageBreak(block):
				open = append(open, block)
			case len(open) > 0:
				parts = append(parts, open)
				open = nil
			}
		}
	}
	add(blocks)
	if len(open) > 0 {
		parts = append(parts, open)
	}
	return parts
}

func isPageBreak(block doc.Block) bool {
	command, isCommand := block.(*doc.Command)
	return isCommand && command.Kind == doc.PageBreak
}
