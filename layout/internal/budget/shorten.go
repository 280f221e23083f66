package budget

import (
	"cmp"
	"slices"
	"sort"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/paging"
	"zinedeck/layout/internal/strip"
)

// prose is a chapter's paragraphs in reading order, wherever they stand but in tables and footnotes.
type prose []passage

type passage struct {
	*doc.Paragraph
	// words is how many it still has.
	words int
	// afterBreak is set if a \page comes before it, and afterOther if anything does but another paragraph.
	afterBreak, afterOther bool
}

func proseOf(blocks []doc.Block) (all prose) {
	var next passage
	for block := range doc.Walk(blocks) {
		switch block := block.(type) {
		case *doc.Paragraph:
			next.Paragraph = block
			next.words = block.Text.WordCount()
			if next.words > 0 {
				all, next = append(all, next), passage{}
			}
		case *doc.List, *doc.Quote, *doc.Inclusion:
		case *doc.Command:
			next.afterBreak = next.afterBreak || block.Kind == doc.PageBreak
			next.afterOther = true
		default:
			next.afterOther = true
		}
	}
	return all
}

// wordCut takes words from the end of the paragraph with the index last, and then from those before it.
type wordCut struct{ last, words int }

// reach is the most words that a cut can take before it meets a \page.
func (p prose) reach(last int) (words int) {
	for i := last; i >= 0; i-- {
		words += p[i].words
		if p[i].afterBreak {
			break
		}
	}
	return words
}

// less returns the prose after a cut, and the index of the first paragraph that it touches.
func (p prose) less(c wordCut) (left prose, first int) {
	left, first = slices.Clone(p), c.last+1
	for c.words > 0 {
		first--
		taken := min(c.words, left[first].words)
		left[first].words -= taken
		c.words -= taken
	}
	return left, first
}

// ends returns the last paragraph of each unbroken stretch of prose, the longest stretch first.
func (p prose) ends() []int {
	var ends []int
	words, length := 0, map[int]int{}
	for i := range p {
		words += p[i].words
		if i+1 == len(p) || p[i+1].afterOther {
			ends = append(ends, i)
			length[i] = words
			words = 0
		}
	}
	slices.SortStableFunc(ends, func(a, b int) int { return cmp.Compare(length[b], length[a]) })
	return ends
}

// applyTo copies blocks with only the words that are left, and without what that empties.
func (p prose) applyTo(blocks []doc.Block) []doc.Block {
	left := make(map[*doc.Paragraph]int, len(p))
	for _, passage := range p {
		left[passage.Paragraph] = passage.words
	}
	var shorten func([]doc.Block) []doc.Block
	shorten = func(blocks []doc.Block) (kept []doc.Block) {
		for _, block := range blocks {
			paragraph, _ := block.(*doc.Paragraph)
			words, isProse := left[paragraph]
			block = doc.Copy(block, func(text doc.Text) doc.Text {
				if isProse {
					return text.FirstWords(words)
				}
				return text
			}, shorten)
			isEmpty := isProse && words == 0
			switch block := block.(type) {
			case *doc.List:
				block.Items = slices.DeleteFunc(block.Items, func(item doc.ListItem) bool { return len(item.Blocks) == 0 })
				isEmpty = len(block.Items) == 0
			case *doc.Quote:
				isEmpty = len(block.Blocks) == 0
			}
			if !isEmpty {
				kept = append(kept, block)
			}
		}
		return kept
	}
	return shorten(blocks)
}

// trial lays the chapter out again where it stands, with only the prose that is left.
func (j Judge) trial(left prose) *paging.Chapter {
	section, chapter := *j.Chapter.Section, *j.Chapter.Section.Chapter
	chapter.Blocks = left.applyTo(chapter.Blocks)
	section.Chapter = &chapter
	if j.Composer.Zine.Colophon == j.Chapter.Section {
		chapter.Blocks = append(chapter.Blocks, &doc.Command{Kind: doc.Colophon})
	}
	p := &paging.Chapter{Section: &section, Place: j.Chapter.Place}
	p.Matter = j.Composer.Prepare(&section, j.Composer.NewGauge())
	p.Set(p.Matter.Break(j.Composer.Options(p), "", nil))
	return p
}

