package build

import (
	"slices"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/card"
	"zinedeck/layout/check"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/reuse"
	"zinedeck/layout/table"
)

// The keys of what the rules keep.
type (
	typedKey    struct{ chapter *doc.Chapter }
	templateKey struct{ template *card.Template }
	lockedKey   struct {
		lock  *table.Lock
		table *table.Table
	}
)

// checkRules applies the designer's own rules: locks, voice and layers, and that nothing is behind what it follows.
func (l *Layout) checkRules() diag.List {
	writing := l.writing(len(l.Settings.Voice) > 0)
	problems := slices.Concat(
		check.Layers(l.Sections, l.Settings.Layers, l.Keys),
		check.Voice(l.Settings.Voice, l.Keys, writing),
		l.checkBehind(),
	)
	for _, chapter := range writing.Chapters {
		problems.Add(reuse.Get(l.Kept, typedKey{chapter}, func() diag.List { return table.CheckTyped(chapter.Blocks) })...)
	}
	if l.Lock != nil {
		for _, t := range l.Tables {
			problems.Add(reuse.Get(l.Kept, lockedKey{l.AllLocked, t}, func() diag.List { return l.AllLocked.CheckRows(t) })...)
		}
		problems.Add(l.Lock.CheckMissing(l.Tables)...)
	}
	return problems
}

// writing is the words to search. Those of cards and terms take time to gather, so they must be asked for.
func (l *Layout) writing(withCards bool) check.Writing {
	writing := check.Writing{Chapters: l.Notes(), Tables: l.Tables, Lock: l.AllLocked, File: l.Source, Kept: l.Kept}
	if !withCards {
		return writing
	}
	writing.Cards = l.Facts.Wording()
	for _, file := range l.CardFiles {
		writing.Cards = append(writing.Cards, reuse.Get(l.Kept, templateKey{file.Template}, file.Template.Wording)...)
	}
	return writing
}

// Unused names the tables that no chapter and no card prints from. It can tell only
// if the whole project was laid out, with no error.
func (l *Layout) Unused() (names []string) {
	if l.Parts != project.Everything || l.Problems.HasErrors() {
		return nil
	}
	for _, t := range l.Facts.Unused() {
		names = append(names, t.Name)
	}
	return names
}
