package table

import "strings"

// scanner cuts delimited text into fields.
type scanner struct {
	text      string
	offset    int
	delimiter byte
	// quotesAll is set once a row has begun with a quoted field, as it does when a program quotes all text.
	quotesAll bool
}

// newScanner starts after Excel's own note of the delimiter, or else guesses it.
func newScanner(text string) scanner {
	if rest, found := strings.CutPrefix(text, "sep="); found && strings.IndexByte(rest, '\n') == 1 {
		return scanner{text: text, delimiter: rest[0], offset: len("sep=,\n")}
	}
	return scanner{text: text, delimiter: guessDelimiter(text)}
}

// filledFields reads a row, and returns those of its fields that have text, and the number of them all.
func (s *scanner) filledFields() (cells []string, fields int) {
	for more := true; more; fields++ {
		var c field
		c, more = s.next()
		if c.text != "" {
			cells = append(cells, c.text)
		}
	}
	return cells, fields
}

type field struct {
	text     string
	offset   int
	unclosed bool
	written  WrittenField
}

// next returns a field, and whether its row has more.
func (s *scanner) next() (f field, more bool) {
	startsRow := s.offset == 0 || s.text[s.offset-1] == '\n'
	written := WrittenField{delimiter: s.delimiter, startsRow: startsRow}
	start := s.skipSpaces(s.offset)
	end := start
	for end < len(s.text) && s.text[end] != s.delimiter && s.text[end] != '\n' {
		end++
	}
	f = field{text: s.text[start:end], offset: start}
	if strings.HasPrefix(f.text, `"`) {
		inside, after, ok := s.quoted(start)
		s.quotesAll = s.quotesAll || ok && startsRow
		switch {
		case !ok:
			f.unclosed = strings.Count(f.text, `"`) == 1
		case s.delimiter == '\t' && !s.quotesAll && !strings.ContainsAny(inside, "\t\n\",;"):
			// Nothing here needed quoting, so the marks are the designer's.
		default:
			f, end = field{text: strings.ReplaceAll(inside, `""`, `"`), offset: start + 1}, after
			written.isQuoted = true
			written.keepsQuotes = s.delimiter != '\t' || s.quotesAll
		}
	}
	written.Start, written.End = s.offset, end
	f.written = written
	s.offset = min(end+1, len(s.text))
	return f, end < len(s.text) && s.text[end] == s.delimiter
}

func (s *scanner) skipSpaces(i int) int {
	for i < len(s.text) && s.text[i] == ' ' {
		i++
	}
	return i
}

// quoted reads a field in quotation marks. It fails unless the closing mark ends the field.
func (s *scanner) quoted(start int) (inside string, end int, ok bool) {
	for i := start + 1; i < len(s.text); i++ {
		if s.text[i] != '"' {
			continue
		}
		if strings.HasPrefix(s.text[i:], `""`) {
			i++
			continue
		}
		end = s.skipSpaces(i + 1)
		return s.text[start+1 : i], end, end == len(s.text) || s.text[end] == s.delimiter || s.text[end] == '\n'
	}
	return "", 0, false
}
