package editor

import (
	"net/http"
	"path"
	"slices"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/doc"
	"zinedeck/layout/plan"
)

// shapeActions add, move and remove the game's parts.
func (e *Editor) shapeActions() map[string]http.HandlerFunc {
	return map[string]http.HandlerFunc{
		"move":    answer(e, smallRequest, e.moveSection),
		"uses":    answer(e, smallRequest, e.tellUses),
		"remove":  answer(e, smallRequest, e.remove),
		"table":   answer(e, pictureRequest, e.addTable),
		"chapter": answer(e, smallRequest, e.addChapter),
		"pages":   answer(e, smallRequest, e.setPages),
	}
}

// moveRequest puts a section after another, and gives it some pages.
type moveRequest struct {
	sectionRequest
	// After is a section's index, or -1 for the start.
	After int `json:"after"`
}

func isCover(section plan.Section) bool {
	return section.Chapter != nil && section.Chapter.Layout != doc.TextLayout
}

// moveSection keeps the covers on the outside.
func (e *Editor) moveSection(r moveRequest) (history, error) {
	l := e.current()
	budget, err := openBudget(l, r.sectionRequest)
	if err != nil {
		return history{}, err
	}
	last := len(l.Sections) - 1
	switch {
	case r.After < -1 || r.After > last || last < 0:
		return history{}, refusef(malformed, "There is no such place.")
	case isCover(l.Sections[0]) && (r.Section == 0 || r.After < 0):
		return history{}, refusef(impossible, "The cover stays first.")
	case isCover(l.Sections[last]) && (r.Section == last || r.After == last):
		return history{}, refusef(impossible, "The back cover stays last.")
	}
	budget.SetPages(budget.line, r.Pages)
	budget.Move(budget.line, stepsTo(r.Section, r.After))
	title := l.Sections[r.Section].Title
	s := step{what: "moving " + title, news: "Moved " + title}
	if err := s.addText(budget.file, budget.String()); err != nil {
		return history{}, err
	}
	return e.take(s)
}

// stepsTo is how far a section moves, later or earlier, to stand after another.
func stepsTo(section, after int) int {
	if after < section {
		return after + 1 - section
	}
	return after - section
}

// removable returns the name of a chapter, table or card set.
func removable(l *build.Layout, spanFile string) (string, error) {
	name := l.Name(spanFile)
	if !slices.Contains([]project.Role{project.ChapterFile, project.TableFile, project.WorkbookFile, project.CardSetFile}, roleIn(l.Project, name)) {
		return "", refusef(forbidden, "%s is not a chapter, a table or a card set.", spanFile)
	}
	return name, nil
}

// tellUses names the chapters and card sets that print from a file, or link to it.
func (e *Editor) tellUses(r fileRequest) ([]string, error) {
	l := e.current()
	name, err := removable(l, r.File)
	return append([]string{}, l.UsersOf(l.Path(name))...), err
}

// remove deletes a file, with its row in the page budget or its rows in the lock.
func (e *Editor) remove(r fileRequest) (history, error) {
	l := e.current()
	name, err := removable(l, r.File)
	if err != nil {
		return history{}, err
	}
	raw, err := l.Raw(name)
	if err != nil {
		return history{}, refusef(impossible, "%s cannot be read, so it could not be brought back: %v.", r.File, project.Cause(err))
	}
	s := step{what: "removing " + path.Base(name), news: "Removed " + path.Base(name), changes: []project.Change{{Name: name, Before: raw}}}
	if err := s.addRowRemoval(l, name); err != nil {
		return history{}, err
	}
	var locked []string
	for _, t := range tablesIn(l.Project, name) {
		if l.Lock != nil && l.Lock.Has(t.Name) {
			locked = append(locked, t.Name)
		}
	}
	if locked != nil {
		return e.takeUnlocking(s, locked)
	}
	return e.take(s)
}

func (s *step) addRowRemoval(l *build.Layout, name string) error {
	index := slices.IndexFunc(l.Sections, func(section plan.Section) bool { return section.Chapter != nil && section.Chapter.File == l.Path(name) })
	if index < 0 || !l.Has(l.NameFor(project.BudgetFile)) {
		return nil
	}
	budget, err := openBudget(l, sectionRequest{Section: index, Sections: len(l.Sections), Pages: 1})
	if err != nil {
		return err
	}
	budget.Remove(budget.line)
	return s.addText(budget.file, budget.String())
}
