package card

import (
	"math"
	"slices"
	"sort"
	"strings"
	"unicode"
	"unicode/utf8"

	"zinedeck/layout/doc"
	"zinedeck/layout/lookup"
)

// longestCell is the cell that gave the text most words. Its Row is nil if none gave any.
func (t *textBody) longestCell() (longest lookup.Cell) {
	most := 0
	for _, a := range t.answers {
		if a.Row != nil && len(a.Text.String()) > most {
			longest, most = a.Cell, len(a.Text.String())
		}
	}
	return longest
}

// trouble says how much of the text has to go, if any.
func (t *textBody) trouble(f *face) (trouble, bool) {
	words := func() []string { return strings.Fields(t.words.String()) }
	switch {
	case t.cutsWord() && len(words()) > 0:
		return t.wideWord(words()), true
	case t.shown < len(t.lines):
		return t.surplus(f), true
	}
	return trouble{}, false
}

func (t *textBody) wideWord(words []string) trouble {
	found := trouble{fault: wordTooWide, element: t.element, text: t}
	found.word = slices.MaxFunc(words, func(a, b string) int { return utf8.RuneCountInString(a) - utf8.RuneCountInString(b) })
	letters := []rune(found.word)
	needs, _ := t.paragraphs[t.lastStep()].Widths()
	found.characters = max(int(math.Ceil(float64(len(letters))*(1-t.width.In(max(needs, 1))))), 1)
	for _, a := range t.answers {
		if a.Row != nil && strings.Contains(a.Text.String(), strings.TrimFunc(found.word, unicode.IsPunct)) {
			found.cell = a.Cell
		}
	}
	const longestQuoted, quotedOfLonger = 60, 40
	if len(letters) > longestQuoted {
		found.word = string(letters[:quotedOfLonger]) + "…"
	}
	return found
}

// surplus finds the most words that fit, by setting the text again with fewer: of its longest cell, or
// if the rest is too long even without that, of the whole. The lines as set would overstate the cut, as they are evened out.
func (t *textBody) surplus(f *face) trouble {
	found := trouble{fault: textTooLong, element: t.element, cell: t.longestCell(), text: t, lines: len(t.lines) - t.shown}
	fits := func(text doc.Text) bool {
		if t.isNested() && t.canIndent() {
			// Only a note is nested, and it is cut from its end, so its lines start as they did.
			shorter := passage{words: text, starts: t.starts, style: t.style, from: t.from}
			return len(shorter.indented(f.layouter, setAs{t.lastStep(), t.width, f.flushLists}, t.lines)) <= t.shown
		}
		paragraph, _ := f.in.Setter.Paragraph(text, t.styleAt(t.lastStep()), nil)
		return paragraph.Count(t.width) <= t.shown
	}
	blamed, shortened := t.words, t.words.FirstWords
	if found.cell.Row != nil && fits(t.withCellCut(f, found.cell, 0)) {
		blamed, shortened = found.cell.Words(), func(n int) doc.Text { return t.withCellCut(f, found.cell, n) }
	} else {
		found.cell, found.cellCannotHelp = lookup.Cell{}, found.cell.Row != nil
	}
	words, most := strings.Fields(blamed.String()), 1
	for most < len(words) && fits(shortened(most)) {
		most *= 2
	}
	kept := max(sort.Search(min(most, len(words)), func(n int) bool { return !fits(shortened(n)) })-1, 0)
	found.words = len(words) - kept
	for _, word := range words[kept:] {
		found.characters += utf8.RuneCountInString(word) + 1
	}
	return found
}

// withCellCut fills in the text again, with only the first n words of a cell.
func (t *textBody) withCellCut(f *face, cell lookup.Cell, n int) doc.Text {
	answers := slices.Clone(t.answers)
	for i := range answers {
		if answers[i].Cell == cell {
			answers[i].Text = answers[i].Text.FirstWords(n)
		}
	}
	// What is wrong with the whole text has been reported.
	reported := len(f.problems)
	defer func() { f.problems = f.problems[:reported] }()
	return f.writer.words(t.phrase, answers)
}
