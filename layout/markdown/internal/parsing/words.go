package parsing

import (
	"strings"

	"zinedeck/layout/doc"
	"zinedeck/layout/source"
)

// SingleSpaced makes one space of each run of spaces, tabs and line ends.
func SingleSpaced(text string) string {
	if !strings.Contains(text, "  ") && !strings.ContainsAny(text, "\t\n\r") {
		return text
	}
	out := make([]byte, 0, len(text))
	for _, c := range []byte(text) {
		if c == '\t' || c == '\n' || c == '\r' {
			c = ' '
		}
		if c != ' ' || len(out) == 0 || out[len(out)-1] != ' ' {
			out = append(out, c)
		}
	}
	return string(out)
}

// Quoted puts words in quotation marks for a message, and cuts long ones short.
func Quoted(words string) string {
	const longest = 120
	words = SingleSpaced(strings.TrimSpace(words))
	if len(words) > longest {
		words = strings.ToValidUTF8(words[:longest], "") + "…"
	}
	return `"` + words + `"`
}

// Restyle adds a style to all of a text.
func Restyle(text doc.Text, style doc.Style) {
	for i := range text {
		text[i].Style |= style
	}
}

// ExpandTabs makes spaces of the tabs in a line of code, and trims its end.
func ExpandTabs(line string) string {
	const tabWidth = 4
	var out strings.Builder
	column := 0
	for _, c := range strings.TrimRight(line, " \t\n") {
		column++
		switch c {
		case '\t':
			for ; column%tabWidth != 0; column++ {
				out.WriteByte(' ')
			}
			out.WriteByte(' ')
		case source.LineSeparator:
			out.WriteByte(' ')
		default:
			out.WriteRune(c)
		}
	}
	return out.String()
}
