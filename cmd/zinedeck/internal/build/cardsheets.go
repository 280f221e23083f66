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

// codeSameFile is two card sets whose files would have the same name.
const codeSameFile diag.Code = "same-output-name"

func cardsTarget() *Target {
	return &Target{
		Name: "cards", Summary: "cards-SET.pdf for each card set: sheets to cut",
		Default: true, Needs: project.Cards, Plan: planCards,
	}
}

func planCards(l *Layout, o Options) (files []File, problems diag.List) {
	home := homePrinter{l, o.Home}
	for _, set := range l.Sets {
		cards, box, faults := home.setJobs(set)
		made := home.files(cards)
		if len(made) > 0 && cards.omitsBacks() {
			made[0].Note += ", without backs"
		}
		files = slices.Concat(files, made, home.files(box))
		problems.Add(faults...)
	}
	return files, append(problems, l.sameNames(files)...)
}

// setJobs is all that a card set prints.
func (h homePrinter) setJobs(set Set) (cards, box job, problems diag.List) {
	s := h.settingsFor(set.Sheet)
	cards, problems = h.cardJob(set.CardSet, s)
	box, misfit := h.boxJob(set, s)
	return cards, box, append(problems, misfit...)
}

// omitsBacks reports whether a job's cards have backs that its sheets do not.
func (j job) omitsBacks() bool {
	return j.sheets.Sides == impose.FrontsOnly && impose.HasBacks(j.cards)
}

func (h homePrinter) cardJob(set *frame.CardSet, s impose.Settings) (job, diag.List) {
	sheets, problems := impose.Cards(set, s, h.Caption())
	return job{name: "cards-" + set.Name, title: cmp.Or(set.Title, set.Name), cards: set, sheets: sheets, settings: s}, problems
}

// boxJob has no sheets if the set asks for no box.
func (h homePrinter) boxJob(set Set, s impose.Settings) (job, diag.List) {
	if set.Box == nil {
		return job{}, nil
	}
	sheets, problems := impose.TuckBox(set.CardSet, s, h.Caption(), *set.Box, h.isLowInk())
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
