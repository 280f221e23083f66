package prose

import (
	"slices"
	"strings"
	"unicode"

	"zinedeck/layout/doc"
)

// unwrap joins a paragraph's lines as they are printed: by a space, or by "\n" where a line ends in a break.
// It also returns the words of each line.
func unwrap(lines []string) (words string, wrapped []string) {
	var joined strings.Builder
	for i, line := range lines {
		trimmed, isLast := strings.Trim(line, " \t"), i == len(lines)-1
		backslashes := len(line) - len(strings.TrimRight(line, `\`))
		after := " "
		switch {
		case isLast:
			after = ""
		case backslashes%2 == 1:
			trimmed, after = strings.TrimSuffix(trimmed, `\`), "\n"
		case strings.HasSuffix(line, "  "):
			after = "\n"
		}
		wrapped = append(wrapped, trimmed)
		joined.WriteString(trimmed + after)
	}
	return joined.String(), wrapped
}

// wrap is the reverse of unwrap. Each of the old lines that is still there, whole, has a line to itself again,
// so that a change to one line of a file's paragraph is no change to the others.
func wrap(words string, old []string) []string {
	text := []byte(strings.ReplaceAll(strings.Trim(words, " \t\n"), "\n", "\\\n"))
	isParting := func(at int) bool { return at < 0 || at == len(text) || strings.ContainsRune(" \n\\", rune(text[at])) }
	endLine := func(at int) {
		if 0 <= at && at < len(text) && text[at] == ' ' {
			text[at] = '\n'
		}
	}
	done := 0
	for i, line := range old {
		found := strings.Index(string(text[done:]), line)
		start, end := done+found, done+found+len(line)
		if found < 0 || !isParting(start-1) || !isParting(end) {
			continue
		}
		if i > 0 {
			endLine(start - 1)
		}
		if i < len(old)-1 {
			endLine(end)
		}
		done = end
	}
	lines := strings.Split(string(text), "\n")
	for i, line := range lines {
		lines[i] = strings.Trim(line, " \t")
	}
	return slices.DeleteFunc(lines, isBlank)
}

// textLines returns the lines of some words, none of which can start a block of another kind.
func (g grammar) textLines(words string, old []string) []string {
	lines := wrap(words, old)
	for i, line := range lines {
		// What was a later line of a paragraph is safe as one again.
		stoodThere := i > 0 && slices.Index(old, line) > 0
		if !stoodThere && !g.isText(line) {
			digits := len(line) - len(strings.TrimLeft(line, "0123456789"))
			lines[i] = line[:digits] + `\` + line[digits:]
		}
	}
	return lines
}

// isText reports whether a line, at the start of a paragraph or under another, is only more words.
func (g grammar) isText(line string) bool {
	marks := strings.TrimLeft(line, "0123456789")
	switch {
	case marks == "" || marks[0] > unicode.MaxASCII || !isPunctuation(marks[0]) || line == `\`:
		return true
	case strings.Trim(line, "=") == "" || strings.Trim(line, "-|: ") == "": // It would make a heading or a table of the line above.
		return false
	case strings.HasPrefix(line, "![") || line[0] == '^' || strings.HasPrefix(line, commentMark):
		return true
	}
	_, isParagraph := g.blockOf(line).(*doc.Paragraph)
	return isParagraph
}

// isPunctuation is true of the characters that a backslash can escape.
func isPunctuation(c byte) bool { return unicode.IsPunct(rune(c)) || unicode.IsSymbol(rune(c)) }

// oneLine is for the words of a heading, a title or a caption.
func oneLine(words string) string { return strings.Trim(strings.ReplaceAll(words, "\n", " "), " \t") }
