package impose

import (
	"cmp"
	"fmt"
	"slices"

	"zinedeck/layout/binding"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/paper"
)

// A tri-fold reads: the cover, the three panels inside from left to right, the flap that folds in, and the back.
// The flap is the narrow panel, so that it clears the fold that it lies against.

// The numbers of a tri-fold's pages.
const (
	frontPanel = iota + 1
	insideLeftPanel
	insideMiddlePanel
	insideOfFlap
	outsideOfFlap
	backPanel
)

// panelSide is the page numbers on one side of the sheet, from left to right.
type panelSide [3]int

func outsidePanels() panelSide { return panelSide{outsideOfFlap, backPanel, frontPanel} }
func insidePanels() panelSide  { return panelSide{insideLeftPanel, insideMiddlePanel, insideOfFlap} }

// mostCropped is the share of a panel's height that may run off a shorter paper, for it to stay at its true size.
const mostCropped = 0.03

// panelSizes is the measures of a sheet that is folded in three.
type panelSizes struct{ wide, flap, height geom.Length }

// panelsOf divides a paper, lying on its side. The flap is narrower by what printers allow: 1/16 in, or on metric paper 3 mm.
func panelsOf(size paper.Size) panelSizes {
	sheet := Settings{Paper: size}.paper().Turned()
	allowance := 3 * geom.MM
	if isInInches(sheet.W) {
		allowance = geom.Inch / 16
	}
	wide := (sheet.W + allowance) / 3
	return panelSizes{wide: wide, flap: sheet.W - 2*wide, height: sheet.H}
}

// of returns the size of the panel that a page, counted from 1, goes on.
func (p panelSizes) of(number int) geom.Size {
	if number == insideOfFlap || number == outsideOfFlap {
		return geom.Size{W: p.flap, H: p.height}
	}
	return geom.Size{W: p.wide, H: p.height}
}

func (p panelSizes) sheet() geom.Size { return geom.Size{W: 2*p.wide + p.flap, H: p.height} }

// folds returns how far the two folds are from the left edge of a side.
func (p panelSizes) folds(side panelSide) []geom.Length {
	first := p.of(side[0]).W
	return []geom.Length{first, first + p.wide}
}

// PanelTrim is the size at which the pages of a tri-fold are laid out: that of its wider panels.
func PanelTrim(size paper.Size) paper.Size {
	panel := panelsOf(size).of(frontPanel)
	return paper.Size{Size: panel, Name: fmt.Sprintf("%s x %s mm", panel.W.Number(geom.MM), panel.H.Number(geom.MM))}
}

// NarrowFlap returns pages of PanelTrim with the two on the flap cut down to it, by the same amount on each side.
func NarrowFlap(pages []*frame.Page, size paper.Size) []*frame.Page {
	sizes := panelsOf(size)
	pages = slices.Clone(pages)
	for i, page := range pages {
		if panel := sizes.of(i + 1); panel != page.Size {
			narrow := *page
			narrow.Size = panel
			narrow.Items = []frame.Item{frame.Move((panel.W-page.Size.W)/2, 0, page.Items...)}
			pages[i] = &narrow
		}
	}
	return pages
}

// Unfolded is one side of a folded sheet, opened flat.
type Unfolded struct {
	*frame.Page
	// Folds are measured from its left edge.
	Folds []geom.Length
}

// Unfold returns the outside and the inside of a tri-fold at its own size, with their bleed. The pages are those of NarrowFlap.
func Unfold(pages [binding.Panels]*frame.Page) (outside, inside Unfolded) {
	front, flap := pages[frontPanel-1].Size, pages[insideOfFlap-1].Size
	sizes := panelSizes{wide: front.W, flap: flap.W, height: front.H}
	f := panelFit{sizes: sizes, pages: pages, scale: 1}
	outside = Unfolded{f.draw(outsidePanels(), "outside"), sizes.folds(outsidePanels())}
	inside = Unfolded{f.draw(insidePanels(), "inside"), sizes.folds(insidePanels())}
	return outside, inside
}

// TriFold puts six pages on the panels of one sheet. On paper other than the one that they were laid out for, each is fitted to
// that paper's own panel, so that the sheet still folds with nothing to cut off. A draft's surplus pages take another sheet.
func TriFold(pages []*frame.Page, s Settings) Sheets {
	sizes := panelsOf(s.Paper)
	g := grid{sheet: sizes.sheet(), card: sizes.sheet(), columns: 1, rows: 1}
	result := Sheets{Binding: binding.TriFold, Edge: cmp.Or(s.Duplex, sideEdge(g.sheet)), grid: g}
	var leaves []frame.Card
	for six := range slices.Chunk(pages, binding.Panels) {
		// The tenth of a point keeps rounding from leaving a word on the margin's very edge.
		f := panelFit{sizes: sizes, margin: s.Margin.length() + geom.Pt/10}
		for i := copy(f.pages[:], six); i < binding.Panels; i++ {
			f.pages[i] = blank(six[0].Size)
		}
		f.scale = f.largestScale()
		leaf := frame.Card{Front: f.draw(outsidePanels(), ""), Back: f.draw(insidePanels(), "")}
		if s.Marks != NoMarks {
			leaf.Back.Items = append(leaf.Back.Items, foldTicks(sizes, s.Margin.length()))
		}
		result.Scale = cmp.Or(result.Scale, f.scale)
		leaves = append(leaves, leaf)
	}
	result.stack(leaves)
	return result
}

