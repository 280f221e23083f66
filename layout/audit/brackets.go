package audit

import "strings"

// picture takes out "![[name|options]]" or "![description](name)". A caption stays.
func (s *stripper) picture(i int) int {
	rest := s.source[i:]
	if !strings.HasPrefix(rest, "![") || strings.HasPrefix(rest, "![^") {
		return i + 1
	}
	if end, closed := s.through(i, "]]"); closed && strings.HasPrefix(rest, "![[") {
		return s.placement(i, end)
	}
	end := s.afterPair(i+1, '[', ']')
	switch after := s.source[end:]; {
	case strings.HasPrefix(after, "("):
		return s.placement(i, s.beforeCaption(end))
	case strings.HasPrefix(after, "["):
		return s.placement(i, s.afterPair(end, '[', ']'))
	case end > i+1 && s.isLink(i):
		// It is named by its description alone, or else is an exclamation before a bracket.
		return s.blank(i, end)
	}
	return i + 1
}

func (s *stripper) placement(start, end int) int {
	if !s.isInCode(start) {
		s.placements = append(s.placements, extent{start, end})
	}
	return s.blank(start, end)
}

// beforeCaption returns where the words of the caption in a `(name "caption")` start, and takes out the marks
// after them. With no caption, it returns the end.
func (s *stripper) beforeCaption(open int) int {
	end := s.afterPair(open, '(', ')')
	address := s.source[open:end]
	for _, quotes := range [...]struct{ opening, closing string }{{` "`, `")`}, {` '`, `')`}, {` “`, `”)`}} {
		if _, caption, found := strings.Cut(address, quotes.opening); found && strings.HasSuffix(caption, quotes.closing) {
			s.blank(end-len(quotes.closing), end)
			return end - len(caption)
		}
	}
	return end
}

// afterPair returns the offset after the bracket that closes the one at an offset, or that offset if none does.
func (s *stripper) afterPair(open int, opening, closing byte) int {
	// A picture that is pasted into the text is one long address.
	if strings.HasPrefix(s.source[open:], "(data:") && !s.lacks[")"] {
		length := strings.IndexByte(s.source[open:], closing)
		s.lacks[")"] = length < 0
		return open + length + 1
	}
	depth := 0
	for i := open; i < min(open+longestMark, len(s.source)); i++ {
		switch s.source[i] {
		case '\\':
			i++
		case opening:
			depth++
		case closing:
			depth--
		}
		if depth == 0 {
			return i + 1
		}
	}
	return open
}

// openingBracket takes out a footnote's label, or what a link leads to.
func (s *stripper) openingBracket(i int) int {
	rest := s.source[i:]
	if end, closed := s.through(i, "]"); closed && strings.HasPrefix(rest, "[^") {
		return s.blank(i, end)
	}
	end, closed := s.through(i, "]]")
	if !closed || !strings.HasPrefix(rest, "[[") {
		return s.blank(i, i+1)
	}
	if !s.isLink(i) {
		return i + len("[[")
	}
	if bar := strings.IndexByte(s.source[i:end], '|'); bar >= 0 {
		return s.blank(i, i+bar)
	}
	return s.blank(i, end)
}

// closingBracket takes out the "(address)" or "[label]" after a link's words. "[Fish](2)" is no link unless it made one.
func (s *stripper) closingBracket(i int) int {
	end := i + 1
	switch after := s.source[end:]; {
	case strings.HasPrefix(after, "("):
		address := s.source[end:s.afterPair(end, '(', ')')]
		if s.isLink(i) || strings.ContainsAny(address, "/#:") || strings.Contains(address, ".md") {
			end += len(address)
		}
	case strings.HasPrefix(after, "[") && s.isLink(i) && !strings.HasPrefix(after, "[["):
		// With an address of its own, the second pair is the next link.
		if label := s.afterPair(end, '[', ']'); !strings.HasPrefix(s.source[label:], "(") {
			end = label
		}
	}
	return s.blank(i, end)
}
