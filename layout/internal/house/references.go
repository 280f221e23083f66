package house

import (
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// Reference is a link within the zine, known by where its last words are written and where it leads.
type Reference struct {
	Source diag.Span
	Anchor string
}

// PageAnchor names the top of the page with an index. Only a chapter with words in the index has these.
func PageAnchor(index int) string { return "page" + strconv.Itoa(index+1) }

func isReference(piece doc.Inline) bool { return piece.Link != nil && piece.Link.Anchor != "" }

// numbered returns text in which links within the zine give their page, and footnote marks their number.
func (s *Shaper) numbered(text doc.Text) doc.Text {
	s.HasIndexMarks = s.HasIndexMarks || slices.ContainsFunc(text, func(piece doc.Inline) bool { return piece.Index != nil })
	if !slices.ContainsFunc(text, func(piece doc.Inline) bool { return isReference(piece) || piece.Kind == doc.NoteMark }) {
		return text
	}
	out := make(doc.Text, 0, len(text)+2)
	for i, piece := range text {
		endsLink := isReference(piece) && (i+1 == len(text) || text[i+1].Link != piece.Link)
		if piece.Kind == doc.PageNumber {
			piece.Kind = doc.Words
			piece.Text = s.PageOf(piece.Link.Anchor)
			piece.From = &diag.Origin{Made: diag.PageNumber}
			endsLink = false
		}
		if piece.Kind == doc.NoteMark {
			piece.Kind = doc.Words
			piece.Text = s.NoteNumber(piece.Note)
			piece.Style |= doc.Superscript
			piece.From = &diag.Origin{Made: diag.NoteNumber}
		}
		out = append(out, piece)
		if !endsLink {
			continue
		}
		link := Reference{piece.Source, piece.Link.Anchor}
		s.References[link] = s.Unnumbered[link]
		if !s.Unnumbered[link] {
			out = append(out, s.pageAfter(piece))
		}
	}
	return out
}

// pageAfter is the "(p. 7)" that follows the last piece of a link.
func (s *Shaper) pageAfter(piece doc.Inline) doc.Inline {
	page := strings.TrimPrefix(s.Theme.Labels.Page+"\u00a0", "\u00a0") + s.PageOf(piece.Link.Anchor)
	return doc.Inline{Text: "\u00a0(" + page + ")", Classes: piece.Classes, Link: piece.Link, Source: piece.Source, From: &diag.Origin{Made: diag.PageNumber}}
}
