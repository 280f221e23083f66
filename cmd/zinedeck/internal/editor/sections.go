package editor

import (
	"cmp"
	"path"
	"strings"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/diag"
	"zinedeck/layout/plan"
)

// sectionRequest is about one section of the zine.
type sectionRequest struct {
	// Section is its index, of Sections in all. Another total means that the page is out of date.
	Section  int `json:"section"`
	Sections int `json:"sections"`
	Pages    int `json:"pages"`
}

// chapterRequest adds a chapter after a section, or writes that section if it has no chapter and InPlace is set.
type chapterRequest struct {
	sectionRequest
	// Title is that of a new chapter. For one that exists and is not in the budget, File is set instead.
	Title   string `json:"title"`
	File    string `json:"file"`
	InPlace bool   `json:"inPlace"`
}

// budgetEdit is the page budget, open at a section's row.
type budgetEdit struct {
	*draft.Budget
	file textFile
	// line is the row's, or 0 if the zine has no section.
	line int
}

// openBudget starts a budget with the chapters in their present order, if the project has none.
func openBudget(l *build.Layout, r sectionRequest) (budgetEdit, error) {
	if r.Sections != len(l.Sections) || r.Section < 0 || r.Section >= max(r.Sections, 1) {
		return budgetEdit{}, refusef(conflict, "The sections have just changed. Try again.")
	}
	if r.Pages < 1 || r.Pages > plan.MaxPages {
		return budgetEdit{}, refusef(impossible, "A section has from 1 to %d pages.", plan.MaxPages)
	}
	file, err := readText(l.Folder, l.NameFor(project.BudgetFile))
	edit := budgetEdit{file: file}
	if err != nil {
		return edit, err
	}
	text := file.Text
	if file.raw == nil {
		fresh, _ := draft.OpenBudget(draft.EmptyBudget)
		for _, section := range l.Sections {
			fresh.Add(0, linkTo(l.Name(section.Chapter.File)), 0)
		}
		text, edit.line = fresh.String(), strings.Count(draft.EmptyBudget, "\n")+1+r.Section
	} else if r.Sections > 0 {
		edit.line = l.Sections[r.Section].Source.Line
	}
	var ok bool
	edit.Budget, ok = draft.OpenBudget(text)
	if !ok || file.raw != nil && r.Sections > 0 && l.Sections[r.Section].Source.File != l.Path(file.name) {
		return edit, refusef(impossible, "The table in %s cannot be changed from here. Choose Open, then Page budget, to edit it as text.", l.Path(file.name))
	}
	return edit, nil
}

// linkTo is how the budget names a chapter's file: from the chapters' folder, and without its extension.
func linkTo(name string) string {
	_, below, _ := strings.Cut(name, "/")
	return strings.TrimSuffix(below, path.Ext(below))
}

func (e *Editor) setPages(r sectionRequest) (history, error) {
	l := e.current()
	budget, err := openBudget(l, r)
	if err != nil || r.Sections == 0 {
		return history{}, err
	}
	budget.SetPages(budget.line, r.Pages)
	title := l.Sections[r.Section].Title
	s := step{what: "the pages of " + title, news: title + " may now take " + diag.Count(r.Pages, "page")}
	if err := s.addText(budget.file, budget.String()); err != nil {
		return history{}, err
	}
	return e.take(s)
}

func (e *Editor) addChapter(r chapterRequest) (history, error) {
	l := e.current()
	budget, err := openBudget(l, r.sectionRequest)
	if err != nil {
		return history{}, err
	}
	name, title := l.Name(r.File), strings.Join(strings.Fields(r.Title), " ")
	var s step
	switch {
	case r.File != "" && (project.RoleOf(name) != project.ChapterFile || !l.Has(name)):
		return history{}, refusef(forbidden, "%s is not a chapter.", r.File)
	case r.File == "" && title == "":
		return history{}, refusef(impossible, "Give the chapter a title.")
	case r.File == "":
		name = l.NewName(project.ChapterFile, title, ".md")
		s.changes = []project.Change{{Name: name, After: []byte("# " + title + "\n")}}
	}
	if r.InPlace && r.Sections > 0 && l.Sections[r.Section].Chapter == nil {
		budget.Link(budget.line, linkTo(name))
		budget.SetPages(budget.line, r.Pages)
	} else {
		budget.Add(budget.line, linkTo(name), r.Pages)
	}
	title = cmp.Or(title, path.Base(name))
	s.what, s.news = "adding "+title, "Added "+title+" to the zine"
	if err := s.addText(budget.file, budget.String()); err != nil {
		return history{}, err
	}
	result, err := e.take(s)
	result.File = l.Path(name)
	return result, err
}
