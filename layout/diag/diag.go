// Package diag holds source positions and the messages that point at them.
package diag

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
)

// Span is where something starts in a file, as the designer's editor shows it.
// Line and Column count from 1, columns in characters; 0 means unknown.
type Span struct {
	File         string
	Line, Column int
}

// String writes file:line:column, leaving off what is unknown.
func (s Span) String() string {
	text := s.File
	if s.Line > 0 {
		text += ":" + strconv.Itoa(s.Line)
		if s.Column > 0 {
			text += ":" + strconv.Itoa(s.Column)
		}
	}
	return text
}

// Severity says whether a message stops the build.
type Severity string

// An error stops the build; a warning stops it only under --strict.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Code names a kind of message. Codes are public: never rename one. Each is a
// typed constant in the package that reports it, and is listed in the manual.
type Code string

// Codes that several packages report.
const (
	// BadSetting is a value in a settings file or front matter that cannot be used.
	BadSetting Code = "bad-setting"
	// OverLimit is input past one of the stated limits.
	OverLimit Code = "over-limit"
	// NewerFormat is a file saved by a later zinedeck.
	NewerFormat Code = "newer-format"
)

// Diagnostic is one problem, in a designer's words.
type Diagnostic struct {
	Severity Severity
	Code     Code
	Span     Span
	Message  string
	Hints    []string
	// Format is the project format that came with this warning, or 0 if it is as old as the first.
	Format int

	// phrases has those of its sentences that name a place or a command.
	phrases []Phrase
}

// Errorf makes an error.
func Errorf(code Code, at Span, format string, args ...any) Diagnostic {
	message := Phrasef(format, args...)
	return Diagnostic{Severity: Error, Code: code, Span: at, Message: message.String()}.withPhrase(message)
}

// Warningf makes a warning.
func Warningf(code Code, at Span, format string, args ...any) Diagnostic {
	d := Errorf(code, at, format, args...)
	d.Severity = Warning
	return d
}

// Hintf returns d with one more hint. An empty hint is left off.
func (d Diagnostic) Hintf(format string, args ...any) Diagnostic {
	hint := Phrasef(format, args...)
	if hint.String() == "" {
		return d
	}
	d.Hints = append(slices.Clip(d.Hints), hint.String())
	return d.withPhrase(hint)
}

// HintEither returns d with one more hint, which is Advice that asks for no action.
func (d Diagnostic) HintEither(inFiles, withControls string) Diagnostic {
	return d.Hintf("%s", Advice(inFiles, withControls, NoAction))
}

// The project formats after the first. Format3 came with the audit, sync and editions.
const (
	Format2 = 2
	Format3 = 3
)

// NewIn marks d as a warning that came with a project format, so that it does not fail an older project's --strict.
func (d Diagnostic) NewIn(format int) Diagnostic {
	d.Format = format
	return d
}

// IsNewerThan reports whether d is a warning that came after a project's format.
// Such a warning is shown, but does not fail --strict: the project passed without it.
func (d Diagnostic) IsNewerThan(format int) bool { return d.Severity == Warning && d.Format > format }

// String writes the message's first line.
func (d Diagnostic) String() string {
	text := fmt.Sprintf("%s: %s [%s]", d.Severity, d.Message, d.Code)
	if d.Span.File == "" {
		return text
	}
	return d.Span.String() + ": " + text
}

// List collects problems, so that one run reports them all.
type List []Diagnostic

// Add appends problems.
func (l *List) Add(problems ...Diagnostic) { *l = append(*l, problems...) }

// HasErrors reports whether any problem is an error.
func (l List) HasErrors() bool {
	return slices.ContainsFunc(l, func(d Diagnostic) bool { return d.Severity == Error })
}

// Sorted returns the problems by file and position, each once.
func (l List) Sorted() List {
	order := func(a, b Diagnostic) int {
		return cmp.Or(
			cmp.Compare(a.Span.File, b.Span.File),
			cmp.Compare(a.Span.Line, b.Span.Line),
			cmp.Compare(a.Span.Column, b.Span.Column),
			cmp.Compare(a.Code, b.Code),
			cmp.Compare(a.Message, b.Message),
		)
	}
	sorted := slices.Clone(l)
	slices.SortStableFunc(sorted, order)
	return slices.CompactFunc(sorted, func(a, b Diagnostic) bool { return order(a, b) == 0 })
}

// Equal reports whether two lists say the same, in the same order.
func (l List) Equal(other List) bool {
	return slices.EqualFunc(l, other, func(a, b Diagnostic) bool {
		isSameKind := a.Severity == b.Severity && a.Code == b.Code && a.Format == b.Format
		return isSameKind && a.Span == b.Span && a.Message == b.Message && slices.Equal(a.Hints, b.Hints)
	})
}
