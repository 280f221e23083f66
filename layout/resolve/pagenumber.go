package resolve

import (
	"slices"
	"strings"

	"zinedeck/layout/doc"
)

// withPageNumbers makes each "{page of NAME}" a link that prints only its page. A game's own
// term or table keeps its name, which may well start so in a game of tarot.
func (e *expander) withPageNumbers(written doc.Text) doc.Text {
	var text doc.Text
	for i, piece := range written {
		if piece.Kind != doc.Lookup {
			continue
		}
		name, asksForPage := cutPageOf(piece.Text)
		if !asksForPage || e.Facts != nil && e.Facts.Defines(piece.Text) {
			continue
		}
		if text == nil {
			text = slices.Clone(written)
		}
		chapter, fragment, _ := strings.Cut(name, "#")
		text[i].Kind = doc.PageNumber
		text[i].Link = &doc.Link{Chapter: strings.TrimSpace(chapter), Fragment: strings.TrimSpace(fragment), Source: piece.Source}
	}
	if text == nil {
		return written
	}
	return text
}

// cutPageOf returns the NAME of "page of NAME", which may be typed as a link is.
func cutPageOf(lookup string) (name string, found bool) {
	words := strings.Fields(lookup)
	if len(words) < 3 || !strings.EqualFold(words[0], "page") || !strings.EqualFold(words[1], "of") {
		return "", false
	}
	return strings.Trim(strings.Join(words[2:], " "), "[]"), true
}