// leastCut finds the fewest words that bring the chapter down to so many pages, trying cuts that end at each of ends.
func (j Judge) leastCut(left prose, ends []int, pages, wordsALine int) (best wordCut, found bool) {
	after := func(c wordCut) *paging.Chapter {
		shorter, _ := left.less(c)
		return j.trial(shorter)
	}
	fits := func(c wordCut) bool { return after(c).Count <= pages }
	for _, last := range ends {
		most := left.reach(last)
		if found {
			// Another place must do better by a line to be worth a search.
			most = min(most, best.words-wordsALine)
		}
		if most > 0 && fits(wordCut{last, most}) {
			best = wordCut{last, 1 + sort.Search(most-1, func(n int) bool { return fits(wordCut{last, n + 1}) })}
			found = true
		}
	}
	if !found {
		return best, false
	}
	// Half a line to spare allows for rewording, where our trial only lops words off.
	spare := wordCut{best.last, min(best.words+wordsALine/2, left.reach(best.last))}
	if p := after(spare); p.Count <= pages && strip.Height(after(best).Strips)-strip.Height(p.Strips) <= j.Composer.Style.Theme.Styles.Body.Leading {
		best = spare
	}
	return best, true
}

// fitsWithoutProse reports whether the chapter would meet its budget if it had none.
func (j Judge) fitsWithoutProse() bool {
	none := proseOf(j.Chapter.Section.Chapter.Blocks)
	for i := range none {
		none[i].words = 0
	}
	return j.trial(none).Count <= j.Chapter.Section.Pages
}

// advice is a cut that has been tried, and works.
type advice struct {
	words int
	// height is how much shorter it makes the chapter.
	height geom.Length
	// from and to are the first and last line of the paragraphs to cut from.
	from, to diag.Span
}

// advise finds what to cut, near a line if it can, for the chapter to take so many pages. It returns the prose that is then left.
func (j Judge) advise(left prose, near diag.Span, pages int) (advice, prose, bool) {
	// Each place costs a layout or a dozen, so a long chapter is tried at few.
	places := max(2, min(8, 40/j.Chapter.Count))
	ends := left.ends()
	elsewhere := slices.DeleteFunc(slices.Clone(ends), func(i int) bool { return left.isWith(i, near) })
	nearby := slices.DeleteFunc(ends, func(i int) bool { return !left.isWith(i, near) })
	// An English word with its space is about two and a half ems.
	wordsALine := max(int(j.Composer.Style.TextBlock.W*2/(5*j.Composer.Style.Theme.Styles.Body.Size))/mostColumns(j.Chapter), 2)
	for _, ends := range [][]int{nearby, elsewhere} {
		if len(ends) > places {
			// Only a cut from the last paragraph can reach all of the prose.
			ends = append(ends[:places-1:places-1], slices.Max(ends))
		}
		if c, found := j.leastCut(left, ends, pages, wordsALine); found {
			after, first := left.less(c)
			text := left[c.last].Text
			height := strip.Height(j.trial(left).Strips) - strip.Height(j.trial(after).Strips)
			return advice{c.words, height, left[first].Source, text[len(text)-1].Source}, after, true
		}
	}
	return advice{}, left, false
}

// isWith reports whether no \page comes between a paragraph and a line of the chapter.
func (p prose) isWith(i int, line diag.Span) bool {
	before := 0
	for j, other := range p {
		if other.Source.File == line.File && other.Source.Line <= line.Line {
			before = j
		}
	}
	return !slices.ContainsFunc(p[min(i, before)+1:max(i, before)+1], func(other passage) bool { return other.afterBreak })
}

func mostColumns(p *paging.Chapter) int {
	most := 1
	for i := range p.Strips {
		if columns := p.Strips[i].Columns; columns != nil {
			most = max(most, columns.Count)
		}
	}
	return most
}
