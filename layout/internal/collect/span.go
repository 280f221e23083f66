package collect

import (
	"slices"

	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

// widenLeadIn sets the heading and few lines above something that spans the columns across them too.
// Each checkpoint but the last comes before a heading or paragraph, and the last before what spans.
func (c *collector) widenLeadIn(run []checkpoint, a house.Area) {
	last := run[len(run)-1]
	switch last.blocks[0].(type) {
	case *doc.Callout, *doc.Columns:
		if c.Rules.BoxesSpanAlone {
			run = boxLeadIn(run, c.Galley.Strips)
		}
	}
	from, found := leadInOf(run, c.Galley.Strips, a.Body.Leading)
	// What the designer has put at the head of a column stays there.
	if !found || from.galley.NewColumn && c.Rules.BoxesSpanAlone {
		return
	}
	done := c.checkpoint(nil)
	wide := slices.Clone(done.galley.Strips[len(last.galley.Strips):])
	problems := slices.Clone(c.Problems[last.problems:])
	c.restore(from)
	c.spanningAgain(from.blocks[:len(from.blocks)-len(last.blocks)], a)
	wide[0].Space += c.Galley.GridSpace - last.galley.GridSpace
	done.galley.Strips = append(c.Galley.Strips, wide...)
	*c.Galley = done.galley
	c.headings.outline = done.outline
	c.Problems = append(c.Problems, problems...)
}

// boxLeadIn shortens a run to what may go across with a box, which unlike a table is an aside from the text above it.
// That is the headings just above, and a paragraph of one line that introduces the box or has no other text in its columns.
func boxLeadIn(run []checkpoint, all []strip.Strip) []checkpoint {
	// A line across the page takes two in a column.
	const mostLines = 2
	from := len(run) - 1
	if isParagraph(run[from-1].blocks[0]) {
		first, end := len(run[from-1].galley.Strips), len(run[from].galley.Strips)
		isOnlyText := first == 0 || all[first-1].Columns == nil
		if end-first > mostLines || !isOnlyText && !all[end].Tie.IsIntroduced() {
			return run[from:]
		}
		from--
	}
	for from > 0 && asHeading(run[from-1].blocks[0]) != nil {
		from--
	}
	return run[from:]
}

// leadInOf finds where the lead-in starts: at the highest heading that is near enough, or at
// a paragraph that ends in a colon, or that would be left alone between two things that span.
func leadInOf(run []checkpoint, all []strip.Strip, leading geom.Length) (from checkpoint, found bool) {
	end := len(run[len(run)-1].galley.Strips)
	level := deepestHeading + 1
	for i := len(run) - 2; i >= 0 && run[i].galley.Beside.Below <= 0; i-- {
		first := len(run[i].galley.Strips)
		if first < end && all[first].Columns == nil {
			break
		}
		next := len(run[i+1].galley.Strips)
		height := strip.Height(all[first:end])
		heading := asHeading(run[i].blocks[0])
		// The block is held if it is tied to what spans, or to the lead-in found so far.
		touchesLeadIn := i == len(run)-2 || found && len(from.galley.Strips) == next
		held := touchesLeadIn && all[next].Tie.IsIntroduced() && all[next].Tie != strip.NewPage
		switch {
		case heading != nil && held:
			// A heading goes with what it is tied to, however tall that is.
		case height > mostLeadIn*leading, all[next].Tie == strip.NewPage, heading != nil && heading.Level >= level:
			return from, found
		case heading != nil, held && height <= mostLeadIn/2*leading:
			// So does any higher heading that is near, and a short introduction.
		case first > 0 && all[first-1].Columns != nil:
			// Other text stays in its columns, unless a heading above takes it along.
			continue
		}
		from, found = run[i], true
		if heading != nil {
			level = min(level, heading.Level)
		}
	}
	return from, found
}

// spanIfAlone sets the box at a checkpoint again across the columns, if it isAlone. What was set after it is then undone.
func (c *collector) spanIfAlone(box checkpoint, ended bool, a house.Area) (spans, known bool) {
	spans, known = c.isAlone(box, ended)
	if spans {
		c.restore(box)
		c.spanningAgain(box.blocks[:1], a)
	}
	return spans, known
}

// isAlone reports whether the box set since a checkpoint would leave the columns beside it empty, if that can be known yet.
// It would if it is one strip, and the next spans them or starts a page, or the blocks have ended.
func (c *collector) isAlone(box checkpoint, ended bool) (alone, known bool) {
	since := c.Galley.Strips[len(box.galley.Strips):]
	if len(since) == 0 || since[0].Columns == nil {
		return false, true
	}
	for _, s := range since[1:] {
		if s.Columns != since[0].Columns || s.Tie == strip.NewPage {
			return true, true
		}
		if !s.IsGreedy() {
			return false, true
		}
	}
	return ended, ended
}

// spanningAgain sets blocks across the columns, for the sake of what stands next to them.
func (c *collector) spanningAgain(blocks []doc.Block, a house.Area) {
	c.forker.withoutForks(func() { c.Spanning(a, func(wide house.Area) { c.blocks(blocks, wide) }) })
}
