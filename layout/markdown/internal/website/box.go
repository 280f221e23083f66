package website

import (
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// box is a stretch of blocks between a website's opening and closing marks: an HTML element, ":::" or "{{".
// Those need not nest with Markdown's own blocks, so they are paired here and not by goldmark.
type box struct {
	// name is what closes the box: an element's name, or a fence.
	name string
	at   doc.At
	// end is given the blocks within. It is nil for a box that only groups, whose blocks stay where they are.
	end func([]doc.Block)
	// flat is set if the blocks become one Text.
	flat bool
	// isColumn is set if the blocks stay blocks of their own, beside others.
	isColumn bool
	// The marks within a box add to whichever of these it makes.
	callout *doc.Callout
	list    *doc.List
	table   *htmlTable
}

func (x box) onlyGroups() bool { return x.end == nil }

// closer is the mark that ends the box.
func (x box) closer() string {
	switch x.name {
	case colonFence:
		return colonFence
	case braceFence:
		return braceCloser
	case hintFence:
		return "{% endhint %}"
	}
	return "</" + x.name + ">"
}

func (b *Boxes) openBox(opened box) {
	if len(b.open) == parsing.MaxNesting { // Websites leave many a <div> open.
		if i := slices.IndexFunc(b.open, box.onlyGroups); i >= 0 {
			b.open = slices.Delete(b.open, i, i+1)
		}
	}
	hasRoom := len(b.open) < parsing.MaxNesting
	if hasRoom && !opened.onlyGroups() {
		hasRoom = b.out.Divert()
	}
	if !hasRoom {
		b.marks.file.Report(parsing.TooDeep(opened.at.Source))
		return
	}
	if opened.flat {
		b.marks.flatBoxes++
	}
	b.open = append(b.open, opened)
}

// findBox returns the index of the innermost box with one of the names, or -1.
func (b *Boxes) findBox(among ...string) int {
	for i, open := range slices.Backward(b.open) {
		if slices.Contains(among, open.name) {
			return i
		}
	}
	return -1
}

// closeBox ends the innermost box of that name. One that is not in this container is left for those around it.
func (b *Boxes) closeBox(name string) {
	if i := b.findBox(name); i >= 0 {
		b.closeBoxesFrom(i)
	} else if len(b.marks.closers) < parsing.MaxNesting {
		b.marks.closers = append(b.marks.closers, name)
	}
}

// AfterNode acts on the closing marks that stood within the list or quotation just converted.
func (b *Boxes) AfterNode() {
	closers := b.marks.closers
	b.marks.closers = nil
	for _, name := range closers {
		if b.findBox(name) >= 0 || b.nested {
			b.closeBox(name)
		}
	}
}

func (b *Boxes) closeBoxesFrom(first int) {
	for len(b.open) > first {
		closed := b.open[len(b.open)-1]
		b.open = b.open[:len(b.open)-1]
		if closed.flat {
			b.marks.flatBoxes--
		}
		if closed.onlyGroups() { // as the box round a row of columns does
			b.row = nil
			continue
		}
		if !b.nested && !closed.isColumn {
			b.marks.boxLines = append(b.marks.boxLines, Lines{closed.at.Source.Line, b.line})
		}
		blocks := b.out.Take()
		b.out.Resume()
		closed.end(blocks)
	}
}

// endWithTheirParent are the elements that need no closing tag in a list or table.
var endWithTheirParent = namesOf("li td th dt")

// Finish ends the container. A box that is still open has taken in all that follows it.
func (b *Boxes) Finish() {
	for _, open := range b.open {
		if !open.onlyGroups() && !endWithTheirParent.has(open.name) {
			b.marks.file.Report(diag.Warningf(codeUnclosed, open.at.Source, "this is never closed, so it takes in all that follows").
				Hintf("end it with %s on a line of its own", open.closer()))
		}
	}
	b.closeBoxesFrom(0)
}

// lastBlock returns nil if the innermost box, or else the container, has no block yet.
func (b *Boxes) lastBlock() doc.Block {
	blocks := b.out.Blocks()
	if len(blocks) == 0 {
		return nil
	}
	return blocks[len(blocks)-1]
}

func (b *Boxes) openCallout(name string, callout *doc.Callout) {
	b.openBox(box{name: name, at: callout.At, callout: callout, end: func(blocks []doc.Block) {
		callout.Blocks = blocks
		if len(blocks) > 0 || len(callout.Title) > 0 {
			b.out.Add(callout)
		}
	}})
}

// openColumn starts one of pandoc's columns, beside the one before.
func (b *Boxes) openColumn(name string, at doc.At) {
	b.openBox(box{name: name, at: at, isColumn: true, end: func(blocks []doc.Block) {
		joinsRow := b.row != nil && b.lastBlock() == b.row && len(b.row.Columns) < parsing.MaxColumns
		if !joinsRow {
			b.row = &doc.Columns{At: at}
			b.out.Add(b.row)
		}
		b.row.Columns = append(b.row.Columns, blocks)
	}})
}

// openText starts a box whose content is one Text, as a cell's or a heading's is.
func (b *Boxes) openText(name string, at doc.At, end func(doc.Text)) {
	b.openBox(box{name: name, at: at, flat: true, end: func(blocks []doc.Block) { end(b.out.Flatten(blocks)) }})
}
