package reshape

import (
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
	"zinedeck/layout/names"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
)

// Edit is a change that the designer has made to one file.
type Edit struct {
	project.Change
	// Lineage is that of a table's grid or row. If it is nil, columns and rows are known again by their names and
	// places, and what uses one that is gone is left to be an error.
	Lineage *draft.Lineage
}

// Edit makes a change, and carries any title, heading, column or row that it has renamed or moved.
// The project is the one that is open. It serves only to tell quickly that nothing has.
func (w *Work) Edit(open *project.Project, e Edit) {
	old, now := textOf(e.Before), textOf(e.After)
	tables := open.TablesOf(e.Name)
	isNote := len(tables) == 0 && project.IsNoteName(e.Name) && project.RoleOf(e.Name) != project.BudgetFile
	switch {
	case len(tables) > 0 && !keepsItsNames(open, tables[0], e):
		w.step(func(game view, before *reading) succession {
			game.Add(e.Change)
			return game.tableSuccession(before, e)
		})
	case isNote && touchesHeading(open, e.Name, old, now):
		w.step(func(game view, before *reading) succession {
			game.Add(e.Change)
			return chapterSuccession(before, e.Name, old, now)
		})
	default:
		w.Add(e.Change)
	}
}

func textOf(raw []byte) string {
	if verbatim, ok := source.ReadVerbatim(raw); ok {
		return verbatim.Text
	}
	return ""
}

// touchesHeading is false of most keys, which then cost no reading of the project.
func touchesHeading(open *project.Project, name, old, now string) bool {
	i := slices.IndexFunc(open.Notes(), func(note *doc.Chapter) bool { return note.File == open.Path(name) })
	if i < 0 || old == now {
		return false
	}
	note := open.Notes()[i]
	was := strings.Split(old, "\n")
	is := strings.Split(now, "\n")
	first, last := 0, len(was)
	for first < min(len(was), len(is)) && was[first] == is[first] {
		first++
	}
	for last > first && len(is)-len(was)+last > first && was[last-1] == is[len(is)-len(was)+last-1] {
		last--
	}
	headings := headingsOf(note)
	isTouched := func(h *doc.Heading) bool { return first < h.Source.Line && h.Source.Line <= last }
	// The title is the first heading, unless something above that gives one.
	return len(headings) == 0 || first < headings[0].Source.Line || slices.ContainsFunc(headings, isTouched)
}

// chapterSuccession pairs the title and the headings of two texts of a chapter.
func chapterSuccession(r *reading, name, old, now string) succession {
	read := func(text string) (title string, headings []string) {
		chapter, _ := markdown.ParseChapter(source.NewTrace(r.Path(name), text).File, r.Conventions.Markdown)
		for _, heading := range headingsOf(chapter) {
			headings = append(headings, r.filled(heading.Text.String()))
		}
		return r.filled(chapter.Title), headings
	}
	s := succession{files: map[string]string{}, chapter: name, headings: map[string]string{}}
	var was, is []string
	s.title.old, was = read(old)
	s.title.now, is = read(now)
	for i, heir := range paired(was, is) {
		if heir != draft.Gone && is[heir] != was[i] && !slices.Contains(is, was[i]) {
			s.headings[was[i]] = is[heir]
		}
	}
	return s
}

// paired guesses where each of some names went. One that is no longer there has become the new name in its place, if
// there is one: that is, as far after the last that was paired.
func paired(old, now []string) []int {
	lineage, isTaken := make([]int, len(old)), make([]bool, len(now))
	for i, name := range old {
		lineage[i] = draft.Gone
		for j := range now {
			if !isTaken[j] && names.Fold(now[j]) == names.Fold(name) {
				lineage[i], isTaken[j] = j, true
				break
			}
		}
	}
	next := 0
	for i := range old {
		if lineage[i] == draft.Gone && next < len(now) && !isTaken[next] {
			lineage[i], isTaken[next] = next, true
		}
		if lineage[i] != draft.Gone {
			next = lineage[i] + 1
		}
	}
	return lineage
}

// namesIn lists a table's title, its headings, and the names of its rows.
func namesIn(t *table.Table) []string {
	all := append([]string{t.Title}, headingsIn(t)...)
	if t.IsNamed() {
		all = append(all, keysIn(t)...)
	}
	return all
}

// headingsIn has a heading for each column, as table.Row.Cell counts them.
func headingsIn(t *table.Table) (headings []string) {
	for _, heading := range slices.Concat(t.Head, t.Hidden) {
		headings = append(headings, heading.String())
	}
	return headings
}

func keysIn(t *table.Table) (keys []string) {
	for _, row := range t.Rows {
		keys = append(keys, row.Key)
	}
	return keys
}

// keepsItsNames is true of most edits of a table, which then cost no reading of the project.
func keepsItsNames(open *project.Project, t *table.Table, e Edit) bool {
	if open.Path(open.FileOf(t)) != t.Source.File || e.Lineage != nil && e.Lineage.Columns != nil {
		return false
	}
	old, _ := table.Read(e.Name, e.Before, open.TableOptions())
	now, _ := table.Read(e.Name, e.After, open.TableOptions())
	return slices.Equal(namesIn(old), namesIn(now))
}
