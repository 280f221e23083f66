package markdown

import (
	"slices"

	"github.com/yuin/goldmark/v2/ast"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// paragraph adds a paragraph's text, parted wherever an "^id" or the boundary of a website's box stands in it.
func (s *sequence) paragraph(n ast.BlockNode) {
	pieces := s.pieces(n, s.options.Website)
	s.slips.checkFormula(n)
	s.slips.checkHeadingSpace(n)
	lettered := !s.options.NoRepairs && (s.options.TypedNumbers || n.Parent().Kind() != ast.KindBlockquote)
	start := 0
	for i, p := range pieces {
		switch {
		case p.id != "":
			s.addLines(pieces[start:i], lettered)
			s.markLastBlock(p.id)
			start = i + 1
		case p.boundary == nil:
		case s.boxes.AsWords(p.boundary) != "":
			pieces[i].Text = s.boxes.AsWords(p.boundary)
			pieces[i].boundary = nil
		default:
			s.addLines(pieces[start:i], lettered)
			s.boxes.Cross(p.boundary, doc.At{Source: p.Source})
			start = i + 1
		}
	}
	s.addLines(pieces[start:], lettered)
}

// addParagraph adds text in a style, if there is any.
func (s *sequence) addParagraph(text doc.Text, style doc.Style) {
	parsing.Restyle(text, style)
	if len(text) > 0 {
		s.add(&doc.Paragraph{At: doc.At{Source: text[0].Source}, Text: text})
	}
}

// addLines adds running text, and lifts its embeds and lone pictures out as blocks of their own.
func (s *sequence) addLines(pieces []piece, lettered bool) {
	lines := splitLines(pieces)
	if lettered {
		keepLetteredLines(lines)
	}
	if s.options.RowLines && !s.options.NoRepairs {
		keepRows(lines)
	}
	if s.options.Website {
		keepDefinitions(lines)
	}
	var pending []piece
	flush := func() {
		s.addParagraph(s.finishText(pending), 0)
		pending = pending[:0]
	}
	for i := 0; i < len(lines); i++ {
		if !isOnlyBlocks(lines[i]) {
			for _, p := range lines[i] {
				figure, isFigure := p.block.(*doc.Figure)
				switch {
				case p.block == nil || isFigure && figure.Place == doc.InFlow:
					pending = append(pending, p)
				case isFigure: // it has a place of its own, and goes before the paragraph that mentions it
					s.add(s.lift(p))
				default:
					flush()
					s.add(p.block)
				}
			}
			continue
		}
		flush()
		i += s.addBlockLine(lines[i], lines[i+1:])
	}
	flush()
}

// addBlockLine adds a line of nothing but pictures and embeds, side by side if it has several.
// It returns how many of the lines below it took for a lone picture's caption.
func (s *sequence) addBlockLine(line []piece, below [][]piece) (taken int) {
	var row [][]doc.Block
	for _, p := range line {
		if p.block != nil {
			row = append(row, []doc.Block{s.lift(p)})
		}
	}
	first := row[0][0]
	switch {
	case len(row) > MaxColumns:
		s.problems.Add(diag.Errorf(diag.OverLimit, first.Origin().Source, "this line is over the limit of %d things side by side", MaxColumns))
	case len(row) > 1:
		s.add(&doc.Columns{At: first.Origin(), Columns: row})
	default:
		if figure, isFigure := first.(*doc.Figure); isFigure && figure.Caption == nil {
			figure.Caption, taken = s.italicCaption(below)
		}
		s.add(first)
	}
	return taken
}

// italicCaption makes an upright caption of the first lines that are all in italics, and counts them.
func (s *sequence) italicCaption(lines [][]piece) (caption doc.Text, count int) {
	for count < len(lines) && isItalic(lines[count]) {
		count++
	}
	pieces := slices.Concat(lines[:count]...)
	for i := range pieces {
		pieces[i].Style &^= doc.Italic
	}
	return s.finishText(pieces), count
}

// lift returns the block of a piece that leaves its paragraph.
func (c *converter) lift(p piece) doc.Block {
	if p.Link != nil {
		c.problems.Add(diag.Warningf(codePictureLink, p.Source, "a picture that stands alone is printed without its link").
			Hintf(`put the link in the caption, or use \qr`))
	}
	return p.block
}

// splitLines cuts after the end of each source line.
func splitLines(pieces []piece) (lines [][]piece) {
	start := 0
	for i, p := range pieces {
		if p.endsLine || i == len(pieces)-1 {
			lines, start = append(lines, pieces[start:i+1]), i+1
		}
	}
	return lines
}

func (p piece) isSpace() bool {
	return p.Kind == doc.LineBreak || p.Kind == doc.Words && isBlank(p.Text)
}

func isOnlyBlocks(line []piece) bool {
	return slices.ContainsFunc(line, func(p piece) bool { return p.block != nil }) &&
		!slices.ContainsFunc(line, func(p piece) bool { return p.block == nil && !p.isSpace() })
}

func isItalic(line []piece) bool {
	return slices.ContainsFunc(line, func(p piece) bool { return !p.isSpace() }) &&
		!slices.ContainsFunc(line, func(p piece) bool { return p.block != nil || !p.isSpace() && p.Style&doc.Italic == 0 })
}
