package audit

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// line returns the text from an offset to the end of its line.
func (s *stripper) line(i int) string {
	line, _, _ := strings.Cut(s.source[min(i, len(s.source)):], "\n")
	return line
}

// frontMatter takes out the properties at the top of the file, but for a kicker, and returns the end of their last line.
func (s *stripper) frontMatter() int {
	start := 0
	first := s.line(0)
	if first == "```markdown" || first == "```md" || strings.HasPrefix(first, "sep=") && s.isSheet {
		start = s.blank(0, len(first))
	}
	start = skip(s.source, start, func(r rune) bool { return r == ' ' || r == '\t' || r == '\n' })
	if s.isSheet || !isFrontMatterFence(s.line(start)) {
		return start
	}
	var kicker extent
	hasProperty := false
	for i := start + len(s.line(start)) + 1; i < len(s.source); i += len(s.line(i)) + 1 {
		line := s.line(i)
		name, value, isProperty := strings.Cut(strings.Replace(line, " = ", ":", 1), ":")
		switch {
		case isFrontMatterFence(line) || line == "...":
			s.blank(start, max(kicker.start, start))
			return s.blank(max(kicker.end, start), i+len(line))
		case isProperty && strings.EqualFold(name, "kicker"):
			kicker = unquoted(i+len(line)-len(value), value)
		case !isProperty && !hasProperty && strings.TrimSpace(line) != "" && line[0] != '#':
			return start // These are words between two rules.
		}
		hasProperty = hasProperty || isProperty
	}
	return start
}

func isFrontMatterFence(line string) bool {
	return slices.Contains([]string{"---", "+++", "—-", "-—", "–-", "—"}, strings.TrimSpace(line))
}

// unquoted bounds the words of a property's value, which starts at an offset. One that YAML would fold or fill in has none.
func unquoted(start int, value string) extent {
	value, _, _ = strings.Cut(value, " # ")
	const quotes = ` "'“”`
	if strings.ContainsAny(value, `{[<*_\&>|`) || strings.Contains(value, "''") {
		return extent{}
	}
	words := strings.Trim(value, quotes)
	start += len(value) - len(strings.TrimLeft(value, quotes))
	return extent{start, start + len(words)}
}

// lineMarks takes out the marks with which the line at an offset starts, and returns where its words begin.
func (s *stripper) lineMarks(start int) int {
	i := start
	for {
		i = skip(s.source, i, func(r rune) bool { return r == ' ' || r == '\t' })
		next := max(s.comment(i), s.itemMark(i, i-start))
		if next == i {
			return s.blockMark(i)
		}
		i = next
	}
}

// bullets are those of Markdown and of word processors.
const bullets = "-+*•◦▪▫●○■‣⁃∙·☐☑☒§–"

// itemMark takes out one mark of a quotation or a list item. If there is none, it returns the same offset.
func (s *stripper) itemMark(i, indent int) int {
	rest := s.source[i:]
	first, size := utf8.DecodeRuneInString(rest)
	switch {
	case first == '>', first == '•', first == 'o' && strings.HasPrefix(rest, "o\t") && !s.isSheet:
		return s.blank(i, i+size)
	case startsWithSpace(rest[size:]) && strings.ContainsRune(bullets, first):
		return s.tickBox(s.blank(i, i+size))
	}
	number := rest[:skip(rest, 0, func(r rune) bool { return '0' <= r && r <= '9' || strings.ContainsRune("-–+", r) })]
	end := i + len(number)
	after := s.source[end:]
	endsNumber := (strings.HasPrefix(after, ".") || strings.HasPrefix(after, ")")) && startsWithSpace(after[1:])
	if number == "" || !isInWord(first) || !endsNumber {
		return i
	}
	// Items that all have the same number count up, and an older format prints "07" as 7.
	if s.isRenumbered || s.numbers[indent] == number {
		s.blank(i, end)
	}
	s.numbers[indent] = number
	return s.tickBox(s.blank(end, end+1))
}

func startsWithSpace(text string) bool {
	return text != "" && (text[0] == ' ' || text[0] == '\t' || text[0] == '\n')
}

// tickBox takes out the "[ ]" or "[x]" with which a list's item may start.
func (s *stripper) tickBox(i int) int {
	start := skip(s.source, i, func(r rune) bool { return r == ' ' || r == '\t' })
	if box := s.source[start:]; len(box) > len("[x]") && box[0] == '[' && box[2] == ']' && startsWithSpace(box[len("[x]"):]) {
		return s.blank(start, start+len("[x]"))
	}
	return i
}

