package build

import (
	"cmp"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/frame"
	"zinedeck/layout/impose"
)

// The files of two card sets would have the same name.
const codeSameFile diag.Code = "same-output-name"

func cardsTarget() *Target {
	return &Target{
		Name: "cards", Summary: "cards-SET.pdf for each card set: sheets to cut",
		Default: true, Needs: project.Cards, Plan: planCards,
	}
}

func planCards(l *Layout, o Options) (files []File, problems diag.List) {
	for _, set := range l.Sets {
		j, faults := l.cardJob(set.CardSet, l.printer(set.Sheet, o.Home))
		made := l.files(j)
		if len(made) > 0 && j.sheets.Sides == impose.FrontsOnly && impose.HasBacks(set.CardSet) {
			made[0].Note += ", without backs"
		}
		box, misfit := l.boxJob(set, j.settings)
		files, problems = slices.Concat(files, made, l.files(box)), slices.Concat(problems, faults, misfit)
	}
	return files, append(problems, l.sameNames(files)...)
}

func (l *Layout) cardJob(set *frame.CardSet, s impose.Settings) (job, diag.List) {
	sheets, problems := impose.Cards(set, s, l.Caption())
	return job{name: "cards-" + set.Name, title: cmp.Or(set.Title, set.Name), cards: set, sheets: sheets, settings: s}, problems
}

// boxJob has no sheets if the set asks for no box.
func (l *Layout) boxJob(set Set, s impose.Settings) (job, diag.List) {
	if set.Box == nil {
		return job{}, nil
	}
	sheets, problems := impose.TuckBox(set.CardSet, s, l.Caption(), *set.Box, l.full != nil)
	return job{name: "cards-" + set.Name + "-box", title: cmp.Or(set.Title, set.Name) + " box", cards: set.CardSet, sheets: sheets, settings: s}, problems
}

// sameNames finds a set such as "tokens-backs", whose file would replace the backs of "tokens".
func (l *Layout) sameNames(files []File) (problems diag.List) {
	sources := map[string]diag.Span{}
	for _, set := range l.Sets {
		sources[set.Name] = set.Source
	}
	makers := map[string]string{}
	for _, file := range files {
		name := strings.ToLower(file.Path)
		if other, isTaken := makers[name]; isTaken {
			problems.Add(diag.Errorf(codeSameFile, sources[file.Set], "the card sets %q and %q would both write %s", other, file.Set, file.Path).
				Hintf("rename one of their files"))
		}
		makers[name] = file.Set
	}
	return problems
}
