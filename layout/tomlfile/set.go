package tomlfile

import (
	"regexp"
	"slices"
	"strings"

	"zinedeck/layout/source"
)

var bareKey = regexp.MustCompile(`^[A-Za-z0-9_-]+$`)

// Set returns a file's text with one setting changed, added or, if written is "", removed. Written is the value as TOML
// has it, and heading is "" for the top of the file. All else stays, comments included.
// It fails if the text is not TOML, or has that heading's settings in a form that cannot be added to.
func Set(text, heading, key, written string) (string, bool) {
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	statements, isTOML := Statements(text)
	if !isTOML {
		return text, false
	}
	literals := Literals(&source.File{Text: text})
	// end is where the heading's last setting ends, or -1 if there is no such heading.
	under, end := "", -1
	if heading == "" {
		end = 0
	}
	for i, s := range statements {
		lines, values := extentOf(text, statements[i:], literals)
		if s.Kind == TableHeader || s.Kind == ArrayHeader {
			under = s.Key
		}
		isIt := s.Kind == Assignment && strings.TrimPrefix(under+"."+s.Key, ".") == strings.TrimPrefix(heading+"."+key, ".")
		switch {
		case isIt && written == "":
			return text[:lines.Start] + text[lines.End:], true
		case isIt && len(values) == 1:
			return text[:values[0].Start] + written + text[values[0].End:], true
		case under == heading && s.Kind != CommentLine:
			end = lines.End
		}
	}
	if written == "" {
		return text, true
	}
	if !bareKey.MatchString(key) {
		key = Quote(key)
	}
	if end < 0 {
		text += "\n[" + heading + "]\n"
		end = len(text)
	}
	text = text[:end] + key + " = " + written + "\n" + text[end:]
	_, isTOML = Statements(text)
	return text, isTOML
}

// extentOf returns the lines of the first of some statements, without the blank ones after it, and its values.
func extentOf(text string, statements []Statement, literals []Literal) (lines source.Extent, values []Literal) {
	lines = source.Extent{Start: statements[0].Start, End: len(text)}
	if len(statements) > 1 {
		lines.End = statements[1].Start
	}
	lines.End = min(lines.Start+len(strings.TrimRight(lines.Of(text), " \t\n")), len(text)-1)
	lines.End += strings.IndexByte(text[lines.End:], '\n') + 1
	first, _ := slices.BinarySearchFunc(literals, lines.Start, func(l Literal, offset int) int { return l.Start - offset })
	last, _ := slices.BinarySearchFunc(literals, lines.End, func(l Literal, offset int) int { return l.Start - offset })
	return lines, literals[first:last]
}
