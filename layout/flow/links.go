package flow

import (
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// numbered returns text in which links within the zine give their page, and footnote marks their number.
func (b *builder) numbered(text doc.Text) doc.Text {
	internal := func(piece doc.Inline) bool { return piece.Link != nil && piece.Link.Anchor != "" }
	if !slices.ContainsFunc(text, func(piece doc.Inline) bool { return internal(piece) || piece.Kind == doc.NoteMark }) {
		return text
	}
	out := make(doc.Text, 0, len(text)+2)
	for i, piece := range text {
		if piece.Kind == doc.NoteMark {
			piece.Kind, piece.Text = doc.Words, b.noteNumber(piece.Note)
			piece.Style |= doc.Superscript
			piece.From = &diag.Origin{Made: diag.NoteNumber}
		}
		out = append(out, piece)
		if internal(piece) && (i+1 == len(text) || text[i+1].Link != piece.Link) {
			page := strings.TrimPrefix(b.theme.Labels.Page+"\u00a0", "\u00a0") + b.pageOf(piece.Link.Anchor)
			out = append(out, doc.Inline{Text: "\u00a0(" + page + ")", Link: piece.Link, Source: piece.Source, From: &diag.Origin{Made: diag.PageNumber}})
		}
	}
	return out
}

// pageOf is the number of an anchor's page as far as it is known. Layout checks it afterwards.
func (b *builder) pageOf(anchor string) string {
	b.cited[anchor] = b.pages[anchor]
	return strconv.Itoa(b.pages[anchor] + 1)
}

// anchor puts an anchor, unless it is "", on the next slice.
func (b *builder) anchor(name string) {
	if name != "" {
		b.column.anchors = append(b.column.anchors, name)
	}
}
