package flow

import (
	"strings"

	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/resolve"
	"zinedeck/layout/theme"
)

// blocks adds each block in turn.
func (b *builder) blocks(blocks []doc.Block, a area) {
	// run has a checkpoint before each of the headings and paragraphs just set in flowing columns.
	var run []checkpoint
	// lone is the one before a callout that has a band of columns to itself so far.
	var lone *checkpoint
	for len(blocks) > 0 && !b.overLong() {
		block, first := blocks[0], len(b.column.slices)
		if a.width < a.body.Size {
			b.tooNarrow(block.Origin().Source)
			return
		}
		if _, inColumns := b.across(a); inColumns {
			run = append(run, b.checkpoint(blocks))
			if _, isCallout := block.(*doc.Callout); isCallout && b.column.startsBand() && lone == nil {
				lone = new(run[len(run)-1])
			}
		}
		taken := b.nextGroup(blocks, a)
		last := blocks[taken-1]
		blocks = blocks[taken:]
		if added := b.column.slices[first:]; !a.nested && len(added) > 0 {
			b.finishBlock(block, added, a)
			if len(run) > 1 && added[0].columns != b.column.set && added[0].level != 1 {
				b.widenLeadIn(run, a)
			}
		}
		if _, isProse := last.(*doc.Paragraph); !isProse && asHeading(last) == nil {
			run = run[:0]
		}
		if lone != nil {
			switch alone, known := b.isAlone(*lone, len(blocks) == 0 && b.inclusions == 0); {
			case alone:
				b.restore(*lone)
				b.spanning(a, func(wide area) { b.blocks(lone.blocks[:1], wide) })
				blocks, run, lone = lone.blocks[1:], nil, nil
			case known:
				lone = nil
			}
		}
	}
}

// nextGroup adds the first block, with those after it that are set as one with it, and returns how many it took.
func (b *builder) nextGroup(blocks []doc.Block, a area) int {
	if taken := b.pairTables(blocks, a); taken > 0 {
		return taken
	}
	if taken := b.shortEntries(blocks, a); taken > 0 {
		return taken
	}
	if b.anchor(blocks[0].Origin().Anchor); b.runIn(blocks, a) || b.titleWithArt(blocks, a) {
		return 2
	}
	b.block(blocks[0], a)
	return 1
}

// finishBlock finishes a block of the chapter's own column: it may float, and the next starts on the half-line grid.
func (b *builder) finishBlock(block doc.Block, added []slice, a area) {
	if b.Composition.Tight && !a.cover {
		markFloat(block, added, a)
		added[0].itemized = isItemized(block)
	}
	if b.inclusions > 0 {
		return
	}
	b.column.snap = (a.half() - heightOf(added)%a.half()) % a.half()
	if b.column.snap > a.half()-geom.Pt/10 {
		b.column.snap = 0 // the block is on the grid, but for rounding
	}
	if _, isProse := block.(*doc.Paragraph); b.Composition.Tight && !isProse && asHeading(block) == nil {
		// Tight pages stretch their spaces, and keep no grid: a box needs only a little more air than a line does.
		b.column.snap = min(b.column.snap, a.half()/4)
	}
	if _, holdsOthers := block.(*doc.Columns); !holdsOthers || added[0].columns == nil {
		length := heightOf(added).Scale(a.width.In(b.textBlock.W))
		b.ownLength += length
		b.length.Add(int64(length))
	}
}

func (b *builder) block(block doc.Block, a area) {
	switch block := block.(type) {
	case *doc.Paragraph:
		b.prose(block, a)
	case *doc.Heading:
		b.sectionHeading(block, a)
	case *doc.List:
		b.list(block, a)
	case *doc.Quote:
		b.quote(block, b.besidePicture(a))
	case *doc.Inclusion:
		b.inclusions++
		b.blocks(block.Blocks, a)
		b.inclusions--
	case *doc.Lines:
		b.writingLines(block, a)
	default:
		b.column.clear()
		b.fullWidth(block, a)
	}
}

