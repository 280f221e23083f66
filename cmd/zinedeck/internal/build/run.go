package build

import (
	"context"
	"path"
	"slices"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/parallel"
)

// draftDir is where, in the output folder, --draft writes.
const draftDir = "draft"

// Result is what came of a run.
type Result struct {
	// Problems are those of the layout and of every target, sorted.
	Problems diag.List
	// Dir is the output folder.
	Dir     string
	Outputs []Output
	// Cleared are the paths of files that an earlier run made and that are no longer wanted.
	Cleared []string
	// Stopped names the targets whose files were not all written.
	Stopped []string
}

// Output is a file that was written. Its Path is from Result.Dir.
type Output struct {
	Path, Note string
	Remarks    []string
	Size       int
}

// batch is the files of one target.
type batch struct {
	// owner is the target's name, with its variant, and marked if it is a draft.
	owner string
	files []File
	// withheld are the paths of files that their own problems stop.
	withheld []string
}

// Needs is what must be laid out for the targets.
func Needs(targets []*Target) project.Parts {
	var parts project.Parts
	for _, target := range targets {
		parts |= target.Needs
	}
	return parts
}

// Stops reports whether the problems keep files from being written.
func (o Options) Stops(problems diag.List) bool {
	return problems.HasErrors() || o.Strict && len(problems) > 0
}

// Check makes every check that Run makes, and writes nothing.
func Check(l *Layout, targets []*Target, o Options) Result {
	result, _ := planAll(l, targets, o)
	return result
}

// Run writes the files of the targets that nothing stops. If one of them
// cannot be made or written, or ctx ends first, no file is changed.
// The error is that of ctx, or a fault of ours.
func Run(ctx context.Context, l *Layout, targets []*Target, o Options) (Result, error) {
	var batches []batch
	result, err := parallel.Until(ctx, func() (result Result) {
		result, batches = planAll(l, targets, o)
		return result
	})
	if err != nil || len(batches) == 0 {
		return result, err
	}
	err = write(ctx, l, batches, o, &result)
	if fault, ok := asUnwritable(err); ok {
		result.Problems.Add(fault)
		return result, nil
	}
	return result, err
}

// planAll plans every target at once, and returns the batches that may be written.
func planAll(l *Layout, targets []*Target, o Options) (Result, []batch) {
	if o.Progress == nil {
		o.Progress = func(string) {}
	}
	plans := make([]plan, len(targets))
	if l.Setter != nil {
		view := l.WithInk(o.LowInk)
		parallel.Each(len(targets), func(i int) { plans[i] = targets[i].plan(view, o) })
	}
	problems := slices.Clone(l.Problems)
	allStopped := o.Stops(l.Problems)
	for i, p := range plans {
		problems.Add(slices.Concat(p.faults, p.fileFaults)...)
		allStopped = allStopped || !targets[i].Apart && o.Stops(slices.Concat(p.faults, p.fileFaults))
	}
	misused := slices.ContainsFunc(problems, func(d diag.Diagnostic) bool { return d.Code == CodeUsage })

	result := Result{Problems: problems.Sorted()}
	var ready []batch
	for i, p := range plans {
		stopped := allStopped || o.Stops(p.faults)
		if o.Draft {
			stopped = l.Setter == nil || l.cannotDraft(targets[i], p)
		}
		if stopped || misused || p.withheld != nil {
			result.Stopped = append(result.Stopped, targets[i].Name)
		}
		if !stopped && !misused {
			ready = append(ready, p.batch)
		}
	}
	return result, ready
}

// cannotDraft reports whether errors left a target with nothing to show. No draft goes to a press with an error.
func (l *Layout) cannotDraft(target *Target, p plan) bool {
	noCards := target.Needs == project.Cards && len(l.CardSetNames()) == 0
	return (target.Apart || len(p.files) == 0 && !noCards) && (l.Problems.HasErrors() || p.faults.HasErrors())
}

// plan is a batch with what its target found: about the whole, and about single files.
type plan struct {
	batch
	faults, fileFaults diag.List
}

func (t *Target) plan(l *Layout, o Options) plan {
	files, faults := t.Plan(l, o)
	p := plan{batch: batch{owner: t.Name}, faults: faults}
	if t.Variant != nil {
		p.owner = path.Join(p.owner, t.Variant(l, o))
	}
	if o.Draft {
		p.owner = path.Join(draftDir, p.owner)
	}
	for _, file := range files {
		if o.Draft {
			file.Path = draftDir + "/" + file.Path
		}
		if o.LowInk && t.Default {
			file.Remarks = append(slices.Clip(file.Remarks), "These are low-ink files, under the names of the colour ones. To keep both, add -o FOLDER.")
		}
		p.fileFaults.Add(file.Problems...)
		if file.Problems.HasErrors() || !o.Draft && o.Stops(file.Problems) {
			p.withheld = append(p.withheld, file.Path)
		} else {
			p.files = append(p.files, file)
		}
	}
	return p
}
