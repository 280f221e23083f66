package markdown

import (
	"strings"

	"zinedeck/layout/diag"
)

// codeEscapedMarks is a link, callout or command that an export has disarmed with backslashes.
const codeEscapedMarks diag.Code = "escaped-marks"

// checkEscape warns if the escape at an offset begins markup with a backslash before every mark.
// Google Docs writes that for what was typed as markup; a person who wants it printed needs only the first.
func (r *reader) checkEscape(offset int, startsLine bool) {
	const longest = 200
	text := r.text.text
	rest, _, _ := strings.Cut(text[offset:min(offset+longest, len(text))], "\n")
	encloses := func(open, end string) bool {
		inside, opened := strings.CutPrefix(rest, open)
		return opened && strings.Index(inside, end) > 0
	}
	what := ""
	switch {
	case encloses(`\[\[`, `\]\]`):
		what = "link, table or picture"
	case encloses(`\[\!`, `\]`):
		what = "callout"
	case encloses(`\[^`, `\]`):
		what = "footnote"
	case encloses(`\[`, `\]{.`) && !strings.Contains(rest[:strings.Index(rest, `\]{.`)], "]"):
		what = "style"
	case startsLine && strings.HasPrefix(rest, `\\`):
		name, argument := cutCommand(rest[1:])
		if isCommand(name, strings.TrimSpace(argument)) {
			r.problems.Add(diag.Warningf(codeEscapedMarks, r.at(offset), "with two backslashes, this command is printed as typed").
				Hintf("remove one, which Google Docs adds when it exports; to print the command, put it in `backticks`"))
		}
	}
	if what != "" {
		r.problems.Add(diag.Warningf(codeEscapedMarks, r.at(offset), "with backslashes before its marks, this %s is printed as typed", what).
			Hintf("remove the backslashes, which Google Docs adds when it exports; to print the marks, keep only the first"))
	}
}
