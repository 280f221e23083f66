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

// markBlankCells fills the first cell of a row pasted from a spreadsheet, if it is blank. Its tab
// would pass for an indent, and the other cells would move a column to the left.
func (r *reader) markBlankCells() {
	text := r.text.text
	if !strings.Contains(text, "\t") {
		return
	}
	edit := editor{from: r.text}
	var scanner lineScanner
	// rows counts the rows directly above, and tabs those of the last one.
	rows, tabs := 0, 0
	for start, row := range linesOf(text) {
		l, count := scanner.next(start, row), strings.Count(row, "\t")
		isRow := count > 0 && l.body != "" && scanner.fence == "" && !scanner.inList
		if isRow && row[0] == '\t' {
			next := min(start+len(row)+1, len(text))
			below := text[next:lineEnd(text, next)]
			isHead := rows == 0 && isTabbedRow(below) && below[0] != '\t' && strings.Count(below, "\t") == count
			if isRow = rows > 1 && count == tabs || isTabbedRow(l.body) && (rows > 0 || isHead); isRow {
				edit.replace(start, start, emptyComment)
			}
		} else {
			isRow = isRow && l.indent == 0 && isTabbedRow(row)
		}
		if rows, tabs = rows+1, count; !isRow {
			rows = 0
		}
	}
	r.text = edit.result()
}

// separateParagraphs puts blank lines into text that was pasted with a paragraph on each line,
// which Markdown would run together, and into the list above it. Lettered items keep their lines.
func (r *reader) separateParagraphs() {
	edit := editor{from: r.text}
	var scanner lineScanner
	var run []line
	flush := func() {
		perLine := isParagraphPerLine(run)
		for i := 1; i < len(run); i++ {
			if above := run[i-1]; perLine && startsParagraph(above, run[i]) {
				edit.replace(run[i].offset, run[i].offset, "\n")
			} else if isLetteredItem(run, i) && !strings.HasSuffix(above.body, `\`) {
				end := above.offset + len(above.body)
				edit.replace(end, end, "  ")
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

// isLetteredItem reports whether run[i] is one of "a. this", "b. that", for which Markdown has no list.
func isLetteredItem(run []line, i int) bool {
	letter := func(l line) byte {
		if b := l.body; len(b) > 3 && 'a' <= b[0]|' ' && b[0]|' ' <= 'z' && (b[1] == '.' || b[1] == ')') && isBlank(b[2:3]) {
			return b[0]
		}
		return 0
	}
	own := letter(run[i])
	return own != 0 && (letter(run[i-1]) == own-1 || i+1 < len(run) && letter(run[i+1]) == own+1)
}
