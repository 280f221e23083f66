// Package tables sets tables. It measures one, tells the ways in which it could be set and how large
// each would be, and adds the strips of whichever is asked for. Where a table goes is for its caller to say.
package tables

import (
	"math/bits"
	"slices"

	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/resolve"
)

// Table is a table that has been shaped and measured.
type Table struct {
	measure *measure
	add     func(Plan, house.Area)
	// plain is nil for a prompt table.
	plain *plainTable
}

// Plain measures an ordinary table. It is nil for one with no cells.
func Plain(pen *house.Pen, table *doc.Table, a house.Area) *Table {
	return readPlain(pen, table, a).table()
}

// Upright returns the table, or if it lies on its side and is too wide for the area, one that stands upright.
func (t *Table) Upright(a house.Area) *Table {
	if p := t.plain; p != nil && p.pen.MayFold() && len(p.spans) == 0 && isKeyRow(p.rows) && t.Plan(a.Width).Lines > 1 {
		return Plain(p.pen, upright(p.Table, p.rows), a)
	}
	return t
}

func (t *plainTable) table() *Table {
	if t == nil {
		return nil
	}
	return &Table{t.measure, t.add, t}
}

// WithHeadsTurned returns the table with the long headings of its narrow columns set on their sides, or nil if it has none.
func (t *Table) WithHeadsTurned(a house.Area) *Table {
	p := t.plain
	if p == nil || p.heads != 1 || len(p.spans) > 0 || len(t.measure.body) == 0 {
		return nil
	}
	m, turned := t.measure, *p
	_, body := m.extremes(m.body)
	const narrowEms = 3
	turned.turned = make([]bool, len(body))
	for i, width := range body {
		turned.turned[i] = width < narrowEms*m.style.Size && m.most[i] > max(width+m.style.Size, narrowEms*m.style.Size)
	}
	if !slices.Contains(turned.turned, true) {
		return nil
	}
	turned.shapeAndMeasure(m.writtenRuns, a)
	return turned.table()
}

// Box is a prompt table, or one colour's half of it.
type Box struct{ view promptView }

// Boxes gives the boxes that show a prompt table: one for the whole or for the half
// that was named, or one for each colour if every key has a colour.
func Boxes(placed *resolve.Table) (boxes []Box) {
	for _, view := range viewsOf(placed) {
		boxes = append(boxes, Box{view})
	}
	return boxes
}

// Prompts measures a box.
func Prompts(pen *house.Pen, box Box, a house.Area) *Table {
	t := readPrompts(pen, box.view, a)
	return &Table{measure: t.measure, add: t.add}
}

// Plan is the way of setting the table that suits a width best.
func (t *Table) Plan(width geom.Length) Plan {
	m := t.measure
	if !m.pen.Rules.FitTables {
		return m.inRuns(1, width)
	}
	return m.plan(width)
}

// Filling is the table in so many runs that take the whole of a width.
func (t *Table) Filling(runs int, width geom.Length) Plan { return t.measure.inRuns(runs, width) }

// Single is the table in one run, with no more of a width than it needs.
func (t *Table) Single(width geom.Length) Plan {
	return t.measure.narrowed(t.measure.inRuns(1, width), width)
}

// Snug is the table in one run with little air, and at most a width.
func (t *Table) Snug(width geom.Length) Plan {
	m := t.measure
	return m.inRuns(1, min(max(m.natural()+m.style.Size*geom.Length(len(m.most))/2, m.leastWidth), width))
}

// Folded is the shortest way to set the table in several runs across a width, if there is one that reads well.
func (t *Table) Folded(width geom.Length) (best Plan, found bool) {
	m := t.measure
	single := m.inRuns(1, width)
	best = single
	for runs := 2; runs <= mostRuns && m.foldable && len(m.body) >= leastRunRows*runs; runs++ {
		if m.partsGroups(runs) {
			continue
		}
		next := m.inRuns(runs, width)
		if !next.Fits || m.isCrowded(next) || next.Lines > single.Lines*2 || next.tallest > mostRunLines || next.slivers > 0 {
			break
		}
		if next.Height < (100-leastSaving).of(best.Height) && (!found || next.Lines <= best.Lines+len(m.body)/rowsForEachWrap) {
			best, found = next, true
		}
	}
	return best, found
}

// Faults tells what is wrong with a plan in an area, on pages of a size.
func (t *Table) Faults(plan Plan, a house.Area, page geom.Size) strip.Faults {
	// Paper within a table's stripes or rules looks less bare than paper beside them. A narrow strip of either looks meant.
	const withinWeight, unnoticed = 0.3, 0.125
	m := t.measure
	needed := min(max(m.natural()*geom.Length(plan.Runs), m.leastWidth), plan.Width())
	isLong := plan.Height > page.H/4
	faults := strip.Faults{Cramped: t.IsCramped(plan), Slivered: t.IsSlivered(plan) && isLong}
	if unused := (a.Width - plan.Width()) + (plan.Width() - needed).Scale(withinWeight); unused.In(page.W) > unnoticed {
		faults.Bare = unused.In(page.W) * min(plan.Height.In(page.H), 1)
	}
	return faults
}

// IsCramped reports whether a plan is crowded, with not even one column that a sentence reads well in.
func (t *Table) IsCramped(plan Plan) bool {
	const readableEms = 15
	return t.measure.isCrowded(plan) && plan.widest < readableEms*t.measure.style.Size
}

// IsSlivered reports whether a plan sets most rows a word or two to the line, or needs much smaller type.
func (t *Table) IsSlivered(plan Plan) bool {
	const mostLacking = 0.15
	return 2*plan.slivers > t.Rows() || plan.lacking > mostLacking
}

// Shape is what the table has in common with others of a series.
func (t *Table) Shape() strip.Shape {
	shape := strip.Shape{Kind: strip.TableBlock, Size: bits.Len(uint(t.Rows())), Columns: len(t.measure.most)}
	switch p := t.plain; {
	case p == nil:
	case len(p.Align) == 2 && !p.keys[0] && len(p.rows) > p.heads:
		// A list of properties is known by the first of them. Its head is often a name, and some have more than others.
		shape.Head = p.rows[p.heads].Cells[0].String()
		shape.Size = 0
	default:
		shape.Head = p.Head.Cells[0].String()
	}
	return shape
}

// Add sets the table at the left of an area, by a plan of its own.
func (t *Table) Add(plan Plan, a house.Area) { t.add(plan, a) }

// Natural is the width of one run in which no cell takes a second line.
func (t *Table) Natural() geom.Length { return t.measure.natural() }

// LeastWidth is what the table's title needs, or a form's fields. It is 0 for any other.
func (t *Table) LeastWidth() geom.Length { return t.measure.leastWidth }

// Rows counts the rows below the head.
func (t *Table) Rows() int { return len(t.measure.body) }

// IsNamed reports whether it has a head or a title, which sets it apart from a neighbour.
func (t *Table) IsNamed() bool { return len(t.measure.head) > 0 || t.measure.leastWidth > 0 }

// IsCrowded reports whether a word is too long for its column, or several columns of words wrap in many rows.
func (t *Table) IsCrowded(plan Plan) bool { return t.measure.isCrowded(plan) }
