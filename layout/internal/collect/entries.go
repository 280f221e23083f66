package collect

import (
	"unicode/utf8"

	"zinedeck/layout/doc"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

// shortEntries flows a run of entries in two columns, if blocks start with one whose lines are so short
// that a single column would be half bare, as a list of weapons or of clocks is. It returns how many blocks it has set.
func (c *collector) shortEntries(blocks []doc.Block, a house.Area) (taken int) {
	const leastEntries, leastLines, leastMeasure = 3, 16, 28
	first := asHeading(blocks[0])
	if first == nil || first.Level < 3 || !c.MayFold() || a.Nested || a.Cover || c.Galley.Columns != nil ||
		a.Width < leastMeasure*a.Body.Size || c.Galley.IsBeside() {
		return 0
	}
	// A letter is a little under half an em wide.
	letters := int(a.Width * 100 / (a.Body.Size * 46))
	var entries [][]doc.Block
	var all lineEstimate
	for taken < len(blocks) {
		if heading := asHeading(blocks[taken]); heading.Level < first.Level {
			break
		}
		end := taken + 1
		for end < len(blocks) && (asHeading(blocks[end]) == nil || asHeading(blocks[end]).Level > first.Level) {
			end++
		}
		own := lineEstimate{letters: letters}
		if !own.add(blocks[taken:end]) || own.narrow > own.wide*3/2 {
			break
		}
		entries = append(entries, blocks[taken:end])
		taken = end
		all.wide += own.wide
		all.narrow += own.narrow
	}
	if len(entries) < leastEntries || all.wide < leastLines || all.narrow > all.wide*13/10 {
		return 0
	}
	c.columns.flow(2, a, func(narrow house.Area) {
		for _, entry := range entries {
			start := len(c.Galley.Strips)
			c.blocks(entry, narrow)
			if strip.Height(c.Galley.Strips[start:]) < c.TextBlock.H*2/5 {
				strip.Hold(c.Galley.Strips[start:], strip.InEntry)
			}
		}
	})
	return taken
}

// lineEstimate counts the lines that text would take in a wide measure, which holds so many letters, and in half of it.
type lineEstimate struct{ letters, wide, narrow int }

// add reports false for anything but headings, lists and paragraphs of short lines.
func (e *lineEstimate) add(blocks []doc.Block) bool {
	for block := range doc.Walk(blocks) {
		var text doc.Text
		switch block := block.(type) {
		case *doc.Heading:
			text = block.Text
		case *doc.Paragraph:
			text = block.Text
		case *doc.List:
			continue
		default:
			return false
		}
		length := 0
		for i, piece := range text {
			length += utf8.RuneCountInString(piece.Text)
			if piece.Picture != nil || length > e.letters*3/2 {
				return false
			}
			if piece.Kind == doc.LineBreak || i == len(text)-1 {
				e.wide = e.wide + 1 + length/e.letters
				e.narrow = e.narrow + 1 + length/(e.letters*9/20)
				length = 0
			}
		}
	}
	return true
}
