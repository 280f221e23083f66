package card

import (
	"encoding/binary"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// passage is some words in a style. All the cards that show them share it, so that each is set once.
type passage struct {
	words doc.Text
	// starts has one for each of the typed lines of words. It is nil if they are no note, and have no list.
	starts     []lineStart
	isNote     bool
	style      typeset.Style
	from       *style
	paragraphs [steps + 1]*typeset.Paragraph
	lines      map[setAs][]typeset.Line
	// fullSize gives the first of the paragraphs, if another core has been asked for it. Otherwise it is nil.
	fullSize func() (*typeset.Paragraph, diag.List)
}

type passageKey struct {
	element *element
	answers string
	color   frame.Color
}

// setAs is one way of setting a passage.
type setAs struct {
	step  int
	width geom.Length
	// flush sets lists without their hanging indents.
	flush bool
}

func (b *builder) passage(el *element, ph *phrase, answers []answer, color frame.Color) *passage {
	start := len(b.signature)
	for _, a := range answers {
		if a.Row != nil {
			b.signature = binary.AppendUvarint(b.signature, uint64(a.Row.Outcomes().First()))
		} else {
			b.sign(a.Text.String())
		}
	}
	key := passageKey{el, string(b.signature[start:]), color}
	p := b.passages[key]
	if p == nil {
		s := &el.style
		p = &passage{from: s, lines: map[setAs][]typeset.Line{}, style: typeset.Style{
			Family: b.family(s.font), Weight: s.weight, Italic: s.italic, Color: color, Caps: s.caps, Tracking: s.tracking, Align: s.align,
			// A red heart would vanish on a red ground, so a chosen colour covers the suits too.
			PlainSuits: s.color != nil, Compact: true, Balance: s.align == theme.Center,
		}}
		_, p.isNote = ph.noteName()
		if p.isNote {
			headingColor := ""
			if el.hasOwnColor {
				headingColor = color.Hex()
			}
			note := b.writer.note(ph, answers, headingColor)
			p.words, p.starts = note.words, note.starts
		} else {
			p.words = b.writer.words(ph, answers)
			p.starts = typedStarts(p.words)
		}
		b.passages[key] = p
		b.shapeAhead(p)
	}
	if p.isNote {
		b.latestInputs.answers = append(b.latestInputs.answers, p.words)
	}
	return p
}

func (l *layouter) family(font setting) string {
	family, err := l.in.Setter.Theme.Family(font.value)
	if err != nil {
		if l.firstReport(font.value, font.at) {
			l.problems.Add(diag.Errorf(diag.BadSetting, font.at, "%v", err))
		}
		family, _ = l.in.Setter.Theme.Family("sans")
	}
	return family
}

// lastStep is the step at which the passage has its least size.
func (p *passage) lastStep() int {
	if p.from.least() == p.from.size {
		return 0
	}
	return steps
}

func (p *passage) size(step int) geom.Length {
	return p.from.size - (p.from.size-p.from.least())*geom.Length(step)/steps
}

func (p *passage) leading(step int) geom.Length { return p.size(step).Scale(p.from.leading) }

func (p *passage) styleAt(step int) typeset.Style {
	style := p.style
	style.Size, style.Leading = p.size(step), p.leading(step)
	return style
}

func (p *passage) paragraph(l *layouter, step int) *typeset.Paragraph {
	var problems diag.List
	switch {
	case p.paragraphs[step] != nil:
	case step == 0 && p.fullSize != nil:
		p.paragraphs[step], problems = p.fullSize()
	default:
		p.paragraphs[step], problems = p.shape(l, step)
	}
	l.problems.Add(problems...)
	return p.paragraphs[step]
}

func (p *passage) shape(l *layouter, step int) (*typeset.Paragraph, diag.List) {
	// The items take their tag from a group, which each card makes for itself.
	return l.in.Setter.Paragraph(p.words, p.styleAt(step), nil)
}

func (p *passage) set(l *layouter, as setAs) []typeset.Line {
	lines, found := p.lines[as]
	if found || len(p.words) == 0 {
		return lines
	}
	lines = p.paragraph(l, as.step).Lines(max(as.width, geom.Pt))
	if indented := p.indented(l, as, lines); indented != nil {
		lines = indented
	} else if len(lines) == 2 {
		lines = p.betweenSentences(l, as.step, as.width, lines)
	}
	if p.isNote {
		closeUp(lines, p.leading(as.step))
	}
	p.lines[as] = lines
	return lines
}
