package collect

import (
	"slices"

	"zinedeck/layout/doc"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/tables"
	"zinedeck/layout/resolve"
)

// tablePlacer decides where tables go: in their column, across the page, or side by side.
type tablePlacer struct {
	*house.Pen
	host *collector
}

func (p *tablePlacer) addPlain(table *doc.Table, a house.Area) {
	if t := tables.Upright(p.Pen, table, a); t != nil {
		p.place(t, a)
	}
}

// addPrompts adds a prompt table, with its two colours side by side if they are narrow.
func (p *tablePlacer) addPrompts(placed *resolve.Table, a house.Area) {
	first, boxes := len(p.Galley.Strips), tables.Boxes(placed)
	isWide := func(box tables.Box) bool { return tables.Prompts(p.Pen, box, a).Natural() > (a.Width-p.Gutter(a))/2 }
	if len(boxes) == 2 && !slices.ContainsFunc(boxes, isWide) {
		p.Galley.Anchor(placed.BlackAnchor)
		p.host.columns.sideBySide(evenShares(2), a, func(i int, inner house.Area) { p.place(tables.Prompts(p.Pen, boxes[i], inner), inner) })
	} else {
		for i, box := range boxes {
			if i == len(boxes)-1 {
				p.Galley.Anchor(placed.BlackAnchor)
			}
			p.place(tables.Prompts(p.Pen, box, a), a)
		}
	}
	tables.KeepPrompts(p.Galley.Strips[first:])
}

// place adds a table in its column, or across the page if it needs that.
func (p *tablePlacer) place(t *tables.Table, a house.Area) {
	plan := t.Plan(a.Width)
	if wide, wider := p.Across(a); wider {
		across := t.Plan(wide.Width)
		// Spanning cuts the columns short, which is worth a few lines.
		wasteful := plan.Height > across.Height.Scale(1.1*wide.Width.In(a.Width))+4*a.Body.Leading
		onePage := across.Runs > plan.Runs && plan.Height > p.Room() && across.Height <= p.Room()
		if t.Crowded(plan) || wasteful || onePage {
			p.Spanning(a, func(wide house.Area) { t.Add(across, wide) })
			return
		}
	}
	t.Add(plan, a)
}
