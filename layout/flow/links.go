package flow

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// codeBrokenLink is a link or embed that names no chapter, heading or part of a table.
const codeBrokenLink diag.Code = "broken-link"

// resolved returns text in which links within the zine give their page, and footnote marks their number.
func (b *builder) resolved(text doc.Text) doc.Text {
	internal := func(piece doc.Inline) bool { return piece.Link != nil && piece.Link.URL == "" }
	if !slices.ContainsFunc(text, func(piece doc.Inline) bool { return internal(piece) || piece.Kind == doc.NoteMark }) {
		return text
	}
	out := make(doc.Text, 0, len(text)+2)
	var written, link *doc.Link
	var to *place
	for i, piece := range text {
		if piece.Kind == doc.NoteMark {
			piece.Kind, piece.Text = doc.Words, b.noteNumber(piece.Note)
			piece.Style |= doc.Superscript
		}
		if !internal(piece) {
			out = append(out, piece)
			continue
		}
		if piece.Link != written {
			written, link = piece.Link, nil
			if to = b.follow(written); to != nil {
				link = &doc.Link{Anchor: to.anchor}
			}
		}
		if piece.Kind == doc.LinkTitle {
			piece.Kind, piece.Text = doc.Words, doc.Text{piece}.String()
			if to != nil {
				piece.Text = to.title.String()
			}
		}
		piece.Link = link
		out = append(out, piece)
		if to != nil && (i+1 == len(text) || text[i+1].Link != written) {
			page := strings.TrimPrefix(b.theme.Labels.Page+"\u00a0", "\u00a0") + b.pageOf(to)
			out = append(out, doc.Inline{Text: "\u00a0(" + page + ")", Link: link, Source: piece.Source})
		}
	}
	return out
}

// pageOf is the number of a place's page as far as it is known. Layout checks it afterwards.
func (b *builder) pageOf(to *place) string {
	b.cited[to.anchor] = b.pages[to.anchor]
	return strconv.Itoa(b.pages[to.anchor] + 1)
}

// follow finds where a link leads, or reports it and returns nil.
func (b *builder) follow(link *doc.Link) *place {
	in := b.part
	if link.Chapter != "" {
		to := cmp.Or(b.index.chapters.find(link.Chapter), b.index.chapters.find(stem(link.Chapter)))
		if to == nil && link.Fragment == "" {
			to = b.onlyHeading(link.Chapter)
		}
		if to == nil {
			b.brokenLink(link, "chapter or heading", link.Chapter, func(p *place) bool { return p == p.part.start })
			return nil
		}
		if _, isHalf := halves[strings.ToLower(link.Fragment)]; link.Fragment == "" || isHalf && to.level == 0 {
			return to
		}
		in = to.part
	}
	if link.Fragment == "" {
		return in.start
	}
	to := b.index.within[in].find(lastHeading(link.Fragment))
	if to == nil && link.Chapter == "" {
		to = b.onlyHeading(lastHeading(link.Fragment))
	}
	if to == nil {
		b.brokenLink(link, "heading in "+strconv.Quote(in.Title), link.Fragment, func(p *place) bool { return p.part == in })
	}
	return to
}

// onlyHeading finds a heading by its words alone: in this chapter, or else in just one other.
func (b *builder) onlyHeading(words string) (found *place) {
	if own := b.index.within[b.part].find(words); own != nil {
		return own
	}
	for _, p := range b.parts {
		if heading := b.index.within[p].find(words); heading != nil {
			if found != nil {
				return nil
			}
			found = heading
		}
	}
	return found
}

// brokenLink reports a link, and proposes the nearest of the places that it may have meant.
func (b *builder) brokenLink(link *doc.Link, kind, name string, mayMean func(*place) bool) {
	// A proposal weighs every place, so a chapter with a great many problems gets none.
	const mostProposals = 50
	var known []string
	if len(b.problems) < mostProposals {
		for _, p := range b.index.places {
			if mayMean(p) {
				known = append(known, p.title.String())
			}
			if mayMean(p) && link.Fragment == "" {
				known = append(known, p.part.Chapter.Name)
			}
		}
	}
	b.problems.Add(diag.Errorf(codeBrokenLink, link.Source, "this link leads nowhere: no %s is called %q", kind, name).
		Hintf("%s", diag.DidYouMean(name, known)).
		Hintf("link as [[chapter]] or [[chapter#heading]]; a web address starts with https://"))
}
