// Package cli is the command line: a file for each command, and what is printed.
package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/memory"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/parallel"
	"zinedeck/layout/picture"
)

// The exit statuses.
const (
	statusOK          = 0
	statusProblems    = 1
	statusUsage       = 2
	statusFailure     = 3
	statusInterrupted = 130
)

const (
	// codeInternal is a fault in zinedeck itself.
	codeInternal diag.Code = "internal-error"
	// codeInterrupted is Ctrl-C, as --json reports it.
	codeInterrupted diag.Code = "interrupted"
)

// errFailed ends a command whose problems have been reported. Their codes choose the exit status.
var errFailed = errors.New("failed")

// Run runs one command line and returns its exit status. Ending ctx is Ctrl-C.
func Run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	s := newSession(stdout, stderr)
	// Usage errors come before flags are parsed, and must be JSON too.
	s.json = asksForJSON(args)
	var err error
	if caught := parallel.Catch(func() { err = s.execute(ctx, args) }); caught != nil {
		err = caught
	}
	if full, ok := errors.AsType[*memory.Error](context.Cause(ctx)); ok && errors.Is(err, context.Canceled) {
		err = s.fail(diag.Errorf(picture.CodeMemory, diag.Span{}, "%v", full).Hintf("build one target at a time, or on a computer with more memory"))
	}
	status := s.conclude(err)
	if s.json {
		s.printJSON(status == statusOK)
	}
	if s.stdout.err != nil && status == statusOK {
		s.printProblem(project.Unwritable("the result", s.stdout.err))
		return statusFailure
	}
	return status
}

func asksForJSON(args []string) bool {
	if end := slices.Index(args, "--"); end >= 0 {
		args = args[:end]
	}
	return slices.Contains(args, "--json") || slices.Contains(args, "--json=true")
}

// conclude reports an error that no command has, and chooses the exit status.
func (r *reporter) conclude(err error) int {
	r.progress.stop()
	switch {
	case err == nil:
		return statusOK
	case errors.Is(err, context.Canceled):
		if r.json {
			r.report(diag.Errorf(codeInterrupted, diag.Span{}, "interrupted"))
		}
		r.notef("\nInterrupted.\n")
		return statusInterrupted
	case !errors.Is(err, errFailed):
		r.report(internalError(err))
	}
	status := statusProblems
	for _, problem := range r.problems {
		switch problem.Code {
		case build.CodeUsage:
			status = max(status, statusUsage)
		case codeInternal, project.CodeUnreadable, project.CodeUnwritable:
			status = statusFailure
		}
	}
	return status
}

// internalError names the place of a panic in one line, in place of a stack trace.
func internalError(err error) diag.Diagnostic {
	problem := diag.Errorf(codeInternal, diag.Span{}, "zinedeck went wrong: %v", err).
		Hintf("this is a fault in zinedeck %s, not in your files; please report it, with the project if you can", version())
	if caught, ok := errors.AsType[*parallel.Panic](err); ok {
		_, below, _ := strings.Cut(string(caught.Stack), "\npanic(")
		const mostCallers = 4
		var callers []string
		for line := range strings.Lines(below) {
			place, _, _ := strings.Cut(strings.TrimSpace(line), " +0x")
			if parts := strings.Split(place, "/"); strings.HasPrefix(line, "\t") && len(parts) > 1 && parts[len(parts)-2] != "runtime" {
				callers = append(callers, strings.Join(parts[len(parts)-2:], "/"))
			}
		}
		problem = problem.Hintf("it happened at %s", cmp.Or(strings.Join(callers[:min(len(callers), mostCallers)], " < "), "an unknown place"))
	}
	return problem
}
