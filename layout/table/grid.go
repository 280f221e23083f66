package table

import (
	"slices"
	"strconv"
	"strings"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown"
	"zinedeck/layout/names"
	"zinedeck/layout/source"
)

const (
	// maxRows is the most cards that a set may have.
	maxRows = 10_000
	// mostAboveBody leaves room for a head, and a title and notes above it.
	mostAboveBody = 50
	// maxSheetColumns is more than a page could show, since a deck's sheet may have a column for everything.
	maxSheetColumns = 256
)

// grid is the cells of a table file of any format, before their meaning is known.
type grid struct {
	file string
	// sheet is the worksheet's name, in a workbook that has several.
	sheet      string
	properties []markdown.Property
	comments   []doc.Comment
	// aligns has the cells of a Markdown table that are centred or set right, by their places.
	aligns map[diag.Span]doc.Align
	// rows holds only those with any text. They may differ in length.
	rows []gridRow
	// typed is the text that the rows came from.
	typed *source.File
	// facts is set for a workbook.
	facts sheetFacts
	// delimiter is set for CSV, where one too many makes a surplus cell.
	delimiter byte
	// records is where the fields of each CSV row with any text are written.
	records [][]WrittenField
	// ruled is set for Markdown, whose head is its first row.
	ruled bool
	// ruledHead is set if that row has any text. Word leaves it blank, and puts the head in the next.
	ruledHead bool
	// listed is set for a list, which has no head of its own.
	listed bool
	head   headRule
	// place is where a hint should send one more setting.
	place settingsPlace
	// setAside has the cells that are no longer among the rows, for one of the reasons of Table.SetAside.
	setAside []doc.Text
}

type gridRow struct {
	source diag.Span
	cells  []gridCell
	// fields counts the cells of a CSV row, blank ones at its end included.
	fields int
	// mayBeComment is set for a CSV row that starts as a comment does in other programs.
	mayBeComment bool
}

type gridCell struct {
	text doc.Text
	// words is the text without its styles.
	words string
	// problems are reported only if the cell is printed.
	problems diag.List
	// derived is set for a cell that the file does not have.
	derived bool
}

func newCell(text doc.Text, problems ...diag.Diagnostic) gridCell {
	return gridCell{text: text, words: text.String(), problems: problems}
}

func (c gridCell) isEmpty() bool { return len(c.text) == 0 }

// set puts text in a column, growing the row only for a cell that is not blank.
func (r *gridRow) set(column int, text doc.Text, problems ...diag.Diagnostic) {
	if len(text) == 0 {
		return
	}
	for len(r.cells) <= column {
		r.cells = append(r.cells, gridCell{})
	}
	r.cells[column] = newCell(text, problems...)
}

func (r gridRow) cell(column int) gridCell {
	if column >= len(r.cells) {
		return gridCell{}
	}
	return r.cells[column]
}

// pick returns the row with only these columns.
func (r gridRow) pick(columns []int) gridRow {
	cells := make([]gridCell, len(columns))
	for i, column := range columns {
		cells[i] = r.cell(column)
	}
	r.cells = cells
	return r
}

// first returns the index of the row's first cell with any text, or -1.
func (r gridRow) first() int {
	return slices.IndexFunc(r.cells, func(c gridCell) bool { return !c.isEmpty() })
}

// lead returns the words of the row's first cell with any text.
func (r gridRow) lead() string { return r.cell(max(r.first(), 0)).words }

// at returns the place of a cell, or of the row if that cell is blank.
func (r gridRow) at(column int) diag.Span {
	if cell := r.cell(column); !cell.isEmpty() {
		return cell.text[0].Source
	}
	return r.source
}

func (r gridRow) filled() (n int) {
	for _, cell := range r.cells {
		n += min(len(cell.text), 1)
	}
	return n
}

func (r gridRow) words() []string {
	words := make([]string, len(r.cells))
	for i, cell := range r.cells {
		words[i] = cell.words
	}
	return words
}

// column finds a heading that the designer has named in a head, or returns -1.
// With no headings, columns go by number, from 0 as in a lookup.
func (r gridRow) column(heading string) int {
	number, err := strconv.Atoi(strings.TrimSpace(heading))
	if r.filled() == 0 && err == nil && number >= 0 && number < len(r.cells) {
		return number
	}
	return closestHeading(r.words(), heading)
}

// columnHeaded finds one of the headings that mean something to zinedeck, or returns -1. Only the very word does that.
func (r gridRow) columnHeaded(word string) int { return indexOfName(r.words(), word) }

// closestHeading returns the index of the first heading that fits a name most closely, or -1.
func closestHeading(headings []string, name string) int {
	known, match := names.SetOf(headings...).Closest(name)
	if match == names.None {
		return -1
	}
	return indexOfName(headings, known)
}

func indexOfName(all []string, folded string) int {
	return slices.IndexFunc(all, func(name string) bool { return names.Fold(name) == folded })
}

func columnWords(rows []gridRow, column int) []string {
	words := make([]string, len(rows))
	for i, row := range rows {
		words[i] = row.cell(column).words
	}
	return words
}

// add keeps a row unless it is blank. It fails when there are too many.
func (g *grid) add(row gridRow) diag.List {
	if row.first() < 0 {
		return nil
	}
	if len(g.rows) == maxRows+mostAboveBody {
		return diag.List{tooManyRows(row.source)}
	}
	g.rows = append(g.rows, row)
	return nil
}

func tooManyRows(at diag.Span) diag.Diagnostic {
	return diag.Errorf(diag.OverLimit, at, "this table is over the limit of %d rows", maxRows).Hintf("divide it among several files")
}

func tooManyColumns(at diag.Span) diag.Diagnostic {
	return diag.Errorf(diag.OverLimit, at, "this table is over the limit of %d columns", maxSheetColumns).Hintf("save only the columns that the game uses")
}
