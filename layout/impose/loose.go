package impose

import (
	"cmp"
	"slices"

	"zinedeck/layout/binding"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// Loose puts pages on sheets as loose leaves, with page 2 behind page 1. Where a sheet holds several leaves, the stack is cut and
// each pile laid under the one before; a single leaf is repeated to fill its sheet. One page alone is printed on one side.
func Loose(pages []*frame.Page, s Settings) Sheets {
	result := Sheets{Binding: binding.Sheets}
	result.grid, result.Scale = s.looseGrid(pages[0].Size)
	g := result.grid
	if len(pages) > 1 {
		result.Edge = cmp.Or(s.Duplex, sideEdge(g.sheet))
	}
	hasSpare := max(g.sheet.W-g.card.W, g.sheet.H-g.card.H) > trimmable
	result.isCut = g.slots() > 1 || hasSpare && result.Scale == 1
	leaves := looseLeaves(pages, result.Scale)
	if len(leaves) == 1 {
		leaves = s.filled(leaves, g.slots())
	}
	result.stack(leaves)
	return result
}

// looseGrid chooses how the paper lies, how many leaves go on it, and their scale.
func (s Settings) looseGrid(page geom.Size) (grid, float64) {
	sheet := s.paper().Size
	if s.PageSize == TrueSize {
		if g := bestGrid(grid{sheet: sheet, card: page}, 0, true); g.slots() > 0 {
			return g, 1
		}
	}
	if page.W > page.H {
		sheet = sheet.Turned()
	}
	scale := fit(page, sheet)
	return grid{sheet: sheet, card: geom.Size{W: page.W.Scale(scale), H: page.H.Scale(scale)}, columns: 1, rows: 1}, scale
}

// looseLeaves pairs pages as fronts and backs. The last leaf of an odd number has no back.
func looseLeaves(pages []*frame.Page, scale float64) []frame.Card {
	var leaves []frame.Card
	for pair := range slices.Chunk(pages, 2) {
		leaf := frame.Card{Front: scaled(pair[0], scale)}
		if len(pair) == 2 {
			leaf.Back = scaled(pair[1], scale)
		}
		leaves = append(leaves, leaf)
	}
	return leaves
}

func scaled(page *frame.Page, scale float64) *frame.Page {
	items, _ := inkOnly(page.Items)
	return &frame.Page{
		Size:  geom.Size{W: page.Size.W.Scale(scale), H: page.Size.H.Scale(scale)},
		Bleed: page.Bleed.Scale(scale), Source: page.Source,
		Items: []frame.Item{&frame.Group{Transform: geom.Scale(scale, scale), Items: items}},
	}
}
