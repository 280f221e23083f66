package collect

import (
	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/internal/tables"
)

// planBeside plans a table to have text at its left, and reports whether it is small enough.
func (p *tablePlacer) planBeside(t *tables.Table, a house.Area) (plan tables.Plan, suits bool) {
	// leastText is the narrowest that the text may be, in ems.
	const leastText = 14
	plan = t.Snug(a.Width - (leastText+1)*a.Body.Size)
	// A few rows may wrap, but not to make room for a measure that the table could well use.
	fewWrap := plan.Lines <= t.Rows()*3/2 && plan.Width() >= t.LeastWidth()*2/3
	isShort := plan.Height <= p.TextBlock.H*11/20
	return plan, plan.Fits && fewWrap && !t.IsSlivered(plan) && isShort
}

// isSmall reports whether a block is a table that text could run beside.
func (p *tablePlacer) isSmall(block doc.Block, a house.Area) bool {
	t := p.measure(block, a)
	if t == nil {
		return false
	}
	_, suits := p.planBeside(t, a)
	return suits
}

// textBeside is the end of the blocks whose text could run beside the table that has the index main, or 0 if there is too little.
// They are the paragraphs that lead up to it, and as many after it as it takes to pass its foot.
func (p *tablePlacer) textBeside(blocks []doc.Block, main int, t *tables.Table, a house.Area) (end int) {
	plan, suits := p.planBeside(t, a)
	if !suits || p.Galley.Columns != nil {
		return 0
	}
	narrow := a.Inset(0, plan.Width()+a.Body.Size)
	var height geom.Length
	for end = firstAfterHeading(blocks, main); end < len(blocks) && (end <= main || height < plan.Height); end++ {
		if end == main {
			continue
		}
		// Words that lead up to another table or a picture belong with that.
		if end > main && (!isRunningText(blocks[end]) || end+1 < len(blocks) && isTableOrFigure(blocks[end+1])) {
			break
		}
		for block := range doc.Walk(blocks[end : end+1]) {
			if paragraph, isProse := block.(*doc.Paragraph); isProse {
				height += geom.Length(linesOf(paragraph.Text, narrow))*a.Body.Leading + a.HalfLine()/2
			}
		}
	}
	_, isPinned := p.pinOf(blocks[main])
	isScant := height < plan.Height/3
	if height == 0 || isScant && !isPinned {
		return 0
	}
	return end
}

// firstAfterHeading is the index of the first of the paragraphs just before the block main.
func firstAfterHeading(blocks []doc.Block, main int) int {
	for main > 0 && asHeading(blocks[main-1]) == nil {
		main--
	}
	return main
}

// isRunningText reports whether a block is paragraphs, in a list or quotation or not.
func isRunningText(block doc.Block) bool {
	for inner := range doc.Walk([]doc.Block{block}) {
		switch inner.(type) {
		case *doc.Paragraph, *doc.List, *doc.Quote:
		default:
			return false
		}
	}
	return true
}

func isTableOrFigure(block doc.Block) bool {
	_, isFigure := block.(*doc.Figure)
	return isFigure || isTable(block)
}

// addBesideText sets a group with its table at the right, level with the first words under its heading.
func (p *tablePlacer) addBesideText(g group, a house.Area) {
	block, first := g.blocks[g.main], firstAfterHeading(g.blocks, g.main)
	t := p.measure(block, a)
	plan, _ := p.planBeside(t, a)
	own := a.Inset(a.Width-plan.Width(), 0)
	own.Backdrop = nil
	p.host.blocks(g.blocks[:first], a)
	p.Galley.Anchor(block.Origin().Anchor)
	rows := p.Apart(func() { t.Add(plan, own) })
	whole := strip.Merge(0, nil, rows)
	whole.Landmark = strip.NoLandmark
	whole.OpensTable = false
	whole.Itemized = true
	p.AddBeside(whole, strip.Height(rows), own, a)
	at := len(p.Galley.Strips) - 1
	p.host.blocks(g.blocks[first:g.main], a)
	// A screen reader meets the lead-in first, though the table is drawn before it.
	leadIn := strip.StandIns(p.Galley.Strips[at+1:], a.Tag)
	p.Galley.Strips[at].Flex = nil
	p.Galley.Strips[at].Items = append(leadIn, strip.Stack(rows, 0).Items...)
	p.Galley.Tie = strip.Free
	p.host.blocks(g.blocks[g.main+1:], a)
	faults := t.Faults(plan, own, p.TextBlock.Size())
	faults.Bare += max(p.Galley.Beside.Below, 0).In(p.TextBlock.H) * (a.Width - own.Width).In(p.TextBlock.W)
	p.Galley.Clear()
	p.host.request.note(strip.TextBeside, faults)
	p.settle(block, strip.TextBeside)
}
