// Package carddesign turns a card set's file into controls, and what is done with those back into the file's text.
// It reads the file as it is written, and not as it is laid out, so that a set with errors can still be mended.
// It writes nothing: an edit gives a Result, which says what is to change in which files.
package carddesign

import (
	"errors"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/table"
	"zinedeck/layout/tomlfile"
)

// Design is one set's file, open for one edit.
type Design struct {
	reading
	// name is the set's, as its file gives it.
	name   string
	result Result
	// err is the first step of the edit that failed.
	err error
}

// Result is all that an edit changes.
type Result struct {
	// Text is that of the set's file.
	Text string
	// What follows "Undo", as in "the change to the size".
	What string
	// Cells are all of one table.
	Cells []Cell
	// Color is for zine.toml, or is nil.
	Color *NamedColor
	// Place is the set's new one among the sets, from 1, or 0.
	Place int
}

// NamedColor is one of the game's colours, and its new value.
type NamedColor struct{ Name, Value string }

// Cell is new words for a cell of a table.
type Cell struct {
	Table *table.Table
	// Row is nil for a row that is to be added, under the name NewRow.
	Row    *table.Row
	NewRow string
	// Heading is that of its column. If the table lacks it, it is to be added, and kept out of print.
	Heading string
	Words   string
}

// Refusal is an edit that cannot be made, in a designer's words.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Open reads the text of the set with a name. It fails if that is not TOML.
func Open(p *project.Project, name, text string) (*Design, bool) {
	doc, isTOML := tomlfile.Open(text)
	return &Design{reading: reading{setFile{doc}, p}, name: name}, isTOML
}

// Result tells what the edit has come to. Its error is a Refusal.
func (d *Design) Result() (Result, error) {
	if errors.Is(d.err, tomlfile.ErrUneditable) {
		return Result{}, Refusal("This set’s file is written in a way that the controls cannot follow there. Choose “As text”.")
	}
	d.result.Text = d.doc.String()
	return d.result, d.err
}

// keepError keeps the first error, so that an edit of many steps need not test each.
func (d *Design) keepError(err error) {
	if d.err == nil {
		d.err = err
	}
}
