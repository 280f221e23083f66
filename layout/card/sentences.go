package card

import (
	"slices"
	"strings"
	"unicode"

	"zinedeck/layout/doc"
	"zinedeck/layout/geom"
	"zinedeck/layout/typeset"
)

// betweenSentences resets a passage of two lines so that it turns where a sentence ends, or else
// a clause, if both halves fit and neither is a scrap. A card is read at a glance, and aloud.
func (p *passage) betweenSentences(l *layouter, step int, width geom.Length, lines []typeset.Line) []typeset.Line {
	for _, stops := range []string{".?!", ",;:"} {
		if turned := p.turnAfter(l, step, width, stops); turned != nil {
			return turned
		}
	}
	return lines
}

// turnAfter returns the evenest two lines that turn after one of the stops, or nil.
func (p *passage) turnAfter(l *layouter, step int, width geom.Length, stops string) (best []typeset.Line) {
	bestShorter := width / 4
	for i, piece := range p.words {
		for _, end := range spacesAfter(piece.Text, stops) {
			before, after := piece, piece
			before.Text, after.Text = piece.Text[:end], piece.Text[end+1:]
			turned := slices.Concat(p.words[:i], doc.Text{before, {Kind: doc.LineBreak, Source: piece.Source}, after}, p.words[i+1:])
			paragraph, _ := l.in.Setter.Paragraph(turned, p.styleAt(step), nil) // Its problems are the passage's own.
			if _, most := paragraph.Widths(); most > width {
				continue
			}
			if set := paragraph.Lines(width); len(set) == 2 && min(set[0].Width, set[1].Width) > bestShorter {
				best, bestShorter = set, min(set[0].Width, set[1].Width)
			}
		}
	}
	return best
}

// spacesAfter finds the spaces that follow a stop. A short capitalised word before a point is taken for "Dr.".
func spacesAfter(text, stops string) (ends []int) {
	at := 0
	for word := range strings.SplitSeq(text, " ") {
		at += len(word)
		letters := []rune(strings.TrimRight(word, `”’")`))
		if n := len(letters); n > 1 && at < len(text)-1 && strings.ContainsRune(stops, letters[n-1]) {
			if isTitle := letters[n-1] == '.' && n <= 4 && unicode.IsUpper(letters[0]); !isTitle {
				ends = append(ends, at)
			}
		}
		at++
	}
	return ends
}
