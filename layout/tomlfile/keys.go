package tomlfile

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"zinedeck/layout/diag"
)

// Keys remembers where each setting was written. Its zero value is an empty file.
//
// A path is "colors.accent" or "front[2].text"; lists count from 0.
type Keys struct {
	file   string
	format int
	spans  map[string]diag.Span
	// lines has the place of each line of the strings that are not all on one.
	lines map[string][]diag.Span
	// strays has, by their places, the paths of values that may have been meant for the top of the file: those that
	// have the name of a setting there, and are under a heading that takes any name, as "title" under [colors] is.
	strays map[diag.Span]string
}

// Over returns the keys of two files that were decoded into one value, k's last. It keeps the first's format unless k gives one.
func (k Keys) Over(first Keys) Keys {
	both := Keys{file: k.file, format: cmp.Or(k.format, first.format), spans: map[string]diag.Span{}, lines: map[string][]diag.Span{}, strays: map[diag.Span]string{}}
	for _, keys := range []Keys{first, k} {
		for path := range keys.spans {
			delete(both.lines, path)
		}
		maps.Copy(both.spans, keys.spans)
		maps.Copy(both.lines, keys.lines)
		maps.Copy(both.strays, keys.strays)
	}
	return both
}

// Format returns the file's format number. A file that gives none is in format 1.
func (k Keys) Format() int { return max(k.format, 1) }

// Has reports whether the file gives a setting or heading.
func (k Keys) Has(path string) bool {
	_, found := k.spans[path]
	return found
}

// At returns where a setting's value starts, else its nearest parent, else just the file.
func (k Keys) At(path string) diag.Span {
	for path != "" {
		if at, found := k.spans[path]; found {
			return at
		}
		path = path[:max(strings.LastIndexAny(path, ".["), 0)]
	}
	return diag.Span{File: k.file}
}

// LineAt returns where a line of a string's text is written, counting from 0. For a value on one line, it is At.
func (k Keys) LineAt(path string, line int) diag.Span {
	if lines := k.lines[path]; line < len(lines) {
		return lines[line]
	}
	return k.At(path)
}

// MayBeStray reports whether a value may have been meant for the top of the file, as "title" under [colors] may.
func (k Keys) MayBeStray(path string) bool { return k.strays[k.At(path)] == path }

// ExplainStrays rewords the problems that come of writing a setting of the file's top at its
// foot, where it is taken for a colour, or whatever else the last heading holds.
func (k Keys) ExplainStrays(problems diag.List) diag.List {
	problems = slices.Clone(problems)
	for i, problem := range problems {
		if path := k.strays[problem.Span]; path != "" && problem.Severity == diag.Error {
			heading, name := CutKey(path)
			problems[i] = diag.Errorf(problem.Code, problem.Span, "%s is under the heading [%s], and so is read as one of those", name, heading).
				Hintf(atTheTop).Hintf("if it does belong here: %s", problem.Phrase(problem.Message))
		}
	}
	return problems
}
