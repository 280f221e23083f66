// Package budget measures chapters against their pages: how much each has used, and what one that is over must lose.
package budget

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/internal/paging"
)

// codeOverBudget is a chapter that takes more pages than the budget gives it.
const codeOverBudget diag.Code = "over-budget"

// Judge measures one chapter, and has the Composer set it again to see what a change would do.
type Judge struct {
	Composer *paging.Composer
	Chapter  *paging.Chapter
}

// Used is the chapter's length in pages, less the room at the end and before each \page.
// A chapter over its budget is credited with none but the last, so that it still shows as over.
func (j Judge) Used() (pages float64) {
	p := j.Chapter
	if len(p.Own) == 0 {
		return p.Opening.Used.In(p.Options.Height)
	}
	for i, l := range p.Own {
		hasRoom := i == len(p.Own)-1 || l.Free && (p.Section.Pages == 0 || p.Count <= p.Section.Pages)
		if hasRoom && !l.IsPlate() && p.Section.Chapter.Layout != doc.CoverLayout {
			pages += min(l.Used.In(p.Options.Height), 1)
		} else {
			pages++
		}
	}
	return pages
}
