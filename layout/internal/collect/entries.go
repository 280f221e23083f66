package collect

import (
	"slices"
	"unicode/utf8"

	"zinedeck/layout/doc"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

// entries sets runs of blocks under headings that are better off as one. Its host sets the blocks.
type entries struct {
	*house.Pen
	host *collector
	// spans says whether a whole entry spans the columns, by its heading. It lacks those that have not been planned yet.
	spans map[*doc.Heading]bool
}

// shortRun finds the run of entries that blocks start with, if their lines are so short
// that a single column would be half bare, as a list of weapons or of clocks is.
func (e *entries) shortRun(blocks []doc.Block, a house.Area) (run [][]doc.Block) {
	const leastEntries, leastLines, leastMeasure, highestLevel = 3, 16, 28, 3
	// In half the width, the lines of one entry and of the whole run may grow to so many hundredths.
	const mostGrowthOfOne, mostGrowthOfAll = 150, 130
	first := asHeading(blocks[0])
	if first == nil || first.Level < highestLevel || !e.MayFold() || a.Nested || a.Cover || e.Galley.Columns != nil ||
		a.Width < leastMeasure*a.Body.Size || e.Galley.IsBeside() {
		return nil
	}
	letters, taken := lettersPerLine(a), 0
	var all lineEstimate
	for taken < len(blocks) {
		if heading := asHeading(blocks[taken]); heading.Level < first.Level {
			break
		}
		end := taken + entryLen(blocks[taken:])
		own := lineEstimate{letters: letters}
		if !own.add(blocks[taken:end]) || own.narrow > own.wide*mostGrowthOfOne/100 {
			break
		}
		run = append(run, blocks[taken:end])
		taken = end
		all.wide += own.wide
		all.narrow += own.narrow
	}
	if len(run) < leastEntries || all.wide < leastLines || all.narrow > all.wide*mostGrowthOfAll/100 {
		return nil
	}
	return run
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

// addShort flows the entries of short lines that blocks start with in two columns. It returns how many blocks it has set.
func (e *entries) addShort(blocks []doc.Block, a house.Area) (taken int) {
	run := e.shortRun(blocks, a)
	if run == nil {
		return 0
	}
	tallestKeptWhole := e.TextBlock.H * 2 / 5
	e.host.columns.flow(2, a, func(narrow house.Area) {
		for _, entry := range run {
			start := len(e.Galley.Strips)
			e.host.forker.withoutForks(func() { e.host.blocks(entry, narrow) })
			if strip.Height(e.Galley.Strips[start:]) < tallestKeptWhole {
				strip.TieTogether(e.Galley.Strips[start:], strip.InEntry)
			}
			taken += len(entry)
		}
	})
	return taken
}

// wholeEntryAt finds the entry that blocks start with, if it is a few tables with little else, as a creature is, and is not already being set.
func (e *entries) wholeEntryAt(blocks []doc.Block, a house.Area) (entry []doc.Block) {
	const mostBlocks, mostTables, mostLines = 12, 4, 16
	heading := asHeading(blocks[0])
	if !e.Rules.WholeEntries || heading == nil || heading.Level < 2 || a.Nested || a.Cover || e.host.headings.whole[heading] {
		return nil
	}
	entry = blocks[:entryLen(blocks[:min(len(blocks), mostBlocks+1)])]
	count := len(slices.DeleteFunc(slices.Clone(entry), func(block doc.Block) bool { return !isTable(block) }))
	if len(entry) > mostBlocks || count < 2 || count > mostTables || proseLines(entry, a) > mostLines {
		return nil
	}
	// A section that only gathers some tables has a heading over each.
	if first := leadUpTo(entry, mostLeadIn, a); !isTable(entry[first]) || firstAfterHeading(entry, first) > 1 {
		return nil
	}
	return entry
}

// planSeries decides whether the whole entries that blocks start with span the columns. If a table of one must, that entry
// does, so that no part of it stands beside another's. The rest of the series then does too, to be set alike.
func (e *entries) planSeries(blocks []doc.Block, a house.Area) {
	level, spans := asHeading(blocks[0]).Level, false
	var series []*doc.Heading
	for i, block := range blocks {
		heading := asHeading(block)
		if heading == nil || heading.Level > level {
			continue
		}
		if heading.Level < level {
			break
		}
		if entry := e.wholeEntryAt(blocks[i:], a); entry != nil {
			series = append(series, heading)
			spans = spans || slices.ContainsFunc(entry, func(block doc.Block) bool { return e.host.tables.spans(block, a) })
		}
	}
	for _, heading := range series {
		e.spans[heading] = spans
	}
}

// addWhole sets a whole entry, if blocks start with one. It returns how many blocks it has set.
func (e *entries) addWhole(blocks []doc.Block, a house.Area) (taken int) {
	entry := e.wholeEntryAt(blocks, a)
	if entry == nil {
		return 0
	}
	heading := asHeading(entry[0])
	if _, isKnown := e.spans[heading]; !isKnown {
		e.planSeries(blocks, a)
	}
	e.host.headings.whole[heading] = true
	e.Galley.Gap(2 * a.HalfLine())
	if e.spans[heading] {
		e.Spanning(a, func(wide house.Area) { e.host.blocks(entry, wide) })
	} else {
		e.host.blocks(entry, a)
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
		// A column is half as wide, less a gutter.
		longestShortLine, inAColumn := e.letters*3/2, e.letters*9/20
		length := 0
		for i, piece := range text {
			length += utf8.RuneCountInString(piece.Text)
			if piece.Picture != nil || length > longestShortLine {
				return false
			}
			if piece.Kind == doc.LineBreak || i == len(text)-1 {
				e.wide += 1 + length/e.letters
				e.narrow += 1 + length/inAColumn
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
func (e *entries) preamble(blocks []doc.Block, a house.Area) int {
	const mostBlocks, mostLines = 12, 24
	end := slices.IndexFunc(blocks[:min(len(blocks), mostBlocks)], func(block doc.Block) bool {
		heading := asHeading(block)
		return heading == nil && !isRunningText(block) || heading != nil && heading.Level == 1
	})
	if !e.Galley.UnderTitle || end < 0 || !isTable(blocks[end]) {
		return 0
	}
	end = firstAfterHeading(blocks, end) - 1
	isBareList := func(block doc.Block) bool {
		list, isList := block.(*doc.List)
		return isList && e.host.lists.blankBeside(list, a) > 0
	}
	if end < 2 || !slices.ContainsFunc(blocks[:end], isBareList) || proseLines(blocks[:end], a) > mostLines {
		return 0
	}
	return end
}

// inTwoColumns flows blocks in two columns, on a page that has one.
func (e *entries) inTwoColumns(blocks []doc.Block, a house.Area) {
	e.host.columns.flow(2, a, func(narrow house.Area) { e.host.blocks(blocks, narrow) })
	e.host.request.note(strip.TwoColumns, strip.Faults{})
}
