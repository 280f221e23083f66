package build

import (
	"slices"

	"zinedeck/cmd/zinedeck/internal/follow"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/check"
	"zinedeck/layout/diag"
	"zinedeck/layout/table"
)

// survey finds what has fallen behind. The document is left unread while nothing follows it, unless it is asked for.
func (l *Layout) survey(needsDocument bool) (*follow.Survey, diag.List) {
	record, problems := l.SyncRecord()
	// A printed record that cannot be read is reported by the commands that need it.
	printed, _ := l.Printed()
	game := follow.Game{
		Record: record, Lock: l.Lock, Printed: printed, Kept: l.Kept,
		Facts: l.Facts, TableOptions: l.TableOptions(), Notes: l.Notes(), Name: l.Name, Source: l.Source, IsPicture: project.IsPictureName,
		Writing: func() check.Writing { return l.writing(true) },
	}
	if l.Edition != "" {
		// The game follows the document, and an edition follows the game.
		game.Edition = &follow.Edition{Replacements: l.Replacements(), IsInherited: l.IsInherited}
		return game.Survey(), problems
	}
	for _, file := range l.CardFiles {
		game.CardSets = append(game.CardSets, follow.CardSet{Title: file.Template.Title(), Follows: file.Template.Follows})
	}
	if needsDocument || l.Settings.Design != "" || game.FollowsSections() {
		document, faults := l.Design()
		game.Document, problems = document, slices.Concat(problems, faults)
	}
	return game.Survey(), problems
}

// Survey tells how the game stands with all that it follows. Its problems are those of the document and the record.
func (l *Layout) Survey() (*follow.Survey, diag.List) { return l.survey(true) }

// SurveyTables is Survey for a project that has only its tables loaded.
func SurveyTables(p *project.Project) *follow.Survey {
	survey, _ := (&Layout{Project: p}).survey(false) // Whatever changes the record tells of its faults.
	return survey
}

// Watching returns the update that the sync record needs before a lock changes, or some rows are replaced.
// See follow.Survey.Watch.
func Watching(p *project.Project, replaced ...table.Wording) func(*follow.Record) {
	survey := SurveyTables(p)
	return func(r *follow.Record) { survey.Watch(r, replaced...) }
}

// KeepingLeftovers returns the update that the sync record needs before the printed record is replaced.
// See follow.Survey.KeepLeftovers.
func (l *Layout) KeepingLeftovers() func(*follow.Record) {
	survey, _ := l.survey(false) // A layout with these errors is not marked as printed.
	return survey.KeepLeftovers
}

// Accepting returns the update that has the sync record say that some ties agree, or with nil, that all do.
func (l *Layout) Accepting(survey *follow.Survey, ties []*follow.Tie) func(*follow.Record) {
	switch {
	case ties != nil:
	case l.Problems.HasErrors():
		// A file that could not be read must not be forgotten.
		ties = survey.Ties
	default:
		return survey.AcceptAll
	}
	return func(r *follow.Record) { survey.Accept(r, ties) }
}

// checkBehind warns of all that has fallen behind.
func (l *Layout) checkBehind() diag.List {
	survey, problems := l.survey(false)
	if problems.HasErrors() {
		return problems
	}
	// A card's wording shows a quotation as plain words, and that has been checked already.
	isTold := func(found diag.Diagnostic) bool {
		return slices.ContainsFunc(l.Problems, func(d diag.Diagnostic) bool { return d.Code == found.Code && d.Span == found.Span })
	}
	return append(problems, slices.DeleteFunc(survey.Warnings(), isTold)...)
}
