package typeset

import (
	"math"
	"slices"
	"strings"
	"unicode"

	"zinedeck/layout/geom"
	"zinedeck/layout/linebreak"
	"zinedeck/layout/theme"
)

// Indent narrows the first lines of a paragraph, to make room for a picture.
type Indent struct {
	Lines       int
	Left, Right geom.Length
	// Notch narrows some lines further.
	Notch Notch
}

// Notch is room taken from the lines from From up to To, which count from 0.
type Notch struct {
	From, To    int
	Left, Right geom.Length
}

// after is what is left of the indent once some lines have been set.
func (in Indent) after(lines int) Indent {
	in.Lines = max(in.Lines-lines, 0)
	in.Notch.From = max(in.Notch.From-lines, 0)
	in.Notch.To = max(in.Notch.To-lines, 0)
	return in
}

// Lines breaks the paragraph at a width.
func (p *Paragraph) Lines(width geom.Length) []Line { return p.LinesAround(width, Indent{}) }

// LinesAround breaks the paragraph at a width, less an indent.
func (p *Paragraph) LinesAround(width geom.Length, indent Indent) []Line {
	if len(p.items) == 0 {
		return nil
	}
	measure := p.measureAround(width, indent)
	set, breaks := p.broken(measure)
	if set != p {
		defer set.release()
	}
	return set.drawAll(breaks, measure, indent)
}

func (p *Paragraph) drawAll(breaks []linebreak.Line, measure linebreak.Measure, indent Indent) []Line {
	lines := make([]Line, len(breaks))
	for i, span := range breaks {
		var left geom.Length
		if i < indent.Lines {
			left = indent.Left
		}
		if notch := indent.Notch; notch.From <= i && i < notch.To {
			left += notch.Left
		}
		lines[i] = p.draw(span, left, measure.At(i))
	}
	return lines
}

// InLines breaks the paragraph into so many lines at a width. It returns nil if one would be stretched or shrunk too far,
// or the last would have only a word.
func (p *Paragraph) InLines(count int, width geom.Length) []Line {
	// No line may have a greater ratio than this.
	loosest := 1.2
	measure := p.measureAround(width, Indent{})
	// A paragraph that has a looser line anyway may keep one.
	for _, line := range p.withoutRunts(measure) {
		loosest = max(loosest, min(line.Ratio, looseRagged))
	}
	set := p
	if p.style.Hyphenate {
		set = p.hyphenated(anyWord)
	}
	if set != p {
		defer set.release()
	}
	set.discourageRunts(measure)
	breaks := linebreak.Exactly(set.items, measure, count, loosest)
	if len(breaks) < 2 || set.items[breaks[len(breaks)-2].End].Cost >= costRunt {
		return nil
	}
	return set.drawAll(breaks, measure, Indent{})
}

// Count is how many lines the paragraph needs at a width at which each of its words fits.
func (p *Paragraph) Count(width geom.Length) int { return linebreak.Count(p.items, width) }

func (p *Paragraph) measureAround(width geom.Length, indent Indent) linebreak.Measure {
	m := linebreak.Measure{Width: width, Fewest: p.style.Compact || p.style.Balance, Balanced: p.style.Balance, Slack: p.style.Size * 5 / 2}
	switch {
	case p.style.Balance:
		m.Slack = width / 2
	case p.style.Align == theme.Justify:
		// A little slack ranks lines of one word, which have no space to stretch.
		m.Slack = p.style.Size / 20
	}
	if indent.Lines > 0 {
		m.NarrowLines, m.NarrowWidth = indent.Lines, width-indent.Left-indent.Right
	}
	m.NotchFrom = indent.Notch.From
	m.NotchTo = indent.Notch.To
	m.Notch = indent.Notch.Left + indent.Notch.Right
	return m
}

// broken chooses the breaks. As in TeX, words are hyphenated only if the paragraph is poor without.
func (p *Paragraph) broken(measure linebreak.Measure) (*Paragraph, []linebreak.Line) {
	narrowest := max(min(measure.At(0), measure.At(measure.NotchFrom)), 1)
	least, most := p.Widths()
	if most <= narrowest {
		return p, linebreak.FirstFit(p.items, measure)
	}
	set := p
	if least <= narrowest {
		breaks := p.withoutRunts(measure)
		if set = p.hyphenatedWhereLoose(breaks); set == p {
			return p, breaks
		}
	} else if p.style.Hyphenate {
		set = p.hyphenated(anyWord)
	}
	if least, _ = set.Widths(); least > narrowest {
		set = set.cutToFit(narrowest)
	}
	return set, set.withoutRunts(measure)
}

// A line with a greater ratio than these is loose enough to notice.
const looseJustified, looseRagged = 0.6, 1.7

// hyphenatedWhereLoose returns the paragraph with the hyphenation points that might mend its loose lines, or p if there are none.
func (p *Paragraph) hyphenatedWhereLoose(breaks []linebreak.Line) *Paragraph {
	if !p.style.Hyphenate {
		return p
	}
	if p.style.Align == theme.Justify {
		if slices.ContainsFunc(breaks, func(line linebreak.Line) bool { return math.Abs(line.Ratio) > looseJustified }) {
			return p.hyphenated(anyWord)
		}
		return p
	}
	// Ragged text offers only the word that left a line short, and spares names. German gives every noun a capital.
	culprits := map[int]bool{}
	for i, line := range breaks[:len(breaks)-1] {
		word := breaks[i+1].Start
		if line.Ratio > looseRagged {
			culprits[word] = strings.HasPrefix(p.setter.language, "de") || !strings.ContainsFunc(p.pieces[word].text, unicode.IsUpper)
		}
	}
	if len(culprits) == 0 {
		return p
	}
	return p.hyphenated(func(item int) bool { return culprits[item] })
}

func anyWord(int) bool { return true }

// withoutRunts breaks the paragraph, avoiding a last line of one word unless its lines are balanced anyway.
func (p *Paragraph) withoutRunts(measure linebreak.Measure) []linebreak.Line {
	p.discourageRunts(measure)
	return linebreak.Break(p.items, measure)
}

func (p *Paragraph) discourageRunts(measure linebreak.Measure) {
	// With fewer than four words, sparing the last line would only leave one alone on the first.
	const spacesNeeded = 3
	var spaces, discouraged []int
	for i := len(p.items) - 2; i >= 0 && len(spaces) < spacesNeeded && p.items[i].Kind != linebreak.Forced; i-- {
		// A hyphen in the last word but one would leave a word and a scrap.
		if kind := p.items[i].Kind; kind == linebreak.Glue {
			spaces = append(spaces, i)
		} else if kind == linebreak.Penalty && len(spaces) < 2 {
			discouraged = append(discouraged, i)
		}
	}
	if len(spaces) == spacesNeeded && !measure.Balanced {
		discouraged = append(discouraged, spaces[0])
	}
	for _, i := range discouraged {
		p.items[i].Cost = max(p.items[i].Cost, costRunt)
	}
}
