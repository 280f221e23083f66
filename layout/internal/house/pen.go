package house

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

// Pen adds text to a galley.
type Pen struct {
	*Shaper
	Galley *strip.Galley
}

// SetText adds text as lines, and returns how many. They are tied at least by inside.
func (p *Pen) SetText(text doc.Text, style theme.Style, tag *frame.Tag, a Area, inside strip.Tie) int {
	style = p.Legible(style, a)
	leading := p.Setter.StyleOf(text, style).Leading
	indent := p.indent(a, leading)
	if notch := p.cornerNotch(a, leading, indent); notch.To > 0 && inside == strip.InParagraph {
		return p.addAround(notch, p.Paragraph(text, style, tag), a)
	}
	indent.Notch = typeset.Notch{To: p.Galley.Capital.Lines, Left: p.Galley.Capital.Width}
	lines, problems := p.Setter.Lines(p.numbered(text), style, tag, a.Width, indent)
	p.Problems.Add(problems...)
	p.addLines(lines, a, inside)
	return len(lines)
}

// SetInLines is SetText for text that must take so many lines. It adds none if that would spoil their spacing.
func (p *Pen) SetInLines(count int, text doc.Text, tag *frame.Tag, a Area, inside strip.Tie) int {
	lines := p.Paragraph(text, p.Legible(a.Body, a), tag).InLines(count, a.Width)
	p.addLines(lines, a, inside)
	return len(lines)
}

func (p *Pen) addLines(lines []typeset.Line, a Area, inside strip.Tie) {
	for i := range lines {
		p.Galley.Add(p.tiedLine(lines, i, a, inside))
	}
}

// tiedLine makes a strip of one of a paragraph's lines.
func (p *Pen) tiedLine(lines []typeset.Line, i int, a Area, inside strip.Tie) strip.Strip {
	s := LineStrip(lines[i], a)
	switch {
	case i == 0:
	case i == 1 || i == len(lines)-1:
		s.Tie = max(inside, strip.Widow)
	case lines[i-1].Hyphenated:
		s.Tie = max(inside, strip.AfterHyphen)
	default:
		s.Tie = inside
	}
	if s.Width > a.Width+geom.Pt {
		p.TooNarrow(s.Source)
	}
	return s
}

// LineStrip makes a strip of a line.
func LineStrip(line typeset.Line, a Area) strip.Strip {
	return strip.Strip{X: a.X, Height: line.Height, Items: line.Items, Backdrop: a.Backdrop, Cargo: strip.Cargo{Cites: line.Notes}, Source: line.Source, Width: line.Width}
}

// NotesOf lists the footnotes that some lines cite.
func NotesOf(lines []typeset.Line) (notes []*doc.Note) {
	for _, line := range lines {
		notes = append(notes, line.Notes...)
	}
	return notes
}

// MarkLandmark gives a landmark to the first of the last n strips.
func (p *Pen) MarkLandmark(n int, landmark strip.Landmark) {
	all := p.Galley.Strips
	if n > 0 {
		all[len(all)-n].Landmark = landmark
	}
}

// Apart collects what build adds in a column of its own.
func (p *Pen) Apart(build func()) []strip.Strip {
	outer := p.Galley
	p.Galley = &strip.Galley{}
	build()
	collected := p.Galley.Finish()
	outer.Anchors = append(outer.Anchors, p.Galley.Anchors...)
	p.Galley = outer
	return collected
}

// SetOff leaves the space that parts a box, table or picture from the text around it.
func (p *Pen) SetOff(a Area) {
	if a.Nested {
		p.Galley.Gap(a.HalfLine())
	} else {
		p.Galley.Gap(a.HalfLine().Scale(2 * p.Theme.BlockSpace))
	}
}

// Room is the height of the tallest thing that can be added next without leaving a heading behind.
func (p *Pen) Room() geom.Length {
	return max(p.TextBlock.H-p.Galley.TiedHeight(), p.TextBlock.H/2) - p.TakenBy(p.Galley.Pictures)
}

// TakenBy is the height that a page loses to some pictures, with the space that parts them from its text.
func (p *Pen) TakenBy(pictures []*strip.PagePicture) geom.Length {
	if taken := strip.TakenInAll(pictures); taken > 0 {
		return taken + p.NoteGap()
	}
	return 0
}

// TooNarrow reports text that has no room to be set.
func (p *Pen) TooNarrow(at diag.Span) {
	p.Problems.Add(diag.Errorf(CodeNoRoom, at, "this text has too little width left to be set").
		Hintf("nest it less deeply, use fewer columns, or make the type smaller"))
}
