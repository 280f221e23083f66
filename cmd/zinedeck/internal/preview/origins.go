package preview

import (
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// asker is the lookup that stands where some words are printed.
type asker struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	// Lookup is what stands between its braces.
	Lookup string `json:"lookup"`
	// Words is its whole answer as Markdown, to type in its place. It is "" if the answer differs from card to card.
	Words string `json:"words"`
}

// reasons says of each kind of made words why they cannot be typed over, and what does change them.
var reasons = map[diag.Made]string{
	diag.PageNumber:  "This is a page’s number. It follows as the pages change.",
	diag.NoteNumber:  "Footnotes are numbered by themselves, in the order of their marks.",
	diag.ThemeLabel:  "This word comes from the theme. To change it, give your own in the settings.",
	diag.CalloutKind: "This box has no title, so it is headed by its kind. Type a title of your own here.",
	diag.FileTitle:   "This title comes from the name of a file, or from the page budget. To change it, give that chapter or table a title of its own.",
	diag.HalfTitle:   "This is the table’s title, with the colour of this half. A line such as “red: Sweet” under the title names a half instead.",
	diag.RowKey:      "Keys tell which cards or rolls give a row. They are printed in their usual form, however they are typed.",
	diag.Measure:     "This number is worked out from a table, and follows its rows.",
	diag.CardFact:    "This tells which card it is, and follows from the cards that the set has.",
	diag.Notice:      "This is a notice from zinedeck. It goes when what it tells of is mended.",
}

// homeOf is the place to open for what is printed for a source. It is zero if no place would help.
func (s *snapshot) homeOf(source diag.Span, from *diag.Origin) diag.Span {
	switch {
	case from == nil:
		return source
	case from.Home.File != "":
		return from.Home
	case len(from.Lookups) > 0:
		return from.Lookups[len(from.Lookups)-1].At
	case from.Made == diag.NoteNumber, from.Made == diag.CalloutKind:
		return source
	case from.Made == diag.ThemeLabel:
		return diag.Span{File: s.Path(s.NameFor(project.SettingsFile))}
	}
	return diag.Span{}
}

// askerOf is nil for words that no lookup carried, or that are opened at their only lookup.
func (s *snapshot) askerOf(from *diag.Origin) *asker {
	if len(from.Lookups) == 0 || from.Home.File == "" && len(from.Lookups) == 1 {
		return nil
	}
	lookup := from.Lookups[0]
	a := &asker{File: lookup.At.File, Line: lookup.At.Line, Column: lookup.At.Column, Lookup: lookup.Text}
	if answer, fault := s.Facts.Query(lookup.Text).Answer(deck.Outcomes{}, lookup.At); fault == nil {
		a.Words = asMarkdown(answer.Text)
	}
	return a
}

var markEscaper = strings.NewReplacer(`\`, `\\`, "*", `\*`, "_", `\_`, "[", `\[`, "{", `\{`, "<", `\<`, "`", "\\`", "|", `\|`)

// asMarkdown writes words with their bold, italics, line breaks and pictures.
func asMarkdown(text doc.Text) string {
	var out strings.Builder
	for _, piece := range text {
		marks := ""
		if piece.Style&doc.Bold != 0 {
			marks += "**"
		}
		if piece.Style&doc.Italic != 0 {
			marks += "*"
		}
		words := strings.TrimSpace(piece.Text)
		switch {
		case piece.Kind == doc.LineBreak:
			out.WriteString("<br>")
		case piece.Picture != nil:
			out.WriteString("![[" + piece.Picture.Name + "]]")
		case words == "":
			out.WriteString(piece.Text)
		default:
			out.WriteString(strings.Replace(piece.Text, words, marks+markEscaper.Replace(words)+marks, 1))
		}
	}
	return out.String()
}
