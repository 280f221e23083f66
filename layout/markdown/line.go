package markdown

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// marginOf returns the spaces and quotation marks before an offset, and whether they are all that precedes it on its line.
func marginOf(text string, offset int) (margin string, startsLine bool) {
	before := strings.TrimRight(text[:offset], "> \t")
	return text[len(before):offset], before == "" || before[len(before)-1] == '\n'
}

func opensFence(text string) bool {
	return strings.HasPrefix(text, "~~~") || strings.HasPrefix(text, "```") && !strings.Contains(text[runLength(text):], "`")
}

// markerLength measures a Markdown list marker, such as "- " or "12. ", at the start of text.
func markerLength(text string) int {
	const mostDigits = 9 // as in CommonMark
	n := len(text) - len(strings.TrimLeft(text, "0123456789"))
	signs := ".)"
	if n == 0 {
		signs = "-+*"
	}
	if n > mostDigits || n+1 >= len(text) || strings.IndexByte(signs, text[n]) < 0 || text[n+1] != ' ' && text[n+1] != '\t' {
		return 0
	}
	return n + 2
}

// isItem reports whether text starts with a list marker or a bullet.
func isItem(text string) bool {
	_, bullet := cutBullet(text)
	return bullet > 0 || markerLength(text) > 0
}

// isSentence reports whether text reads as prose rather than as code.
func isSentence(text string) bool {
	first, _ := utf8.DecodeRuneInString(strings.TrimLeft(text, `"'“‘„«*_¿¡`))
	return unicode.IsUpper(first) && endsSentence(text) && strings.Count(text, " ") >= 3 &&
		!strings.ContainsAny(text, "{}=$") && !strings.Contains(strings.TrimSpace(text), "   ")
}

func endsSentence(text string) bool {
	last, _ := utf8.DecodeLastRuneInString(strings.TrimRight(text, " \t\"'”’“»)*_"))
	return strings.ContainsRune(".!?…:", last)
}
