package tables

import (
	"slices"

	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

// The thicknesses of a table's rules.
const hairline, headRule = geom.Pt * 3 / 10, geom.Pt * 8 / 10

// ruler stripes and rules an ordinary table, in the area of one run.
type ruler struct {
	pen   *house.Pen
	table *plainTable
	grid  *grid
	area  house.Area
}

// head rules off the rows of an ordinary table's head.
func (r ruler) head(head [][]strip.Strip) {
	for i, row := range head {
		if i == r.table.heads-1 {
			ruleOff(row, frame.Line(r.area.X, 0, r.area.X+r.area.Width, 0), r.pen.Ink(r.pen.Theme.Colors.Secondary, r.area), headRule)
		} else {
			ruleOff(row, r.grid.ruleAbove(r.grid.rows[i+1], r.area), r.hairlineColor(), hairline)
		}
	}
}

// rows stripes or rules one run of an ordinary table. Stripes would cut through cells that span rows, so those get rules, as forms do.
func (r ruler) rows(rows [][]strip.Strip) {
	striped := r.pen.Theme.Decor.Stripes && !r.table.form && !slices.ContainsFunc(r.table.spans, func(span doc.Span) bool { return span.Rows > 1 })
	for i, row := range rows {
		across := frame.Line(r.area.X, 0, r.area.X+r.area.Width, 0)
		last := i == len(rows)-1
		switch {
		case striped:
			// Under a head's rule the first row is bare; with no head, its stripe is the table's top edge.
			tinted := (i%2 == 0) == (r.table.heads == 0)
			if tinted {
				tintRow(row, r.stripeColor(), r.area)
			} else if last {
				ruleOff(row, across, r.hairlineColor(), hairline)
			}
		case last && !r.pen.Rules.LightTableRules:
			ruleOff(row, across, r.hairlineColor(), headRule)
		case last || len(r.table.spans) == 0:
			ruleOff(row, across, r.hairlineColor(), hairline)
		default:
			ruleOff(row, r.grid.ruleAbove(r.grid.rows[r.table.heads+i+1], r.area), r.hairlineColor(), hairline)
		}
	}
}

// ruleOff draws a rule, which lies along y = 0, at the foot of a row.
func ruleOff(row []strip.Strip, rule frame.Shape, color frame.Color, thickness geom.Length) {
	last := &row[len(row)-1]
	if len(rule) > 0 {
		last.Items = append(last.Items, rule.Transformed(geom.Translate(0, last.Height)).Stroked(color, thickness))
	}
}

func tintRow(row []strip.Strip, color frame.Color, a house.Area) {
	for i := range row {
		stripe := frame.Rectangle(geom.Rect{X: a.X, W: a.Width, H: row[i].Height}).Filled(color)
		row[i].Items = slices.Insert(row[i].Items, 0, frame.Item(stripe))
	}
}

// ruleAbove outlines the rule over a row, which leaves out the cells that a span enters from above.
func (g *grid) ruleAbove(row []cell, a house.Area) (rule frame.Shape) {
	edge := func(column int) geom.Length {
		switch column {
		case 0:
			return a.X
		case len(row):
			return a.X + a.Width
		}
		return g.leftOf(column) - g.gutter()/2
	}
	for i, c := range row {
		if !c.underSpan {
			rule.Move(edge(i), 0)
			rule.Line(edge(i+1), 0)
		}
	}
	return rule
}

// A hairline and a stripe are the ground, with these shares of the text's colour.
const hairlineInk, stripeInk = 0.4, 0.08

func (r ruler) hairlineColor() frame.Color {
	if r.pen.Rules.LightTableRules {
		return house.Blend(r.area.Ground, r.pen.Ink(r.pen.Theme.Colors.Text, r.area), hairlineInk)
	}
	return r.pen.Ink(r.pen.Theme.Colors.Secondary, r.area)
}

// stripeColor is the theme's tint on paper. On any other ground it is that ground, a little nearer the text's colour.
func (r ruler) stripeColor() frame.Color {
	if r.area.Ground == r.pen.Theme.Colors.Paper {
		return r.pen.Theme.Colors.Tint
	}
	return house.Blend(r.area.Ground, r.pen.Ink(r.pen.Theme.Colors.Text, r.area), stripeInk)
}
