package impose

import (
	"slices"
	"strconv"

	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
)

// Shop is a machine that prints each ink in a pass of its own, on sheets that are then cut.
type Shop struct {
	Sheet geom.Size
	// Margin is the strip along each edge that it cannot print.
	Margin geom.Length
	// Registration is the colour of the marks, which every pass prints. Targets adds those that line the passes up.
	Registration frame.Color
	Targets      bool
}

// Ganged is a piece on a shop's sheets. It has no Pages if the piece is larger than the sheet.
type Ganged struct {
	Sheets
	// PerSheet is how many cards or leaves a sheet holds, and Copies how many whole pieces come of all the sheets.
	PerSheet, Copies int
	// HasMarks is false where the piece leaves no room for bleed and marks.
	HasMarks bool
	// Slug is where a line of small type may start, on each side, and SlugRoom how long it may be.
	Slug     geom.Point
	SlugRoom geom.Length
}

// Measured outward from the bleed.
const (
	cropStart, cropEnd = 2 * geom.Pt, 14 * geom.Pt
	slugBaseline       = 23 * geom.Pt
	markBand           = 26 * geom.Pt
	targetRadius       = 4 * geom.Pt
)

// Booklet gangs the leaves of a booklet, at true size. As at home, the piles that cutting gives are laid on one another.
func (shop Shop) Booklet(pages []*frame.Page, s Settings) Ganged {
	s.Creep = 0
	return shop.gang(leavesOf(pages, s, 1), true, nil)
}

// Loose gangs loose leaves, whose pages come front and back in turn. The piles that cutting gives are laid under one another.
// Any folds are marked on the front of each sheet, and are measured from the left edge of a leaf's front.
func (shop Shop) Loose(pages []*frame.Page, folds []geom.Length) Ganged {
	return shop.gang(looseLeaves(pages, 1), true, folds)
}

// Cards gangs cards, in order. Either all have backs or none has.
func (shop Shop) Cards(cards []frame.Card) Ganged { return shop.gang(cards, false, nil) }

func (shop Shop) gang(cards []frame.Card, inPiles bool, folds []geom.Length) Ganged {
	want := grid{sheet: shop.Sheet, card: cards[0].Front.Size, bleed: cards[0].Front.Bleed}
	g := bestGrid(want, shop.Margin+markBand, true)
	result := Ganged{Sheets: Sheets{Scale: 1}, HasMarks: g.slots() > 0}
	if !result.HasMarks {
		want.bleed = 0
		if g = bestGrid(want, 0, true); g.slots() == 0 {
			return result
		}
	}
	result.PerSheet, result.Copies = g.slots(), max(g.slots()/len(cards), 1)
	cards = slices.Repeat(cards, result.Copies)
	hands := slices.Collect(slices.Chunk(cards, g.slots()))
	if inPiles {
		hands = cutAndStack(cards, g.slots())
	}
	if cards[0].Back != nil {
		result.Edge = sideEdge(g.sheet)
	}
	around := g.block().Inset(-g.bleed)
	result.Slug, result.SlugRoom = geom.Point{X: around.X, Y: around.Bottom() + slugBaseline}, around.W
	side := func(label string, items []frame.Item) *frame.Page {
		printable := &frame.Group{Transform: geom.Identity(), Clip: frame.Rectangle(g.sheet.Rect().Inset(shop.Margin)), Items: items}
		if result.HasMarks {
			// The grid is centred, so the same marks serve the back.
			printable.Items = append(items, shop.marks(g))
		}
		return &frame.Page{Size: g.sheet, Label: label, Items: []frame.Item{printable}}
	}
	for i, hand := range hands {
		number, bleed := strconv.Itoa(i+1), cards[0].Front.Bleed
		fronts := g.fronts(hand, bleed)
		if result.HasMarks && len(folds) > 0 {
			fronts = append(fronts, shop.foldMarks(g, folds))
		}
		if result.Edge == "" {
			result.Pages = append(result.Pages, side(number, fronts))
		} else {
			result.Pages = append(result.Pages, side(number+" front", fronts), side(number+" back", g.backs(hand, through(g.sheet, result.Edge), bleed)))
		}
	}
	return result
}

// foldMarks continues each fold outward from the leaves. They are dashed, so that no one cuts there.
func (shop Shop) foldMarks(g grid, folds []geom.Length) frame.Item {
	around := g.block().Inset(-g.bleed)
	var xs, ys []geom.Length
	for slot := range g.slots() {
		for _, fold := range folds {
			at := g.transform(slot).Apply(geom.Point{X: fold})
			if g.turned {
				ys = append(ys, at.Y)
			} else {
				xs = append(xs, at.X)
			}
		}
	}
	marks := marksAround(around, slices.Compact(slices.Sorted(slices.Values(xs))), slices.Compact(slices.Sorted(slices.Values(ys))))
	path := marks.Stroked(shop.Registration, geom.Pt/2)
	path.Stroke.Dashes = FoldDashes()
	return path
}

// FoldDashes is the pattern of a mark that tells a shop to fold.
func FoldDashes() []geom.Length { return []geom.Length{2 * geom.Pt, 2 * geom.Pt} }

// marksAround draws short lines outside a rectangle: above and below it at each x, and beside it at each y.
func marksAround(around geom.Rect, xs, ys []geom.Length) frame.Shape {
	var marks frame.Shape
	for _, x := range xs {
		marks = slices.Concat(marks, frame.Line(x, around.Y-cropStart, x, around.Y-cropEnd), frame.Line(x, around.Bottom()+cropStart, x, around.Bottom()+cropEnd))
	}
	for _, y := range ys {
		marks = slices.Concat(marks, frame.Line(around.X-cropStart, y, around.X-cropEnd, y), frame.Line(around.Right()+cropStart, y, around.Right()+cropEnd, y))
	}
	return marks
}

// marks draws crop marks around the cards, and a target off each corner.
func (shop Shop) marks(g grid) frame.Item {
	around := g.block().Inset(-g.bleed)
	xs, ys := g.cuts(g.slots())
	marks := marksAround(around, xs, ys)
	if shop.Targets {
		corners := around.Inset(-markBand / 2)
		const arm = 2 * targetRadius
		for _, x := range []geom.Length{corners.X, corners.Right()} {
			for _, y := range []geom.Length{corners.Y, corners.Bottom()} {
				ring := frame.Rounded(geom.Rect{X: x, Y: y}.Inset(-targetRadius), targetRadius)
				marks = slices.Concat(marks, ring, frame.Line(x-arm, y, x+arm, y), frame.Line(x, y-arm, x, y+arm))
			}
		}
	}
	return marks.Stroked(shop.Registration, geom.Pt/2)
}
