package collect

import (
	"slices"

	"zinedeck/layout/doc"
	"zinedeck/layout/internal/strip"
)

// checkpoint is a collector as it was before some blocks, so that they can be set again in another way.
type checkpoint struct {
	blocks   []doc.Block
	galley   strip.Galley
	outline  outline
	problems int
}

func (c *collector) checkpoint(before []doc.Block) checkpoint {
	at := checkpoint{blocks: before, galley: *c.Galley, outline: c.headings.outline, problems: len(c.Problems)}
	at.galley.Anchors = slices.Clip(at.galley.Anchors)
	at.outline.levels = slices.Clone(at.outline.levels)
	return at
}

func (c *collector) restore(at checkpoint) {
	*c.Galley = at.galley
	c.headings.outline = at.outline
	c.headings.levels = slices.Clone(at.outline.levels)
	c.Problems = c.Problems[:at.problems]
}
