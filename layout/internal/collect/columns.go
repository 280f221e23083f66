package collect

import (
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

// codeMisplacedPage is a page break or full-page picture in columns or in a footnote.
const codeMisplacedPage diag.Code = "misplaced-page"

// columns sets blocks side by side, and text that flows from column to column. Its host sets the blocks.
type columns struct {
	*house.Pen
	host *collector
}

func (c *columns) add(columns *doc.Columns, a house.Area) {
	shares := columns.Shares
	if len(columns.Columns) == 1 && (c.Rules.FlowColumns || len(shares) > 1) {
		c.addFlowing(columns, a)
		return
	}
	if len(shares) != len(columns.Columns) {
		shares = evenShares(len(columns.Columns))
	}
	c.Spanning(a, func(wide house.Area) {
		if c.areCramped(columns, shares, wide) {
			c.host.blocks(slices.Concat(columns.Columns...), wide)
			return
		}
		c.sideBySide(shares, wide, func(i int, inner house.Area) { c.host.blocks(columns.Columns[i], inner) })
	})
}

// areCramped reports whether large print leaves a column of words too narrow, so that the columns are better one under another.
func (c *columns) areCramped(columns *doc.Columns, shares []float64, a house.Area) bool {
	const leastEms = 12
	if !c.Theme.IsLarge() || a.Cover {
		return false
	}
	total := sumOf(shares)
	hasWords := func(block doc.Block) bool {
		switch block.(type) {
		case *doc.Figure, *doc.QRCode, *doc.Command, *doc.Lines:
			return false
		}
		return true
	}
	for i, column := range columns.Columns {
		if a.Width.Scale(shares[i]/total) < leastEms*a.Body.Size && slices.ContainsFunc(column, hasWords) {
			return true
		}
	}
	return false
}

func sumOf(shares []float64) (total float64) {
	for _, share := range shares {
		total += share
	}
	return total
}

func evenShares(n int) []float64 {
	shares := make([]float64, n)
	for i := range shares {
		shares[i] = 1
	}
	return shares
}

// sideBySide adds columns of the given relative widths, which build fills.
func (c *columns) sideBySide(shares []float64, a house.Area, build func(i int, inner house.Area)) {
	total := sumOf(shares)
	gap := c.Gutter(a)
	if c.Rules.GapSideBySide {
		// However wide a gap was asked for, the columns keep half of the width.
		gap = min(c.gap(a), max(gap, a.Width/2/geom.Length(len(shares))))
	}
	room := a.Width - gap*geom.Length(len(shares)-1)
	inner := a
	inner.Nested = true
	inner.Backdrop = nil
	inner.CloseList = false
	columns := make([][]strip.Strip, len(shares))
	for i, part := range shares {
		inner.Width = room.Scale(part / total)
		inner.Body = a.Body
		inner = inner.RaggedUnder(c.leastJustified())
		columns[i] = c.Apart(func() { build(i, inner) })
		inner.X += inner.Width + gap
		refusePages(c.Pen, columns[i], "columns")
	}
	c.SetOff(a)
	// Columns taller than a page go on in pieces.
	for limit, first := c.Room(), true; strip.Tallest(columns) > 0; limit, first = c.TextBlock.H, false {
		tops := takeTops(columns, limit)
		for i, rest := range columns {
			if len(rest) > 0 && first {
				// A screen reader finishes each column before it starts the next.
				tops[i] = slices.Clone(tops[i])
				last := &tops[i][len(tops[i])-1]
				last.Over = slices.Concat(last.Over, strip.StandIns(rest, a.Tag))
			}
		}
		row := strip.Row(tops, 0)
		row.Backdrop = a.Backdrop
		row.Headed = row.Headed && c.Rules.KeepEntries
		c.Galley.Add(row)
	}
	c.SetOff(a)
}

// leastJustified is the narrowest column that is justified, in ems.
func (c *columns) leastJustified() int {
	const usualEms, narrowEms = 20, 13
	if c.Rules.JustifyNarrow {
		return narrowEms
	}
	return usualEms
}

// refusePages reports each page break or full-page picture among strips that must stay on one page.
func refusePages(pen *house.Pen, inside []strip.Strip, what string) {
	for _, s := range inside {
		if strip.BreaksPage(s) {
			pen.Problems.Add(diag.Errorf(codeMisplacedPage, s.Source, "a new page cannot start inside %s", what).
				Hintf("move the %s or the full-page picture out of it", diag.Advice(`\page`, "page break", diag.NoAction)))
		}
	}
}

// takeTops removes from each column as many strips as fit a height, and at least one.
func takeTops(columns [][]strip.Strip, limit geom.Length) [][]strip.Strip {
	tops := make([][]strip.Strip, len(columns))
	for i, column := range columns {
		n := min(1, len(column))
		for used := strip.Height(column[:n]); n < len(column); n++ {
			used += column[n].Space + column[n].Height
			if used > limit {
				break
			}
		}
		// Back up to the last break that strands and splits nothing, if there is one.
		for back := n; back < len(column) && back > 0; back-- {
			if column[back].Tie < strip.Widow {
				n = back
				break
			}
		}
		tops[i] = column[:n]
		columns[i] = column[n:]
	}
	return tops
}
