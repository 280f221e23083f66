package impose

import (
	"cmp"
	"slices"
	"strconv"

	"zinedeck/layout/binding"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// Booklet puts pages on sheets that, stacked and folded, read in order. If the pages do not fill
// the last leaf, blanks go before the back cover. Where a sheet holds several leaves, the whole
// stack is cut, and each pile is laid on the one before.
func Booklet(pages []*frame.Page, s Settings) Sheets {
	g := grid{sheet: s.paper().Turned(), columns: 1, rows: 1}
	result := Sheets{Scale: 1, fold: cmp.Or(s.Fold, LeftFold)}
	if len(pages) > 0 {
		g, result.Scale = s.bookletGrid(pages[0].Size)
	}
	result.Edge = cmp.Or(s.Duplex, result.fold.uprightEdge(g.sheet))
	if len(pages) == 0 {
		return result
	}
	leaves := leavesOf(pages, s, result.Scale)
	g.card = leaves[0].Front.Size
	result.grid = g
	hasSpareAllRound := g.sheet.W-g.card.W > trimmable && g.sheet.H-g.card.H > trimmable
	result.isCut = s.PageSize == TrueSize && (g.slots() > 1 || hasSpareAllRound)
	result.stack(leaves)
	return result
}

// stack adds the sheets that hold the leaves, on the grid and with the edge that are already chosen.
func (s *Sheets) stack(leaves []frame.Card) {
	g, bleed := s.grid, leaves[0].Front.Bleed
	for i, hand := range cutAndStack(leaves, g.slots()) {
		front := &frame.Page{Size: g.sheet, Label: strconv.Itoa(i + 1), Items: g.fronts(hand, bleed)}
		if s.isCut {
			front.Items = append(front.Items, ticks(g, len(hand), nil).Stroked(frame.Black(), markWidth), dashed(g.sharedCuts(len(hand))))
		}
		s.Pages = append(s.Pages, front)
		if s.Edge != "" {
			s.Pages = append(s.Pages, &frame.Page{Size: g.sheet, Label: front.Label + " back", Items: g.backs(hand, through(g.sheet, s.Edge), bleed)})
			front.Label += " front"
		}
	}
}

// trimmable is the least spare paper that is worth marking to be cut off.
const trimmable = 2 * shortReach

// bookletGrid chooses how the paper lies, how many leaves go on it, and their scale.
func (s Settings) bookletGrid(page geom.Size) (grid, float64) {
	wide, upright := s.paper().Turned(), s.paper().Size
	if s.PageSize == TrueSize {
		if g := bestGrid(grid{sheet: wide, card: s.Fold.spread(page)}, 0, true); g.slots() > 0 {
			return g, 1
		}
	}
	sheet := wide
	if (s.PageSize == TrueSize || s.Fold == TopFold) && fit(page, s.Fold.half(upright)) > fit(page, s.Fold.half(wide)) {
		sheet = upright
	}
	return grid{sheet: sheet, columns: 1, rows: 1}, fit(page, s.Fold.half(sheet))
}

// cutAndStack deals leaves to sheets so that each slot, through the stack of sheets, holds a run of them.
func cutAndStack(leaves []frame.Card, slots int) [][]frame.Card {
	sheets := make([][]frame.Card, (len(leaves)+slots-1)/slots)
	for i, leaf := range leaves {
		sheets[i%len(sheets)] = append(sheets[i%len(sheets)], leaf)
	}
	return sheets
}

// SheetPages returns the numbers, from 1 and rising, of the pages on one sheet of a booklet.
// Sheet 0 is the outermost, and pages is a multiple of four.
//
// Deprecated: use [binding.Style.Leaves].
func SheetPages(pages, sheet int) [4]int {
	return [4]int(binding.Saddle.Leaves(pages)[sheet])
}

// padded adds blanks before the back cover, until the pages fill their sheets.
func padded(pages []*frame.Page) []*frame.Page {
	blanks := slices.Repeat([]*frame.Page{{Size: pages[0].Size}}, binding.Saddle.Bound(len(pages))-len(pages))
	return slices.Insert(slices.Clone(pages), max(len(pages)-1, 1), blanks...)
}

// fit is the scale at which a page fills a panel. The A sizes are rounded to
// millimetres, so a page that is all but an exact fit keeps its size.
func fit(page, panel geom.Size) float64 {
	spare := min(panel.W-page.W, panel.H-page.H)
	if spare >= 0 && spare <= geom.MM {
		return 1
	}
	return min(panel.W.In(page.W), panel.H.In(page.H))
}

// leavesOf joins pages into the pieces of paper that a booklet folds from, outermost first.
// Each is a card, and like any card turns over from left to right.
func leavesOf(pages []*frame.Page, s Settings, scale float64) []frame.Card {
	pages = padded(pages)
	leaves := make([]frame.Card, len(pages)/4)
	for i, n := range binding.Saddle.Leaves(len(pages)) {
		creep := geom.Length(s.Creep) * geom.Length(i)
		leaves[i] = frame.Card{
			Front: s.Fold.join(pages[n[3]-1], pages[n[0]-1], scale, creep),
			Back:  s.Fold.join(pages[n[1]-1], pages[n[2]-1], scale, creep),
		}
		if s.Fold == TopFold {
			back := leaves[i].Back
			back.Items = []frame.Item{&frame.Group{Transform: geom.Matrix{A: -1, D: -1, X: back.Size.W, Y: back.Size.H}, Items: back.Items}}
		}
	}
	return leaves
}
