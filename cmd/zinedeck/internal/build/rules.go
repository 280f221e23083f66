package build

import (
	"slices"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/card"
	"zinedeck/layout/check"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/lookup"
	"zinedeck/layout/reuse"
	"zinedeck/layout/table"
)

// The keys of what the rules keep.
type (
	typedKey    struct{ chapter *doc.Chapter }
	templateKey struct{ template *card.Template }
	wordingKey  struct{ table *table.Table }
	lockedKey   struct {
		lock  *table.Lock
		table *table.Table
	}
)

// checkRules applies the designer's own rules: locks, voice and layers, and that no row's former wording lingers.
func (l *Layout) checkRules() diag.List {
	writing := check.Writing{Chapters: l.Notes(), Tables: l.Tables, Lock: l.Lock, File: l.Source, Kept: l.Kept}
	former := l.formerWording()
	if len(l.Settings.Voice) > 0 || len(former) > 0 {
		writing.Cards = l.wordingOutsideChapters()
	}
	// A card's wording shows a quotation as plain words, and that has been checked already.
	told := func(found diag.Diagnostic) bool {
		return slices.ContainsFunc(l.Problems, func(d diag.Diagnostic) bool { return d.Code == lookup.CodeStale && d.Span == found.Span })
	}
	problems := slices.Concat(
		check.Layers(l.Sections, l.Settings.Layers, l.Keys),
		check.Voice(l.Settings.Voice, l.Keys, writing),
		slices.DeleteFunc(check.FormerWording(former, writing), told),
	)
	for _, chapter := range writing.Chapters {
		problems.Add(reuse.Get(l.Kept, typedKey{chapter}, func() diag.List { return table.CheckTyped(chapter.Blocks) })...)
	}
	if l.Lock != nil {
		for _, t := range l.Tables {
			problems.Add(reuse.Get(l.Kept, lockedKey{l.Lock, t}, func() diag.List { return l.Lock.CheckRows(t) })...)
		}
		problems.Add(l.Lock.CheckMissing(l.Tables)...)
	}
	return problems
}

func (l *Layout) wordingOutsideChapters() []doc.Text {
	texts := l.Facts.Wording()
	for _, file := range l.CardFiles {
		texts = append(texts, reuse.Get(l.Kept, templateKey{file.Template}, file.Template.Wording)...)
	}
	return texts
}

// formerWording returns the tables that have changed since they were locked or printed, as they were then.
func (l *Layout) formerWording() (former []table.Wording) {
	if l.Lock != nil {
		former = append(l.Lock.Wording(), l.Lock.Former()...)
	}
	// A record that cannot be read is reported by the commands that need it.
	if record, _ := l.Printed(); record != nil {
		former = append(former, record.Wording()...)
	}
	return slices.DeleteFunc(former, func(old table.Wording) bool {
		t := l.Facts.Table(old.Name)
		return t != nil && slices.EqualFunc(reuse.Get(l.Kept, wordingKey{t}, t.Wording).Rows, old.Rows, func(a, b []string) bool {
			return slices.Equal(a[min(len(a), 1):], b[min(len(b), 1):])
		})
	})
}

// Lingering returns those former rows whose words a chapter, card or term would still have with some tables in place
// of the project's own.
func (l *Layout) Lingering(former []table.Wording, tables []*table.Table) (lingering []table.Wording) {
	writing := check.Writing{Chapters: l.Notes(), Tables: tables, Cards: l.wordingOutsideChapters(), File: l.Source}
	for _, old := range former {
		for _, row := range old.Rows {
			alone := table.Wording{Name: old.Name, Head: old.Head, Rows: [][]string{row}}
			if check.FormerWording([]table.Wording{alone}, writing) != nil {
				lingering = append(lingering, alone)
			}
		}
	}
	return lingering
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
