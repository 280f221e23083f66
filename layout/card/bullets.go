package card

import (
	"regexp"
	"slices"
	"strings"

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

// lineStart is how a typed line stands in from the edge.
type lineStart struct {
	// within has the markers of the items that the line is under, outermost first, and a quoteStep for each quotation.
	within []string
	// marker is the bullet or number that the line starts with, or "". A space follows it.
	marker string
}

// quoteStep stands for a quotation among the markers. It is not printed, but has about a bullet's width.
const quoteStep = "»"

// typedStarts finds the items of a list in text that has only its markers to tell them by. It is nil if there are none.
func typedStarts(text doc.Text) (starts []lineStart) {
	lines := typedLines(text)
	for i, line := range lines {
		if len(line) == 0 {
			continue
		}
		if match := itemMarker.FindStringSubmatch(line[0].Text); match != nil {
			if starts == nil {
				starts = make([]lineStart, len(lines))
			}
			starts[i].marker = match[1]
		}
	}
	return starts
}

func (p *passage) hasList() bool {
	return slices.ContainsFunc(p.starts, func(start lineStart) bool { return start.marker != "" })
}

func (p *passage) isNested() bool {
	return slices.ContainsFunc(p.starts, func(start lineStart) bool { return len(start.within) > 0 })
}

// canIndent reports whether the passage has lines that might stand in, and a left edge for them to stand in from.
func (p *passage) canIndent() bool {
	return p.starts != nil && p.style.Align != theme.Center && p.style.Align != theme.Right
}

// indented sets a passage again so that what is under an item, and the item's own later lines, stand in from its
// bullet or number. It returns nil if no line would move. Flush lists keep their nesting, which has a meaning.
func (p *passage) indented(l *layouter, as setAs, plain []typeset.Line) (lines []typeset.Line) {
	if !p.canIndent() {
		return nil
	}
	typed, style := typedLines(p.words), p.styleAt(as.step)
	hangs := l.in.HangLists && !as.flush && p.hasList()
	if !p.isNested() && (!hangs || len(typed) < 2 || len(plain) == len(typed)) {
		return nil
	}
	gap := style.Size / 3
	label := func(marker doc.Inline) typeset.Line {
		line, _ := l.in.Setter.Label(doc.Text{marker}, style, nil) // The problems are the passage's own.
		line.Width += gap
		return line
	}
	for i, words := range typed {
		if len(words) == 0 {
			lines = append(lines, typeset.Line{Height: style.Leading, Baseline: plain[0].Baseline})
			continue
		}
		var left geom.Length
		for _, outer := range p.starts[i].within {
			left += label(doc.Inline{Text: outer}).Width
		}
		left = min(left, as.width/2)
		var marker typeset.Line
		// An icon may have taken the marker's place.
		if rest, isMarked := strings.CutPrefix(words[0].Text, p.starts[i].marker+" "); hangs && isMarked && p.starts[i].marker != "" {
			lead := words[0]
			lead.Text = p.starts[i].marker
			marker = label(lead)
			words = slices.Clone(words)
			words[0].Text = rest
		}
		paragraph, _ := l.in.Setter.Paragraph(words, style, nil)
		set := paragraph.Lines(max(as.width-left-marker.Width, geom.Pt))
		if len(set) == 0 {
			set = []typeset.Line{{Height: style.Leading, Baseline: plain[0].Baseline}}
		}
		lines = append(lines, hung(marker, set, left)...)
	}
	return lines
}

// hung puts a marker at some distance from the edge, and lines beside it.
func hung(marker typeset.Line, lines []typeset.Line, left geom.Length) []typeset.Line {
	moved := make([]typeset.Line, len(lines))
	for i, line := range lines {
		line.Items = []frame.Item{frame.Move(left+marker.Width, 0, line.Items...)}
		line.Width += left + marker.Width
		if i == 0 && marker.Items != nil {
			line.Items = slices.Insert(line.Items, 0, frame.Item(frame.Move(left, line.Baseline-marker.Baseline, marker.Items...)))
		}
		moved[i] = line
	}
	return moved
}
