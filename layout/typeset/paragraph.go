package typeset

import (
	"slices"
	"strings"
	"unicode"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/font"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/linebreak"
	"zinedeck/layout/theme"
)

// codeNotHere is a picture or footnote in text that has no room for one, such as a card's.
const codeNotHere diag.Code = "not-here"

// Reluctance to break, on TeX's scale.
const (
	costDash = 60
	// costAddress is a break after a slash or dot in an address.
	costAddress = 120
	// costRunt is a last line of one word, or of part of one.
	costRunt = 6000
	// costCut is a break inside a word, with no hyphen.
	costCut = 1 << 20
)

// Paragraph is shaped text, ready to be broken at any width. It is not safe for concurrent use.
type Paragraph struct {
	setter *Setter
	// unclassed is the style that was asked for, and style is that with the classes that all its words have.
	style, unclassed Style
	tag              *frame.Tag
	// items and pieces run in step: one for the breaker, the other for drawing.
	items    []linebreak.Item
	pieces   []piece
	baseline geom.Length
	lastLink *link
	problems diag.List
	// scratch is where items and pieces lie, if their memory is borrowed.
	scratch *scratch
	// hyphen is the last one made, since a paragraph needs many alike.
	hyphen struct {
		item  linebreak.Item
		drawn piece
	}
}

// piece is what an item draws: glyphs of one font, or a picture. A penalty's are its hyphen.
type piece struct {
	look   *look
	font   *font.Font
	text   string
	glyphs []font.Glyph
	insert *Insert
	blank  *blank
}

// Paragraph shapes text. The problems are characters that cannot be set.
func (s *Setter) Paragraph(text doc.Text, style Style, tag *frame.Tag) (*Paragraph, diag.List) {
	p := &Paragraph{setter: s, style: style, tag: tag}
	p.shape(text)
	items, pieces := slices.Clone(p.items), slices.Clone(p.pieces)
	p.release()
	p.items, p.pieces = items, pieces
	return p, p.problems
}

// Lines shapes text and breaks it at a width, less an indent. It is quicker than a Paragraph, for text that is broken only once.
func (s *Setter) Lines(text doc.Text, style Style, tag *frame.Tag, width geom.Length, indent Indent) ([]Line, diag.List) {
	p := Paragraph{setter: s, style: style, tag: tag}
	p.start(text)
	defer p.release()
	lines := p.linesInWindows(text, width, indent)
	return lines, p.problems
}

// shape fills the paragraph with the whole of a text.
func (p *Paragraph) shape(text doc.Text) {
	p.start(text)
	for i := range text {
		p.addInline(&text[i])
	}
	p.finish()
}

// start readies the paragraph for its text, in scratch memory.
func (p *Paragraph) start(text doc.Text) {
	p.borrow()
	p.unclassed = p.style
	p.style = p.setter.StyleOf(text, p.style)
	s, style := p.setter, &p.style
	primary := s.Fonts.Face(font.Style{Family: style.Family, Weight: style.Weight, Italic: style.Italic, Language: s.language}).Primary()
	p.baseline = (style.Leading + scaled(primary.CapHeight, primary, style.Size)) / 2
}

func (p *Paragraph) finish() {
	p.trimSpace()
	if len(p.items) > 0 {
		p.add(linebreak.Item{Kind: linebreak.Forced}, piece{})
	}
}

func scaled(units int, f *font.Font, size geom.Length) geom.Length {
	return geom.Length(units) * size / geom.Length(f.UnitsPerEm)
}

func (p *Paragraph) add(item linebreak.Item, drawn piece) {
	p.items = append(p.items, item)
	p.pieces = append(p.pieces, drawn)
}

func (p *Paragraph) dropLast() {
	p.items = p.items[:len(p.items)-1]
	p.pieces = p.pieces[:len(p.pieces)-1]
}

func (p *Paragraph) lastKind() linebreak.Kind {
	if len(p.items) == 0 {
		return linebreak.Forced
	}
	return p.items[len(p.items)-1].Kind
}

// trimSpace drops the spaces and break points at the end of what has been added.
func (p *Paragraph) trimSpace() {
	for p.lastKind() == linebreak.Glue || p.lastKind() == linebreak.Penalty {
		p.dropLast()
	}
}

