package draft

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
	"zinedeck/layout/table"
)

// chosen is the place, as an offset into the verbatim text.
func (g *grid) chosen() int { return g.file.Offset(g.file.chosen) }

// recordAt returns the index of the last record that starts at or before an offset, or else 0.
func recordAt(records []record, offset int) (index int) {
	for i, r := range records {
		if r.Start <= offset {
			index = i
		}
	}
	return index
}

// cellAt is recordAt for cells. A separator goes with the cell before it.
func cellAt(cells []cell, offset int) (index int) {
	for i, c := range cells {
		if c.Start <= offset {
			index = i
		}
	}
	return index
}

// wordsBefore returns as much of a cell's words as is written before the chosen place.
func (g *grid) wordsBefore(c cell) string {
	// The mark keeps a space before the place from being trimmed.
	const mark = "\x00"
	before := strings.TrimSuffix(c.Read(upTo(g.file.Verbatim, c.Extent, g.chosen())+mark), mark)
	return before[:min(len(before), len(g.words(c)))]
}

// labels name the columns, those with no heading included.
func (g *grid) labels() []string {
	if g.style == listed {
		if g.width() == 1 {
			return []string{"Entry"}
		}
		return []string{"Roll", "Entry"}
	}
	labels := g.headings()
	for i := range labels {
		labels[i] = cmp.Or(labels[i], "Column "+strconv.Itoa(i+1))
	}
	return labels
}

// headings are as they are printed, and all blank if there is no head.
func (g *grid) headings() []string {
	headings := make([]string, g.width())
	if g.isHeadless {
		return headings
	}
	for i, heading := range g.row(0, len(headings)).Cells {
		printed, _ := markdown.ParseText(source.Cleaned(heading), diag.Span{}, markdown.Options{Verbatim: true}) // The build has the problems.
		headings[i] = printed.String()
	}
	return headings
}

// form holds the whole table, or the chosen part of it.
func (g *grid) form(scope Scope) Form {
	if scope == Table {
		return g.tableForm()
	}
	return g.partForm()
}

func (g *grid) tableForm() Form {
	index := recordAt(g.records, g.chosen())
	column := cellAt(g.records[index].cells, g.chosen())
	return Form{
		Shape: GridShape, Kind: TableKind, Title: "Table", Labels: g.labels(), Rows: g.rows(), Headless: g.isHeadless,
		First: g.records[0].line, Last: lineAt(g.file.Verbatim, g.last().tailEnd),
		Row: index, Cell: column, Caret: caretAfter(g.wordsBefore(g.records[index].cells[column])),
		Grid: g.described(), fill: g.fill,
	}
}

// partForm holds the chosen row, or the chosen cell of one above the table.
func (g *grid) partForm() Form {
	if len(g.above) > 0 && g.chosen() < g.records[0].Start {
		return g.aboveForm(g.above[recordAt(g.above, g.chosen())])
	}
	index := recordAt(g.records, g.chosen())
	r := g.records[index]
	column := cellAt(r.cells, g.chosen())
	form := Form{
		Shape: RowShape, Kind: RowKind, Title: "Row", Labels: g.labels(), Rows: []Row{g.row(index, g.width())},
		First: r.line, Last: lineAt(g.file.Verbatim, r.End),
		Cell: column, Caret: caretAfter(g.wordsBefore(r.cells[column])),
		fill: func(rows []Row) string { return g.file.replace(r.Extent, g.rewrite(r, rows[0].Cells)) },
	}
	if index == 0 && !g.isHeadless {
		form.Title = "Table head"
	}
	return form
}

// aboveForm holds a cell of a title or a note, or the value of a setting without its name.
func (g *grid) aboveForm(r record) Form {
	filled := slices.DeleteFunc(slices.Clone(r.cells), func(c cell) bool { return strings.TrimSpace(g.words(c)) == "" })
	if len(filled) == 0 {
		filled = r.cells
	}
	index := cellAt(filled, g.chosen())
	title, name, words := "Above the table", "", g.words(filled[index])
	if r.isProperty {
		setting, value := table.CutSetting(g.words(filled[0]))
		title = propertyTitle(strings.ToLower(strings.Trim(setting, ": ")))
		switch {
		case index > 0:
		case value == "" && len(filled) > 1: // The name has a cell to itself.
			index, words = 1, g.words(filled[1])
		default:
			name, words = setting, value
		}
	}
	c := filled[index]
	form := g.file.textForm(PropertyKind, title, c.Extent, words, func(typed string) string {
		return g.file.replace(c.Extent, c.Write(name+typed, c.Of(g.file.Verbatim)))
	})
	form.Caret = max(caretAfter(g.wordsBefore(c))-caretAfter(name), 0)
	return form
}
