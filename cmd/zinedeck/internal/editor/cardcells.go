package editor

import (
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/build"
	"zinedeck/cmd/zinedeck/internal/carddesign"
	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/markdown"
	"zinedeck/layout/names"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
)

// noColumn is a table whose cells cannot be written from a card.
const noColumn reason = "no-column"

// addCells adds to a step the writing of some cells of one table. It reads the table again, and refuses unless just those have changed.
func (cd cardDesigner) addCells(s *step, l *build.Layout, cells []carddesign.Cell, mayUnlock bool) error {
	t, heading := cells[0].Table, cells[0].Heading
	cannot := refusef(noColumn, "The column “%s” of %s cannot be changed from here. Change it in the table itself.", heading, t.Title)
	if roleIn(l.Project, l.Name(t.Source.File)) != project.TableFile {
		return cannot
	}
	file, err := cd.read(t.Source.File)
	if err != nil {
		return err
	}
	text, isWritten := cd.withCells(file, cells)
	if isWritten && t.Column(heading) < 0 {
		text = cd.withColumnHidden(file.name, text, heading)
	}
	change, err := file.changeTo(text, false)
	if err != nil {
		return err
	}
	after, _ := project.Load(l.With(map[string][]byte{file.name: change.After}), project.TablesOnly, nil) // The table tells of its own errors.
	if !isWritten || !hasOnlyChanged(t, after.TablesByName()[t.Name], cells) {
		return cannot
	}
	work := workWith(l.Folder, change)
	if err := cd.keepLocked(&step{}, work, change, mayUnlock); err != nil {
		return err
	}
	changes, err := work.Changes()
	s.changes = append(s.changes, changes...)
	return err
}

// withCells fails for a table that is not written as a row to a line under a head.
func (cd cardDesigner) withCells(file textFile, cells []carddesign.Cell) (string, bool) {
	t, heading := cells[0].Table, cells[0].Heading
	at := draft.Place{File: t.Source.File, Line: t.Source.Line, Column: t.Source.Column, Scope: draft.Table}
	form := draft.Open(file.Text, at, cd.reading(file.name))
	if form.Grid == nil || form.Grid.IsList || form.Grid.IsMatrix || form.Headless {
		return file.Text, false
	}
	columnOf := func(heading string) int {
		return slices.IndexFunc(form.Grid.Headings, func(own string) bool { return names.Fold(own) == names.Fold(heading) })
	}
	rows, column := slices.Clone(form.Rows), columnOf(heading)
	for i := range rows {
		rows[i].Cells = slices.Clone(rows[i].Cells)
	}
	if column < 0 {
		column = len(rows[0].Cells)
		rows = withNewColumn(rows, heading)
	}
	for _, cell := range cells {
		if cell.Row == nil {
			added := draft.Row{Was: draft.Added, Cells: make([]string, len(rows[0].Cells))}
			added.Cells[max(columnOf(t.Head[0].String()), 0)], added.Cells[column] = cell.NewRow, cell.Words
			rows = append(rows, added)
			continue
		}
		// A row's key may stand below a line break in an earlier cell.
		next, _ := slices.BinarySearch(form.Grid.Lines, cell.Row.Source.Line+1)
		rows[max(next-1, 0)].Cells[column] = cell.Words
	}
	return form.Fill(rows), true
}

func withNewColumn(rows []draft.Row, heading string) []draft.Row {
	rows[0].Reshaped = &draft.Reshaped{}
	for i := range rows[0].Cells {
		rows[0].Reshaped.Columns = append(rows[0].Reshaped.Columns, i)
	}
	rows[0].Reshaped.Columns = append(rows[0].Reshaped.Columns, draft.Added)
	for i := range rows {
		rows[i].Cells = append(rows[i].Cells, "")
	}
	rows[0].Cells[len(rows[0].Cells)-1] = heading
	return rows
}

// withColumnHidden keeps a column out of the zine, where it would print the names of files.
func (cd cardDesigner) withColumnHidden(name, text, heading string) string {
	trace, reading := source.NewTrace(name, text), cd.reading(name)
	outline := table.OutlineOf(trace.File, reading.Tables, reading.Table)
	settingLines := outline.PropertyLines
	if outline.Delimiter == 0 {
		for _, property := range markdown.OutlineData(trace.File).FrontMatter.Properties() {
			settingLines = append(settingLines, property.Source.Line)
		}
	}
	for _, line := range settingLines {
		written := source.LineAround(trace.File.Text, trace.File.Offset(line, 1)).Of(trace.File.Text)
		if setting, _ := table.CutSetting(written); strings.EqualFold(strings.Trim(setting, `": `), "hide") {
			form := draft.Open(text, draft.Place{File: name, Line: line, Column: len(setting) + 1, Scope: draft.Part}, reading)
			return form.Fill([]draft.Row{{Cells: []string{form.Rows[0].Cells[0] + ", " + heading}}})
		}
	}
	text, _ = draft.WithNewProperty(name, text, "hide: "+heading)
	return text
}

// hasOnlyChanged reports whether a table reads as it did, but for some cells and any rows that they add.
func hasOnlyChanged(before, after *table.Table, cells []carddesign.Cell) bool {
	if after == nil || after.HasErrors() || after.Title != before.Title || !slices.Equal(table.Words(after.Head), table.Words(before.Head)) {
		return false
	}
	column, added := after.Column(cells[0].Heading), len(before.Rows)
	want := map[int]string{}
	for _, cell := range cells {
		row := added
		if cell.Row == nil {
			added++
		} else {
			row = slices.IndexFunc(before.Rows, func(r table.Row) bool { return r.Source == cell.Row.Source })
		}
		want[row] = cell.Words
	}
	if column < 0 || len(after.Rows) != added {
		return false
	}
	for i := range after.Rows {
		for c := range carddesign.Headings(after) {
			words, isChanged := want[i]
			if c != column || !isChanged {
				if i >= len(before.Rows) {
					continue
				}
				words = before.Rows[i].Cell(c).String()
			}
			if after.Rows[i].Cell(c).String() != words {
				return false
			}
		}
	}
	return true
}
