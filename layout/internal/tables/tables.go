// Package tables sets tables. It measures one, tells the ways in which it could be set and how large
// each would be, and adds the strips of whichever is asked for. Where a table goes is for its caller to say.
package tables

import (
	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/resolve"
)

// Table is a table that has been shaped and measured.
type Table struct {
	measure *measure
	add     func(Plan, house.Area)
}

// Plain measures an ordinary table. It is nil for one with no cells.
func Plain(pen *house.Pen, table *doc.Table, a house.Area) *Table {
	return readPlain(pen, table, a).table()
}

// Upright is Plain, but that a table which lies on its side, and is too wide for the area, is stood upright.
func Upright(pen *house.Pen, table *doc.Table, a house.Area) *Table {
	t := readPlain(pen, table, a)
	if t != nil && pen.MayFold() && len(t.spans) == 0 && isKeyRow(t.rows) && t.table().Plan(a.Width).Lines > 1 {
		t = readPlain(pen, upright(table, t.rows), a)
	}
	return t.table()
}

func (t *plainTable) table() *Table {
	if t == nil {
		return nil
	}
	return &Table{t.measure, t.add}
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
	return &Table{t.measure, t.add}
}

// Plan is the way of setting the table that suits a width best.
func (t *Table) Plan(width geom.Length) Plan {
	m := t.measure
	if !m.pen.Rules.FitTables {
		return m.inRuns(1, width)
	}
	return m.plan(width)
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

// Crowded reports whether a plan squeezes several columns of words into slivers.
func (t *Table) Crowded(plan Plan) bool { return t.measure.crowded(plan) }
