// Package sentence cuts writing into the units in which a change to it is told.
package sentence

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"zinedeck/layout/doc"
)

// Of returns the sentences of some blocks, in plain words. A table's row counts as one.
func Of(blocks []doc.Block) (sentences []string) {
	for block := range doc.Walk(blocks) {
		switch b := block.(type) {
		case *doc.Table:
			for _, row := range append([]doc.Row{b.Head}, b.Rows...) {
				sentences = append(sentences, ofRow(row)...)
			}
		case *doc.Callout:
			sentences = append(sentences, split(b.Title)...)
		case *doc.Heading, *doc.Paragraph, *doc.Listing, *doc.Figure, *doc.QRCode:
			for text := range doc.Texts([]doc.Block{block}) {
				sentences = append(sentences, split(text)...)
			}
		}
	}
	return sentences
}

func ofRow(row doc.Row) []string {
	var cells []string
	for _, cell := range row.Cells {
		if words := wordsOf(cell); words != nil {
			cells = append(cells, strings.Join(words, " "))
		}
	}
	if cells == nil {
		return nil
	}
	return []string{strings.Join(cells, " | ")}
}

// wordsOf keeps the marks round struck words, since striking them out changes what is said.
func wordsOf(text doc.Text) []string {
	var all strings.Builder
	for i, piece := range text {
		if piece.Style&doc.Strike != 0 {
			all.WriteString("~~" + text[i:i+1].String() + "~~")
		} else {
			all.WriteString(text[i : i+1].String())
		}
	}
	if strings.TrimSpace(all.String()) == "" {
		return nil
	}
	return strings.Fields(all.String())
}

func split(text doc.Text) (sentences []string) {
	words, start := wordsOf(text), 0
	for i, word := range words {
		if i+1 == len(words) || Ends(word) && !startsSmall(words[i+1]) {
			sentences = append(sentences, strings.Join(words[start:i+1], " "))
			start = i + 1
		}
	}
	return sentences
}

// Ends reports whether some words end as a sentence does.
func Ends(words string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(words, `"'”’»)]*_ `))
	return strings.ContainsRune(".!?…。", last)
}

func startsSmall(word string) bool {
	first, _ := utf8.DecodeRuneInString(word)
	return unicode.IsLower(first)
}

var plainSigns = strings.NewReplacer(
	"“", `"`, "”", `"`, "„", `"`, "«", `"`, "»", `"`, "‘", "'", "’", "'",
	"---", "-", "--", "-", "—", "-", "–", "-", "−", "-", "…", "...", "\u00ad", "",
)

// Bare is the same for texts that differ only in spacing, and in the shape of their quotation marks and dashes.
func Bare(words string) string {
	var bare strings.Builder
	var last rune
	for word := range strings.FieldsSeq(plainSigns.Replace(words)) {
		// "1 2" is not "12".
		if first, _ := utf8.DecodeRuneInString(word); unicode.IsDigit(last) && unicode.IsDigit(first) {
			bare.WriteByte(' ')
		}
		bare.WriteString(word)
		last, _ = utf8.DecodeLastRuneInString(word)
	}
	return bare.String()
}
