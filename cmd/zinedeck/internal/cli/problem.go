package cli

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"zinedeck/layout/diag"
)

// excerptWidth is the most characters of a line that a message quotes. A paragraph is often one line.
const excerptWidth = 100

// gutterWidth is the least room, in digits, for the number of a quoted line.
const gutterWidth = 5

// printProblem prints a message, the line that it points at, and its hints.
func (r *reporter) printProblem(d diag.Diagnostic) {
	w, tone := r.stderr, red
	if d.Severity == diag.Warning {
		tone = yellow
	}
	if at := d.Span; at.File != "" {
		at.File = r.shown(at.File)
		w.printf("%s ", bold.of(at.String()+":"))
	}
	w.printf("%s %s %s\n", tone.of(string(d.Severity)+":"), d.Message, faint.of("["+string(d.Code)+"]"))
	if r.folder != nil {
		if line := r.folder.Line(d.Span); strings.TrimSpace(line) != "" {
			text, column := excerpt(line, d.Span.Column)
			number := strconv.Itoa(d.Span.Line)
			gutter := strings.Repeat(" ", max(len(number), gutterWidth))
			w.printf("%s %s\n", faint.of(gutter[len(number):]+number+" |"), text)
			if column > 0 {
				w.printf("%s %s%s\n", faint.of(gutter+" |"), strings.Repeat(" ", column-1), tone.of("^"))
			}
		}
	}
	for _, hint := range d.Hints {
		w.printf("  %s %s\n", cyan.of("hint:"), hint)
	}
}

// excerpt cuts a long line down to the part around a column, and returns that column's new place.
func excerpt(line string, column int) (string, int) {
	column = min(column, utf8.RuneCountInString(line)+1)
	first := max(column-excerptWidth*2/3, 0)
	var kept []rune
	count := 0
	for _, r := range line {
		count++
		if count > first+excerptWidth {
			kept[len(kept)-1] = '…'
			break
		} else if count > first {
			kept = append(kept, r)
		}
	}
	if first > 0 && len(kept) > 0 {
		kept[0] = '…'
	}
	return string(kept), column - first
}

// tally writes "2 errors and 1 warning".
func (r *reporter) tally(problems diag.List) string {
	errors, warnings := 0, 0
	for _, problem := range problems.Sorted() {
		if problem.Severity == diag.Error {
			errors++
		} else {
			warnings++
		}
	}
	switch {
	case warnings == 0:
		return diag.Count(errors, "error")
	case errors > 0:
		return diag.Count(errors, "error") + " and " + diag.Count(warnings, "warning")
	case !r.strict:
		return diag.Count(warnings, "warning")
	}
	switch counted := len(r.conventions.Counted(problems.Sorted())); counted {
	case warnings:
		return diag.Count(warnings, "warning") + ", which --strict does not allow"
	case 0:
		return diag.Count(warnings, "warning") + ", newer than this project's format, which --strict lets pass"
	default:
		return fmt.Sprintf("%s, of which --strict does not allow %d; the rest are newer than this project's format", diag.Count(warnings, "warning"), counted)
	}
}
