package cli

import (
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/layout/diag"
)

// command writes what to type next, such as "sync --done". It keeps to the edition in hand: without the flag it would act on the game.
func (r *reporter) command(words string) string {
	if r.folder == nil || r.folder.Edition == "" {
		return "zinedeck " + words
	}
	edition := r.folder.Edition
	if !completable(edition) || strings.Contains(edition, " ") {
		edition = `"` + edition + `"`
	}
	return "zinedeck --edition " + edition + " " + words
}

// recordingCommand matches the start of advice to change one of the records that each edition has for itself.
var recordingCommand = lazy.Pattern(`zinedeck (lock|sync|printed)\b`)

// inEdition has the advice of each problem name the edition, unless it is about a file of the game's.
func (r *reporter) inEdition(problems diag.List) diag.List {
	if r.folder == nil || r.folder.Edition == "" {
		return problems
	}
	problems = slices.Clone(problems)
	for i, problem := range problems {
		if r.folder.IsOfTheGame(problem.Span) {
			continue
		}
		problems[i].Hints = slices.Clone(problem.Hints)
		for k, hint := range problem.Hints {
			// A hint that only quotes the designer's words has no action.
			if slices.ContainsFunc(problem.Phrase(hint).Pieces, func(piece diag.Piece) bool { return piece.Action != diag.NoAction }) {
				problems[i].Hints[k] = recordingCommand().ReplaceAllStringFunc(hint, func(start string) string {
					return r.command(strings.TrimPrefix(start, "zinedeck "))
				})
			}
		}
	}
	return problems
}
