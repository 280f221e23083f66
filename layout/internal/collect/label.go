package collect

import (
	"slices"
	"strings"

	"zinedeck/layout/doc"
	"zinedeck/layout/internal/house"
	"zinedeck/layout/internal/strip"
)

// isItemized reports whether a block is something other than running prose and its headings.
func isItemized(block doc.Block, rules *house.Rules) bool {
	if paragraph, isProse := block.(*doc.Paragraph); isProse {
		text := paragraph.Text
		if labelled, _ := startsWithLabel(text, rules); labelled {
			text = text[slices.IndexFunc(text, isLineBreak)+1:]
		}
		return hasBreak(text)
	}
	return asHeading(block) == nil
}

func isLineBreak(piece doc.Inline) bool { return piece.Kind == doc.LineBreak }

// startsWithLabel reports whether a paragraph's first line is a few words in bold, which writers use for a heading,
// and whether that is all of it.
func startsWithLabel(text doc.Text, rules *house.Rules) (starts, whole bool) {
	const mostLetters = 40
	end := slices.IndexFunc(text, isLineBreak)
	whole = end < 0
	if !whole {
		text = text[:end]
	}
	if slices.ContainsFunc(text, func(piece doc.Inline) bool { return piece.Style&doc.Bold == 0 && strings.Trim(piece.Text, " :") != "" }) {
		return false, false
	}
	words := text.String()
	starts = words != "" && rules.Letters(words) <= mostLetters && !strings.ContainsAny(words[len(words)-1:], ".!")
	return starts, starts && whole
}

// markLabel lets a paragraph that starts with a label open an entry. Its strips are the last that were added.
func (c *collector) markLabel(text doc.Text, lines int, a house.Area) {
	starts, whole := startsWithLabel(text, &c.Rules)
	if !c.Rules.KeepEntries || !starts || a.Lists > 0 || lines == 0 {
		return
	}
	if first := &c.Galley.Strips[len(c.Galley.Strips)-lines]; !a.Nested && first.Tie < strip.UnderHeading {
		first.Level = strip.LabelLevel
	}
	if whole {
		c.Galley.TieNext(strip.InOpening)
	}
}

func hasBreak(text doc.Text) bool {
	return slices.ContainsFunc(text, isLineBreak)
}
