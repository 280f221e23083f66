package table

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/internal/workbook"
)

// codeHiddenCells is a row or a column that is hidden in its workbook, and prints all the same.
const codeHiddenCells diag.Code = "hidden-cells"

// hiddenRule is the value of the setting "hidden". The designer has to choose: a row may be
// hidden because it was cut from the game, or because a filter was left on.
type hiddenRule string

const (
	warnOfHidden hiddenRule = ""
	printHidden  hiddenRule = "print"
	skipHidden   hiddenRule = "skip"
)

// parseHiddenRule gives warnOfHidden for what is neither rule.
func parseHiddenRule(value string) hiddenRule {
	if rule := hiddenRule(strings.ToLower(value)); rule == printHidden || rule == skipHidden {
		return rule
	}
	return warnOfHidden
}

// hiddenRuleOf takes the rule from front matter, or else from a row at the top of the sheet.
func hiddenRuleOf(frontMatter setting, rows []gridRow) hiddenRule {
	rule := parseHiddenRule(frontMatter.value)
	for _, row := range rows[:min(len(rows), mostAboveBody)] {
		if p, is := asProperty(row); is && p.Name == "hidden" && rule == warnOfHidden {
			rule = parseHiddenRule(p.Value())
		}
	}
	return rule
}

// hiddenCells has the numbers of a sheet's hidden rows and columns.
type hiddenCells struct {
	rows, columns map[int]bool
	// settings is the rows of settings, which hold wherever they are hidden.
	settings map[int]bool
}

func hiddenIn(cells *workbook.Sheet, rows []gridRow) hiddenCells {
	h := hiddenCells{rows: map[int]bool{}, columns: map[int]bool{}, settings: map[int]bool{}}
	for _, row := range cells.Rows {
		h.rows[row.Number] = row.Hidden
	}
	for _, column := range cells.HiddenColumns {
		h.columns[column] = true
	}
	for _, row := range rows[:min(len(rows), mostAboveBody)] {
		if !row.isProperty() && row.filled() > 1 {
			break
		}
		h.settings[row.source.Line] = row.isProperty()
	}
	return h
}

func (h hiddenCells) has(at diag.Span) bool {
	return !h.settings[at.Line] && (h.rows[at.Line] || h.columns[at.Column])
}

// blank empties the hidden cells of a row.
func (h hiddenCells) blank(row gridRow) gridRow {
	for i := range row.cells {
		if h.has(diag.Span{Line: row.source.Line, Column: i + 1}) {
			row.cells[i] = gridCell{}
		}
	}
	return row
}

// checkHidden warns of the hidden rows, and of the hidden columns, that are part of the table.
func (t *Table) checkHidden(g *grid) (problems diag.List) {
	hidden := g.facts.unsettled
	if hidden.rows == nil {
		return nil
	}
	rows, columns := map[int]bool{}, map[int]bool{}
	noteColumns := func(cells ...doc.Text) {
		for _, cell := range cells {
			if len(cell) > 0 && hidden.columns[cell[0].Source.Column] {
				columns[cell[0].Source.Column] = true
			}
		}
	}
	noteColumns(t.Head...)
	for _, row := range t.Rows {
		noteColumns(row.First)
		noteColumns(row.Cells...)
		if hidden.rows[row.Source.Line] {
			rows[row.Source.Line] = true
		}
	}
	warn := func(at diag.Span, what string) {
		problems.Add(diag.Warningf(codeHiddenCells, at, "the table takes in %s, which the workbook hides", what).
			Hintf("%s, or %s",
				diag.Advice(g.place.write("hidden: skip").String()+" to leave out what is hidden", "leave out what is hidden", diag.SetTableProperty).About("hidden: skip"),
				diag.Advice(`"hidden: print" to keep it`, "keep it", diag.SetTableProperty).About("hidden: print")).
			Hintf("a filter hides rows too: to keep those, clear it before you save").NewIn(diag.Format3))
	}
	if lines := slices.Sorted(maps.Keys(rows)); lines != nil {
		warn(diag.Span{File: g.file, Line: lines[0], Column: 1}, listed("row", lines, strconv.Itoa))
	}
	if numbers := slices.Sorted(maps.Keys(columns)); numbers != nil {
		warn(diag.Span{File: g.file, Line: t.Source.Line, Column: numbers[0]}, listed("column", numbers, workbook.ColumnName))
	}
	return g.onSheet(problems)
}

// listed writes "row 3", "rows 3 and 4", or the first few of many.
func listed(noun string, numbers []int, name func(int) string) string {
	const mostListed = 6
	var names []string
	for _, number := range numbers[:min(len(numbers), mostListed)] {
		names = append(names, name(number))
	}
	if len(numbers) > mostListed {
		names = append(names, strconv.Itoa(len(numbers)-mostListed)+" more")
	}
	if len(numbers) > 1 {
		noun += "s"
	}
	return noun + " " + diag.Join(names, "and")
}
