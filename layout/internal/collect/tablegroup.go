package collect

import (
	"slices"

	"zinedeck/layout/doc"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

// groupOf finds the group of the table that has the index main: with the tables that it
// might be paired with, or else the text that might run beside it.
func (p *tablePlacer) groupOf(blocks []doc.Block, main int, a house.Area) group {
	g := group{blocks: blocks[:main+1], main: main, forms: []strip.Form{strip.InColumn, strip.Wide, strip.Folded, strip.WideFolded, strip.CloseRows, strip.OpenRows}}
	pin, isPinned := p.pinOf(blocks[main])
	t := p.measure(blocks[main], a)
	if t != nil {
		g.shape = t.Shape()
	}
	end := p.endOfRow(blocks, main, pin == strip.Paired, a)
	if end == 0 && t != nil && (!isPinned || pin == strip.TextBeside) {
		if text := p.textBeside(blocks, main, t, a); text > 0 {
			g.blocks = blocks[:text]
			g.forms = append(g.forms, strip.TextBeside)
		}
	}
	if end == 0 && !slices.Contains(g.forms, strip.TextBeside) && p.MayFold() {
		end = p.endOfRow(blocks, main, true, a)
	}
	if end > 0 {
		g.blocks = blocks[:end]
		g.forms = append(g.forms, strip.Paired)
	}
	if t != nil && t.IsCramped(t.Plan(p.TextBlock.W)) {
		g.forms = append(g.forms, strip.Turned)
	}
	if !p.MayFold() {
		g.forms = slices.DeleteFunc(g.forms, func(form strip.Form) bool {
			return form.IsSideBySide() && form != pin
		})
	}
	if isPinned {
		// A form that the group cannot take is not asked for, and checkPins reports it.
		g.pinned = request{asked: pin, isAsked: slices.Contains(g.forms, pin)}
		g.forms = nil
	}
	return g
}

// endOfRow is the end of the blocks that would stand side by side with the table that has the index main, or 0.
func (p *tablePlacer) endOfRow(blocks []doc.Block, main int, lenient bool, a house.Area) int {
	// The table's entry may start with a heading and a lead-in.
	for start := max(main-2, 0); start <= main; start++ {
		if row := p.rowOf(blocks[start:], lenient, a); len(row.entries) > 0 {
			return start + row.blocks()
		}
	}
	return 0
}

// mayTake reports whether asking a group for a form could come to anything. It is quicker than setting the group.
func (p *tablePlacer) mayTake(g group, form strip.Form, a house.Area) bool {
	if !isTable(g.blocks[g.main]) || form == strip.Paired || form == strip.TextBeside {
		return true
	}
	return slices.ContainsFunc(g.blocks[g.main:], func(block doc.Block) bool {
		if !isTable(block) {
			return false
		}
		t := p.measure(block, a)
		if t == nil {
			return true
		}
		_, possible := planner{p.Pen, t.Upright(a), a}.inForm(form)
		return possible
	})
}
