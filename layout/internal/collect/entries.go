package collect

import (
	"slices"
	"unicode/utf8"

	"zinedeck/layout/doc"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

// entriesInColumns finds the run of entries that blocks start with, if their lines are so short
// that a single column would be half bare, as a list of weapons or of clocks is.
func (c *collector) entriesInColumns(blocks []doc.Block, a house.Area) (entries [][]doc.Block) {
	const leastEntries, leastLines, leastMeasure = 3, 16, 28
	first := asHeading(blocks[0])
	if first == nil || first.Level < 3 || !c.MayFold() || a.Nested || a.Cover || c.Galley.Columns != nil ||
		a.Width < leastMeasure*a.Body.Size || c.Galley.IsBeside() {
		return nil
	}
	letters, taken := lettersALine(a), 0
	var all lineEstimate
	for taken < len(blocks) {
		if heading := asHeading(blocks[taken]); heading.Level < first.Level {
			break
		}
		end := taken + entryLen(blocks[taken:])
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
		return nil
	}
	return entries
}

// entryLen counts the blocks under the heading that they start with, and that heading.
func entryLen(blocks []doc.Block) int {
	level := asHeading(blocks[0]).Level
	for i := 1; i < len(blocks); i++ {
		if heading := asHeading(blocks[i]); heading != nil && heading.Level <= level {
			return i
		}
	}
	return len(blocks)
}

// shortEntries flows the entries of short lines that blocks start with in two columns. It returns how many blocks it has set.
func (c *collector) shortEntries(blocks []doc.Block, a house.Area) (taken int) {
	entries := c.entriesInColumns(blocks, a)
	if entries == nil {
		return 0
	}
	c.columns.flow(2, a, func(narrow house.Area) {
		for _, entry := range entries {
			start := len(c.Galley.Strips)
			c.forker.shut(func() { c.blocks(entry, narrow) })
			if strip.Height(c.Galley.Strips[start:]) < c.TextBlock.H*2/5 {
				strip.Hold(c.Galley.Strips[start:], strip.InEntry)
			}
			taken += len(entry)
		}
	})
	return taken
}

// wholeEntry sets the entry that blocks start with, if it is a few tables with little else, as a creature is. If one of them
// spans the columns, the whole entry does, so that no part of it stands beside another's. It returns how many blocks it has set.
func (c *collector) wholeEntry(blocks []doc.Block, a house.Area) (taken int) {
	const mostBlocks, mostTables, mostLines = 12, 4, 16
	heading := asHeading(blocks[0])
	if !c.Rules.WholeEntries || heading == nil || heading.Level < 2 || a.Nested || a.Cover || c.headings.whole[heading] {
		return 0
	}
	entry := blocks[:entryLen(blocks[:min(len(blocks), mostBlocks+1)])]
	own := slices.DeleteFunc(slices.Clone(entry), func(block doc.Block) bool { return !isTable(block) })
	// A section that only gathers some tables has a heading over each.
	hasOwnTable := isTable(entry[leadUpTo(entry, mostLeadIn, a)]) && !slices.ContainsFunc(entry[1:leadUpTo(entry, mostLeadIn, a)], func(block doc.Block) bool { return asHeading(block) != nil })
	if len(entry) > mostBlocks || len(own) < 2 || len(own) > mostTables || !hasOwnTable || proseLines(entry, a) > mostLines {
		return 0
	}
	c.headings.whole[heading] = true
	c.Galley.Gap(2 * a.Half())
	if slices.ContainsFunc(own, func(block doc.Block) bool { return c.tables.spans(block, a) }) {
		c.Spanning(a, func(wide house.Area) { c.blocks(entry, wide) })
	} else {
		c.blocks(entry, a)
	}
	return len(entry)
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

// proseLines estimates the lines of all the paragraphs and headings among some blocks.
func proseLines(blocks []doc.Block, a house.Area) (lines int) {
	for block := range doc.Walk(blocks) {
		switch block := block.(type) {
		case *doc.Heading:
			lines += linesOf(block.Text, a)
		case *doc.Paragraph:
			lines += linesOf(block.Text, a)
		}
	}
	return lines
}

// preamble counts the blocks between a title and the lead-in of its first table, if they are a few
// short sections with a list of short items, as a character's background has. Otherwise it is 0.
func (c *collector) preamble(blocks []doc.Block, a house.Area) int {
	const mostBlocks, mostLines = 12, 24
	end := slices.IndexFunc(blocks[:min(len(blocks), mostBlocks)], func(block doc.Block) bool {
		heading := asHeading(block)
		return heading == nil && !isRunningText(block) || heading != nil && heading.Level == 1
	})
	if !c.Galley.UnderTitle || end < 0 || !isTable(blocks[end]) {
		return 0
	}
	end = firstBeside(blocks, end) - 1
	isBareList := func(block doc.Block) bool {
		list, isList := block.(*doc.List)
		return isList && c.lists.bareBeside(list, a) > 0
	}
	if end < 2 || !slices.ContainsFunc(blocks[:end], isBareList) || proseLines(blocks[:end], a) > mostLines {
		return 0
	}
	return end
}

// inTwoColumns flows blocks in two columns, on a page that has one.
func (c *collector) inTwoColumns(blocks []doc.Block, a house.Area) {
	c.columns.flow(2, a, func(narrow house.Area) { c.blocks(blocks, narrow) })
	c.request.note(strip.TwoColumns, strip.Faults{})
}
