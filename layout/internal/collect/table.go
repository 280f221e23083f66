package collect

import (
	"slices"

	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/internal/tables"
	"zinedeck/layout/resolve"
)

// tablePlacer decides where tables go: in their column, across the page, or side by side.
type tablePlacer struct {
	*house.Pen
	host *collector
	pins
	// measured spares the tables of a group from being shaped for each of its forms.
	measured map[measuredKey]*tables.Table
}

// measuredKey has the tag that the table stands under, since a box that is set again has a new one.
type measuredKey struct {
	table  *doc.Table
	parent *frame.Tag
}

func isTable(block doc.Block) bool {
	switch block.(type) {
	case *doc.Table, *resolve.Table:
		return true
	}
	return false
}

// measure is nil for a table that is empty, or that is shown as two.
func (p *tablePlacer) measure(block doc.Block, a house.Area) *tables.Table {
	switch table := block.(type) {
	case *doc.Table:
		// Setting a table with spans uses up its cells.
		if !p.Rules.ChooseForms || len(table.Spans) > 0 {
			return tables.Plain(p.Pen, table, a)
		}
		key := measuredKey{table, a.Tag}
		if p.measured[key] == nil {
			p.measured[key] = p.withReadableHeads(tables.Plain(p.Pen, table, a), a)
		}
		return p.measured[key]
	case *resolve.Table:
		if boxes := tables.Boxes(table); len(boxes) == 1 {
			return tables.Prompts(p.Pen, boxes[0], a)
		}
	}
	return nil
}

// withReadableHeads turns a table's headings, if even across the page they squeeze its other columns to slivers, or it has many and most rows wrap.
func (p *tablePlacer) withReadableHeads(t *tables.Table, a house.Area) *tables.Table {
	if t == nil {
		return nil
	}
	wide, _ := p.Across(a)
	const manyColumns = 7
	plan := t.Filling(1, wide.Width)
	mostRowsWrap := plan.Lines > t.Rows()*7/4
	if t.IsSlivered(plan) || mostRowsWrap && t.Shape().Columns >= manyColumns {
		clearlyFewerLines := plan.Lines * 4 / 5
		if turned := t.WithHeadsTurned(a); turned != nil && turned.Filling(1, wide.Width).Lines <= clearlyFewerLines {
			return turned
		}
	}
	return t
}

func (p *tablePlacer) forget() { clear(p.measured) }

func (p *tablePlacer) addPlain(table *doc.Table, a house.Area) {
	if t := p.measure(table, a); t != nil {
		p.place(table, t.Upright(a), a)
	}
}

// addPrompts adds a prompt table, with its two colours side by side if they are narrow.
func (p *tablePlacer) addPrompts(placed *resolve.Table, a house.Area) {
	first, boxes := len(p.Galley.Strips), tables.Boxes(placed)
	add := func(i int, a house.Area) { p.place(placed, tables.Prompts(p.Pen, boxes[i], a), a) }
	isWide := func(box tables.Box) bool { return tables.Prompts(p.Pen, box, a).Natural() > (a.Width-p.Gutter(a))/2 }
	if len(boxes) == 2 && !slices.ContainsFunc(boxes, isWide) {
		p.Galley.Anchor(placed.BlackAnchor)
		p.host.columns.sideBySide(evenShares(2), a, add)
		// This overrules what each half has noted.
		p.host.request.made = strip.Paired
		p.settle(placed, strip.Paired)
	} else {
		for i := range boxes {
			if i == len(boxes)-1 {
				p.Galley.Anchor(placed.BlackAnchor)
			}
			add(i, a)
		}
	}
	tables.KeepPrompts(p.Galley.Strips[first:])
}

// formFor is the form that the designer or the search asks of a table, if either does.
func (p *tablePlacer) formFor(block doc.Block) (form strip.Form, isAsked bool) {
	if form, isPinned := p.pinOf(block); isPinned {
		return form, true
	}
	return p.host.request.asked, p.host.request.isAsked
}

// place adds a table in the form that is asked for, if it can take that, and otherwise in its usual one.
func (p *tablePlacer) place(block doc.Block, t *tables.Table, a house.Area) {
	s, possible := placement{}, false
	if form, isAsked := p.formFor(block); isAsked {
		s, possible = planner{p.Pen, t, a}.inForm(form)
		if _, isPinned := p.pinOf(block); isPinned && !possible {
			s, possible = planner{p.Pen, t, a}.nearest(form)
		}
	}
	if !possible {
		s = planner{p.Pen, t, a}.usual()
	}
	add := func(a house.Area) {
		if s.form == strip.Turned {
			p.host.request.note(s.form, strip.Faults{Bare: p.bareBesideTurned(s.plan, a)})
			addTurned(p.Pen, t, s.plan, a)
			return
		}
		p.host.request.note(s.form, t.Faults(s.plan, a, p.TextBlock.Size()))
		t.Add(s.plan, a)
	}
	p.settle(block, s.form)
	if s.spans {
		p.Spanning(a, add)
	} else {
		add(a)
	}
}

// bareBesideTurned is the paper that a table on its side leaves blank, in pages. The table is
// centred, so that paper is parted between its two sides, and counts for half.
func (p *tablePlacer) bareBesideTurned(plan tables.Plan, a house.Area) float64 {
	across, down := max(1-plan.Height.In(a.Width), 0), plan.Width().In(p.TextBlock.H)
	return across * down / 2
}

// spans reports whether a table usually spans the columns.
func (p *tablePlacer) spans(block doc.Block, a house.Area) bool {
	if _, inColumns := p.Across(a); !inColumns {
		return false
	}
	t := p.measure(block, a)
	return t != nil && planner{p.Pen, t, a}.usual().spans
}
