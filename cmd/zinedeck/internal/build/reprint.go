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
			record.TakeBox(set.Name, impose.FlatBox(set.CardSet, l.printer(set.Sheet, HomeOptions{}), l.Caption()))
		}
	}
	return record
}

// ReprintTarget writes only what changed. Running it clears what its last run wrote, even if nothing changed.
func ReprintTarget(changes reprint.Changes) *Target {
	return &Target{Name: reprintDir, Needs: project.Everything, Plan: func(l *Layout, o Options) ([]File, diag.List) {
		cards, problems := l.reprintCards(changes, o.Home)
		var files []File
		for _, j := range append(l.reprintZine(changes, o.Home), cards...) {
			j.name, j.title = path.Join(reprintDir, j.name), j.title+", reprint"
			files = append(files, l.files(j)...)
		}
		if !changes.IsEmpty() {
			files = append(files, l.changesForPlayers(changes))
		}
		return files, append(problems, l.sameNames(files)...)
	}}
}

func (l *Layout) changesForPlayers(changes reprint.Changes) File {
	release := reprint.Release{Title: l.Settings.Title, Edition: l.Settings.Edition, Tables: map[string]string{}, Sets: map[string]string{}}
	if old, _ := l.Printed(); old != nil {
		release.Since = old.Edition
	}
	for _, t := range l.Tables {
		release.Tables[t.Name] = t.Title
	}
	for _, set := range l.Sets {
		release.Sets[set.Name] = set.Title
	}
	return File{
		Path: path.Join(reprintDir, "changes.md"), Note: "for players: post it with the new download",
		Write: inMemory(func() ([]byte, error) { return changes.ForPlayers(release), nil }),
	}
}

// reprintZine takes the sheets out of the whole zine, so that each keeps its pages and its creep.
func (l *Layout) reprintZine(changes reprint.Changes, flags HomeOptions) []job {
	jobs := l.zineJobs(l.printer(impose.SheetSettings{}, flags))
	leaves := changes.LeavesToPrint()
	if len(jobs) == 0 || len(changes.Pages)+len(leaves) == 0 {
		return nil
	}
	jobs[0].sheets = jobs[0].sheets.Holding(leaves)
	return jobs
}

// reprintCards packs the changed cards of each set, and its box if that has changed. A new back counts only where backs are printed.
func (l *Layout) reprintCards(changes reprint.Changes, flags HomeOptions) (jobs []job, problems diag.List) {
	type cardName struct{ set, card string }
	changed := map[cardName]reprint.CardChange{}
	for _, change := range changes.Cards {
		changed[cardName{change.Set, change.Card}] = change
	}
	for _, set := range l.Sets {
		s := l.printer(set.Sheet, flags)
		if slices.Contains(changes.Boxes, set.Name) {
			box, faults := l.boxJob(set, s)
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
		j, faults := l.cardJob(&some, s)
		jobs = append(jobs, j)
		problems = append(problems, faults...)
	}
	return jobs, problems
}
