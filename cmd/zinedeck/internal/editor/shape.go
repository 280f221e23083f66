package editor

import (
	"slices"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/reshape"
)

// moveRequest puts a section after another, and gives it some pages.
type moveRequest struct {
	sectionRequest
	// After is a section's index, or -1 for the start.
	After int `json:"after"`
}

func isCover(l *build.Layout, section int) bool {
	chapter := l.Sections[section].Chapter
	return chapter != nil && l.CoverName(chapter) != ""
}

// moveSection keeps the covers on the outside.
func (sh shaper) moveSection(r moveRequest) (history, error) {
	l := sh.current()
	budget, err := openBudget(l, r.sectionRequest)
	if err != nil {
		return history{}, err
	}
	last := len(l.Sections) - 1
	switch {
	case r.After < -1 || r.After > last || last < 0:
		return history{}, refusef(malformed, "There is no such place.")
	case isCover(l, 0) && (r.Section == 0 || r.After < 0):
		return history{}, refusef(impossible, "The cover stays first.")
	case isCover(l, last) && (r.Section == last || r.After == last):
		return history{}, refusef(impossible, "The back cover stays last.")
	}
	budget.Move(budget.line, stepsTo(r.Section, r.After))
	title := sectionName(l, r.Section)
	return sh.changeSection(l, r.sectionRequest, budget, step{what: "moving " + title, news: "Moved " + title})
}

// stepsTo is how far a section moves, later or earlier, to stand after another.
func stepsTo(section, after int) int {
	if after < section {
		return after + 1 - section
	}
	return after - section
}

// partNamed returns the name of a chapter, table or card set.
func partNamed(l *build.Layout, spanFile string) (string, error) {
	name := l.Name(spanFile)
	if !slices.Contains([]project.Role{project.ChapterFile, project.TableFile, project.WorkbookFile, project.CardSetFile}, roleIn(l.Project, name)) {
		return "", refusef(forbidden, "%s is not a chapter, a table or a card set.", spanFile)
	}
	return name, nil
}

// removeRequest deletes a file, with its row in the page budget or its rows in the lock.
type removeRequest struct {
	File string `json:"file"`
	// Mend has all that uses it let go of it.
	Mend bool `json:"mend"`
}

// tellUses says what removing a file would take out of the others.
func (sh shaper) tellUses(r fileRequest) ([]reshape.Loss, error) {
	l := sh.current()
	name, err := partNamed(l, r.File)
	if err != nil {
		return nil, err
	}
	work := reshape.On(l.Folder)
	work.Remove(name, true)
	return append([]reshape.Loss{}, work.Losses...), nil
}

func (sh shaper) remove(r removeRequest) (history, error) {
	l := sh.current()
	name, err := partNamed(l, r.File)
	if err != nil {
		return history{}, err
	}
	work := reshape.On(l.Folder)
	work.Remove(name, r.Mend)
	if left := l.With(work.Files()); len(left.Named(project.ChapterFile))+len(left.Named(project.CardSetFile)) == 0 {
		return history{}, refusef(impossible, "A game needs a chapter or a card set. Add another first.")
	}
	title := l.TitleOf(name)
	return sh.takeWork(step{what: "removing " + title, news: "Removed " + title}, work)
}
