package cli

import (
	"cmp"
	"slices"
	"strconv"

	"zinedeck/layout/diag"
)

// mostAlike is how many messages of one kind in one file are printed in full. More become one.
const mostAlike = 4

// causes are the codes of faults that tend to bring others after them, the widest first:
// the settings, then a file that is not read, then a part of one.
var causes = []diag.Code{
	"newer-format", "toml-syntax",
	"merge-conflict", "not-text", "encoding", "unread-file", "bad-budget", "front-matter", "unclosed", "escaped-marks",
}

// digest orders problems for a person: likely causes first, and each run of like ones together.
func digest(problems diag.List) (groups []diag.List) {
	type kind struct {
		file     string
		code     diag.Code
		severity diag.Severity
	}
	kindOf := func(d diag.Diagnostic) kind { return kind{d.Span.File, d.Code, d.Severity} }
	alike := map[kind]diag.List{}
	for _, d := range problems {
		// A group is told by its lines, so a problem with none stands alone.
		if d.Span.Line > 0 {
			alike[kindOf(d)] = append(alike[kindOf(d)], d)
		}
	}
	rank := func(d diag.Diagnostic) int {
		if i := slices.Index(causes, d.Code); i >= 0 {
			return i
		}
		return len(causes)
	}
	ordered := slices.Clone(problems)
	slices.SortStableFunc(ordered, func(a, b diag.Diagnostic) int { return cmp.Compare(rank(a), rank(b)) })
	for _, d := range ordered {
		group, isUntold := alike[kindOf(d)]
		switch {
		case d.Span.Line == 0, isUntold && len(group) <= mostAlike:
			groups = append(groups, diag.List{d})
		case isUntold:
			groups = append(groups, group)
			delete(alike, kindOf(d))
		}
	}
	return groups
}

// printDigest prints the first of each group in full, and of the rest a count and the first few places.
func (r *reporter) printDigest(problems diag.List) {
	if r.everyMessage {
		for _, problem := range problems {
			r.printProblem(problem)
		}
		return
	}
	for _, group := range digest(problems) {
		first, rest := group[0], group[1:]
		r.printProblem(first)
		if len(rest) == 0 {
			continue
		}
		r.stderr.printf("  %s\n", bold.of("and "+strconv.Itoa(len(rest))+" more like it in this file:"))
		for _, d := range rest[:min(len(rest), mostAlike)] {
			place := "line " + strconv.Itoa(d.Span.Line)
			if d.Message != first.Message {
				place += ": " + d.Message
			}
			r.stderr.printf("    %s\n", place)
		}
		if len(rest) > mostAlike {
			r.stderr.printf("    %s\n", faint.of("… --every-message prints them all"))
		}
	}
}