func (p *Paragraph) addInline(inline *doc.Inline) {
	switch {
	case inline.Kind == doc.LineBreak:
		p.trimSpace()
		p.add(linebreak.Item{Kind: linebreak.Forced}, spaceOf(p.lookOf(inline)))
	case inline.Kind == doc.InlinePicture && p.setter.pictures != nil:
		if insert := p.setter.pictures(inline.Picture, p.style); insert.Place != nil {
			p.add(linebreak.Item{Width: insert.Size.W}, piece{look: p.lookOf(inline), insert: &insert})
		}
	case inline.Kind == doc.InlinePicture || inline.Kind == doc.NoteMark:
		p.problems.Add(diag.Errorf(codeNotHere, inline.Source, "this text cannot hold a picture or a footnote").
			Hintf("on a card, give a picture an element of its own, and write a note into the text"))
	case inline.Style&doc.Blank != 0:
		p.addBlank(inline)
	case inline.Kind == doc.LinkTitle || inline.Kind == doc.Lookup:
		p.addText(doc.Text{*inline}.String(), p.lookOf(inline))
	default:
		p.addText(inline.Text, p.lookOf(inline))
	}
}

// addText adds text in a look, and its capitals in the tall form of that, if it has one.
func (p *Paragraph) addText(text string, l *look) {
	for l.tall != nil {
		start := strings.IndexFunc(text, unicode.IsUpper)
		if start < 0 {
			break
		}
		rest := strings.TrimLeftFunc(text[start:], func(r rune) bool { return unicode.IsUpper(r) || unicode.IsMark(r) })
		p.addRun(text[:start], l)
		p.addRun(text[start:len(text)-len(rest)], l.tall)
		text = rest
	}
	p.addRun(text, l)
}

// addRun adds words and the spaces between them.
func (p *Paragraph) addRun(text string, l *look) {
	if l.upper {
		text = capitals(text, p.setter.language)
	}
	var space piece
	var spaceWidth geom.Length
	for at := 0; at < len(text); {
		length := 0
		for at+length < len(text) && !isSpace(text[at+length]) {
			length++
		}
		if length > 0 {
			p.addWord(text, at, at+length, l)
			at += length
			continue
		}
		if space.look == nil {
			space = spaceOf(l)
			spaceWidth = p.widthOf(space)
		}
		p.addSpace(space, spaceWidth)
		at++
	}
}

func isSpace(c byte) bool { return c == ' ' || c == '\t' || c == '\n' }

// spaceOf shapes a space. Some bundled font always has one.
func spaceOf(l *look) piece {
	run := l.face.Shape(" ").Runs[0]
	return piece{look: l, font: run.Font, text: run.Text, glyphs: run.Glyphs}
}

func (p *Paragraph) addSpace(drawn piece, width geom.Length) {
	if p.lastKind() == linebreak.Penalty {
		p.dropLast()
	}
	if p.lastKind() != linebreak.Box && !drawn.look.verbatim {
		return
	}
	glue := linebreak.Item{Kind: linebreak.Glue, Width: width}
	if p.style.Align == theme.Justify {
		glue.Stretch, glue.Shrink = glue.Width*6/10, glue.Width/4
	}
	p.add(glue, drawn)
}

// tracking is the letter-spacing of a piece, in its font's units.
func (p *Paragraph) tracking(drawn piece) int32 {
	return int32(drawn.look.tracking * float64(drawn.font.UnitsPerEm))
}

// widthOf measures a piece, rounding up so that a line is never wider than the breaker took it to be.
func (p *Paragraph) widthOf(drawn piece) geom.Length {
	tracking, units := p.tracking(drawn), 0
	for _, glyph := range drawn.glyphs {
		units += int(glyph.Advance)
		if glyph.Advance != 0 {
			units += int(tracking)
		}
	}
	em := geom.Length(drawn.font.UnitsPerEm)
	return (geom.Length(units)*drawn.look.size + em - 1) / em
}

// Widths returns the width of the widest word, and that of the text unbroken.
func (p *Paragraph) Widths() (least, most geom.Length) {
	var word, line geom.Length
	for _, item := range p.items {
		switch item.Kind {
		case linebreak.Box:
			word, line = word+item.Width, line+item.Width
		case linebreak.Glue:
			word, line = 0, line+item.Width
		case linebreak.Penalty:
			least, word = max(least, word+item.Width), 0
		case linebreak.Forced:
			word, line = 0, 0
		}
		least, most = max(least, word), max(most, line)
	}
	return least, max(least, most)
}
