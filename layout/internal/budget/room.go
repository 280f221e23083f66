package budget

import (
	"math"
	"slices"
	"strings"

	"zinedeck/layout/doc"
)

// Room is how many more words a chapter can take, wherever in its running text they are added.
type Room struct {
	Words int
	// Tightest is the stretch between page breaks that has the least room. It is zero if the chapter has only one.
	Tightest Lines
}

// Room finds the room left in a chapter that is within its budget. It reports false for any other, and for one with no running text.
//
// It lengthens a few paragraphs of each stretch in turn, with words of the chapter's own, to find the most that fit.
func (j Judge) Room() (room Room, isKnown bool) {
	c := j.Chapter
	if c.Section.Pages == 0 || c.IsOver() || c.IsPlaceholder() {
		return Room{}, false
	}
	stretches, sample := j.stretches(), sampleOf(c.Section.Chapter.Blocks)
	// Any stretch may take the pages that the others can do without.
	needed, spare := make([]int, len(stretches)), c.Options.Budget
	for i, s := range stretches {
		needed[i] = s.pages()
		for len(stretches) > 1 && needed[i] > 1 && j.fits(s, s.blocks, needed[i]-1) {
			needed[i]--
		}
		spare -= needed[i]
	}
	const effort = 16
	least, wordsALine := math.MaxInt, j.wordsALine()
	for i, s := range stretches {
		l := lengthener{judge: j, stretch: s, pages: needed[i] + spare, sample: sample, wordsALine: wordsALine}
		text := runningText(s.blocks)
		for _, place := range spread(len(text), placesToTry(s, effort)) {
			if words := l.roomAt(text[place].Paragraph, least); words < least {
				least = words
				room = Room{Words: words}
				if len(stretches) > 1 {
					room.Tightest = text.lines(0, len(text)-1)
				}
			}
		}
	}
	return room, least < math.MaxInt
}

// runningText is the paragraphs that have the width of their column, or nearly: not those in boxes or side by side.
func runningText(blocks []doc.Block) (all prose) {
	for _, block := range blocks {
		switch block := block.(type) {
		case *doc.Paragraph, *doc.List, *doc.Quote:
			all = append(all, proseOf([]doc.Block{block})...)
		case *doc.Inclusion:
			all = append(all, runningText(block.Blocks)...)
		case *doc.Columns:
			if len(block.Columns) == 1 {
				all = append(all, runningText(block.Columns[0])...)
			}
		}
	}
	return all
}

// sampleOf is some of the words of the running text, to stand for those that will be written.
func sampleOf(blocks []doc.Block) (words []string) {
	const enough = 400
	for _, passage := range runningText(blocks) {
		if len(words) < enough {
			words = append(words, strings.Fields(passage.Text.String())...)
		}
	}
	return words
}

// lengthener tries more words in one stretch.
type lengthener struct {
	judge   Judge
	stretch stretch
	// pages is how many the stretch may take.
	pages      int
	sample     []string
	wordsALine int
}

// roomAt is the most words that can be added to a paragraph, or limit if that is fewer.
func (l *lengthener) roomAt(paragraph *doc.Paragraph, limit int) int {
	c := l.judge.Chapter
	if len(l.sample) == 0 {
		return limit
	}
	isTooMany := func(words int) bool { return !l.judge.fits(l.stretch, l.with(paragraph, words), l.pages) }
	// No page holds more words than would fill it if each were an em wide.
	style := l.judge.Composer.Style
	aPage := int(c.Options.Height/c.Options.Line) * int(style.TextBlock.W/style.Theme.Styles.Body.Size)
	tooMany := (l.pages + 1) * aPage
	free := float64(l.pages-l.stretch.pages()) + 1 - c.AllPages()[l.stretch.end-1].Used.In(c.Options.Height)
	const emsAWord = 2.5
	guess := int(free * float64(aPage) / emsAWord)
	if limit < tooMany {
		if limit == 0 || !isTooMany(limit) {
			return limit
		}
		tooMany, guess = limit, limit-l.wordsALine
	}
	step := max(l.wordsALine/2, 1)
	return max(leastThat(1, tooMany, guess, step, isTooMany)-step, 0)
}

// with is the stretch's blocks with so many more words at the end of a paragraph.
func (l *lengthener) with(paragraph *doc.Paragraph, count int) []doc.Block {
	var more strings.Builder
	for i := range count {
		more.WriteString(" " + l.sample[i%len(l.sample)])
	}
	// A paragraph that ends in a colon stays with what it introduces.
	added := strings.TrimSuffix(more.String(), ":")
	if strings.HasSuffix(paragraph.Text.String(), ":") {
		added += ":"
	}
	return rewritten(l.stretch.blocks, map[*doc.Paragraph]doc.Text{paragraph: slices.Concat(paragraph.Text, doc.Plain(added, paragraph.Source))})
}
