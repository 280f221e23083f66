package markdown

import (
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// codeEmbedPlace is a table, note or caption where only words can go.
const codeEmbedPlace diag.Code = "embed-place"

// finishText makes final Text of pieces: spaces are single, marks are set, and like neighbours are joined.
func (c *converter) finishText(pieces []piece) doc.Text {
	for i, p := range pieces {
		switch block := p.block.(type) {
		case *doc.Embed:
			c.problems.Add(diag.Errorf(codeEmbedPlace, p.Source, "%q cannot be placed inside a heading, cell or other single line", block.Name).
				Hintf("give it a line of its own, or remove the ! to make a link"))
			pieces[i].Text = block.Name
		case *doc.Figure:
			if block.Place == doc.OnPage {
				c.problems.Add(diag.Warningf(codeEmbedPlace, p.Source, "a picture in a heading or a cell stays in its line of text").
					Hintf("give the picture a line of its own").NewIn(diag.Format3))
			}
			if block.Caption != nil {
				c.problems.Add(diag.Warningf(codeEmbedPlace, p.Source, "a picture within a line of text is printed without its caption").
					Hintf("give the picture a line of its own, or remove the caption"))
			}
		}
	}
	pieces = collapseSpaces(pieces)
	if !c.options.Verbatim {
		setMarks(pieces, c.options.Language)
	}
	var text doc.Text
	for i := 0; i < len(pieces); {
		joined, next := pieces[i].Inline, i+1
		for next < len(pieces) && joins(joined, pieces[next].Inline) {
			next++
		}
		if next > i+1 {
			var words strings.Builder
			for _, p := range pieces[i:next] {
				words.WriteString(p.Text)
			}
			joined.Text = words.String()
		}
		text, i = append(text, joined), next
	}
	if c.options.DesignMarks {
		return withBlanks(text)
	}
	return text
}

func joins(a, b doc.Inline) bool {
	looksAlike := a.Style == b.Style && a.Color == b.Color && a.Classes == b.Classes
	isMarkedAlike := a.Link == b.Link && a.Quotes == b.Quotes && a.Index == b.Index
	return a.Kind == doc.Words && b.Kind == doc.Words && looksAlike && isMarkedAlike && a.Source.Line == b.Source.Line
}

// collapseSpaces leaves one space between words and none at the ends of a line, as a browser
// does. It drops the pieces that are then empty, and line breaks at either end.
func collapseSpaces(pieces []piece) []piece {
	kept := pieces[:0]
	afterSpace := true
	for _, p := range pieces {
		switch {
		case p.Kind == doc.LineBreak:
			kept = trimEnd(kept, false)
			afterSpace = true
			if len(kept) == 0 {
				continue
			}
		case p.Kind != doc.Words:
			afterSpace = false
		default:
			if p.Style&doc.Code == 0 {
				p.Text = parsing.SingleSpaced(p.Text)
			} else {
				p.Text = strings.ReplaceAll(p.Text, "\t", " ")
			}
			if afterSpace {
				trimmed := strings.TrimLeft(p.Text, " ")
				if p.Source.Column > 0 {
					p.Source.Column += len(p.Text) - len(trimmed)
				}
				p.Text = trimmed
			}
			if p.Text == "" {
				continue
			}
			afterSpace = strings.HasSuffix(p.Text, " ")
		}
		kept = append(kept, p)
	}
	return trimEnd(kept, true)
}

// trimEnd drops the spaces at the end of pieces, and if asked the line breaks.
func trimEnd(pieces []piece, breaks bool) []piece {
	for len(pieces) > 0 {
		last := &pieces[len(pieces)-1]
		last.Text = strings.TrimRight(last.Text, " ")
		isEmpty := last.Kind == doc.Words && last.Text == "" && last.boundary == nil && last.id == ""
		isSpareBreak := last.Kind == doc.LineBreak && breaks
		if !isEmpty && !isSpareBreak {
			break
		}
		pieces = pieces[:len(pieces)-1]
	}
	return pieces
}
