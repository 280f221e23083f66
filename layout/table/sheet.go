package table

import (
	"cmp"
	"slices"
	"strings"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/internal/workbook"
	"zinedeck/layout/source"
)

// sheet is a worksheet as a grid. Its places are a row's number and a column's, counting A as 1.
type sheet struct {
	name     string
	grid     *grid
	problems diag.List
	// refused is set if the sheet is past a limit.
	refused  bool
	likeness likeness
}

// sheetFacts is what a workbook knows beyond the text of its cells.
type sheetFacts struct {
	// numbers has the numeric cells, by their places.
	numbers map[diag.Span]workbook.Cell
	// unsettled is the hidden rows and columns, unless the setting "hidden" says what to do with them.
	unsettled hiddenCells
}

func (o Options) newSheet(file, name string, cells *workbook.Sheet, hiddenSetting setting) *sheet {
	s := &sheet{name: name, grid: &grid{file: file}}
	s.grid.facts.numbers = map[diag.Span]workbook.Cell{}
	rows := make([]gridRow, len(cells.Rows))
	var lost diag.List
	for i, from := range cells.Rows {
		rows[i].source = diag.Span{File: file, Line: from.Number, Column: 1}
		for column, cell := range from.Cells {
			lost.Add(o.setCell(s, &rows[i], column, cell)...)
		}
	}
	rows = slices.DeleteFunc(rows, func(row gridRow) bool { return row.first() < 0 })
	fillMerged(rows, cells.Merges)

	var skipped hiddenCells
	switch hiddenRuleOf(hiddenSetting, rows) {
	case skipHidden:
		skipped = hiddenIn(cells, rows)
	case warnOfHidden:
		s.grid.facts.unsettled = hiddenIn(cells, rows)
	case printHidden:
	}
	s.problems.Add(slices.DeleteFunc(lost, func(d diag.Diagnostic) bool { return skipped.has(d.Span) })...)
	for _, row := range rows {
		s.refuse(s.grid.add(skipped.blank(row))...)
	}
	if cells.Cut && !s.refused {
		s.refuse(tooManyRows(diag.Span{File: file, Line: cells.Rows[len(cells.Rows)-1].Number, Column: 1}))
	}
	s.grid.typed = typedSheet(file, cells, skipped)
	s.likeness = tableLikeness(s.grid)
	return s
}

// refuse reports the first limit that the sheet is past.
func (s *sheet) refuse(problems ...diag.Diagnostic) {
	if len(problems) > 0 && !s.refused {
		s.problems.Add(problems...)
		s.refused = true
	}
}

// setCell puts a cell in its row, with its problems. It returns those of a cell that has no text to carry them.
func (o Options) setCell(s *sheet, row *gridRow, column int, cell workbook.Cell) diag.List {
	at := diag.Span{File: row.source.File, Line: row.source.Line, Column: column + 1}
	faults := faultsOf(cell, at)
	if strings.TrimSpace(cell.Shown) == "" {
		return faults
	}
	if column >= maxSheetColumns {
		s.refuse(tooManyColumns(at))
		return nil
	}
	if cell.Kind == workbook.Number {
		s.grid.facts.numbers[at] = cell
	}
	clean, problems := source.Decode(at.File, []byte(cell.Shown))
	faults.Add(problems...)
	// A piece's column is the cell's, not a count of characters.
	words, problems := o.parseCell(clean.Text, diag.Span{File: at.File, Line: at.Line})
	for i := range words {
		words[i].Source = at
	}
	faults.Add(problems...)
	for i := range faults {
		faults[i].Span = at
	}
	row.set(column, words, faults...)
	// A roll is still a roll when its format shows it as "1)" or "Roll 1".
	isFormattedRoll := len(words) > 0 && isRoll(cell.Plain) && !isRoll(cell.Shown) && !strings.Contains(cell.Shown, "%")
	if isFormattedRoll {
		row.cells[column].words = cell.Plain
	}
	return nil
}

func faultsOf(cell workbook.Cell, at diag.Span) diag.List {
	switch {
	case cell.Kind == workbook.Uncalculated:
		return diag.List{diag.Errorf(codeBadWorkbook, at, "this cell's formula was saved without its result").
			Hintf("open the workbook in a spreadsheet and save it again")}
	case cell.Kind == workbook.Error && formulaError(cell.Shown) == "": // parseCell reports the errors that it knows.
		return diag.List{showsError(cell.Shown, at)}
	case cell.Kind == workbook.ShortenedDate:
		return diag.List{diag.Warningf(codeDate, at, "this cell prints as the date %s, which a spreadsheet makes out of such text as 4-6 or 1/2", cell.Shown).
			Hintf(keepAsText).Hintf("if it is a date, give it another format")}
	}
	return nil
}

// fillMerged repeats a cell in each of the rows that it was merged across.
func fillMerged(rows []gridRow, merges []workbook.Merge) {
	for _, merge := range merges {
		top, found := slices.BinarySearchFunc(rows, merge.Top, func(row gridRow, line int) int { return cmp.Compare(row.source.Line, line) })
		if !found {
			continue
		}
		text := rows[top].cell(merge.Column - 1).text
		for i := top + 1; i < len(rows) && rows[i].source.Line <= merge.Bottom; i++ {
			rows[i].set(merge.Column-1, text)
		}
	}
}

// typedSheet writes a sheet as Table.Typed describes it.
func typedSheet(file string, cells *workbook.Sheet, skipped hiddenCells) *source.File {
	onOneLine := strings.NewReplacer("\n", " ", "\t", " ")
	var text strings.Builder
	line := 1
	for _, row := range cells.Rows {
		shown := make([]string, len(row.Cells))
		for i, cell := range row.Cells {
			if cell.Shown != "" && !skipped.has(diag.Span{Line: row.Number, Column: i + 1}) {
				clean, _ := source.Decode(file, []byte(cell.Shown)) // setCell has its problems.
				shown[i] = onOneLine.Replace(strings.TrimSuffix(clean.Text, "\n"))
			}
		}
		text.WriteString(strings.Repeat("\n", row.Number-line))
		text.WriteString(strings.TrimRight(strings.Join(shown, "\t"), "\t"))
		line = row.Number
	}
	return &source.File{Path: file, Text: text.String() + "\n"}
}

func (s *sheet) isBlank() bool { return len(s.grid.rows) == 0 && !s.refused }

// isExportSummary knows the list of tables that Apple's Numbers puts first in a workbook. In every language,
// it begins with a long note, alone in its row, that names both programs.
func (s *sheet) isExportSummary() bool {
	if len(s.grid.rows) == 0 || s.grid.rows[0].filled() > 1 {
		return false
	}
	note := s.grid.rows[0].lead()
	return strings.Contains(note, "Numbers") && strings.Contains(note, "Excel")
}

// likeness is how much a sheet looks like a table, from least to most.
type likeness int

const (
	likeNotes likeness = iota
	hasRowsAndColumns
	keyedByPlayingCards
)

func tableLikeness(g *grid) likeness {
	if len(g.rows) < 2 {
		return likeNotes
	}
	a := g.arrange(keyChoice{})
	switch {
	case a.domain != nil && a.domain.Kind() == deck.PlayingCards:
		return keyedByPlayingCards
	case len(a.head.cells) > 1:
		return hasRowsAndColumns
	}
	return likeNotes
}
