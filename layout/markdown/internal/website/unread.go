package website

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"zinedeck/layout/diag"
	"zinedeck/layout/markdown/internal/parsing"
)

const (
	// codeWebsiteMark is a mark for a website's generator that is printed as typed.
	codeWebsiteMark diag.Code = "website-mark"
	// codeHTML is an HTML tag that has no meaning in print. The text around it is kept.
	codeHTML diag.Code = "html"
	// codeUnclosed and codeLeftOut mean what they do for our own marks.
	codeUnclosed diag.Code = "unclosed"
	codeLeftOut  diag.Code = "left-out"
)

// MayStartMark reports whether CheckUnread should see a byte of plain text, which may be the first of its run.
func MayStartMark(c byte, first bool) bool {
	return c == '{' || c == '<' || first && (c == ':' || c == '*' || c == '+')
}

// CheckUnread warns if plain text, at an offset, has a website's mark that no parser has taken.
func (m *Marks) CheckUnread(offset int, startsLine bool) {
	const longest = 300
	text := m.parse.text
	line, _, _ := strings.Cut(text[offset:min(offset+longest, len(text))], "\n")
	switch {
	case startsLine && isGridRule(line):
		if offset == 0 || parsing.IsBelowBlankLine(text, offset) { // One warning, at the top, does for the table.
			m.file.Report(diag.Warningf(codeWebsiteMark, m.file.At(offset), "this is one of pandoc's grid tables, and is printed as typed").
				Hintf("%s", diag.Command("convert the file with: pandoc --to gfm", "write each row on one line, with | between its cells", diag.NoAction)))
		}
	case startsInlineMark(line), startsLine && startsBlockMark(line):
		hint := "delete it, or put a backslash before it to print it"
		if !m.options.Enabled {
			hint = "write format = 2 in zine.toml, which reads most such marks"
		}
		m.file.Report(diag.Warningf(codeWebsiteMark, m.file.At(offset), "this is a mark for a website, and is printed as typed").Hintf("%s", hint))
	}
}

// isGridRule recognises "+---+---+", of two columns or more.
func isGridRule(line string) bool {
	return strings.HasPrefix(line, "+--") && strings.Trim(line, "+-=: ") == "" && strings.Count(line, "+") > 2
}

func startsInlineMark(line string) bool {
	isKramdown := strings.HasPrefix(line, "{:") && startsWithLetter(strings.TrimLeft(line, "{: .#"))
	isLiquid := strings.HasPrefix(line, "{% ") || strings.HasPrefix(line, "{%- ")
	isJSX := strings.HasPrefix(line, "<") && startsWithLetter(line[1:]) && strings.Contains(line, "={")
	return isKramdown || isLiquid || isJSX
}

func startsBlockMark(line string) bool {
	opensColons := strings.HasPrefix(line, colonFence) && startsWithLetter(strings.TrimLeft(line, ": {."))
	opensBraces := strings.HasPrefix(line, braceFence) && startsWithLetter(line[len(braceFence):]) && !strings.Contains(line, braceCloser)
	isAbbreviation := strings.HasPrefix(line, "*[") && strings.Contains(line, "]: ")
	return opensColons || opensBraces || isAbbreviation
}

func startsWithLetter(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first)
}
