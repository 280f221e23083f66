package audit

import (
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/source"
)

// codeUnprinted is source that is not printed, left out on purpose, or named in another message.
const codeUnprinted diag.Code = "unprinted"

// omissions are the codes of the warnings that say that words or pictures are not printed.
var omissions = []diag.Code{
	"left-out", "outside-table", "skipped-row", "unused-definition", "web-picture", "embed-place", "html", "front-matter",
	"unknown-style", "bad-lookup", "link-on-card",
}

// typedMarks are those that say that a mark is printed as it was typed.
var typedMarks = []diag.Code{
	"html", "website-mark", "unknown-command", "escaped-marks", "not-drawn", "heading-space", "footnote", "unclosed", "bad-lookup",
}

// messageCodes has the codes of a file's messages, by line.
type messageCodes map[int][]diag.Code

func codesByLine(messages diag.List) messageCodes {
	lines := messageCodes{}
	for _, message := range messages {
		lines[message.Span.Line] = append(lines[message.Span.Line], message.Code)
	}
	return lines
}

func (m messageCodes) hasOmission(u unit) bool  { return m.hasAny(omissions, u) }
func (m messageCodes) hasTypedMark(u unit) bool { return m.hasAny(typedMarks, u) }

func (m messageCodes) hasAny(codes []diag.Code, u unit) bool {
	for line := u.firstLine; line <= u.lastLine; line++ {
		if slices.ContainsFunc(m[line], func(code diag.Code) bool { return slices.Contains(codes, code) }) {
			return true
		}
	}
	return false
}

// unprinted names what is missing from one unit of a text. Neighbours are quoted together.
func unprinted(text string, missing []extent, locator *source.Locator) diag.Diagnostic {
	const mostQuoted = 3
	var stretches []extent
	for _, next := range missing {
		if last := len(stretches) - 1; last >= 0 && !strings.ContainsFunc(text[stretches[last].end:next.start], isInWord) {
			stretches[last].end = next.end
		} else {
			stretches = append(stretches, next)
		}
	}
	var quoted []string
	for _, stretch := range stretches[:min(len(stretches), mostQuoted)] {
		quoted = append(quoted, quote(text[stretch.start:stretch.end]))
	}
	if len(stretches) > mostQuoted {
		quoted = append(quoted, "more")
	}
	return diag.Warningf(codeUnprinted, locator.At(missing[0].start), "%s did not reach print", diag.Join(quoted, "and")).
		Hintf(`if a sign here was taken for a mark, put a backslash before it, as in \*; if this is not for print, put it between %%%% marks`).
		NewIn(diag.Format3)
}

// quote puts words in quotation marks, and cuts long ones short.
func quote(words string) string {
	const longest = 60            // letters
	const mostBytes = 8 * longest // enough for those, with runs of spaces between them
	letters := []rune(strings.Join(strings.Fields(words[:min(len(words), mostBytes)]), " "))
	if len(letters) > longest {
		letters = append(letters[:longest], '…')
	}
	if strings.ContainsRune(string(letters), '"') {
		return "“" + string(letters) + "”"
	}
	return strings.ReplaceAll(strconv.Quote(string(letters)), `\\`, `\`)
}
