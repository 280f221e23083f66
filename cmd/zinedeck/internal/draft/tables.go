package draft

import (
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/markdown"
	"zinedeck/layout/plan"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
)

// sheetForm holds a row of a CSV or TSV file, or all of them.
func (f file) sheetForm(scope Scope) Form {
	outline := table.OutlineOf(f.File, f.reading.Tables, f.reading.Table)
	if outline.FirstLine == 0 {
		return f.wholeForm()
	}
	g := &grid{file: f, style: delimited, separator: string(outline.Delimiter)}
	for _, fields := range outline.Records {
		last := fields[len(fields)-1]
		r := record{Extent: f.Extent(source.Extent{Start: fields[0].Start, End: last.End}), spare: last.Next()}
		for _, field := range fields {
			r.cells = append(r.cells, cell{f.Extent(field.Extent), field})
		}
		g.add(r)
	}
	g.takeHead(outline)
	return g.form(scope)
}

// WithSheetSetting returns a CSV or TSV file with another value for the setting on a line above its head.
func WithSheetSetting(name, text string, line int, value string) string {
	f := openFile(text, Place{File: name, Line: line}, Reading{})
	for _, fields := range table.OutlineOf(f.File, table.Options{}, nil).Records {
		if lineAt(f.File.Text, fields[0].Start) != line {
			continue
		}
		// The value may be spread over the row's cells, and all of it goes in the first that has anything.
		written, isSet := make([]string, len(fields)), false
		for i, field := range fields {
			old := f.Extent(field.Extent).Of(f.Verbatim)
			if setting, _ := table.CutSetting(field.Read(old)); setting != "" && !isSet {
				written[i] = field.Write(strings.TrimSpace(strings.TrimSpace(setting)+" "+value), old)
				isSet = true
			}
		}
		row := source.Extent{Start: fields[0].Start, End: fields[len(fields)-1].End}
		separator := ""
		if len(fields) > 1 {
			separator = f.File.Text[fields[0].End:fields[1].Start]
		}
		return f.replace(f.Extent(row), strings.Join(written, separator))
	}
	return text
}

// markdownTableForm holds the chosen table, or the file's first if none was. If there is none, it holds the whole file.
func (f file) markdownTableForm(isChosen bool) Form {
	outline := f.outline()
	written, found := tableAt(outline, f.chosen)
	if !isChosen && len(outline.Tables) > 0 {
		written, found = outline.Tables[0], true
	}
	if !found {
		return f.wholeForm()
	}
	return f.headedGrid(written).tableForm()
}

func tableAt(outline markdown.Outline, offset int) (markdown.WrittenTable, bool) {
	i := slices.IndexFunc(outline.Tables, func(t markdown.WrittenTable) bool { return holds(t.Extent, offset) })
	if i < 0 {
		return markdown.WrittenTable{}, false
	}
	return outline.Tables[i], true
}

// headedGrid is a Markdown table, whose head is its first row unless the reader of that kind of file finds otherwise.
func (f file) headedGrid(written markdown.WrittenTable) *grid {
	g := f.markdownGrid(written)
	switch f.reading.Role {
	case project.TableFile:
		g.takeHead(table.OutlineOf(f.File, f.reading.Tables, nil))
	case project.BudgetFile:
		if head, found := plan.FindHead(f.File); found {
			g.startAt(head.Line)
		}
	default:
	}
	return g
}

func (f file) markdownGrid(written markdown.WrittenTable) *grid {
	g := &grid{file: f, separator: written.Separator, opening: written.Opening, closing: written.Closing}
	for _, row := range written.Rows {
		r := record{Extent: f.Extent(row.Extent), spare: row.Cells[len(row.Cells)-1].Next()}
		for _, c := range row.Cells {
			r.cells = append(r.cells, cell{f.Extent(c.Extent), c})
		}
		g.add(r)
	}
	g.records[len(g.records)-1].tailEnd = f.Offset(written.End)
	return g
}

// takeHead starts the grid where the reader of tables does, unless that is in another table.
func (g *grid) takeHead(outline table.Outline) {
	if !g.startAt(outline.FirstLine) {
		return
	}
	g.isHeadless = !outline.HasHead
	for i, r := range g.above {
		g.above[i].isProperty = slices.Contains(outline.PropertyLines, r.line)
	}
}
