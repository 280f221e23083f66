package typeset

import (
	"strings"

	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
	"zinedeck/layout/linebreak"
)

// window is how many bytes of a paragraph are shaped and broken at a time: some twenty pages.
// Breaking takes over a hundred times the text's size in memory, and a whole book may be one paragraph.
const window = 64 << 10

// linesInWindows shapes text and breaks it, drawing what is settled each time that a window is full.
func (p *Paragraph) linesInWindows(text doc.Text, width geom.Length, indent Indent) (lines []Line) {
	shaped, full := 0, window
	for i := range text {
		inline := &text[i]
		for shaped+len(inline.Text) > full && inline.Kind == doc.Words {
			from := max(full-shaped, 0)
			space := strings.IndexByte(inline.Text[from:], ' ')
			if space < 0 {
				break
			}
			head, tail := *inline, *inline
			head.Text, tail.Text = inline.Text[:from+space+1], inline.Text[from+space+1:]
			p.addInline(&head)
			settled := p.settle(width, indent)
			lines = append(lines, settled...)
			indent = indent.after(len(settled))
			inline = &tail
			shaped = 0
			if len(settled) == 0 {
				full *= 2
			}
		}
		p.addInline(inline)
		shaped += len(inline.Text)
	}
	p.finish()
	if lines == nil {
		return p.LinesAround(width, indent)
	}
	return append(lines, p.LinesAround(width, indent)...)
}

// settle draws the lines that what follows is unlikely to change, and keeps the items of the rest.
func (p *Paragraph) settle(width geom.Length, indent Indent) []Line {
	const unsettled = 8
	partsWords := func(item linebreak.Item) bool { return item.Kind == linebreak.Glue || item.Kind == linebreak.Forced }
	count := len(p.items)
	p.add(linebreak.Item{Kind: linebreak.Forced}, piece{})
	measure := p.measureAround(width, indent)
	set, breaks := p.broken(measure)
	if set != p {
		defer set.release()
	}
	keep := max(len(breaks)-unsettled, 0)
	for keep > 0 && !partsWords(set.items[breaks[keep].Start-1]) {
		keep--
	}
	lines := set.drawAll(breaks[:keep], measure, indent)
	// Hyphenation adds items to set, but no spaces, so those are counted to find the same place in p.
	from := 0
	for _, item := range set.items[:breaks[keep].Start] {
		if partsWords(item) {
			for !partsWords(p.items[from]) {
				from++
			}
			from++
		}
	}
	p.items, p.pieces = append(p.items[:0], p.items[from:count]...), append(p.pieces[:0], p.pieces[from:count]...)
	return lines
}
