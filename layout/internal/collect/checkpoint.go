package collect

import (
	"slices"

	"zinedeck/layout/doc"
	"zinedeck/layout/internal/strip"
)

// checkpoint is a collector as it was before some blocks, so that they can be set again in another way.
type checkpoint struct {
	blocks     []doc.Block
	galley     strip.Galley
	outline    outline
	problems   int
	proseLines int
}

func (c *collector) checkpoint(before []doc.Block) checkpoint {
	at := checkpoint{blocks: before, galley: *c.Galley, outline: c.headings.outline, problems: len(c.Problems), proseLines: c.proseLines}
	at.galley.Anchors = slices.Clip(at.galley.Anchors)
	at.galley.Pictures = slices.Clip(at.galley.Pictures)
	at.outline.levels = slices.Clone(at.outline.levels)
	return at
}

func (c *collector) restore(at checkpoint) {
	*c.Galley = at.galley
	c.headings.outline = at.outline
	c.headings.levels = slices.Clone(at.outline.levels)
	c.Problems = c.Problems[:at.problems]
	c.proseLines = at.proseLines
}

// forkPoint is a checkpoint that can be returned to after the chapter is finished.
type forkPoint struct {
	checkpoint
	// slips makes a ticket lean by its place in the chapter, however many ways have been made since.
	// A plain checkpoint leaves it out, since that would turn some tickets of format 2 the other way.
	slips int
}

// forkPoint records where the collector is. In place of the strips so far it has one, which is as tall as those that the next would take with it to a new page.
func (c *collector) forkPoint() forkPoint {
	at := c.checkpoint(nil)
	at.problems = 0
	at.galley.Strips = nil
	at.galley.IsDetached = true
	if n := len(c.Galley.Strips); n > 0 {
		held := max(c.Galley.TiedHeight()-c.Galley.Space-c.Galley.GridSpace, 0)
		at.galley.Strips = []strip.Strip{{Height: held, Columns: c.Galley.Strips[n-1].Columns}}
	}
	return forkPoint{at, c.callouts.slips}
}

func (c *collector) returnTo(at forkPoint) {
	c.Problems = nil
	c.restore(at.checkpoint)
	c.callouts.slips = at.slips
}
