package card

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
)

// Wording returns the words that the card file itself prints, with a "{}" in place of each lookup.
func (t *Template) Wording() []doc.Text {
	texts := make([]doc.Text, len(t.printed))
	for i, ph := range t.printed {
		texts[i], _ = ph.markdown("") // Layout reports the problems.
		for j := range texts[i] {
			piece := &texts[i][j]
			*piece = unlinked(*piece)
			for n := range ph.lookups {
				piece.Text = strings.Replace(piece.Text, markOf(n), "{}", 1)
			}
		}
	}
	return texts
}

// anyMark matches the mark of one lookup: firstMark, or one of those after it up to maxLookups.
const anyMark = `[` + string(firstMark) + `-` + string(firstMark+maxLookups-1) + `]`

// iconFromCell is "![[{lookup}]]", which Markdown would take for a note, as its name has no ending.
var iconFromCell = regexp.MustCompile(`!\[\[(` + anyMark + `)\]\]`)

// markdown parses the phrase. Each of its lines is a line on the card.
func (ph *phrase) markdown(language string) (text doc.Text, problems diag.List) {
	lines := strings.Split(strings.TrimSpace(iconFromCell.ReplaceAllString(ph.marked, "![]($1)")), "\n")
	for i, line := range withBullets(lines) {
		at := ph.printedLineAt(i)
		if i > 0 {
			text = append(text, doc.Inline{Kind: doc.LineBreak, Source: at})
		}
		pieces, faults := markdown.ParseText(line, at, markdown.Options{Language: language, Classes: true})
		problems.Add(faults...)
		for _, piece := range pieces {
			piece.Source = at
			text = append(text, piece)
		}
	}
	return text, problems
}

// writer makes a phrase and its answers into the text that a card prints.
type writer struct {
	*reporter
	template *Template
	in       *Input
	use      *Use
	parsed   map[*phrase]doc.Text
}

// words fills in a phrase that is to be printed, and names no note. Looked-up words keep their own styles and source.
func (w *writer) words(ph *phrase, answers []answer) doc.Text {
	printed := w.unquoted(ph, answers)
	parsed, found := w.parsed[ph]
	if !found {
		var problems diag.List
		parsed, problems = printed.markdown(w.in.Setter.Language())
		w.problems.Add(problems...)
		w.parsed[ph] = parsed
	}
	var filled doc.Text
	w.checkLinks(parsed)
	for _, a := range answers {
		w.checkLinks(a.Text)
	}
	for _, piece := range parsed {
		piece = unlinked(piece)
		if piece.Kind == doc.InlinePicture {
			filled = append(filled, namedIcon(piece, answers)...)
			continue
		}
		for {
			i := strings.IndexFunc(piece.Text, func(r rune) bool { return isMark(r) && int(r-firstMark) < len(answers) })
			if i < 0 {
				break
			}
			mark, size := utf8.DecodeRuneInString(piece.Text[i:])
			before := piece
			before.Text, piece.Text = piece.Text[:i], piece.Text[i+size:]
			filled = w.appendPiece(filled, before)
			w.use.print(answers[mark-firstMark])
			for _, inner := range answers[mark-firstMark].Text {
				inner.Style |= piece.Style
				inner.Classes = strings.TrimSpace(piece.Classes + " " + inner.Classes)
				filled = w.appendPiece(filled, inner)
			}
		}
		filled = w.appendPiece(filled, piece)
	}
	return w.withinLimit(withHeadings(filled, ph.printedLineAt(0)))
}

// quotation is "[words]" before the mark of a lookup.
var quotation = regexp.MustCompile(`\[([^\[\]]+)\](` + anyMark + `)`)

// unquoted checks the phrase's quotations, and returns it with only their words.
func (w *writer) unquoted(ph *phrase, answers []answer) *phrase {
	if !w.in.Quotations || !strings.Contains(ph.marked, "]") {
		return ph
	}
	bare := *ph
	bare.marked = quotation.ReplaceAllStringFunc(ph.marked, func(whole string) string {
		parts := quotation.FindStringSubmatch(whole)
		index := []rune(parts[2])[0] - firstMark
		a := answers[index]
		if a.query == nil || strings.ContainsFunc(parts[1], isMark) {
			return whole
		}
		if !a.failed {
			w.problems.Add(a.query.Check(parts[1], a.Answer, ph.lookups[index].at)...)
		}
		return parts[1]
	})
	return &bare
}

// withinLimit refuses text that is not worth trying to fit, at the piece that takes it past the limit.
func (w *writer) withinLimit(text doc.Text) doc.Text {
	size := 0
	for _, piece := range text {
		size += max(len(piece.Text), 1)
		if size > maxText {
			w.problems.Add(diag.Errorf(diag.OverLimit, piece.Source, "this text is far too long for the %s cards: the limit is %d kB", w.template.name, maxText/1000))
			return nil
		}
	}
	return text
}

// appendPiece adds a piece as a card can show it.
func (w *writer) appendPiece(text doc.Text, piece doc.Inline) doc.Text {
	switch piece.Kind {
	case doc.NoteMark:
		w.problems.Add(diag.Errorf(codeBadElement, piece.Source, "a card has no place for a footnote").Hintf("put its words in the text itself"))
		return text
	case doc.Words:
		if piece.Text == "" {
			return text
		}
		return append(text, w.withIcons(unlinked(piece))...)
	default:
	}
	return append(text, unlinked(piece))
}
