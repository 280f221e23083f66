package rowcopy

import (
	"slices"
	"strings"

	"zinedeck/cmd/zinedeck/internal/draft"
	"zinedeck/cmd/zinedeck/internal/follow"
	"zinedeck/cmd/zinedeck/internal/lazy"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
	"zinedeck/layout/names"
	"zinedeck/layout/sentence"
	"zinedeck/layout/table"
)

// merger makes a table's rows from the document's. Hidden columns are the project's own, and stay with their rows.
type merger struct {
	table *table.Table
	// targets has the table's column for each of the document's.
	targets []int
	// kept are the hidden columns that the document lacks.
	kept  []int
	width int
}

// merged returns the rows to fill a table's form with, and the hidden cells of the rows that go.
func merged(t *table.Table, own, theirs draft.Form) (rows []draft.Row, lost []string) {
	m := newMerger(t, own, theirs)
	old := own.Rows
	if !own.Headless {
		rows, old = []draft.Row{m.head(old[0], theirs.Rows[0])}, old[1:]
	}
	wanted := slices.DeleteFunc(slices.Clone(theirs.Rows[1:]), draft.Row.IsBlank)
	partners, gone := m.pair(old, wanted)
	for i, row := range wanted {
		rows = append(rows, m.row(partners[i], row))
	}
	for _, row := range gone {
		for column, cell := range row.Cells {
			if cell != "" && slices.Contains(m.kept, column) {
				lost = append(lost, cell)
			} else {
				lost = append(lost, comment().FindAllString(cell, -1)...)
			}
		}
	}
	return rows, lost
}

func newMerger(t *table.Table, own, theirs draft.Form) merger {
	m := merger{table: t, width: len(own.Labels)}
	var printed []int
	for column, label := range own.Labels {
		if follow.IsHidden(t, label) || m.hasOnlyComments(own, column) {
			m.kept = append(m.kept, column)
		} else {
			printed = append(printed, column)
		}
	}
	for _, label := range theirs.Labels {
		hidden := slices.IndexFunc(m.kept, func(column int) bool { return names.Fold(own.Labels[column]) == names.Fold(label) })
		switch {
		case hidden >= 0:
			m.targets = append(m.targets, m.kept[hidden])
			m.kept = slices.Delete(m.kept, hidden, hidden+1)
		case len(printed) > 0:
			m.targets = append(m.targets, printed[0])
			printed = printed[1:]
		default:
			m.targets = append(m.targets, m.width)
			m.width++
		}
	}
	return m
}

func (m merger) hasOnlyComments(own draft.Form, column int) bool {
	hasComment := func(row draft.Row) bool { return comment().MatchString(row.Cells[column]) }
	hasWords := func(row draft.Row) bool { return m.said(1, row.Cells[column]) != "" }
	return slices.ContainsFunc(own.Rows, hasComment) && !slices.ContainsFunc(own.Rows, hasWords)
}

var comment = lazy.Pattern(`%%.*?%%|<!--.*?-->`)

// head keeps the heading of the keys, unless the dice have changed, and any that the document leaves blank.
func (m merger) head(own, theirs draft.Row) draft.Row {
	head := m.row(own, theirs)
	for i, column := range m.targets {
		if column < len(own.Cells) && (theirs.Cells[i] == "" || i == 0 && !follow.NamesOtherDice(own.Cells[column], theirs.Cells[i])) {
			head.Cells[column] = own.Cells[column]
		}
	}
	return head
}

// row leaves a cell as it is typed if it already says what the document's does, and keeps the comments of one that does not.
func (m merger) row(own, theirs draft.Row) draft.Row {
	old := slices.Concat(own.Cells, make([]string, m.width-len(own.Cells)))
	row := draft.Row{Was: own.Was, Cells: make([]string, m.width)}
	for _, column := range m.kept {
		row.Cells[column] = old[column]
	}
	for i, column := range m.targets {
		notes := slices.DeleteFunc(comment().FindAllString(old[column], -1), func(note string) bool { return strings.Contains(theirs.Cells[i], note) })
		row.Cells[column] = strings.TrimSpace(theirs.Cells[i] + " " + strings.Join(notes, " "))
		if m.said(i, old[column]) == m.said(i, theirs.Cells[i]) {
			row.Cells[column] = old[column]
		}
	}
	return row
}

// said is the same for two cells, in one of the document's columns, that differ only in marks, spacing or the spelling of a key.
func (m merger) said(column int, cell string) string {
	text, _ := markdown.ParseText(cell, diag.Span{}, markdown.Options{Verbatim: true}) // Reading the table tells of its faults.
	words := table.Words([]doc.Text{text})[0]
	if column == 0 {
		words = follow.KeyOf(m.table, words)
	}
	return sentence.Bare(words)
}

// pair finds the old row that each wanted one was: that with its words, or else its key, or else the next that is left.
func (m merger) pair(old, wanted []draft.Row) (partners, gone []draft.Row) {
	sayings := func(cellIn func(column int) string) []string {
		said := make([]string, len(m.targets))
		for i := range said {
			said[i] = m.said(i, cellIn(i))
		}
		return said
	}
	oldSaid, wantedSaid := make([][]string, len(old)), make([][]string, len(wanted))
	for i, row := range old {
		cells := slices.Concat(row.Cells, make([]string, m.width))
		oldSaid[i] = sayings(func(column int) string { return cells[m.targets[column]] })
	}
	for i, row := range wanted {
		wantedSaid[i] = sayings(func(column int) string { return row.Cells[column] })
	}
	partners = slices.Repeat([]draft.Row{{Was: draft.Added}}, len(wanted))
	isTaken := make([]bool, len(old))
	byAllCells := func(said []string) string { return strings.Join(said, "\x00") }
	byWords := func(said []string) string { return strings.Join(said[min(1, len(said)-1):], "\x00") }
	byKey := func(said []string) string { return said[0] }
	inTurn := func([]string) string { return "" }
	for _, identify := range []func(said []string) string{byAllCells, byWords, byKey, inTurn} {
		free := map[string][]int{}
		for i, said := range oldSaid {
			if !isTaken[i] {
				free[identify(said)] = append(free[identify(said)], i)
			}
		}
		for i, said := range wantedSaid {
			if like := free[identify(said)]; len(like) > 0 && partners[i].Was == draft.Added {
				partners[i] = old[like[0]]
				isTaken[like[0]] = true
				free[identify(said)] = like[1:]
			}
		}
	}
	for i, row := range old {
		if !isTaken[i] {
			gone = append(gone, row)
		}
	}
	return partners, gone
}
