// Package output puts a build's files on disk, all of them or none. It keeps the output
// folder's lock, and the ledger of what was made there.
package output

import (
	"context"
	"errors"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/layout/diag"
	"zinedeck/layout/parallel"
)

// Result is what came of a run.
type Result struct {
	// Problems and Stopped are the plan's, with any fault of the disk.
	Problems diag.List
	Stopped  []string
	// Dir is the output folder.
	Dir     string
	Outputs []File
	// Cleared are the paths of files that an earlier run made and that are no longer wanted.
	Cleared []string
}

// File is a file that was written. Its Path is from Result.Dir.
type File struct {
	Path, Note string
	Remarks    []string
	Size       int
}

// Run writes the files of the targets that nothing stops to dir, or with "", to the project's
// own folder. If one of them cannot be made or written, or ctx ends first, no file is changed.
// A layout that has not been audited is audited meanwhile. The error is that of ctx, or a fault of ours.
func Run(ctx context.Context, l *build.Layout, targets []*build.Target, o build.Options, dir string) (result Result, err error) {
	var warnings diag.List
	parallel.Do(
		func() { result, err = planAndWrite(ctx, l, targets, o, dir) },
		func() { warnings = l.LateAudit() },
	)
	if len(warnings) > 0 {
		result.Problems = l.Causes(append(result.Problems, warnings...))
	}
	return result, err
}

func planAndWrite(ctx context.Context, l *build.Layout, targets []*build.Target, o build.Options, dir string) (Result, error) {
	plan, err := parallel.Until(ctx, func() build.Plan { return build.PlanAll(l, targets, o) })
	result := Result{Problems: plan.Problems, Stopped: plan.Stopped}
	if err != nil || len(plan.Batches) == 0 {
		return result, err
	}
	err = write(ctx, l, plan.Batches, dir, o.Progress, &result)
	if unsound, ok := errors.AsType[*build.PictureError](err); ok {
		result.Problems.Add(unsound.Problems...)
		return result, nil
	}
	result.Problems.Add(l.PictureFaults()...)
	if fault, ok := asUnwritable(err); ok {
		result.Problems.Add(fault)
		return result, nil
	}
	return result, err
}
