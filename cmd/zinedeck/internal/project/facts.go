package project

import (
	"cmp"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/lookup"
)

// gatherFacts needs the settings and the tables.
func (p *Project) gatherFacts() (problems diag.List) {
	s := p.Settings
	game := lookup.Game{Title: s.Title, Edition: s.Edition, Author: s.Author, Language: s.Language, Labels: p.keyLabels(), Tables: p.Tables, Keys: p.Keys}
	for name, text := range s.Terms {
		game.Terms = append(game.Terms, lookup.Term{Name: name, Text: text, Source: p.Keys.At("terms." + name)})
	}
	slices.SortFunc(game.Terms, func(a, b lookup.Term) int {
		return cmp.Or(cmp.Compare(a.Source.Line, b.Source.Line), cmp.Compare(a.Name, b.Name))
	})
	p.Facts, problems = lookup.New(game)
	for _, term := range game.Terms {
		refused := slices.ContainsFunc(problems, func(d diag.Diagnostic) bool { return d.Span == term.Source })
		if p.Keys.MayBeStray("terms."+term.Name) && !refused {
			problems.Add(diag.Warningf(diag.BadSetting, term.Source, "%s is under the heading [terms], and so is a term and not the setting", term.Name).
				Hintf("move it to the top of the file, above the first [heading]; or give the term another name"))
		}
	}
	return problems
}
