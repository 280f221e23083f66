package card

import (
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/names"
)

// codeLinkOnCard is brackets that were read as a link, though they may be a game's own notation.
const codeLinkOnCard diag.Code = "link-on-card"

// unlinked leaves only a link's words, since a card has no pages to link to.
func unlinked(piece doc.Inline) doc.Inline {
	if piece.Kind == doc.LinkTitle {
		piece.Kind = doc.Words
		piece.Text = doc.Text{{Kind: doc.LinkTitle, Link: piece.Link}}.String()
	}
	piece.Link = nil
	return piece
}

// checkLinks warns of what "[Fish](2)" and "[[coin]]" lose on a card.
func (w *writer) checkLinks(text doc.Text) {
	for i, piece := range text {
		startsLink := piece.Link != nil && (i == 0 || text[i-1].Link != piece.Link)
		if !startsLink || isSurelyMeant(piece.Link) {
			continue
		}
		target, words := piece.Link.Chapter, linkWords(text[i:])
		holdsLookup := strings.ContainsFunc(target+words, isMark)
		if !holdsLookup && w.firstReport(target, piece.Source) {
			w.problems.Add(diag.Warningf(codeLinkOnCard, piece.Source, "these brackets are read as a link to %q, so a card prints only %q", target, words).
				Hintf(`to print them, put \ before the first [; if a link is meant, write it as [words](%s.md)`, target).NewIn(diag.Format3))
		}
	}
}

// isSurelyMeant reports whether a link names a web address, a heading or a Markdown file.
// Cards are made without the chapters, so no other can be told from a game's notation.
func isSurelyMeant(link *doc.Link) bool {
	return link.URL != "" || link.Fragment != "" || names.WithoutExtension(link.Chapter) != link.Chapter
}

// linkWords returns the words of the link with which text starts.
func linkWords(text doc.Text) string {
	end := 1
	for end < len(text) && text[end].Link == text[0].Link {
		end++
	}
	return text[:end].String()
}