// fullWidth adds a block that cannot run beside a picture.
func (b *builder) fullWidth(block doc.Block, a area) {
	switch block := block.(type) {
	case *doc.Listing:
		b.listing(block, a)
	case *doc.Rule:
		b.rule(block, a)
	case *doc.Table:
		b.table(block, a)
	case *resolve.Table:
		first := len(b.column.slices)
		b.promptTable(block, a)
		keepPrompts(b.column.slices[first:])
	case *doc.Callout:
		b.placeCallout(block, a)
	case *doc.Figure:
		b.figure(block, a)
	case *doc.Columns:
		b.columns(block, a)
	case *doc.QRCode:
		b.qrCode(block, a)
	case *doc.Command:
		b.command(block, a)
	}
}

func (b *builder) command(command *doc.Command, a area) {
	switch command.Kind {
	case doc.PageBreak:
		b.column.hold(costForced)
	case doc.ColumnBreak:
		b.columnBreak(command.Source)
	case doc.Contents:
		b.contents(command, a)
	case doc.ChapterContents:
		b.chapterContents(command, a)
	case doc.Colophon:
		b.colophon(command.Source, a)
	case doc.Fill:
		// The space that was due goes below the fill, so that on a full page the fill costs none.
		due := b.column.space
		b.column.space = 0
		b.column.add(fill(a))
		b.column.gap(due)
	}
}

// fill is empty space that takes what its page has to spare.
func fill(a area) slice {
	nothing := func(geom.Length) []frame.Item { return nil }
	return slice{height: geom.Pt, cost: costAfterIntro, backdrop: a.backdrop, flex: &flex{greedy: true, draw: nothing}}
}

func (b *builder) prose(paragraph *doc.Paragraph, a area) {
	inside := float64(costInsideParagraph)
	if a.lists > 0 {
		inside = costInsideItem
	}
	first, tag := len(b.column.slices), a.tag.Child(frame.RoleParagraph)
	text, dropped := b.dropCapital(paragraph.Text, tag, a)
	n := b.setText(text, a.body, tag, a, inside)
	if dropped {
		n = len(b.column.slices) - first
	}
	if b.column.underProse = true; a.lists == 0 {
		b.markKind(n, proseStart)
	}
	if !a.tight {
		b.column.gap(a.half())
	}
	if last := len(paragraph.Text) - 1; last >= 0 && strings.HasSuffix(paragraph.Text[last].Text, ":") {
		b.column.hold(costAfterIntro)
	}
	b.markLabel(paragraph.Text, n, a)
}

func (b *builder) quote(quote *doc.Quote, a area) {
	x, color, indent := a.x, b.ink(b.theme.Colors.Accent, a), a.body.Size*6/5
	thickness := geom.Pt * 3 / 2
	if a.cramped() {
		indent, thickness = 2*geom.Pt, geom.Pt/2
	}
	inner := a.inset(indent, 0)
	inner.tag, inner.tight = a.tag.Child(frame.RoleQuote), false
	if a.body.Size == b.theme.Styles.Body.Size && !a.cover {
		inner.body = b.theme.Styles.Quote
	}
	inner.backdrop = &backdrop{outer: a.backdrop, draw: func(top, bottom geom.Length) (under, over []frame.Item) {
		return []frame.Item{frame.Rectangle(geom.Rect{X: x, Y: top, W: thickness, H: bottom - top}).Filled(color)}, nil
	}}
	b.column.gap(a.half())
	b.blocks(quote.Blocks, inner)
	b.column.gap(a.half())
}

// display styles are set in lines of even length, and never hyphenated or justified.
func display(style theme.Style) theme.Style {
	style.Balance, style.Hyphenate = true, false
	if style.Align == theme.Justify {
		style.Align = theme.Left
	}
	return style
}
