// Package carddesign turns a card set's file into controls, and what is done with those back into the file's text.
// It reads the file as it is written, and not as it is laid out, so that a set with errors can still be mended.
// It writes nothing: an edit gives a Result, which says what is to change in which files.
package carddesign

import (
	"errors"
	"maps"
	"slices"
	"sync"

	"zinedeck/cmd/zinedeck/internal/project"
	"zinedeck/layout/card"
	"zinedeck/layout/table"
	"zinedeck/layout/tomlfile"
)

// Design is one set's file, open for one edit.
type Design struct {
	doc     *tomlfile.Document
	project *project.Project
	// name is the set's, as its file gives it.
	name   string
	result Result
	// offers holds what columnsAt has found, by the table that a part is repeated for, or nil. Only the form reads it, before any edit.
	offers map[*table.Table][]offer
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
	// Palette has colours by name, for zine.toml.
	Palette map[string]string
	// Place is the set's new one among the sets, from 1, or 0.
	Place int
}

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
	return &Design{doc: doc, project: p, name: name, offers: map[*table.Table][]offer{}}, isTOML
}

// Result tells what the edit has come to. Its error is a Refusal.
func (d *Design) Result() (Result, error) {
	if errors.Is(d.err, tomlfile.ErrUneditable) {
		return Result{}, Refusal("This set’s file is written in a way that the controls cannot follow there. Choose “As text”.")
	}
	d.result.Text = d.doc.String()
	return d.result, d.err
}

// note keeps the first error, so that an edit of many steps need not test each.
func (d *Design) note(err error) {
	if d.err == nil {
		d.err = err
	}
}

var partKinds = sync.OnceValue(card.PartKinds)

// part is the path of one in the file, such as "front[2].row[0]".
type part string

func (p part) key(name string) string { return string(p) + "." + name }

// kindOf is the key that says what a part is, or "" if it has none.
func (d *Design) kindOf(p part) string {
	for _, kind := range slices.Sorted(maps.Keys(partKinds())) {
		if d.doc.Has(p.key(kind)) {
			return kind
		}
	}
	return ""
}

func isGroup(kind string) bool { return kind == "row" || kind == "stack" || kind == "panel" }

// value is that of the key that says what a part is.
func (d *Design) value(p part) string { return d.doc.Text(p.key(d.kindOf(p))) }

func (d *Design) partsIn(list string) (parts []part) {
	for i := range d.doc.Len(list) {
		parts = append(parts, part(tomlfile.Item(list, i)))
	}
	return parts
}

// listsOf returns the paths of the lists of parts in and on a part.
func (d *Design) listsOf(p part) (lists []string) {
	if kind := d.kindOf(p); isGroup(kind) {
		lists = append(lists, p.key(kind))
	}
	if d.doc.Len(p.key("over")) > 0 {
		lists = append(lists, p.key("over"))
	}
	return lists
}

// allIn returns the parts of some lists at any depth, each before those inside it.
func (d *Design) allIn(lists ...string) (all []part) {
	for _, list := range lists {
		for _, p := range d.partsIn(list) {
			all = append(append(all, p), d.allIn(d.listsOf(p)...)...)
		}
	}
	return all
}

// faces returns the paths of the set's front and back, and then those of its extra cards.
func (d *Design) faces() []string {
	faces := []string{"front", "back"}
	for _, extra := range d.partsIn("extra") {
		faces = append(faces, extra.key("front"), extra.key("back"))
	}
	return faces
}

// around returns the part that holds another, if any does, and the name of the list that it is in.
func around(p part) (holder part, list string) {
	whole, _, _ := tomlfile.CutItem(string(p))
	path, list := tomlfile.CutKey(whole)
	if list == "front" || list == "back" {
		return "", list
	}
	return part(path), list
}
