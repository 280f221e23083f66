package build

import (
	"path"
	"slices"

	"zinedeck/cmd/zinedeck/internal/follow"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/impose"
	"zinedeck/layout/reprint"
	"zinedeck/layout/source"
)

const reprintDir = "reprint"

// codeNotPrinted is a comparison with the last printing, asked for before there has been one.
const codeNotPrinted diag.Code = "not-printed-yet"

type recordKey struct{ file *source.File }

// Printed returns the record of what is on paper; or nil, with the reason, if there is none that can be used.
func (l *Layout) Printed() (*reprint.Record, diag.List) {
	if !l.Has(reprint.FileName) {
		return nil, diag.List{diag.Errorf(codeNotPrinted, diag.Span{}, "nothing is recorded as printed yet, so there is nothing to compare with").
			Hintf("%s", diag.Command(`print the files in out/, then run "zinedeck printed"`, "mark the game as printed, once it is", diag.MarkPrinted))}
	}
	file, problems := l.Text(reprint.FileName)
	if file == nil {
		return nil, problems
	}
	record, faults := project.Once(l.Folder, recordKey{file}, func() (*reprint.Record, diag.List) { return reprint.Parse(file) })
	return record, append(problems, faults...)
}

// Record is the project as it now stands, in full ink.
func (l *Layout) Record() *reprint.Record {
	l = l.WithInk(false)
	sets := make([]*frame.CardSet, len(l.Sets))
	for i, set := range l.Sets {
		sets[i] = set.CardSet
	}
	record := reprint.Take(l.Settings.Edition, l.Tables, l.Book, sets)
	record.TakeWords(follow.Terms(l.Facts), l.zine)
	for _, set := range l.Sets {
		if set.Box != nil {
			record.TakeBox(set.Name, impose.FlatBox(set.CardSet, homePrinter{Layout: l}.settingsFor(set.Sheet), l.Caption()))
		}
	}
	return record
}

// reprinter prints what has changed since the last printing.
type reprinter struct {
	homePrinter
	changes reprint.Changes
}

// ReprintTarget writes only what changed. Running it clears what its last run wrote, even if nothing changed.
func ReprintTarget(changes reprint.Changes) *Target {
	return &Target{Name: reprintDir, Needs: project.Everything, Plan: func(l *Layout, o Options) ([]File, diag.List) {
		r := reprinter{homePrinter{l, o.Home}, changes}
		cards, problems := r.changedCards()
		var files []File
		for _, j := range append(r.changedZine(), cards...) {
			j.name, j.title = path.Join(reprintDir, j.name), j.title+", reprint"
			files = append(files, r.files(j)...)
		}
		if !changes.IsEmpty() {
			files = append(files, r.changesForPlayers())
		}
		return files, append(problems, l.sameNames(files)...)
	}}
}

func (r reprinter) changesForPlayers() File {
	release := reprint.Release{Title: r.Settings.Title, Edition: r.Settings.Edition, Tables: map[string]string{}, Sets: map[string]string{}}
	if old, _ := r.Printed(); old != nil {
		release.Since = old.Edition
	}
	for _, t := range r.Tables {
		release.Tables[t.Name] = t.Title
	}
	for _, set := range r.Sets {
		release.Sets[set.Name] = set.Title
	}
	return File{
		Path: path.Join(reprintDir, "changes.md"), Note: "for players: post it with the new download",
		Write: inMemory(func() ([]byte, error) { return r.changes.ForPlayers(release), nil }),
	}
}

// changedZine takes the sheets out of the whole zine, so that each keeps its pages and its creep.
func (r reprinter) changedZine() []job {
	jobs := r.zineJobs(r.zineSettings())
	leaves := r.changes.LeavesToPrint()
	if len(jobs) == 0 || len(r.changes.Pages)+len(leaves) == 0 {
		return nil
	}
	jobs[0].sheets = jobs[0].sheets.Holding(leaves)
	return jobs
}

// changedCards packs the changed cards of each set, and its box if that has changed. A new back counts only where backs are printed.
func (r reprinter) changedCards() (jobs []job, problems diag.List) {
	type cardName struct{ set, card string }
	changed := map[cardName]reprint.CardChange{}
	for _, change := range r.changes.Cards {
		changed[cardName{change.Set, change.Card}] = change
	}
	for _, set := range r.Sets {
		s := r.settingsFor(set.Sheet)
		if slices.Contains(r.changes.Boxes, set.Name) {
			box, faults := r.boxJob(set, s)
			jobs = append(jobs, box)
			problems = append(problems, faults...)
		}
		printsBacks := s.PrintsBacks()
		some := *set.CardSet
		some.Cards = slices.DeleteFunc(slices.Clone(set.Cards), func(card frame.Card) bool {
			change := changed[cardName{set.Name, card.Name}]
			return !change.Front && (!change.Back || !printsBacks)
		})
		if len(some.Cards) < len(set.Cards) {
			s.Fill = new(false)
		}
		j, faults := r.cardJob(&some, s)
		jobs = append(jobs, j)
		problems = append(problems, faults...)
	}
	return jobs, problems
}
