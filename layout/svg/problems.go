package svg

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"zinedeck/layout/diag"
)

const asPNG = "or export the drawing as PNG"

// reporter collects the errors and warnings of one file.
type reporter struct {
	// text is the file as UTF-8, in which nodes have their offsets.
	path, text string
	problems   diag.List
	// warnings and replacements join the problems at the end, or go to the drawing that this one is inside.
	warnings     []warning
	replacements []replacement
	// stopped ends the work, once a limit is passed or there are too many problems.
	stopped bool
}

// span locates a node. Lines are counted only when there is something to report.
func (r *reporter) span(n *node) diag.Span {
	if n == nil {
		return diag.Span{File: r.path}
	}
	before := r.text[:min(n.offset, len(r.text))]
	lines := strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n")
	column := utf8.RuneCountInString(before[strings.LastIndexAny(before, "\r\n")+1:])
	return diag.Span{File: r.path, Line: lines + 1, Column: column + 1}
}

// add reports an error, once for each node however often it is drawn.
func (r *reporter) add(code diag.Code, n *node, hint, format string, args ...any) {
	if r.stopped || n != nil && n.reported {
		return
	}
	if n != nil {
		n.reported = true
	}
	problem := diag.Errorf(code, r.span(n), format, args...).Hintf("%s", hint)
	if len(r.problems) == maxProblems-1 {
		problem = problem.Hintf("there may be more: only the first %d problems of a drawing are listed", maxProblems)
		r.stopped = true
	}
	r.problems.Add(problem)
}

func (r *reporter) broken(n *node, format string, args ...any) {
	r.add(codeBroken, n, "open the file in a drawing program and save it again as plain SVG", format, args...)
}

// badValue reports a value that cannot be read. The caller goes on as if it were not there.
func (r *reporter) badValue(n *node, name, value string) {
	if isScriptSlip(value) {
		r.warn(codeBroken, n, checkLook, "<%s> has %s for its %s, which is passed over", n.name, quote(value), name)
		return
	}
	r.broken(n, "<%s> has %s for its %s, which zinedeck does not understand", n.name, quote(value), name)
}

func (r *reporter) unsupported(n *node, hint, format string, args ...any) {
	r.add(codeUnsupported, n, hint, format, args...)
}

func (r *reporter) outside(n *node, address string) {
	r.add(codeOutside, n, "a drawing must hold all that it shows: choose Embed rather than Link when you save it",
		"<%s> refers to %s, outside this file", n.name, quote(address))
}

func (r *reporter) overLimit(n *node, format string, args ...any) {
	if n != nil {
		n.reported = false
	}
	r.add(diag.OverLimit, n, "simplify the drawing, "+asPNG, format, args...)
	r.stopped = true
}

// quote shows a value from the file, which may be very long.
func quote(value string) string {
	const most = 40
	if letters := []rune(value[:min(len(value), 4*most+4)]); len(letters) > most {
		value = string(slices.Clip(letters[:most])) + "…"
	}
	return strconv.Quote(value)
}

func (r *reporter) tooFar(n *node) {
	r.add(codeBroken, n, "delete it, or move it nearer", "<%s> reaches thousands of times farther than the drawing is wide", n.name)
}
