package impose

import (
	"slices"

	"zinedeck/layout/geom"
)

// gutter is the least distance from a fold to the cards on either side of it.
const gutter = geom.Inch / 8

// grid is where the fronts of cards lie on a sheet.
type grid struct {
	sheet geom.Size
	// card is a card's size on the sheet, after turning.
	card geom.Size
	// turned cards lie on their sides, with their tops to the left.
	turned        bool
	columns, rows int
	// bleed is the room around each card; 0 if they touch.
	bleed geom.Length
	// folded keeps the fronts above the middle of the sheet.
	folded bool
}

// bestGrid fits the most cards inside the margin. It turns the sheet rather than the cards
// where it may, so that they read upright on a screen. It has no slots if none fits.
func bestGrid(want grid, margin geom.Length, mayTurnSheet bool) grid {
	var best grid
	for _, turnCards := range []bool{false, true} {
		for _, turnSheet := range []bool{false, true} {
			g := want
			if turnSheet && mayTurnSheet {
				g.sheet = g.sheet.Turned()
			}
			if turnCards {
				g.card, g.turned = g.card.Turned(), true
			}
			room := g.sheet.Rect().Inset(margin).Size()
			if g.folded {
				room.H = room.H/2 - max(gutter-g.bleed, 0)
			}
			g.columns, g.rows = int(max(room.W/g.pitch().W, 0)), int(max(room.H/g.pitch().H, 0))
			if g.slots() > best.slots() {
				best = g
			}
		}
	}
	return best
}

func (g grid) slots() int { return g.columns * g.rows }

func (g grid) pitch() geom.Size { return geom.Size{W: g.card.W + 2*g.bleed, H: g.card.H + 2*g.bleed} }

// block is the rectangle around the fronts of a full sheet.
func (g grid) block() geom.Rect {
	w, h := g.pitch().W*geom.Length(g.columns)-2*g.bleed, g.pitch().H*geom.Length(g.rows)-2*g.bleed
	block := geom.Rect{X: (g.sheet.W - w) / 2, Y: (g.sheet.H - h) / 2, W: w, H: h}
	if g.folded {
		block.Y = g.sheet.H/2 - max(gutter, g.bleed) - h
	}
	return block
}

// cell is the trim of a slot. Slots count along each row from the top left.
func (g grid) cell(slot int) geom.Rect {
	block, column, row := g.block(), geom.Length(slot%g.columns), geom.Length(slot/g.columns)
	return geom.Rect{X: block.X + column*g.pitch().W, Y: block.Y + row*g.pitch().H, W: g.card.W, H: g.card.H}
}

// transform takes a card's front to its slot.
func (g grid) transform(slot int) geom.Matrix {
	cell := g.cell(slot)
	if g.turned {
		return geom.Matrix{B: -1, C: 1, X: cell.X, Y: cell.Bottom()}
	}
	return geom.Translate(cell.X, cell.Y)
}

// window is the part of the sheet that a slot may paint when used slots are taken.
// A touching card bleeds by outer, but only on the sides where it has no neighbour.
func (g grid) window(slot, used int, outer geom.Length) geom.Rect {
	cell := g.cell(slot)
	if g.bleed > 0 {
		return cell.Inset(-g.bleed)
	}
	reach := func(isFree bool) geom.Length {
		if isFree {
			return outer
		}
		return 0
	}
	column := slot % g.columns
	left, right := reach(column == 0), reach(column == g.columns-1 || slot == used-1)
	top, bottom := reach(slot < g.columns), reach(slot+g.columns >= used)
	return geom.Rect{X: cell.X - left, Y: cell.Y - top, W: cell.W + left + right, H: cell.H + top + bottom}
}

// cuts returns, in rising order, the lines on which the edges of the first used slots lie.
func (g grid) cuts(used int) (xs, ys []geom.Length) {
	for slot := range used {
		cell := g.cell(slot)
		xs, ys = append(xs, cell.X, cell.Right()), append(ys, cell.Y, cell.Bottom())
	}
	slices.Sort(xs)
	slices.Sort(ys)
	return slices.Compact(xs), slices.Compact(ys)
}
