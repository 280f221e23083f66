package typeset

import (
	"strings"
	"unicode"

	"zinedeck/layout/geom"
	"zinedeck/layout/hyphen"
	"zinedeck/layout/linebreak"
)

// The lengths, in bytes, of the shortest word worth a hyphen and of the longest that can be a word.
const shortestHyphenated, longestHyphenated = 6, 200

// rebuilt returns a copy of the paragraph in which each item has gone through split. It is in scratch memory.
func (p *Paragraph) rebuilt(split func(into *Paragraph, i int)) *Paragraph {
	into := *p
	into.borrow()
	for i := range p.items {
		split(&into, i)
	}
	return &into
}

// cutAt divides a piece after a number of bytes. It reports false inside a ligature or cluster.
func cutAt(whole piece, bytes int) (head, tail piece, ok bool) {
	covered := 0
	for i, glyph := range whole.glyphs {
		if covered == bytes && glyph.Bytes > 0 && i > 0 {
			head, tail = whole, whole
			head.text, head.glyphs = whole.text[:bytes], whole.glyphs[:i]
			tail.text, tail.glyphs = whole.text[bytes:], whole.glyphs[i:]
			return head, tail, true
		}
		covered += int(glyph.Bytes)
		if covered > bytes {
			break
		}
	}
	return head, tail, false
}

// hyphenated returns the paragraph with a break at each hyphenation point of the chosen items.
func (p *Paragraph) hyphenated(chosen func(item int) bool) *Paragraph {
	hyphenator := hyphen.For(p.setter.language)
	if hyphenator == nil {
		return p
	}
	notLetter := func(r rune) bool { return !unicode.IsLetter(r) }
	return p.rebuilt(func(into *Paragraph, i int) {
		rest := p.pieces[i]
		var word string
		if len(rest.text) >= shortestHyphenated && chosen(i) {
			word = strings.TrimFunc(rest.text, notLetter)
		}
		// A word that already breaks, at a hyphen of its own or the designer's, gets no more.
		if p.items[i].Kind != linebreak.Box || len(word) < shortestHyphenated || len(word) > longestHyphenated || rest.look.verbatim ||
			strings.ContainsFunc(word, notLetter) ||
			p.items[i+1].Kind == linebreak.Penalty || i > 0 && p.items[i-1].Kind == linebreak.Penalty {
			into.add(p.items[i], rest)
			return
		}
		offset := strings.Index(rest.text, word)
		for _, point := range hyphenator.Points(word) {
			if head, tail, ok := cutAt(rest, offset+point); ok {
				into.add(p.boxOf(head), head)
				into.add(into.hyphenAfter(head.look))
				rest, offset = tail, -point
			}
		}
		into.add(p.boxOf(rest), rest)
	})
}

// cutToFit returns the paragraph with breaks, as a last resort, in every word wider than the measure.
func (p *Paragraph) cutToFit(width geom.Length) *Paragraph {
	var used geom.Length
	place := func(into *Paragraph, box linebreak.Item, drawn piece) {
		if used > 0 && used+box.Width > width {
			into.add(linebreak.Item{Kind: linebreak.Penalty, Cost: costCut}, piece{})
			used = 0
		}
		into.add(box, drawn)
		used += box.Width
	}
	return p.rebuilt(func(into *Paragraph, i int) {
		item, rest := p.items[i], p.pieces[i]
		switch {
		case item.Kind == linebreak.Penalty && used+item.Width > width:
			into.add(linebreak.Item{Kind: linebreak.Penalty, Cost: costCut}, piece{})
			used = 0
		case item.Kind != linebreak.Box:
			into.add(item, rest)
			used = 0
		case rest.insert != nil:
			item = shrunk(item, &rest, width)
			place(into, item, rest)
		case used+item.Width <= width:
			place(into, item, rest)
		default:
			for len(rest.glyphs) > 0 {
				var head piece
				head, rest = p.cutWithin(rest, width-used)
				place(into, linebreak.Item{Width: p.widthOf(head)}, head)
			}
		}
	})
}

// cutWithin divides a piece after as many clusters as fit a width, and at least one.
func (p *Paragraph) cutWithin(whole piece, width geom.Length) (head, tail piece) {
	var used geom.Length
	bytes := 0
	for i, glyph := range whole.glyphs {
		one := whole
		one.glyphs = whole.glyphs[i : i+1]
		used += p.widthOf(one)
		if used > width && glyph.Bytes > 0 && bytes > 0 {
			head, tail, _ = cutAt(whole, bytes)
			return head, tail
		}
		bytes += int(glyph.Bytes)
	}
	return whole, piece{}
}

// shrunk scales a picture down to the measure.
func shrunk(box linebreak.Item, drawn *piece, width geom.Length) linebreak.Item {
	if box.Width > width {
		smaller := *drawn.insert
		smaller.Size = geom.Size{W: width, H: smaller.Size.H.Scale(width.In(box.Width))}
		drawn.insert, box.Width = &smaller, width
	}
	return box
}
