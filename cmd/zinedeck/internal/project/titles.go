package project

import (
	"cmp"
	"path"
	"slices"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/plan"
)

// TitleOf is the name by which a designer knows a file: the title of its chapter, table or card set, or what the editor
// calls the settings and the budget. Any other file goes by its own.
func (p *Project) TitleOf(name string) string {
	if i := slices.IndexFunc(p.Chapters, func(chapter *doc.Chapter) bool { return p.Name(chapter.File) == name }); i >= 0 {
		return p.ChapterName(p.Chapters[i])
	}
	if tables := p.TablesOf(name); len(tables) > 0 {
		return tables[0].Title
	}
	switch RoleOf(name) {
	case SettingsFile:
		return "Settings"
	case BudgetFile:
		return "Page budget"
	case CardSetFile:
		i := slices.IndexFunc(p.CardFiles, func(set CardFile) bool { return set.Name == Stem(name) })
		if i >= 0 && p.CardFiles[i].Template != nil {
			return p.CardFiles[i].Template.Title()
		}
	default:
	}
	return path.Base(name)
}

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
