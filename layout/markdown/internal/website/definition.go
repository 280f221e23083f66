package website

import (
	"slices"
	"strings"

	"zinedeck/layout/doc"
)

// Piece is a piece of a paragraph that may be changed in place.
type Piece struct {
	*doc.Inline
	// Literal words were escaped, or are code, and so hold no marks.
	Literal bool
}

func (p Piece) mayHoldMarks() bool { return p.Kind == doc.Words && !p.Literal }

// ReadDefinitions takes the marks out of Homebrewery's "term :: meaning", and out of a term with ": meaning" under
// it, as pandoc and kramdown write them. It is given a paragraph's lines, and returns those that must end in a break.
func ReadDefinitions(lines [][]Piece) (breakAfter []int) {
	wasMeaning := false
	for i, line := range lines {
		isMeaning := cutMeaningMark(line[0])
		switch {
		case isMeaning:
			if i > 0 && !wasMeaning {
				for _, term := range lines[i-1] {
					term.Style |= doc.Bold
				}
			}
			breakAfter = append(breakAfter, i-2, i-1) // before the term, and after it
		case cutDoubleColon(line):
			breakAfter = append(breakAfter, i-1, i)
		}
		wasMeaning = isMeaning
	}
	return slices.DeleteFunc(breakAfter, func(i int) bool { return i < 0 || i == len(lines)-1 })
}

// cutMeaningMark removes the ": " with which a line starts.
func cutMeaningMark(first Piece) bool {
	const mark = ": "
	if !first.mayHoldMarks() || !strings.HasPrefix(first.Text, mark) {
		return false
	}
	first.Text = first.Text[len(mark):]
	first.Source.Column += len(mark)
	return true
}

// cutDoubleColon removes the first "::" that has a space after it.
func cutDoubleColon(line []Piece) bool {
	for i, p := range line {
		term, meaning, found := strings.Cut(p.Text, ":: ")
		startsLine := i == 0 && term == ""
		if !found || !p.mayHoldMarks() || strings.HasSuffix(term, ":") || startsLine {
			continue
		}
		term = strings.TrimRight(term, " ")
		if term != "" { // With no styled term to set it off, a colon has to stay.
			term += ":"
		}
		p.Text = term + " " + meaning
		return true
	}
	return false
}
