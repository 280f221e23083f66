package impose

import (
	"cmp"
	"slices"
	"strconv"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// Booklet puts pages two to a side, so that the sheets, stacked and folded, read in order.
// If the pages do not fill the last sheet, blanks go before the back cover.
func Booklet(pages []*frame.Page, s Settings) Sheets {
	sheet := s.paper().Turned()
	result := Sheets{Edge: cmp.Or(s.Duplex, sideEdge(sheet)), Scale: 1}
	if len(pages) == 0 {
		return result
	}
	half := geom.Size{W: sheet.W / 2, H: sheet.H}
	result.Scale = fit(pages[0].Size, half)
	pages = padded(pages)
	// A back is drawn as it reads when the sheet turns like a page, then moved to where the printer puts that.
	turnBack := mirrorAcross(sheet).Then(through(sheet, result.Edge))
	for i := range len(pages) / 4 {
		spread := spread{sheet: sheet, scale: result.Scale, creep: geom.Length(s.Creep) * geom.Length(i)}
		numbers, label := SheetPages(len(pages), i), strconv.Itoa(i+1)
		result.Pages = append(result.Pages,
			spread.side(label+" front", pages[numbers[3]-1], pages[numbers[0]-1], geom.Identity()),
			spread.side(label+" back", pages[numbers[1]-1], pages[numbers[2]-1], turnBack))
	}
	return result
}

// SheetPages returns the numbers, from 1 and rising, of the pages on one sheet of a booklet.
// Sheet 0 is the outermost, and pages is a multiple of four.
func SheetPages(pages, sheet int) [4]int {
	return [4]int{1 + 2*sheet, 2 + 2*sheet, pages - 1 - 2*sheet, pages - 2*sheet}
}

func padded(pages []*frame.Page) []*frame.Page {
	blanks := slices.Repeat([]*frame.Page{{Size: pages[0].Size}}, -len(pages)&3)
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

// spread is the geometry of one sheet of a booklet.
type spread struct {
	sheet geom.Size
	scale float64
	// creep moves both pages toward the fold.
	creep geom.Length
}

func (s spread) side(label string, left, right *frame.Page, turn geom.Matrix) *frame.Page {
	fold := s.sheet.W / 2
	half := func(page *frame.Page, x, windowX geom.Length) frame.Item {
		at := geom.Scale(s.scale, s.scale).Then(geom.Translate(x, (s.sheet.H-page.Size.H.Scale(s.scale))/2))
		window := at.Bounds(page.Size.Rect().Inset(-page.Bleed)).Intersect(geom.Rect{X: windowX, W: fold, H: s.sheet.H})
		items, _ := inkOnly(page.Items)
		return place(page, items, at.Then(turn), turn.Bounds(window))
	}
	return &frame.Page{Size: s.sheet, Label: label, Items: []frame.Item{
		half(left, fold-left.Size.W.Scale(s.scale)+s.creep, 0),
		half(right, fold-s.creep, fold),
	}}
}
