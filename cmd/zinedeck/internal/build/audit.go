package build

import (
	"slices"

	"zinedeck/layout/audit"
	"zinedeck/layout/diag"
	"zinedeck/layout/parallel"
)

// audit compares the files with what was laid out from them. It waits until there is no error, which stops
// the build anyway, and after which much may be missing for a reason that has been given.
func (l *Layout) audit() diag.List {
	if l.Problems.HasErrors() {
		return nil
	}
	project := audit.Project{File: l.Source, Messages: l.Problems}
	found := make([]diag.List, 1+len(l.Sets))
	parallel.Each(len(found), func(job int) {
		if job > 0 {
			found[job] = project.Cards(l.Sets[job-1].CardSet, l.Sets[job-1].use)
		} else if l.Book != nil {
			found[job] = project.Zine(l.zine, l.Book.Document.Pages)
		}
	})
	return slices.Concat(found...)
}
