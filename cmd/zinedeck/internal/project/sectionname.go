package project

import (
	"cmp"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/plan"
)

// ChapterName is the one name by which an editor shows a chapter: its title as it is printed. The covers are called
// that, and a chapter with no title goes by what the page budget calls it.
func (p *Project) ChapterName(chapter *doc.Chapter) string {
	title := chapter.Title
	if title == chapter.Name {
		if i := p.sectionOf(chapter); i >= 0 {
			title = p.Sections[i].Title
		}
		if p.Conventions.Resolve.StandInTitles {
			title = plan.StandInTitle(title, chapter)
		}
	}
	title, _ = p.Facts.FillString(title, diag.Span{}) // Layout reports a faulty lookup.
	return cmp.Or(p.CoverName(chapter), title)
}

// CoverName is "" for any chapter but the two on the outside.
func (p *Project) CoverName(chapter *doc.Chapter) string {
	switch {
	case chapter.Layout == doc.TextLayout || len(p.Sections) == 0:
	case chapter.Layout == doc.CoverLayout && p.Sections[0].Chapter == chapter:
		return "Cover"
	case p.Sections[len(p.Sections)-1].Chapter == chapter:
		return "Back cover"
	}
	return ""
}

func (p *Project) sectionOf(chapter *doc.Chapter) int {
	return slices.IndexFunc(p.Sections, func(s plan.Section) bool { return s.Chapter == chapter })
}
