package markdown

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// unwrap removes the fence from a file that was copied whole out of a "```markdown" block.
func (r *reader) unwrap() {
	text := r.text.text
	first, last := lineEnd(text, 0), strings.LastIndex(text, "\n```")
	if opening := text[:first]; (opening == "```markdown" || opening == "```md") && last >= first &&
		strings.TrimSpace(text[last:]) == "```" && !strings.Contains(text[first:last], "\n```") {
		edit := editor{from: r.text}
		edit.replace(0, first+1, "")
		edit.replace(last+1, len(text), "")
		r.text = edit.result()
	}
}

// separateParagraphs puts blank lines into text that was pasted with a paragraph on each line,
// which Markdown would run together, and into the list above it.
func (r *reader) separateParagraphs() {
	edit := editor{from: r.text}
	var scanner lineScanner
	var run []line
	flush := func() {
		if isParagraphPerLine(run) {
			for i := 1; i < len(run); i++ {
				if startsParagraph(run[i-1], run[i]) {
					edit.replace(run[i].offset, run[i].offset, "\n")
				}
			}
		}
		run = run[:0]
	}
	for start, text := range linesOf(r.text.text) {
		switch l := scanner.next(start, text); {
		case l.code || l.body == "" || l.quotes > 0:
			flush()
		default:
			run = append(run, l)
		}
	}
	flush()
	r.text = edit.result()
}

// isParagraphPerLine recognises lines that nobody wrapped: one of them is several sentences
// long, and none goes on from the line before. Text with a sentence on each line is not such.
func isParagraphPerLine(run []line) bool {
	const longerThanWrapped = 160
	found := false
	for i, l := range run {
		if first, _ := utf8.DecodeRuneInString(l.body); i > 0 && l.indent == 0 && unicode.IsLower(first) && !endsSentence(run[i-1].body) {
			return false
		}
		found = found || l.indent == 0 && utf8.RuneCountInString(l.body) > longerThanWrapped && isSentence(l.body) && strings.Contains(l.body, ". ")
	}
	return found
}

func startsParagraph(above, l line) bool {
	switch {
	case l.indent > 0, strings.Trim(l.body, "=- ") == "":
		return false
	case strings.HasSuffix(above.body, "  "), strings.HasSuffix(above.body, `\`), strings.HasSuffix(above.body, "<br>"):
		return false
	case strings.HasPrefix(above.body, "!["): // its caption may follow
		return false
	case markerLength(l.body) > 0:
		return above.indent == 0 && markerLength(above.body) == 0
	}
	return !strings.ContainsAny(above.body, "|\t") || !strings.ContainsAny(l.body, "|\t")
}
