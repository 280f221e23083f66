package cli

import (
	"context"
	"errors"
	"slices"
	"time"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/watch"
	"zinedeck/layout/diag"
	"zinedeck/layout/parallel"
)

// watch calls once now, and again whenever a file of the project is saved, until Ctrl-C. Once prints
// its own results and problems, and returns errFailed if the build failed.
func (s *session) watch(ctx context.Context, once func(context.Context, *project.Cache) error) error {
	at, err := s.locate()
	if err != nil {
		return err
	}
	// While zine.toml is away, the search must not climb to some other project.
	s.dir = at.Dir
	watcher := watch.New(at)
	defer watcher.Close()
	var cache project.Cache
	for first := true; ; first = false {
		if _, present := project.In(at.Dir); !present {
			err = s.fail(diag.Errorf(project.CodeUnreadable, diag.Span{}, "the zine.toml in %s is gone", project.Shown(at.Dir)).Hintf("put it back, and building goes on"))
		} else if caught := parallel.Catch(func() { err = once(ctx, &cache) }); caught != nil {
			err = caught
		}
		switch {
		case ctx.Err() != nil:
			return s.stopped(ctx)
		case slices.ContainsFunc(s.problems, func(d diag.Diagnostic) bool { return d.Code == build.CodeUsage }) && first:
			return err
		case err != nil && !errors.Is(err, errFailed):
			s.report(internalError(err))
		}
		// With -o, the outputs may lie among the project's files.
		watcher.Ignore(s.outputs)
		s.endRound(err == nil)
		if first {
			s.notef("\nWatching for changes. Press Ctrl-C to stop.\n")
		}
		changed, interrupted := watcher.Next(ctx)
		if interrupted != nil {
			return s.stopped(ctx)
		}
		s.printf("\n%s  %s\n", faint.of(time.Now().Format(time.TimeOnly)), bold.of(s.nameChanges(changed)))
	}
}

// endRound prints the --json of a command that goes on running, and forgets what that held.
func (r *reporter) endRound(ok bool) {
	r.progress.stop()
	if r.json {
		r.printJSON(ok)
	}
	r.problems, r.outputs, r.data = nil, nil, nil
}

// stopped ends a command for which Ctrl-C is the usual way out, and which has printed its --json already.
func (r *reporter) stopped(ctx context.Context) error {
	r.json, r.quiet = false, r.quiet || r.json
	return ctx.Err()
}

func (r *reporter) nameChanges(files []string) string {
	if len(files) == 1 {
		return r.shown(files[0])
	}
	return r.shown(files[0]) + " and " + diag.Count(len(files)-1, "other file")
}
