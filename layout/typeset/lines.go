package typeset

import (
	"math"
	"slices"

	"zinedeck/layout/geom"
	"zinedeck/layout/linebreak"
	"zinedeck/layout/theme"
)

// Indent narrows the first lines of a paragraph, to make room for a picture.
type Indent struct {
	Lines       int
	Left, Right geom.Length
}

// Lines breaks the paragraph at a width.
func (p *Paragraph) Lines(width geom.Length) []Line { return p.LinesAround(width, Indent{}) }

// LinesAround breaks the paragraph at a width, less an indent.
func (p *Paragraph) LinesAround(width geom.Length, indent Indent) []Line {
	if len(p.items) == 0 {
		return nil
	}
	measure := p.measure(width)
	if indent.Lines > 0 {
		measure.NarrowLines, measure.NarrowWidth = indent.Lines, width-indent.Left-indent.Right
	}
	set, breaks := p.broken(measure)
	lines := make([]Line, len(breaks))
	for i, span := range breaks {
		var left geom.Length
		if i < indent.Lines {
			left = indent.Left
		}
		lines[i] = set.draw(span, left, measure.At(i))
	}
	return lines
}

// Count is how many lines the paragraph needs at a width at which each of its words fits.
func (p *Paragraph) Count(width geom.Length) int { return linebreak.Count(p.items, width) }

func (p *Paragraph) measure(width geom.Length) linebreak.Measure {
	m := linebreak.Measure{Width: width, Fewest: p.style.Compact || p.style.Balance, Balanced: p.style.Balance, Slack: p.style.Size * 5 / 2}
	switch {
	case p.style.Balance:
		m.Slack = width / 2
	case p.style.Align == theme.Justify:
		// A little slack ranks lines of one word, which have no space to stretch.
		m.Slack = p.style.Size / 20
	}
	return m
}

// broken chooses the breaks. As in TeX, words are hyphenated only if the paragraph is poor without.
func (p *Paragraph) broken(measure linebreak.Measure) (*Paragraph, []linebreak.Line) {
	narrowest := max(measure.At(0), 1)
	least, most := p.Widths()
	if most <= narrowest {
		return p, linebreak.FirstFit(p.items, measure)
	}
	if least <= narrowest {
		breaks := p.withoutRunts(measure)
		if !p.style.Hyphenate || !slices.ContainsFunc(breaks, p.isLoose) {
			return p, breaks
		}
	}
	set := p
	if p.style.Hyphenate {
		set = p.hyphenated(least > narrowest || p.style.Align == theme.Justify)
	}
	if least, _ = set.Widths(); least > narrowest {
		set = set.cutToFit(narrowest)
	}
	return set, set.withoutRunts(measure)
}

func (p *Paragraph) isLoose(line linebreak.Line) bool {
	if p.style.Align == theme.Justify {
		return math.Abs(line.Ratio) > 0.6
	}
	return line.Ratio > 1.7
}

// withoutRunts breaks the paragraph, avoiding a last line of one word unless its lines are balanced anyway.
func (p *Paragraph) withoutRunts(measure linebreak.Measure) []linebreak.Line {
	spaces := 0
	for i := len(p.items) - 2; i >= 0 && !measure.Balanced && spaces < 2 && p.items[i].Kind != linebreak.Forced; i-- {
		item := &p.items[i]
		// A hyphen in the last word but one would leave a word and a scrap.
		if item.Kind == linebreak.Penalty || item.Kind == linebreak.Glue && spaces == 0 {
			item.Cost = max(item.Cost, costRunt)
		}
		if item.Kind == linebreak.Glue {
			spaces++
		}
	}
	return linebreak.Break(p.items, measure)
}