// blockMark takes out the marks that make a line a heading, a box, a command or the like.
func (s *stripper) blockMark(i int) int {
	line := strings.TrimRight(s.line(i), " \t")
	end := i + len(line)
	below := strings.TrimLeft(s.line(i+len(s.line(i))+1), "> \t")
	starts := func(mark string) bool { return strings.HasPrefix(line, mark) }
	switch {
	case isRule(line), line == "[TOC]", strings.HasPrefix(below, "{:toc") || strings.HasPrefix(below, "{: toc"):
		return s.blank(i, end)
	case starts("~~~"), starts("```") && !strings.Contains(line[runLength(line):], "`"):
		s.codeFence(i, line)
		return s.blank(i, end)
	case starts("#"):
		s.blank(i+len(strings.TrimRight(line, "#")), end)
		return s.blank(i, i+runLength(line))
	case starts(`\`):
		return s.command(i, line)
	case starts("[!"):
		return s.calloutHead(i, line)
	case starts("[") && strings.Contains(line, "]:"):
		return s.definition(i, line)
	case starts(":::"), starts("!!! "), starts("??? "), starts("???+ "):
		return s.boxHead(i, line)
	case starts(": "):
		return s.blank(i, i+1)
	case strings.Contains(line, "|") && strings.Contains(below, "-") && isRule(below):
		s.repeatedHeadings(i, line)
	}
	return i
}

// isRule is true of a line that is all marks: a rule, a heading's underline, or the row under a table's head.
func isRule(line string) bool { return strings.Trim(line, "-=*_:|–— \t") == "" }

func (s *stripper) codeFence(i int, line string) {
	marks := line[:runLength(line)]
	switch {
	case s.fence == "":
		s.fence = marks
		s.code = append(s.code, extent{i, len(s.source)})
	case marks == line && strings.HasPrefix(marks, s.fence):
		s.fence = ""
		s.code[len(s.code)-1].end = i + len(line)
	}
}

// command takes out a backslash word with its numbers, or with the address of a QR code.
func (s *stripper) command(i int, line string) int {
	words := strings.Fields(line)
	switch name := words[0][1:]; {
	case name == "" || strings.TrimFunc(name, isInWord) != "":
		return i
	case strings.EqualFold(name, "qr") && len(words) > 1:
		return s.blank(i, i+strings.Index(line[len(words[0]):], words[1])+len(words[0])+len(words[1]))
	case strings.EqualFold(name, "table") && len(words) == 2:
		return s.blank(i, i+len(line))
	case strings.Trim(line[len(words[0]):], "0123456789.,:%[] \t") == "":
		return s.blank(i, i+len(line))
	}
	return i
}

// calloutHead takes out "[!kind|label]", but for a label that is words and not an option.
func (s *stripper) calloutHead(i int, line string) int {
	head, after, closed := strings.Cut(line, "]")
	if !closed || strings.HasPrefix(head, "[![") {
		return i
	}
	end := i + len(head) + len("]")
	if strings.HasPrefix(after, "-") || strings.HasPrefix(after, "+") {
		s.blank(end, end+1)
	}
	kind, label, _ := strings.Cut(head, "|")
	words := strings.FieldsFunc(strings.ToLower(label), func(r rune) bool { return r == ' ' || r == '|' })
	isPrinted := func(word string) bool {
		return !slices.Contains([]string{"left", "right", "wide", "no-title", "notitle"}, word)
	}
	if len(words) > 0 && !slices.ContainsFunc(words, isPrinted) {
		return s.blank(i, end)
	}
	return s.blank(i, i+len(kind))
}

// definition takes out a footnote's label, or the whole of a link's definition: one word, and perhaps a title.
func (s *stripper) definition(i int, line string) int {
	label, after, _ := strings.Cut(line, "]:")
	if strings.Contains(label, "]") {
		return i
	}
	if strings.HasPrefix(label, "[^") {
		return s.blank(i, i+len(label)+len("]:"))
	}
	if words := strings.Fields(after); len(words) <= 1 || strings.ContainsAny(words[1][:1], `"'(`) || words[0][0] == '<' {
		return s.blank(i, i+len(line))
	}
	return i
}

// boxHead takes out the marks and the kind of ":::kind Title" or `!!! kind "Title"`.
func (s *stripper) boxHead(i int, line string) int {
	rest := strings.TrimLeft(line, ":!?+ \t")
	title := rest[strings.IndexAny(rest+" ", " \t[{"):]
	words := strings.Trim(title, `:" `+"\t")
	start := i + len(line) - len(strings.TrimLeft(title, `:" `+"\t"))
	s.blank(start+len(words), i+len(line))
	return s.blank(i, start)
}

// repeatedHeadings takes out each heading that a table's head has already had, as in "d20 | Name | d20 | Name".
// Layout decides anew how many such parts stand side by side, and may print the headings only once.
func (s *stripper) repeatedHeadings(i int, line string) {
	seen := map[string]bool{}
	for cell := range strings.SplitAfterSeq(line, "|") {
		heading := strings.Trim(cell, "| \t")
		if seen[heading] {
			s.blank(i, i+len(cell))
		}
		seen[heading] = true
		i += len(cell)
	}
}
