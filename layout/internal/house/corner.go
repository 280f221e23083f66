package house

import (
	"zinedeck/layout/geom"
	"zinedeck/layout/internal/strip"
	"zinedeck/layout/typeset"
)

// NearCorner has what is set next run beside a picture at the page's bottom corner, if so many lines would reach it.
func (p *Pen) NearCorner(lines int, a Area) {
	if room, isAhead := p.Galley.AboveCorner(); isAhead && !a.Nested && room-p.Galley.Space-p.Galley.GridSpace < geom.Length(lines)*a.Body.Leading {
		p.Galley.MeetCorner()
	}
}

// cornerNotch is the room that a picture at the page's bottom corner takes from the next paragraph, which has an indent.
func (p *Pen) cornerNotch(a Area, leading geom.Length, indent typeset.Indent) typeset.Notch {
	if p.Galley.Beside.EndsPage && p.Galley.Capital.Lines == 0 {
		return typeset.Notch{To: indent.Lines, Left: indent.Left, Right: indent.Right}
	}
	room, isAhead := p.Galley.AboveCorner()
	room -= p.Galley.Space + p.Galley.GridSpace
	if !isAhead || a.Nested || room < 0 {
		return typeset.Notch{}
	}
	corner := p.Galley.Corner
	return typeset.Notch{
		From: int(room / leading), To: int((room + corner.Bottom - corner.Top) / leading),
		Left: max(corner.Left-a.X, 0), Right: max(a.X+a.Width-corner.Right, 0),
	}
}

// addAround adds a paragraph whose lines in a notch are the last of their page.
func (p *Pen) addAround(notch typeset.Notch, words *typeset.Paragraph, a Area) int {
	lines := words.LinesAround(a.Width, typeset.Indent{Notch: notch})
	if len(lines) == notch.To+1 && notch.To > notch.From+1 {
		// The last line would be alone overleaf.
		notch.To--
		lines = words.LinesAround(a.Width, typeset.Indent{Notch: notch})
	}
	if notch.From == 0 && notch.To == 1 && len(lines) > 1 {
		// The first line may not be left alone, so it goes overleaf too, where it has the whole width.
		notch = typeset.Notch{}
		lines = words.Lines(a.Width)
	}
	for i := range lines {
		s := p.tiedLine(lines, i, a, strip.InParagraph)
		if i == notch.From {
			p.Galley.MeetCorner()
		}
		if i == notch.To {
			p.Galley.TieNext(s.Tie)
			p.Galley.Clear()
		}
		p.Galley.Add(s)
	}
	return len(lines)
}
