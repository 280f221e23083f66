package collect

import (
	"slices"
	"unicode/utf8"

	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/internal/tables"
	"zinedeck/layout/resolve"
)

// longestLeadIn, in letters, is the longest paragraph that goes into a narrow column with its table.
const longestLeadIn = 140

// tableEntry is a table with the heading and the lead-in that stand over it, if it has them.
type tableEntry struct {
	blocks []doc.Block
	// level is the heading's, or 0. leadIn counts the letters of the paragraph.
	level, leadIn int
	table         *tables.Table
}

// cutTableEntry takes an entry from the start of blocks.
func cutTableEntry(blocks []doc.Block) (entry tableEntry, found bool) {
	for i, block := range blocks {
		switch block := block.(type) {
		case *doc.Heading:
			entry.level = block.Level
			if i > 0 || block.Level == 1 {
				return entry, false
			}
		case *doc.Paragraph:
			letters := 0
			for _, piece := range block.Text {
				letters += utf8.RuneCountInString(piece.Text)
			}
			if entry.leadIn > 0 || letters == 0 || letters > longestLeadIn {
				return entry, false
			}
			entry.leadIn = letters
		case *doc.Table, *resolve.Table:
			entry.blocks = blocks[:i+1]
			return entry, true
		default:
			return entry, false
		}
	}
	return entry, false
}

// pair sets small tables side by side, each under its own heading, if blocks start with
// such neighbours and that takes less room. It returns how many blocks it has set.
func (p *tablePlacer) pair(blocks []doc.Block, a house.Area) (taken int) {
	if !p.MayFold() || a.Cover || a.Width < (tables.NarrowMeasure+4)*p.Theme.Styles.Table.Size || p.Galley.IsBeside() {
		return 0
	}
	entries := likeEntries(blocks)
	if len(entries) < 2 {
		return 0
	}
	// Four go two and two, so as not to leave one alone.
	most := min(len(entries), 3)
	if len(entries) == 4 {
		most = 2
	}
	for i := range entries[:most] {
		entries[i].table = p.measure(entries[i].blocks[len(entries[i].blocks)-1], a)
		if entries[i].table == nil {
			most = i
			break
		}
	}
	for count := most; count > 1; count-- {
		row := entries[:count]
		for _, shares := range [...][]float64{evenShares(count), naturalShares(row, p.Theme.Styles.Table.Size)} {
			if height, suits := p.suitSideBySide(row, shares, a); suits {
				p.setEntries(row, shares, height, a)
				for _, entry := range row {
					taken += len(entry.blocks)
				}
				return taken
			}
		}
	}
	return 0
}

// setEntries sets a row of them side by side. A tall pair in one piece could leave a hole of its own height,
// so if its shares are even it flows as columns, and a page may end between the two.
func (p *tablePlacer) setEntries(row []tableEntry, shares []float64, height geom.Length, a house.Area) {
	if level := row[0].level; level > 0 {
		_, look := p.host.headings.look(level)
		above, _ := headingSpace(look, a)
		p.Galley.Gap(above)
	}
	if height < p.TextBlock.H*2/5 || !slices.Equal(shares, evenShares(2)) || a.Nested || p.Galley.Columns != nil {
		p.host.columns.sideBySide(shares, a, func(i int, inner house.Area) { p.host.blocks(row[i].blocks, inner) })
		return
	}
	p.host.columns.flow(len(row), a, func(narrow house.Area) {
		for _, entry := range row {
			start := len(p.Galley.Strips)
			p.host.blocks(entry.blocks, narrow)
			strip.Hold(p.Galley.Strips[start:], strip.InLongEntry)
		}
	})
}

// likeEntries returns up to five entries from the start of blocks that have headings of one level. Entries
// with no heading are alike only if all or none have a lead-in, since one lead-in may be meant for them all.
func likeEntries(blocks []doc.Block) (entries []tableEntry) {
	for len(entries) < 5 {
		entry, found := cutTableEntry(blocks)
		if !found || len(entries) > 0 && (entry.level != entries[0].level || entry.level == 0 && len(entry.blocks) != len(entries[0].blocks)) {
			break
		}
		entries = append(entries, entry)
		blocks = blocks[len(entry.blocks):]
	}
	return entries
}

// measure is nil for a table that is empty, or that is shown as two.
func (p *tablePlacer) measure(block doc.Block, a house.Area) *tables.Table {
	switch table := block.(type) {
	case *doc.Table:
		return tables.Plain(p.Pen, table, a)
	case *resolve.Table:
		if boxes := tables.Boxes(table); len(boxes) == 1 {
			return tables.Prompts(p.Pen, boxes[0], a)
		}
	}
	return nil
}

func naturalShares(row []tableEntry, em geom.Length) (shares []float64) {
	for _, entry := range row {
		shares = append(shares, max(entry.table.Natural(), 10*em).Points())
	}
	return shares
}

// suitSideBySide reports whether entries fit their shares with few wrapped rows, end near one another, and save room.
// The height is an estimate of the tallest.
func (p *tablePlacer) suitSideBySide(row []tableEntry, shares []float64, a house.Area) (height geom.Length, suits bool) {
	var total float64
	for _, share := range shares {
		total += share
	}
	room := a.Width - p.Gutter(a)*geom.Length(len(row)-1)
	var heights []geom.Length
	var apart geom.Length
	for i, entry := range row {
		width := room.Scale(shares[i] / total)
		beside := entry.table.Plan(width)
		alone := entry.table.Plan(a.Width)
		wraps := beside.Lines > entry.table.Rows()*4/3 && beside.Lines > alone.Lines
		// A table with no heading and no head would be read as more of its neighbour.
		unnamed := len(entry.blocks) == 1 && !entry.table.IsNamed()
		if !beside.Fits || wraps || unnamed || width < 8*a.Body.Size || width < entry.table.LeastWidth()*2/3 {
			return 0, false
		}
		heights = append(heights, beside.Height+entry.above(width, a))
		apart = apart + alone.Height + entry.above(a.Width, a)
	}
	tallest := slices.Max(heights)
	return tallest, tallest <= p.Room()*9/10 && tallest <= apart && tallest-slices.Min(heights) <= max(tallest/3, 4*a.Body.Leading)
}

// above estimates the height of what stands over an entry's table.
func (e tableEntry) above(width geom.Length, a house.Area) geom.Length {
	lines := geom.Length(1)
	if e.level > 0 {
		lines++
	}
	if e.leadIn > 0 {
		lines += 1 + geom.Length(e.leadIn)*a.Body.Size/2/width
	}
	return lines * a.Body.Leading
}