// foldTicks marks each end of the inside's folds, from the paper's edge to just past what the printer cannot reach.
// They stay on the finished piece, but in its creases.
func foldTicks(sizes panelSizes, margin geom.Length) frame.Item {
	const overrun = 3 * geom.MM
	reach := margin + overrun
	var ticks frame.Shape
	for _, x := range sizes.folds(insidePanels()) {
		ticks = slices.Concat(ticks, frame.Line(x, 0, x, reach), frame.Line(x, sizes.height-reach, x, sizes.height))
	}
	return ticks.Stroked(midGray(), geom.Pt/2)
}

// panelFit is six pages on the panels of one paper.
type panelFit struct {
	sizes panelSizes
	pages [binding.Panels]*frame.Page
	scale float64
	// margin is the strip along the paper's edge that words must keep out of, or 0 to leave them where they are.
	margin geom.Length
}

// largestScale is that at which every page keeps within its folds, and every word can be kept out of the margin.
func (f panelFit) largestScale() float64 {
	fitsHeight := f.sizes.height.In(f.pages[0].Size.H)
	scale := max(fitsHeight, min(fitsHeight/(1-mostCropped), 1))
	keepWithin := func(room, reach geom.Length) {
		if room > 0 && reach > 0 {
			scale = min(scale, room.In(reach))
		}
	}
	for _, side := range []panelSide{outsidePanels(), insidePanels()} {
		for i, number := range side {
			page, panel := f.pages[number-1], f.sizes.of(number)
			keepWithin(panel.W, page.Size.W)
			words := wordsOn(page)
			if words == (geom.Rect{}) {
				continue
			}
			keepWithin(panel.H/2-f.margin, max(page.Size.H/2-words.Y, words.Bottom()-page.Size.H/2))
			// A page at an end of the sheet can slide as far as its fold.
			switch i {
			case 0:
				keepWithin(panel.W-f.margin, page.Size.W-words.X)
			case len(side) - 1:
				keepWithin(panel.W-f.margin, words.Right())
			}
		}
	}
	return scale
}

// draw sets three pages side by side, where none may bleed across a fold.
func (f panelFit) draw(side panelSide, label string) *frame.Page {
	sheet := &frame.Page{Size: f.sizes.sheet(), Bleed: f.pages[0].Bleed, Label: label, Source: f.pages[side[0]-1].Source}
	edges := slices.Concat([]geom.Length{-sheet.Bleed}, f.sizes.folds(side), []geom.Length{sheet.Size.W + sheet.Bleed})
	var left geom.Length
	for i, number := range side {
		page, panel := f.pages[number-1], f.sizes.of(number)
		centred := geom.Translate(left+(panel.W-page.Size.W.Scale(f.scale))/2, (panel.H-page.Size.H.Scale(f.scale))/2)
		at := geom.Scale(f.scale, f.scale).Then(centred)
		at.X += f.slide(page, at)
		window := geom.Rect{X: edges[i], Y: -sheet.Bleed, W: edges[i+1] - edges[i], H: panel.H + 2*sheet.Bleed}
		items, _ := inkOnly(page.Items)
		sheet.Items = append(sheet.Items, place(page, items, at, window.Intersect(at.Bounds(page.Size.Rect().Inset(-page.Bleed)))))
		left += panel.W
	}
	return sheet
}

// slide is how far rightward a page must move for its words to clear the margins at the sheet's ends.
func (f panelFit) slide(page *frame.Page, at geom.Matrix) geom.Length {
	words := wordsOn(page)
	if f.margin == 0 || words == (geom.Rect{}) {
		return 0
	}
	words = at.Bounds(words)
	return max(f.margin-words.X, 0) - max(words.Right()-(f.sizes.sheet().W-f.margin), 0)
}

// wordsOn bounds the text that shows on a page. It is the zero Rect if there is none.
func wordsOn(page *frame.Page) geom.Rect {
	var words geom.Rect
	for placed := range frame.Walk(page.Items) {
		if _, isText := placed.Item.(*frame.Text); !isText {
			continue
		}
		box := placed.Bounds().Intersect(page.Size.Rect())
		if placed.Clipped {
			box = box.Intersect(placed.Clip)
		}
		words = words.Union(box)
	}
	return words
}
