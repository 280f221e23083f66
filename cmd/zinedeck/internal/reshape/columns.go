package reshape

import (
	"slices"
	"strconv"
	"strings"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/names"
	"zinedeck/layout/table"
)

// grids is a table as it was written and as it is. The reader may take its columns and rows in another order.
type grids struct {
	old, now *draft.Grid
	draft.Lineage
}

// tableSuccession follows an edit to the tables of a file, and to their own settings that name columns.
func (v view) tableSuccession(before *reading, e Edit) succession {
	s := succession{files: map[string]string{}, isRemoval: e.Lineage != nil}
	tables := before.TablesOf(e.Name)
	for _, t := range tables {
		own, written := before.FileOf(t), writtenGrids(before, t, e)
		if written != nil {
			v.rewriteProperty(own, "hide", written.hidden)
			v.rewriteProperty(own, "keys", written.heading)
		}
		after, _ := project.Load(v.disk.With(v.unsaved()), project.TablesOnly, nil)
		now := after.TablesByName()[t.Name]
		if now == nil || len(now.Head) == 0 {
			continue
		}
		lineage := draft.Lineage{Columns: paired(headingsIn(t), headingsIn(now)), Rows: paired(keysIn(t), keysIn(now))}
		if written != nil {
			lineage.Columns = written.columns(t, now, lineage.Columns)
		}
		if written != nil && e.Lineage != nil {
			lineage.Rows = written.rows(t, now)
		}
		s.noteEdit(heir{t, now, lineage})
		if now.Title != t.Title {
			s.chapter, s.title = own, rewording{t.Title, now.Title}
		}
	}
	return s
}

// tableForm opens some text of the file that has a table's rows.
func tableForm(r *reading, t *table.Table, name, text string) draft.Form {
	return draft.Open(text, draft.Place{File: name, Scope: draft.Table}, draft.Reading{Role: project.TableFile, Tables: r.TableOptions(), Table: t})
}

// writtenGrids is nil if the edit is not of the file that has the rows, or if that has no grid.
func writtenGrids(r *reading, t *table.Table, e Edit) *grids {
	if r.Name(t.Source.File) != e.Name || project.RoleOf(e.Name) == project.WorkbookFile {
		return nil
	}
	g := &grids{old: tableForm(r, t, e.Name, textOf(e.Before)).Grid, now: tableForm(r, t, e.Name, textOf(e.After)).Grid}
	switch {
	case g.old == nil || g.now == nil:
		return nil
	case e.Lineage != nil:
		g.Lineage = *e.Lineage
	default:
		g.Columns = paired(g.old.Headings, g.now.Headings)
	}
	return g
}

// heading follows a setting that names a column. It is "" if that is gone, and as it was if it names none.
func (g *grids) heading(written string) string {
	name, match := names.SetOf(g.old.Headings...).Closest(written)
	was := slices.IndexFunc(g.old.Headings, func(heading string) bool { return match != names.None && names.Fold(heading) == name })
	number, err := strconv.Atoi(written)
	isByNumber := err == nil && strings.Join(g.old.Headings, "") == ""
	if isByNumber {
		was = number
	}
	now := followed(g.Columns, was)
	switch {
	case was < 0:
		return written
	case now < 0 || now >= len(g.now.Headings):
		return ""
	case isByNumber:
		return strconv.Itoa(now)
	case g.now.Headings[now] == g.old.Headings[was], g.now.Headings[now] == "":
		return written
	default:
		return g.now.Headings[now]
	}
}

// hidden follows the list of columns that "hide" gives.
func (g *grids) hidden(list string) string {
	if slices.Contains(g.old.Headings, list) {
		return g.heading(list)
	}
	var headings []string
	isChanged := false
	for written := range strings.SplitSeq(list, ",") {
		heading := g.heading(strings.TrimSpace(written))
		isChanged = isChanged || heading != strings.TrimSpace(written)
		if heading != "" {
			// A comma would part it in two, and is forgiven.
			headings = append(headings, strings.ReplaceAll(heading, ",", ""))
		}
	}
	if !isChanged {
		return list
	}
	return joinList(headings)
}

// columns turns the lineage of the written columns into that of a table's. A column that the reader made up, as it
// does for a d66 grid, keeps the guess.
func (g *grids) columns(old, now *table.Table, guess []int) []int {
	was, is := headingsIn(old), headingsIn(now)
	if len(was) != len(g.old.Headings) || len(is) != len(g.now.Headings) {
		return guess
	}
	read := paired(writtenHeadings(g.now, is), is)
	lineage := paired(was, writtenHeadings(g.old, was))
	for i, written := range lineage {
		lineage[i] = followed(read, followed(g.Columns, written))
	}
	return lineage
}

// writtenHeadings are a grid's own. A list has none, and its columns are in the order in which they were read.
func writtenHeadings(g *draft.Grid, read []string) []string {
	if g.IsList {
		return read
	}
	return g.Headings
}

// rows turns the lineage of the written rows into that of a table's, by their lines.
func (g *grids) rows(old, now *table.Table) []int {
	writtenAt := func(lines []int, row table.Row) int {
		next, isFirstLine := slices.BinarySearch(lines, row.Source.Line)
		if isFirstLine {
			return next
		}
		return next - 1
	}
	heirs := map[int]int{}
	for i, row := range now.Rows {
		heirs[writtenAt(g.now.Lines, row)] = i
	}
	lineage := slices.Repeat([]int{draft.Gone}, len(old.Rows))
	for i, row := range old.Rows {
		if heir, isThere := heirs[followed(g.Rows, writtenAt(g.old.Lines, row))]; isThere {
			lineage[i] = heir
		}
	}
	return lineage
}
