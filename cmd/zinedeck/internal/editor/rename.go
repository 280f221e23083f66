package editor

import (
	"path"
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/cmd/zinedeck/internal/reshape"
	"zinedeck/layout/diag"
)

// workWith starts a work with some changes that carry nothing along.
func workWith(folder *project.Folder, changes ...project.Change) *reshape.Work {
	work := reshape.On(folder)
	for _, change := range changes {
		work.Add(change)
	}
	return work
}

// takeWork takes a step whose changes are those of a work.
func (j *journal) takeWork(s step, work *reshape.Work) (history, error) {
	var err error
	s.changes, err = work.Changes()
	if err != nil {
		return history{}, refusef(impossible, "%s.", capitalised(err.Error()))
	}
	if work.Cautions != nil {
		s.news += ", but " + strings.Join(work.Cautions, ", and ")
	}
	return j.take(s)
}

// checkLosses adds to a step's news what used the rows and columns that it takes away, if anything did.
func checkLosses(work *reshape.Work) string {
	var titles []string
	for _, loss := range work.Losses {
		if !slices.Contains(titles, loss.Title) {
			titles = append(titles, loss.Title)
		}
	}
	if titles == nil {
		return ""
	}
	return ". Check " + diag.Join(titles, "and") + ", which used rows or columns that are gone"
}

// partRequest changes a chapter, a table or a card set.
type partRequest struct {
	File string `json:"file"`
	// Title is its new one, or nil.
	Title *string `json:"title"`
	// Chapter is the file of the one that is to print a table, or "" for none. With nil, the table stays where it is.
	Chapter *string `json:"chapter"`
}

// changePart renames a part of the game, or moves a table, or both.
func (sh shaper) changePart(r partRequest) (history, error) {
	l := sh.current()
	name, err := partNamed(l, r.File)
	if err != nil {
		return history{}, err
	}
	title, work := l.TitleOf(name), reshape.On(l.Folder)
	s := step{what: "moving " + title, news: "Moved " + title}
	if r.Chapter != nil {
		chapter := l.Name(*r.Chapter)
		if chapter != "" && roleIn(l.Project, chapter) != project.ChapterFile {
			return history{}, refusef(forbidden, "A table cannot go in %s.", *r.Chapter)
		}
		work.Place(name, chapter)
	}
	if r.Title != nil {
		s = renaming(title, *r.Title)
		name = renamePart(l, work, name, *r.Title)
	}
	result, err := sh.takeWork(s, work)
	result.File = l.Path(name)
	return result, err
}

func renaming(old, title string) step {
	return step{what: "renaming " + old, news: "Renamed " + old + " to " + strings.Join(strings.Fields(title), " ")}
}

// whereNow follows a file that the last step, or the last undo, has given another name.
func (j *journal) whereNow(spanFile string) string {
	name, folder := j.at.Name(spanFile), j.folder()
	for _, steps := range [][]step{j.done, j.undone} {
		if len(steps) == 0 || folder.Has(name) {
			continue
		}
		changes := steps[len(steps)-1].changes
		isRemoval := func(c project.Change) bool { return c.Name == name && c.After == nil }
		isHeir := func(c project.Change) bool {
			return c.Before == nil && path.Dir(c.Name) == path.Dir(name) && path.Ext(c.Name) == path.Ext(name)
		}
		if i := slices.IndexFunc(changes, isHeir); i >= 0 && slices.ContainsFunc(changes, isRemoval) {
			return folder.Path(changes[i].Name)
		}
	}
	return spanFile
}
