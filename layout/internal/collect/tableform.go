package collect

import (
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/internal/tables"
)

// placement is a table's form, with the plan for it.
type placement struct {
	form strip.Form
	plan tables.Plan
	// spans says that it leaves its column for the width of the page.
	spans bool
}

// planner plans the forms of one table, which is to be added to an area.
type planner struct {
	*house.Pen
	table *tables.Table
	area  house.Area
}

// usual is the form that suits the table by itself: in its column, unless it needs the width of the page, or even its height.
func (p planner) usual() placement {
	t, a := p.table, p.area
	usual := placement{form: strip.InColumn, plan: t.Plan(a.Width)}
	if wide, wider := p.Across(a); wider {
		plan, across := usual.plan, t.Plan(wide.Width)
		// Spanning cuts the columns short, which is worth a few lines.
		const tolerance, spanningLines = 1.1, 4
		wasteful := plan.Height > across.Height.Scale(tolerance*wide.Width.In(a.Width))+spanningLines*a.Body.Leading
		onePage := across.Runs > plan.Runs && plan.Height > p.Room() && across.Height <= p.Room()
		if t.IsCrowded(plan) || wasteful || onePage {
			usual = placement{form: strip.Wide, plan: across, spans: true}
		}
	}
	if !p.Rules.ChooseForms {
		return usual
	}
	// A few rows are better in slivers than on a page of their own.
	if t.IsSlivered(usual.plan) && usual.plan.Height > p.TextBlock.H/2 {
		if turned, possible := p.inForm(strip.Turned); possible {
			return turned
		}
	}
	folded := usual.plan.Runs > 1
	switch {
	case usual.spans && folded:
		usual.form = strip.WideFolded
	case folded:
		usual.form = strip.Folded
	}
	if usual.spans {
		usual.plan = t.Filling(usual.plan.Runs, p.TextBlock.W)
	}
	return usual
}

// inForm plans a form, and reports whether the table can take it with its type at the theme's size.
func (p planner) inForm(form strip.Form) (s placement, possible bool) {
	t, a := p.table, p.area
	wide, wider := p.Across(a)
	s.form = form
	switch form {
	case strip.InColumn:
		s.plan = t.Single(a.Width)
		possible = true
	case strip.Wide:
		s.plan = t.Filling(1, wide.Width)
		s.spans = wider
		// On a page of one column, a table that fills the width anyway has no second form.
		possible = wider || t.Single(a.Width).Width() < a.Width
	case strip.Folded:
		s.plan, possible = t.Folded(a.Width)
	case strip.WideFolded:
		s.plan, possible = t.Folded(wide.Width)
		s.spans = true
		possible = possible && wider
	case strip.CloseRows, strip.OpenRows:
		usual := p.usual()
		s.spans = usual.spans
		s.plan = usual.plan.Spaced(tables.Close)
		if form == strip.OpenRows {
			s.plan = usual.plan.Spaced(tables.Open)
		}
		const leastRows = 4
		nearlyFitsAPage := usual.plan.Height < p.TextBlock.H*5/4
		possible = usual.form != strip.Turned && t.Rows() >= leastRows && nearlyFitsAPage
	case strip.Turned:
		s.plan = t.Snug(p.Room())
		s.spans = true
		possible = !a.Nested && !t.IsSlivered(s.plan)
	default:
	}
	return s, possible && s.plan.Fits
}

// nearest plans what a designer would mean by a form that the search has no use for here.
func (p planner) nearest(form strip.Form) (s placement, possible bool) {
	wide, wider := p.Across(p.area)
	switch form {
	case strip.Folded:
		return p.inForm(strip.WideFolded)
	case strip.Wide:
		return placement{form, p.table.Filling(1, wide.Width), wider}, true
	default:
		return s, false
	}
}

// addTurned adds a table on its side, with its head at the left. Rows that the area's width cannot hold go on in further pieces.
func addTurned(pen *house.Pen, t *tables.Table, plan tables.Plan, a house.Area) {
	own := a
	own.X = 0
	own.Width = plan.Width()
	own.Nested = true
	own.Backdrop = nil
	rest := [][]strip.Strip{pen.Apart(func() { t.Add(plan, own) })}
	pen.SetOff(a)
	for len(rest[0]) > 0 {
		rows := takeTops(rest, a.Width)[0]
		turn := geom.Rotate(-90, geom.Point{}).Then(geom.Translate(a.X+(a.Width-strip.Height(rows))/2, own.Width))
		piece := strip.MergeRigid(own.Width, rows)
		piece.Items = []frame.Item{&frame.Group{Transform: turn, Items: strip.Stack(rows, 0).Items}}
		piece.Backdrop = a.Backdrop
		pen.Galley.Add(piece)
		pen.SetOff(a)
	}
}
