package collect

import (
	"slices"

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
			letters := lettersOf(block.Text)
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

// tableRow is entries to set side by side, with their shares of the width and the height of each.
type tableRow struct {
	entries []tableEntry
	shares  []float64
	heights []geom.Length
}

// blocks counts those of all the entries.
func (r tableRow) blocks() (count int) {
	for _, entry := range r.entries {
		count += len(entry.blocks)
	}
	return count
}

// pair sets small tables side by side, each under its own heading, if blocks start with
// such neighbours and that takes less room. It returns how many blocks it has set.
func (p *tablePlacer) pair(blocks []doc.Block, a house.Area) (taken int) {
	r := p.host.request
	if r.isAsked && !r.asks(strip.Paired) && !a.Nested {
		return 0
	}
	row := p.rowOf(blocks, r.asks(strip.Paired), a)
	if len(row.entries) == 0 {
		return 0
	}
	outer := *r
	*r = request{}
	p.host.forker.withoutForks(func() { p.setEntries(row, a) })
	faults, tallest := r.faults, slices.Max(row.heights)
	for i, entry := range row.entries {
		p.settle(entry.blocks[len(entry.blocks)-1], strip.Paired)
		faults.Bare += (tallest - row.heights[i]).In(p.TextBlock.H) / float64(len(row.entries))
	}
	*r = outer
	r.note(strip.Paired, faults)
	return row.blocks()
}

// rowOf finds the entries that blocks start with that suit one another, if any do. A lenient search takes a poorer match.
func (p *tablePlacer) rowOf(blocks []doc.Block, lenient bool, a house.Area) tableRow {
	// Tables pair only in an area somewhat wider than one that a single table always fills.
	const leastEms = tables.NarrowMeasure + 4
	if !p.MayFold() && !lenient || a.Cover || a.Width < leastEms*p.Theme.Styles.Table.Size || p.Galley.IsBeside() {
		return tableRow{}
	}
	entries := likeEntries(blocks)
	if len(entries) < 2 {
		return tableRow{}
	}
	// Four go two and two, so as not to leave one alone.
	const mostInRow = 3
	most := min(len(entries), mostInRow)
	if len(entries) == mostInRow+1 {
		most = 2
	}
	for i := range entries[:most] {
		block := entries[i].blocks[len(entries[i].blocks)-1]
		entries[i].table = p.measure(block, a)
		if form, isPinned := p.pinOf(block); entries[i].table == nil || isPinned && form != strip.Paired {
			most = i
			break
		}
	}
	for count := most; count > 1; count-- {
		row := tableRow{entries: entries[:count]}
		for _, shares := range [...][]float64{evenShares(count), naturalShares(row.entries, p.Theme.Styles.Table.Size)} {
			row.shares = shares
			row.heights = p.heightsSideBySide(row, lenient, a)
			if row.heights != nil {
				return row
			}
		}
	}
	return tableRow{}
}

// setEntries sets a row of entries side by side. A tall pair in one piece could leave a hole of its own height,
// so if its shares are even it flows as columns, and a page may end between the two.
func (p *tablePlacer) setEntries(r tableRow, a house.Area) {
	row, shares := r.entries, r.shares
	height := slices.Max(r.heights)
	if level := row[0].level; level > 0 {
		_, look := p.host.headings.look(level)
		above, _ := headingSpace(look, a)
		p.Galley.Gap(above)
	}
	isShort := height < p.TextBlock.H*2/5
	if isShort || !slices.Equal(shares, evenShares(2)) || a.Nested || p.Galley.Columns != nil {
		p.host.columns.sideBySide(shares, a, func(i int, inner house.Area) { p.host.blocks(row[i].blocks, inner) })
		return
	}
	p.host.columns.flow(len(row), a, func(narrow house.Area) {
		for _, entry := range row {
			start := len(p.Galley.Strips)
			p.host.blocks(entry.blocks, narrow)
			strip.TieTogether(p.Galley.Strips[start:], strip.InLongEntry)
		}
	})
}

// likeEntries returns the first few entries of blocks that have headings of one level. Entries
// with no heading are alike only if all or none have a lead-in, since one lead-in may be meant for them all.
func likeEntries(blocks []doc.Block) (entries []tableEntry) {
	// Five are enough to tell a set of four from a longer one.
	const enough = 5
	for len(entries) < enough {
		entry, found := cutTableEntry(blocks)
		if !found || len(entries) > 0 && (entry.level != entries[0].level || entry.level == 0 && len(entry.blocks) != len(entries[0].blocks)) {
			break
		}
		entries = append(entries, entry)
		blocks = blocks[len(entry.blocks):]
	}
	return entries
}

func naturalShares(row []tableEntry, em geom.Length) (shares []float64) {
	const leastEms = 10
	for _, entry := range row {
		shares = append(shares, max(entry.table.Natural(), leastEms*em).Points())
	}
	return shares
}

// heightsSideBySide estimates the height of each entry in its share. It returns nil unless they fit
// with few wrapped rows, end near one another, and save room.
func (p *tablePlacer) heightsSideBySide(row tableRow, lenient bool, a house.Area) (heights []geom.Length) {
	total := sumOf(row.shares)
	room := a.Width - p.Gutter(a)*geom.Length(len(row.entries)-1)
	const leastEms, unnoticedLines = 8, 4
	var apart geom.Length
	for i, entry := range row.entries {
		width := room.Scale(row.shares[i] / total)
		beside, alone := entry.table.Plan(width), entry.table.Plan(a.Width)
		wraps := beside.Lines > entry.table.Rows()*4/3 && beside.Lines > alone.Lines
		if lenient {
			wraps = wraps && (beside.Lines > alone.Lines*2 || entry.table.IsCrowded(beside) || entry.table.IsSlivered(beside))
		}
		// A table with no heading and no head would be read as more of its neighbour.
		unnamed := len(entry.blocks) == 1 && !entry.table.IsNamed()
		isSqueezed := width < leastEms*a.Body.Size || width < entry.table.LeastWidth()*2/3
		if !beside.Fits || wraps || unnamed || isSqueezed {
			return nil
		}
		heights = append(heights, beside.Height+entry.above(width, a))
		apart += alone.Height + entry.above(a.Width, a)
	}
	tallest := slices.Max(heights)
	endNear := lenient || tallest-slices.Min(heights) <= max(tallest/3, unnoticedLines*a.Body.Leading)
	fillsThePage := tallest > p.Room()*9/10
	if fillsThePage || tallest > apart || !endNear {
		return nil
	}
	return heights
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
