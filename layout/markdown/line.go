package markdown

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// line is a first look at a line of Markdown, for the steps that come before goldmark.
type line struct {
	// quotes is the length of the leading "> " marks, and indent the width of the space after them.
	quotes, indent int
	// body is the rest, and starts at offset.
	body   string
	offset int
	// code lines are to be left exactly as they are.
	code bool
	// inList is set if a list was open above this line.
	inList bool
	// strayIndent is indentation from a word processor, which Markdown would take for code.
	strayIndent bool
}

// lineScanner follows enough of the block structure to tell code from text.
type lineScanner struct {
	// fence is the run of ` or ~ that opened the code block we are in.
	fence       string
	fenceOffset int
	fenceQuoted bool
	inList      bool
	inParagraph bool
}

// next classifies the line that starts at offset.
func (s *lineScanner) next(offset int, text string) line {
	l := line{quotes: strings.LastIndexByte(text[:len(text)-len(strings.TrimLeft(text, "> \t"))], '>') + 1, inList: s.inList}
	if l.quotes > 0 && strings.HasPrefix(text[l.quotes:], " ") {
		l.quotes++
	}
	l.body = strings.TrimLeft(text[l.quotes:], " \t")
	l.offset = offset + len(text) - len(l.body)
	margin := text[l.quotes : len(text)-len(l.body)]
	for i := range len(margin) {
		if l.indent++; margin[i] == '\t' {
			l.indent = (l.indent + 3) / 4 * 4
		}
	}

	if s.fence != "" && (l.quotes > 0 || !s.fenceQuoted) {
		if strings.HasPrefix(l.body, s.fence) && isBlank(l.body[runLength(l.body):]) {
			s.fence = ""
		}
		l.code = true
		return l
	}
	s.fence = ""
	marker := markerLength(l.body)
	if l.indent >= 4 && !s.inList {
		tabbed := strings.Contains(margin, "\t")
		_, bullet := cutBullet(l.body)
		l.strayIndent = bullet > 0 || marker > 0 && tabbed || isSentence(l.body) && (tabbed || !s.inParagraph)
		if l.code = !l.strayIndent && !s.inParagraph; l.code {
			return l
		}
	}
	if rest := strings.TrimLeft(l.body[marker:], " \t"); opensFence(rest) {
		s.fence, s.fenceOffset, s.fenceQuoted = rest[:runLength(rest)], l.offset, l.quotes > 0
		l.code = true
	}
	if _, bullet := cutBullet(l.body); marker > 0 || bullet > 0 || strings.HasPrefix(l.body, "[^") {
		s.inList = true
	} else if l.body != "" && l.indent < 2 && (!s.inParagraph || l.body[0] == '#') {
		s.inList = false
	}
	s.inParagraph = strings.Trim(l.body, "-=*_ ") != "" && l.body[0] != '#' && l.body[0] != '\\' && !l.code
	return l
}

func opensFence(text string) bool {
	return strings.HasPrefix(text, "~~~") || strings.HasPrefix(text, "```") && !strings.Contains(text[runLength(text):], "`")
}

// markerLength measures a Markdown list marker, such as "- " or "12. ", at the start of text.
func markerLength(text string) int {
	n := len(text) - len(strings.TrimLeft(text, "0123456789"))
	signs := ".)"
	if n == 0 {
		signs = "-+*"
	}
	if n > 9 || n+1 >= len(text) || strings.IndexByte(signs, text[n]) < 0 || text[n+1] != ' ' && text[n+1] != '\t' {
		return 0
	}
	return n + 2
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

// codeSpans skips the `code spans` of one line in linear time.
type codeSpans struct {
	// lastRun maps the length of each run of backticks to the offset of the last such run.
	lastRun map[int]int
}

// skip returns the offset after the code span that starts at text[i], or after its backticks if it never closes.
func (c *codeSpans) skip(text string, i int) int {
	length := runLength(text[i:])
	if c.lastRun != nil && c.lastRun[length] <= i {
		return i + length
	}
	seen := map[int]int{}
	for j := i + length; j < len(text); j++ {
		if text[j] != '`' {
			continue
		}
		n := runLength(text[j:])
		if n == length {
			return j + n
		}
		seen[n] = j
		j += n - 1
	}
	c.lastRun = seen
	return i + length
}
