package resolve

import (
	"slices"
	"strings"

	"zinedeck/layout/doc"
)

// withIndexEntries gives each "[words]{.index}" its words for an entry, now that the lookups among them are filled.
func withIndexEntries(written doc.Text) doc.Text {
	if !slices.ContainsFunc(written, func(piece doc.Inline) bool { return piece.Index != nil }) {
		return written
	}
	words := map[*doc.IndexMark]doc.Text{}
	for _, piece := range written {
		for mark := piece.Index; mark != nil; mark = mark.Next {
			words[mark] = append(words[mark], piece)
		}
	}
	copies := map[*doc.IndexMark]*doc.IndexMark{}
	var filled func(mark *doc.IndexMark) *doc.IndexMark
	filled = func(mark *doc.IndexMark) *doc.IndexMark {
		if mark != nil && copies[mark] == nil {
			fresh := &doc.IndexMark{Entry: mark.Entry, Source: mark.Source, Next: filled(mark.Next)}
			if fresh.Entry == nil {
				fresh.Entry = []string{asEntry(words[mark].String())}
			}
			copies[mark] = fresh
		}
		return copies[mark]
	}
	text := slices.Clone(written)
	for i := range text {
		text[i].Index = filled(text[i].Index)
	}
	return text
}

// asEntry drops what ties words to their sentence, such as the colon after a label.
func asEntry(words string) string {
	return strings.TrimRight(strings.Join(strings.Fields(words), " "), ":,;")
}
