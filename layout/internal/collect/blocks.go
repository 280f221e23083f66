package collect

import (
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/resolve"
)

// blocks adds each block in turn.
func (c *collector) blocks(blocks []doc.Block, a house.Area) {
	// run has a checkpoint before each of the headings and paragraphs just set in flowing columns.
	var run []checkpoint
	// lone is the checkpoint before a callout that has a band of columns to itself so far. If nothing comes to stand
	// beside the callout, it is set again across the columns.
	var lone *checkpoint
	blocks = c.tables.takePins(blocks)
	for len(blocks) > 0 && !c.gauge.IsFull() {
		block := blocks[0]
		first := len(c.Galley.Strips)
		if a.Width < a.Body.Size {
			c.TooNarrow(block.Origin().Source)
			return
		}
		if taken := c.addSelfContained(blocks, a); taken > 0 {
			blocks = blocks[taken:]
			run = nil
			continue
		}
		if _, inColumns := c.Across(a); inColumns {
			run = append(run, c.checkpoint(blocks))
			if _, isCallout := block.(*doc.Callout); isCallout && c.Galley.StartsBand() && lone == nil && !c.Rules.ChooseForms {
				lone = new(run[len(run)-1])
			}
		}
		taken := c.addNext(blocks, a)
		last := blocks[taken-1]
		blocks = blocks[taken:]
		if added := c.Galley.Strips[first:]; !a.Nested && len(added) > 0 {
			c.finishBlock(block, added, a)
			if len(run) > 1 && added[0].Columns != c.Galley.Columns && added[0].Level != 1 {
				c.widenLeadIn(run, a)
			}
		}
		if !isParagraph(last) && asHeading(last) == nil {
			run = run[:0]
		}
		if lone == nil {
			continue
		}
		spans, known := c.spanIfAlone(*lone, len(blocks) == 0 && c.inclusions == 0, a)
		if spans {
			blocks, run = lone.blocks[1:], nil
		}
		if known {
			lone = nil
		}
	}
}

// addSelfContained adds the whole entry or the fork that blocks start with, if there is one, and returns how many blocks it took.
// Each of those calls c.blocks itself, so its strips need no finishing.
func (c *collector) addSelfContained(blocks []doc.Block, a house.Area) int {
	if taken := c.entries.addWhole(blocks, a); taken > 0 {
		return taken
	}
	return c.forker.add(blocks, a)
}

// addNext adds the first block, with those after it that are set as one with it, and returns how many it took.
func (c *collector) addNext(blocks []doc.Block, a house.Area) int {
	if taken := c.tables.pair(blocks, a); taken > 0 {
		return taken
	}
	if taken := c.entries.addShort(blocks, a); taken > 0 {
		return taken
	}
	c.Galley.Anchor(blocks[0].Origin().Anchor)
	if c.runIn(blocks, a) || c.titleWithArt(blocks, a) {
		return 2
	}
	c.block(blocks[0], a)
	return 1
}

// finishBlock finishes a block of the chapter's own column: it may float, and the next starts on the half-line grid.
func (c *collector) finishBlock(block doc.Block, added []strip.Strip, a house.Area) {
	if c.Rules.Float && !a.Cover {
		markFloat(block, added, a)
	}
	if !a.Cover {
		added[0].Itemized = isItemized(block, &c.Rules)
	}
	if c.inclusions > 0 {
		return
	}
	c.Galley.GridSpace = (a.HalfLine() - strip.Height(added)%a.HalfLine()) % a.HalfLine()
	if c.Galley.GridSpace > a.HalfLine()-geom.Pt/10 {
		c.Galley.GridSpace = 0 // the block is on the grid, but for rounding
	}
	if c.Rules.ElasticSpace && !isParagraph(block) && asHeading(block) == nil {
		// Elastic pages keep no grid: a box needs only a little more air than a line does.
		air := a.HalfLine() / 4
		c.Galley.GridSpace = min(c.Galley.GridSpace, air)
	}
	if _, holdsOthers := block.(*doc.Columns); !holdsOthers || added[0].Columns == nil {
		length := strip.Height(added).Scale(a.Width.In(c.TextBlock.W))
		c.length += length
		c.gauge.Add(length)
	}
}

func (c *collector) block(block doc.Block, a house.Area) {
	switch block := block.(type) {
	case *doc.Paragraph:
		c.prose(block, a)
	case *doc.Heading:
		c.headings.add(block, a)
	case *doc.List:
		c.lists.add(block, a)
	case *doc.Quote:
		c.quote(block, c.BesidePicture(a))
	case *doc.Inclusion:
		c.inclusions++
		c.blocks(block.Blocks, a)
		c.inclusions--
	case *doc.Figure:
		if block.Place != doc.OnPage && !c.figures.joinsLast(block, a) {
			c.Galley.Clear()
		}
		c.figures.add(block, a)
		if block.Place != doc.OnPage {
			c.headings.claimBeside()
		}
	case *doc.Lines:
		writingLines(c.Pen, block, a)
	default:
		c.Galley.Clear()
		c.fullWidth(block, a)
	}
}

// fullWidth adds a block that cannot run beside a picture.
func (c *collector) fullWidth(block doc.Block, a house.Area) {
	switch block := block.(type) {
	case *doc.Listing:
		addListing(c.Pen, block, a)
	case *doc.Rule:
		addRule(c.Pen, block, c.chapter.Layout, a)
	case *doc.Table:
		c.tables.addPlain(block, a)
	case *resolve.Table:
		c.tables.addPrompts(block, a)
	case *doc.Callout:
		c.callouts.place(block, a)
		c.headings.claimBeside()
	case *doc.Columns:
		c.columns.add(block, a)
	case *doc.QRCode:
		qrCode(c.Pen, block, a)
	case *doc.Command:
		c.command(block, a)
	}
}

func (c *collector) command(command *doc.Command, a house.Area) {
	switch command.Kind {
	case doc.PageBreak:
		c.Galley.KeepPictures()
		c.Galley.TieNext(strip.NewPage)
	case doc.ColumnBreak:
		c.columns.addBreak(command.Source)
	case doc.Contents:
		c.contents.ofZine(command, a)
	case doc.ChapterContents:
		c.contents.ofChapter(command, a)
	case doc.Index:
		c.index.add(command, a)
	case doc.Colophon:
		colophon(c.Pen, command.Source, a)
	case doc.Fill:
		// The space that was due goes below the fill, so that on a full page the fill costs none.
		due := c.Galley.Space
		c.Galley.Space = 0
		c.Galley.Add(fill(a))
		c.Galley.Gap(due)
	}
}

// fill is empty space that takes what its page has to spare.
func fill(a house.Area) strip.Strip {
	nothing := func(geom.Length) []frame.Item { return nil }
	return strip.Strip{Height: geom.Pt, Tie: strip.AfterIntro, Backdrop: a.Backdrop, Flex: &strip.Flex{Greedy: true, Draw: nothing}}
}
