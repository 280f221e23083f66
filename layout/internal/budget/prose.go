package budget

import (
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// prose is some paragraphs in reading order, wherever they stand but in tables and footnotes.
type prose []passage

type passage struct {
	*doc.Paragraph
	// words is how many it still has.
	words int
}

func proseOf(blocks []doc.Block) (all prose) {
	for block := range doc.Walk(blocks) {
		if paragraph, isProse := block.(*doc.Paragraph); isProse && paragraph.Text.WordCount() > 0 {
			all = append(all, passage{paragraph, paragraph.Text.WordCount()})
		}
	}
	return all
}

func (p prose) words() (count int) {
	for _, passage := range p {
		count += passage.words
	}
	return count
}

// less returns the prose without some words, taken from the end of the paragraph with the index place, then
// from those before it, and if they run out from those after. It gives the first and last paragraph that it touches.
func (p prose) less(place, words int) (left prose, first, last int) {
	left, first, last = slices.Clone(p), place, place
	take := func(i int) {
		taken := min(words, left[i].words)
		left[i].words -= taken
		words -= taken
	}
	take(place)
	for words > 0 && first > 0 {
		first--
		take(first)
	}
	for words > 0 && last+1 < len(p) {
		last++
		take(last)
	}
	return left, first, last
}

// places picks so many paragraphs to try a cut at. A cut saves least where it leaves a long paragraph
// standing, so the longest come first, and then some from end to end.
func (p prose) places(count int) []int {
	byLength := make([]int, len(p))
	for i := range byLength {
		byLength[i] = i
	}
	slices.SortStableFunc(byLength, func(a, b int) int { return p[b].words - p[a].words })
	places := slices.Clone(byLength[:min((count+1)/2, len(p))])
	others := spread(len(p), count/2)
	if count/2 == 1 {
		others = []int{len(p) - 1}
	}
	for _, place := range others {
		if !slices.Contains(places, place) {
			places = append(places, place)
		}
	}
	return places
}

// lines is from the first line of one paragraph to the last of another.
func (p prose) lines(first, last int) Lines {
	text := p[last].Text
	return Lines{p[first].Source, text[len(text)-1].Source}
}

// applyTo copies blocks with only the words that are left.
func (p prose) applyTo(blocks []doc.Block) []doc.Block {
	texts := make(map[*doc.Paragraph]doc.Text, len(p))
	for _, passage := range p {
		texts[passage.Paragraph] = passage.Text.FirstWords(passage.words)
	}
	return rewritten(blocks, texts)
}

// rewritten copies blocks with other texts for some paragraphs, and without what that empties.
func rewritten(blocks []doc.Block, texts map[*doc.Paragraph]doc.Text) (kept []doc.Block) {
	for _, block := range blocks {
		paragraph, _ := block.(*doc.Paragraph)
		other, isRewritten := texts[paragraph]
		rewrite := func(text doc.Text) doc.Text {
			if isRewritten {
				return other
			}
			return text
		}
		block = doc.Copy(block, rewrite, func(inner []doc.Block) []doc.Block { return rewritten(inner, texts) })
		isEmpty := isRewritten && other.WordCount() == 0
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

// spread picks up to so many of the indices below n, evenly from the first to the last.
func spread(n, count int) (picked []int) {
	count = min(count, n)
	for i := range count {
		picked = append(picked, i*(n-1)/max(count-1, 1))
	}
	return picked
}

// Lines is a run of lines in the designer's files.
type Lines struct{ From, To diag.Span }

// where names the lines, and any file but the one that the message is about.
func (l Lines) where(file string) diag.Phrase {
	of := func(at diag.Span) string {
		if at.File == file && l.From.File == l.To.File {
			return ""
		}
		return " of " + at.File
	}
	stretch := diag.Phrasef("from %s to %s", l.From, l.To)
	switch {
	case l.From.File != l.To.File:
		return stretch.InTerminal("from line %d%s to line %d%s", l.From.Line, of(l.From), l.To.Line, of(l.To))
	case l.From.Line >= l.To.Line:
		return diag.Phrasef("on %s", l.From).InTerminal("on line %d%s", l.From.Line, of(l.From))
	}
	return stretch.InTerminal("on lines %d to %d%s", l.From.Line, l.To.Line, of(l.To))
}
