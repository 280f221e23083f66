package editor

import (
	"cmp"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/reshape"
	"zinedeck/layout/diag"
	"zinedeck/layout/plan"
)

// sectionRequest is about one section of the zine.
type sectionRequest struct {
	// Section is its index, of Sections in all. Another total means that the page is out of date.
	Section  int `json:"section"`
	Sections int `json:"sections"`
	// Pages is 0 to leave them as they are.
	Pages int `json:"pages"`
	// Name is its new title, or "".
	Name string `json:"name"`
}

// chapterRequest adds a chapter after a section, or writes that section if it has no chapter and InPlace is set.
type chapterRequest struct {
	sectionRequest
	// Title is that of a new chapter. For one that exists and is not in the budget, File is set instead.
	Title   string `json:"title"`
	File    string `json:"file"`
	InPlace bool   `json:"inPlace"`
}

var errPages = refusef(impossible, "A section has from 1 to %d pages.", plan.MaxPages)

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
	if r.Pages < 0 || r.Pages > plan.MaxPages {
		return budgetEdit{}, errPages
	}
	file, err := readText(l.Folder, l.NameFor(project.BudgetFile))
	edit := budgetEdit{file: file}
	if err != nil {
		return edit, err
	}
	text := file.Text
	if file.raw == nil {
		text, edit.line = budgetOf(l, "", ""), strings.Count(draft.EmptyBudget, "\n")+1+r.Section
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

// budgetOf writes a page budget that has the chapters in their present order. One of them may have a new name.
func budgetOf(l *build.Layout, old, renamed string) string {
	budget, _ := draft.OpenBudget(draft.EmptyBudget)
	for _, section := range l.Sections {
		name := l.Name(section.Chapter.File)
		if name == old {
			name = renamed
		}
		budget.Add(0, reshape.BudgetLink(name), 0)
	}
	return budget.String()
}

// renamePart also starts a page budget, if the names of their files are all that keeps the chapters in order.
func renamePart(l *build.Layout, work *reshape.Work, name, title string) string {
	renamed, budget := work.Rename(name, title), l.NameFor(project.BudgetFile)
	if project.RoleOf(name) != project.ChapterFile || work.Raw(budget) != nil {
		return renamed
	}
	after, _ := project.Load(l.With(work.Files()), project.Zine, nil)
	isAt := func(file string) func(plan.Section) bool {
		return func(section plan.Section) bool { return l.Name(section.Chapter.File) == file }
	}
	if slices.IndexFunc(l.Sections, isAt(name)) != slices.IndexFunc(after.Sections, isAt(renamed)) {
		work.Add(project.Change{Name: budget, After: []byte(budgetOf(l, name, renamed))})
	}
	return renamed
}

// sectionName is the one by which the page lists a section.
func sectionName(l *build.Layout, section int) string {
	if chapter := l.Sections[section].Chapter; chapter != nil {
		return l.ChapterName(chapter)
	}
	return l.Sections[section].Title
}

func (sh shaper) setPages(r sectionRequest) (history, error) {
	l := sh.current()
	budget, err := openBudget(l, r)
	if err != nil || r.Sections == 0 {
		return history{}, err
	}
	if r.Pages == 0 && r.Name == "" {
		return history{}, errPages
	}
	title := sectionName(l, r.Section)
	return sh.changeSection(l, r, budget, step{what: "the pages of " + title, news: title + " may now take " + diag.Count(r.Pages, "page")})
}

// changeSection takes a step that has a section's pages and name, and whatever has been done to its budget.
func (sh shaper) changeSection(l *build.Layout, r sectionRequest, budget budgetEdit, s step) (history, error) {
	if r.Pages > 0 {
		budget.SetPages(budget.line, r.Pages)
	}
	chapter := l.Sections[r.Section].Chapter
	if r.Name != "" {
		s = renaming(sectionName(l, r.Section), r.Name)
	}
	if r.Name != "" && chapter == nil {
		budget.SetSection(budget.line, reshape.AsWords(r.Name))
	}
	change, err := budget.file.changeTo(budget.String(), false)
	if err != nil {
		return history{}, err
	}
	work := workWith(l.Folder, change)
	if r.Name != "" && chapter != nil {
		work.Rename(l.Name(chapter.File), r.Name)
	}
	return sh.takeWork(s, work)
}

// removeSection takes out the row of a section that has no chapter.
func (sh shaper) removeSection(r sectionRequest) (history, error) {
	l := sh.current()
	budget, err := openBudget(l, r)
	if err != nil {
		return history{}, err
	}
	if r.Sections == 0 || l.Sections[r.Section].Chapter != nil {
		return history{}, refusef(conflict, "The sections have just changed. Try again.")
	}
	budget.Remove(budget.line)
	title := sectionName(l, r.Section)
	s := step{what: "removing " + title, news: "Removed " + title}
	if err := s.addText(budget.file, budget.String()); err != nil {
		return history{}, err
	}
	return sh.take(s)
}

func (sh shaper) addChapter(r chapterRequest) (history, error) {
	l := sh.current()
	budget, err := openBudget(l, r.sectionRequest)
	if err != nil {
		return history{}, err
	}
	name, title := l.Name(r.File), strings.Join(strings.Fields(r.Title), " ")
	var s step
	switch {
	case r.Pages == 0:
		return history{}, errPages
	case r.File != "" && (project.RoleOf(name) != project.ChapterFile || !l.Has(name)):
		return history{}, refusef(forbidden, "%s is not a chapter.", r.File)
	case r.File == "" && title == "":
		return history{}, refusef(impossible, "Give the chapter a title.")
	case r.File == "":
		name = l.NewName(project.ChapterFile, title, ".md")
		s.changes = []project.Change{{Name: name, After: []byte("# " + reshape.AsWords(title) + "\n")}}
	}
	if r.InPlace && r.Sections > 0 && l.Sections[r.Section].Chapter == nil {
		budget.Link(budget.line, reshape.BudgetLink(name))
		budget.SetPages(budget.line, r.Pages)
	} else if last := r.Sections - 1; last > 0 && r.Section == last && isCover(l, last) {
		return history{}, refusef(impossible, "The back cover stays last.")
	} else {
		budget.Add(budget.line, reshape.BudgetLink(name), r.Pages)
	}
	title = cmp.Or(title, l.TitleOf(name))
	s.what, s.news = "adding "+title, "Added "+title+" to the zine"
	if err := s.addText(budget.file, budget.String()); err != nil {
		return history{}, err
	}
	result, err := sh.take(s)
	result.File = l.Path(name)
	return result, err
}
