package tables

import (
	"cmp"
	"slices"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

// addRows adds a head and rows. Where the table goes on in another column, its head is repeated.
// If a page could hold it, it is best divided after a multiple of group rows.
func addRows(pen *house.Pen, head []strip.Strip, rows [][]strip.Strip, group int, outline *strip.Backdrop, a house.Area) {
	page := pen.TextBlock.H
	var repeat *strip.Strip
	tallestRepeated := page / 3
	if height := strip.Height(head); len(head) > 0 && height < tallestRepeated {
		repeat = &strip.Strip{Height: height, Items: strip.Untagged(strip.Stack(head, 0).Items), Backdrop: outline}
	}
	all := slices.Concat(append([][]strip.Strip{head}, rows...)...)
	pen.SetOff(a)
	height, first := strip.Height(all), len(pen.Galley.Strips)
	const leastRowsToDivide = 8
	leastHeightToDivide := page * 3 / 10
	breaks := rowBreaks{
		rows:      len(rows),
		group:     group,
		fitsPage:  height <= pen.Room(),
		divisible: pen.Rules.DivideTables && len(rows) >= leastRowsToDivide && height > leastHeightToDivide,
	}
	for i, s := range head {
		s.Backdrop = outline
		s.Tie = strip.Inseparable
		if i == 0 {
			s.Tie = strip.Free
		}
		pen.Galley.Add(s)
	}
	for r, row := range rows {
		for i, s := range row {
			s.Backdrop = outline
			s.Repeat = withKey(repeat, s.Repeat)
			s.InTable = r > 0
			switch {
			case i == 0 && r == 0 && len(head) == 0:
				s.Tie = strip.Free
			case i == 0:
				s.Tie = breaks.above(r)
			case breaks.fitsPage:
				s.Tie = strip.Inseparable
			}
			if i == len(row)-1 && r == breaks.lastWithInstructions() {
				s.Landmark = strip.TableEnd
				s.Source = all[0].Source
			}
			pen.Galley.Add(s)
		}
	}
	if len(all) > 0 {
		pen.Galley.Strips[first].OpensTable = true
	}
	if breaks.divisible {
		markStubs(pen.Galley.Strips[first:], page)
	}
	pen.SetOff(a)
}

// rowBreaks says where a table may be divided.
type rowBreaks struct {
	rows, group int
	// A table that fits a page is not divided, unless it is divisible: long enough for that to save a hole.
	fitsPage, divisible bool
}

// above is the tie between a row and the one before, or the head.
func (b rowBreaks) above(row int) strip.Tie {
	// fewest is how many rows a break there would leave on their own.
	switch fewest := min(row, b.rows-row); {
	case row == 0, b.fitsPage && !b.divisible:
		return strip.Inseparable
	case fewest == 1:
		return strip.Widow
	case b.divisible && fewest == 2:
		return strip.TwoRows
	case b.divisible && fewest == 3:
		return strip.ThreeRows
	case b.fitsPage && row%b.group != 0:
		return strip.InRowGroup
	case b.fitsPage:
		return strip.InWholeTable
	default:
		return strip.Free
	}
}

// lastWithInstructions is the last row that belongs on the spread of the table's instructions.
func (b rowBreaks) lastWithInstructions() int {
	if b.fitsPage {
		return b.rows - 1
	}
	return 0
}

// markStubs tells of each break of page in a table how near it is to either end, and what a page turn would hide.
func markStubs(table []strip.Strip, pageHeight geom.Length) {
	var whole, above geom.Length
	for i := range table {
		whole += table[i].Extent()
	}
	takenInAtAGlance := pageHeight * 3 / 5
	var overleaf strip.Overleaf
	switch {
	case whole <= takenInAtAGlance:
		overleaf = strip.EntryOverleaf
	case whole <= strip.HeldByASpread(pageHeight):
		overleaf = strip.LongTableOverleaf
	}
	for i := range table {
		s := &table[i]
		if s.InTable {
			shorter := min(above, whole-above).In(pageHeight)
			const longestStub = 0.25 // of a page
			s.Stub = max(1-shorter/longestStub, 0)
			s.Overleaf = overleaf
		}
		above += s.Extent()
	}
}

// KeepPrompts marks the strips of a prompt table. Players look all over one, so it is not divided if a page can hold it.
func KeepPrompts(table []strip.Strip) {
	divided := false
	for i := range table {
		table[i].Prompts = true
		divided = divided || table[i].Tie == strip.InWholeTable
	}
	for i := range table {
		if s := &table[i]; divided && i > 0 && !s.OpensTable {
			s.Tie = max(s.Tie, strip.Widow)
		}
	}
}

// withKey returns what is repeated above a row that starts a column: the table's head, and the key that the row
// carries from its group, which is drawn on the row itself. Either may be nil.
func withKey(head, key *strip.Strip) *strip.Strip {
	if head == nil || key == nil {
		return cmp.Or(head, key)
	}
	both := *head
	both.Over = []frame.Item{frame.Move(0, head.Height, key.Over...)}
	return &both
}
