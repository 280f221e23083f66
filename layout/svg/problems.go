package svg

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"zinedeck/layout/diag"
)

const asPNG = "or export the drawing as PNG"

// span locates a node. Lines are counted only when there is something to report.
func (f *file) span(n *node) diag.Span {
	if n == nil {
		return diag.Span{File: f.path}
	}
	before := f.text[:min(n.offset, len(f.text))]
	lines := strings.Count(before, "\n") + strings.Count(before, "\r") - strings.Count(before, "\r\n")
	column := utf8.RuneCountInString(before[strings.LastIndexAny(before, "\r\n")+1:])
	return diag.Span{File: f.path, Line: lines + 1, Column: column + 1}
}

// report adds an error, once for each node however often it is drawn.
func (f *file) report(code diag.Code, n *node, hint, format string, args ...any) {
	if f.stopped || n != nil && n.reported {
		return
	}
	if n != nil {
		n.reported = true
	}
	problem := diag.Errorf(code, f.span(n), format, args...).Hintf("%s", hint)
	if len(f.problems) == maxProblems-1 {
		problem = problem.Hintf("there may be more: only the first %d problems of a drawing are listed", maxProblems)
		f.stopped = true
	}
	f.problems.Add(problem)
}

func (f *file) broken(n *node, format string, args ...any) {
	f.report(codeBroken, n, "open the file in a drawing program and save it again as plain SVG", format, args...)
}

// badValue reports a value that cannot be read. The caller goes on as if it were not there.
func (f *file) badValue(n *node, name, value string) {
	if isScriptSlip(value) {
		f.warn(codeBroken, n, checkLook, "<%s> has %s for its %s, which is passed over", n.name, quote(value), name)
		return
	}
	f.broken(n, "<%s> has %s for its %s, which zinedeck does not understand", n.name, quote(value), name)
}

func (f *file) unsupported(n *node, hint, format string, args ...any) {
	f.report(codeUnsupported, n, hint, format, args...)
}

func (f *file) outside(n *node, address string) {
	f.report(codeOutside, n, "a drawing must hold all that it shows: choose Embed rather than Link when you save it",
		"<%s> refers to %s, outside this file", n.name, quote(address))
}

func (f *file) overLimit(n *node, format string, args ...any) {
	if n != nil {
		n.reported = false
	}
	f.report(diag.OverLimit, n, "simplify the drawing, "+asPNG, format, args...)
	f.stopped = true
}

// quote shows a value from the file, which may be very long.
func quote(value string) string {
	const most = 40
	if letters := []rune(value[:min(len(value), 4*most+4)]); len(letters) > most {
		value = string(slices.Clip(letters[:most])) + "…"
	}
	return strconv.Quote(value)
}

// cost is work done, or to be done by whoever draws the items.
type cost struct {
	elements, segments, steps int
	// pixels counts, in thousands, those that each step of each filter makes.
	pixels int
}

// maxPixels is about a minute of work.
const maxPixels = 2_000_000

// maxSteps bounds the work that yields no item, such as reading and matching styles.
// A step is about one byte read.
const maxSteps = 100_000_000

// spend counts work toward the limits, and reports whether to go on.
func (f *file) spend(n *node, work cost) bool {
	f.spent.elements += work.elements
	f.spent.segments += work.segments
	f.spent.steps += work.steps
	f.spent.pixels += work.pixels
	switch {
	case f.stopped:
	case f.spent.elements > maxElements:
		f.overLimit(n, "with every reuse counted, this drawing has more than the limit of %d elements", maxElements)
	case f.spent.segments > maxSegments:
		f.overLimit(n, "with every reuse counted, this drawing has more than the limit of %d points", maxSegments)
	case f.spent.pixels > maxPixels:
		f.overLimit(n, "this drawing has too many large blurs, shadows and other filters")
	case f.spent.steps > maxSteps:
		f.overLimit(n, "this drawing reuses its styles too many times")
	}
	return !f.stopped
}

// spendAgain charges for more copies of what was drawn since before. Copies share
// their memory here, but a PDF has to spell each one out.
func (f *file) spendAgain(n *node, before cost, copies int) bool {
	copies = min(copies, maxElements+1)
	return f.spend(n, cost{
		elements: copies * (f.spent.elements - before.elements + 1),
		segments: copies * (f.spent.segments - before.segments),
	})
}

// enter begins to draw n, unless that is too deep or n is already being drawn. Call leave after.
func (f *file) enter(n *node) bool {
	switch {
	case n.busy:
		f.broken(n, "<%s> contains a copy of itself", n.name)
		return false
	case f.depth >= maxDepth:
		f.overLimit(n, "this drawing's groups and copies nest deeper than the limit of %d levels", maxDepth)
		return false
	case !f.spend(n, cost{elements: 1}):
		return false
	}
	n.busy = true
	f.depth++
	return true
}

func (f *file) leave(n *node) {
	n.busy = false
	f.depth--
}
