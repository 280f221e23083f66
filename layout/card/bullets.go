package card

import (
	"regexp"
	"slices"

	"zinedeck/layout/doc"
	"zinedeck/layout/frame"
	"zinedeck/layout/geom"
	"zinedeck/layout/theme"
	"zinedeck/layout/typeset"
)

var itemMarker = regexp.MustCompile(`^(•|\d\d?[.)]) `)

// typedLines cuts text at its line breaks.
func typedLines(text doc.Text) (lines []doc.Text) {
	for {
		end := slices.IndexFunc(text, func(piece doc.Inline) bool { return piece.Kind == doc.LineBreak })
		if end < 0 {
			return append(lines, text)
		}
		lines, text = append(lines, text[:end]), text[end+1:]
	}
}

func listMarkerOf(line doc.Text) string {
	if len(line) == 0 {
		return ""
	}
	return itemMarker.FindString(line[0].Text)
}

func (p *passage) hasList() bool {
	return slices.ContainsFunc(typedLines(p.words), func(line doc.Text) bool { return listMarkerOf(line) != "" })
}

// withHangingLists sets a passage again so that the later lines of each item of a list stand in from its bullet
// or number. It returns nil if there is no list, or no line of it turns.
func (p *passage) withHangingLists(l *layouter, as setAs, plain []typeset.Line) (lines []typeset.Line) {
	if !l.in.HangLists || as.flush || p.style.Align == theme.Center || p.style.Align == theme.Right {
		return nil
	}
	typed, style := typedLines(p.words), p.styleAt(as.step)
	if len(typed) < 2 || len(plain) == len(typed) || !p.hasList() {
		return nil
	}
	for _, words := range typed {
		var marker typeset.Line
		if sign := listMarkerOf(words); sign != "" {
			lead := words[0]
			words = slices.Clone(words)
			lead.Text, words[0].Text = sign[:len(sign)-1], lead.Text[len(sign):]
			marker, _ = l.in.Setter.Label(doc.Text{lead}, style, nil) // The problems are the passage's own.
			marker.Width += style.Size / 3
		}
		paragraph, _ := l.in.Setter.Paragraph(words, style, nil)
		set := paragraph.Lines(max(as.width-marker.Width, geom.Pt))
		if len(set) == 0 {
			set = []typeset.Line{{Height: style.Leading, Baseline: plain[0].Baseline}}
		}
		for i, line := range set {
			line.Items, line.Width = []frame.Item{frame.Move(marker.Width, 0, line.Items...)}, line.Width+marker.Width
			if i == 0 && marker.Items != nil {
				line.Items = slices.Insert(line.Items, 0, frame.Item(frame.Move(0, line.Baseline-marker.Baseline, marker.Items...)))
			}
			lines = append(lines, line)
		}
	}
	return lines
}
