package build

import (
	"path"
	"slices"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/parallel"
)

// draftDir is where, in the output folder, --draft writes.
const draftDir = "draft"

// Plan is what a build would write, with all that its checks found.
type Plan struct {
	// Problems are those of the layout and of every target, sorted.
	Problems diag.List
	// Batches are the files of the targets that nothing stops.
	Batches []Batch
	// Stopped names the targets whose files cannot all be written.
	Stopped []string
}

// Batch is the files of one target.
type Batch struct {
	// Owner is the target's name, with its variant, and marked if it is a draft.
	Owner string
	Files []File
	// Withheld are the paths of files that their own problems stop.
	Withheld []string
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
func (l *Layout) Stops(problems diag.List, o Options) bool {
	return l.Conventions.Stops(problems, o.Strict)
}

// PlanAll makes every check of the targets, and no file.
func PlanAll(l *Layout, targets []*Target, o Options) Plan {
	if o.Progress == nil {
		o.Progress = func(string) {}
	}
	plans := make([]targetPlan, len(targets))
	if l.Setter != nil {
		reporting := *l
		reporting.progress = o.Progress
		view := reporting.WithInk(o.LowInk)
		parallel.Each(len(targets), func(i int) { plans[i] = targets[i].plan(view, o) })
	}
	problems := slices.Clone(l.Problems)
	allStopped := l.Stops(l.Problems, o)
	for i, p := range plans {
		problems.Add(slices.Concat(p.faults, p.fileFaults)...)
		allStopped = allStopped || !targets[i].Apart && l.Stops(slices.Concat(p.faults, p.fileFaults), o)
	}
	misused := slices.ContainsFunc(problems, func(d diag.Diagnostic) bool { return d.Code == CodeUsage })

	result := Plan{Problems: l.Causes(problems)}
	for i, p := range plans {
		stopped := allStopped || l.Stops(p.faults, o)
		if o.Draft {
			stopped = l.Setter == nil || targets[i].cannotDraft(l, p)
		}
		if stopped || misused || p.Withheld != nil {
			result.Stopped = append(result.Stopped, targets[i].Name)
		}
		if !stopped && !misused {
			result.Batches = append(result.Batches, p.Batch)
		}
	}
	return result
}

// cannotDraft reports whether errors left a target with nothing to show. No draft goes to a press with an error.
func (t *Target) cannotDraft(l *Layout, p targetPlan) bool {
	if !l.Problems.HasErrors() && !p.faults.HasErrors() {
		return false
	}
	hasNothingToMake := t.Needs == project.Cards && len(l.CardSetNames()) == 0
	return t.Apart || len(p.Files) == 0 && !hasNothingToMake
}

// targetPlan is a batch with what its target found: about the whole, and about single files.
type targetPlan struct {
	Batch
	faults, fileFaults diag.List
}

func (t *Target) plan(l *Layout, o Options) targetPlan {
	files, faults := t.Plan(l, o)
	p := targetPlan{Batch: Batch{Owner: t.Name}, faults: faults}
	if t.Variant != nil {
		p.Owner = path.Join(p.Owner, t.Variant(l, o))
	}
	if o.Draft {
		p.Owner = path.Join(draftDir, p.Owner)
	}
	for _, file := range files {
		if o.Draft {
			file.Path = draftDir + "/" + file.Path
		}
		if o.LowInk && t.Default {
			file.Remarks = append(slices.Clip(file.Remarks), "These are low-ink files, under the names of the colour ones. To keep both, add -o FOLDER.")
		}
		file.Write = l.withSoundPictures(file, o.Draft)
		p.fileFaults.Add(file.Problems...)
		if file.Problems.HasErrors() || !o.Draft && l.Stops(file.Problems, o) {
			p.Withheld = append(p.Withheld, file.Path)
		} else {
			p.Files = append(p.Files, file)
		}
	}
	return p
}
