// Package table reads prompt tables, whose rows are keyed by cards, rolls or names, and locks their wording.
package table

import (
	"cmp"
	"slices"

	"zinedeck/layout/deck"
	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/internal/numbers"
	"zinedeck/layout/internal/workbook"
	"zinedeck/layout/markdown"
	"zinedeck/layout/source"
)

// codeShape is a file that does not hold one table with a head and rows.
const codeShape diag.Code = "table-shape"

// Table is a prompt table. Unless it loaded with errors, each outcome of its domain is in exactly one row.
// Its text is exactly as typed: straight quotes stay straight.
type Table struct {
	// Name is the file's name without folder or extension.
	Name string
	// Title comes from front matter, else a heading above the table, else Name.
	Title string
	// Source is the table's head.
	Source diag.Span
	Draft  bool
	// Head has the key column first.
	Head []doc.Text
	Rows []Row
	// Red and Black name the two halves of a colour + rank table.
	Red, Black string
	// TitleAt, RedAt and BlackAt are where those are written, if they are.
	TitleAt, RedAt, BlackAt diag.Span
	// Suits names a suit table to show as a legend in the head.
	Suits doc.Setting
	// Follows names the sections of the designer's own document that it was written from.
	Follows []doc.Setting
	// Comments are those of a Markdown file.
	Comments []doc.Comment

	// Hidden has the headings of the columns that "hide" keeps out of print and out of the lock.
	Hidden []doc.Text

	// diceHeading stands for Head[0] in print, if it is set. Head has the spelling that locks hold.
	diceHeading doc.Text
	// headless is set if the file has no row of headings.
	headless bool
	// setAside is what SetAside returns, less the hidden columns.
	setAside []doc.Text
	domain   *deck.Domain
	// rowOf has the index in Rows for each of the domain's numbers that a row covers.
	rowOf map[int]int
	// drawnWith is the front matter of a table whose rows are in another file.
	drawnWith []markdown.Property
	// typed is what Typed returns.
	typed *source.File
	// sheetNumbers has a workbook's numeric cells, by their places.
	sheetNumbers map[diag.Span]workbook.Cell
	// aligns is what AlignOf goes by.
	aligns map[diag.Span]doc.Align
	// reader reads the numbers in every other cell.
	reader numbers.Reader
	totals []total
	// incomplete is set if the file has errors, so that rows may be absent or wrong.
	incomplete bool
}

// Row is one entry of a Table.
type Row struct {
	// Key is for display: "A", "10–K", "♥ Hearts", "red 7", "01–05", "The Tower". A named row's is unique in its table.
	Key string
	// Cards are those of the row's Outcomes that are among the 52 playing cards.
	Cards deck.Set
	// First is a named row's first cell, which need not be its Key.
	First doc.Text
	// Cells follow the first column, so there is one fewer than in Head.
	Cells []doc.Text
	// Source is the key.
	Source diag.Span
	// Hidden has a cell for each of the table's Hidden.
	Hidden []doc.Text

	outcomes deck.Outcomes
	// unformatted is a workbook's row with its numbers as older releases locked them.
	unformatted *Row
}

// Typed returns the text that the rows were read from, or nil if it could not be read. For a text file, that is the
// file, or the one that "from" names. For a workbook, it is the sheet as it is shown: line N is row N, tabs part the
// cells, and a cell's own line breaks and tabs are spaces. What "hidden: skip" leaves out is blank.
func (t *Table) Typed() *source.File { return t.typed }

// Domain returns what the table is read by. A table that could not be read is of the 52 cards.
func (t *Table) Domain() *deck.Domain { return cmp.Or(t.domain, deck.Standard) }

// IsNamed reports whether the rows are known by their names, and not by cards or rolls.
func (t *Table) IsNamed() bool { return t.Domain().Kind() == deck.Names }

// HeadLine returns the line, or the workbook's row, that the headings were read from. It is 0 if there are none.
func (t *Table) HeadLine() int {
	if t.headless {
		return 0
	}
	return t.Source.Line
}

// KeyHeading returns the heading of the keys, with any dice spelled as the file has them. It also
// reports whether that is only a word such as Rank or Roll, which the keys say as well by how they are drawn.
func (t *Table) KeyHeading() (heading doc.Text, isLabel bool) {
	if t.diceHeading != nil {
		return t.diceHeading, false
	}
	if len(t.Head) == 0 {
		return nil, true
	}
	return t.Head[0], isKeyLabel(t.Head[0])
}

// Outcomes returns those that give the row.
func (r *Row) Outcomes() deck.Outcomes {
	if r.outcomes.IsEmpty() {
		return r.Cards.Outcomes()
	}
	return r.outcomes
}

// Cell counts columns from 0 for the first, and goes on through the hidden ones. It is nil past the last.
func (r *Row) Cell(column int) doc.Text {
	switch hidden := column - 1 - len(r.Cells); {
	case column == 0 && r.Outcomes().Domain().Kind() == deck.Names:
		return r.First
	case column == 0:
		return doc.Plain(r.Key, r.Source)
	case column < 0 || hidden >= len(r.Hidden):
		return nil
	case hidden >= 0:
		return r.Hidden[hidden]
	}
	return r.Cells[column-1]
}

// Column finds a heading, and returns its column as Cell counts them, or -1.
func (t *Table) Column(heading string) int {
	var headings []string
	for _, text := range slices.Concat(t.Head, t.Hidden) {
		headings = append(headings, text.String())
	}
	return closestHeading(headings, heading)
}

// Find returns the row that covers all of the outcomes, which may be of another domain, or nil.
func (t *Table) Find(outcomes deck.Outcomes) *Row {
	own, ok := outcomes.In(t.Domain())
	if !ok {
		return nil
	}
	if i, found := t.rowOf[own.First()]; found && i < len(t.Rows) && own.Within(t.Rows[i].Outcomes()) {
		return &t.Rows[i]
	}
	// Rows is exported, and so may not be as it was loaded.
	for i := range t.Rows {
		if own.Within(t.Rows[i].Outcomes()) {
			return &t.Rows[i]
		}
	}
	return nil
}

// Lookup returns the row for a playing card, or nil if there is none.
func (t *Table) Lookup(card deck.Card) *Row { return t.Find(card.Set().Outcomes()) }
