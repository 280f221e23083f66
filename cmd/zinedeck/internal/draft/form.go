// Package draft turns a part of a text file into a form to fill in, and the filled form back into the
// file's text, with no other byte changed.
// It knows no grammar: the readers of Markdown, tables and TOML say which bytes are what, and how
// to write words there. It works on strings alone, whose lines end in "\n".
package draft

import (
	"slices"
	"strings"
	"unicode/utf16"

	"zinedeck/cmd/zinedeck/internal/prose"
)

// Scope is how much of a file a form holds.
type Scope string

// The scopes.
const (
	// Part is the paragraph, list, row or setting at a place.
	Part Scope = "part"
	// Table is the table at a place, or with no place, the file's first.
	Table Scope = "table"
	// File is the whole text, as it is written.
	File Scope = "file"
	// Block is like Part, but shows a chapter's block as words and controls, without its marks.
	Block Scope = "block"
	// Chapter is all of a chapter's blocks, shown in that way.
	Chapter Scope = "chapter"
)

// Place is what was chosen in a file. Line and Column count from 1, and are 0 if unknown.
type Place struct {
	File   string `json:"file"`
	Line   int    `json:"line"`
	Column int    `json:"column"`
	Scope  Scope  `json:"scope"`
}

// Shape is how a form is laid out.
type Shape string

// The shapes.
const (
	// TextShape has one row of one cell.
	TextShape Shape = "text"
	// RowShape has one row, with a cell for each label.
	RowShape Shape = "row"
	// GridShape has any head as its first row.
	GridShape Shape = "grid"
	// BlocksShape has a row, with a Block and no cells, for each block of a chapter, so that any can move past the others.
	BlocksShape Shape = "blocks"
)

// Kind is what a form holds.
type Kind string

// The kinds.
const (
	FileKind Kind = "file"
	// BlockKind is Markdown, with all its marks.
	BlockKind Kind = "block"
	// GroupKind is a block with those that belong with it, and ChapterKind all of a chapter's.
	GroupKind   Kind = "group"
	ChapterKind Kind = "chapter"
	RowKind     Kind = "row"
	TableKind   Kind = "table"
	// PropertyKind is a value in front matter, or a cell above a table's head.
	PropertyKind Kind = "property"
	// StringKind is the words of a TOML string, and ValueKind any other single value.
	StringKind Kind = "string"
	ValueKind  Kind = "value"
	// LineKind is lines as they are written, where no value was chosen or none could be read.
	LineKind Kind = "line"
)

// Form is the words at a place, as a person would type them: without a table's bars or a setting's quotation marks.
type Form struct {
	Shape Shape `json:"shape"`
	Kind  Kind  `json:"kind"`
	// Title is for showing, as in "Paragraph".
	Title  string   `json:"title"`
	Labels []string `json:"labels"`
	Rows   []Row    `json:"rows"`
	// Headless is set for a grid whose first row is like the others.
	Headless bool `json:"headless"`
	// First and Last are the lines that it holds.
	First int `json:"first"`
	Last  int `json:"last"`
	// Row and Cell index the cell that was chosen.
	Row  int `json:"row"`
	Cell int `json:"cell"`
	// Group has the indices of the first and last rows of a GroupKind.
	Group [2]int `json:"group,omitzero"`
	// Caret is where in that cell the place falls, in UTF-16 units.
	Caret int `json:"caret"`
	// Grid is set for a table's grid.
	Grid *Grid `json:"grid,omitempty"`

	fill func([]Row) string
}

// Row is a row of a form.
type Row struct {
	// Was is its index when the form was opened, or Added.
	Was   int      `json:"was"`
	Cells []string `json:"cells"`
	// Reshaped is set on a grid's first row, if more than rows and cells have changed.
	Reshaped *Reshaped `json:"reshaped,omitempty"`
	// Block is set, in place of Cells, in a form of BlocksShape.
	Block *prose.Block `json:"block,omitempty"`
}

// IsBlank reports whether no cell has more than spaces.
func (r Row) IsBlank() bool { return strings.TrimSpace(strings.Join(r.Cells, "")) == "" }

// Added marks a row that is new.
const Added = -1

// Fill returns the file's whole text, with rows in place of the form's own. Without a cell or a block, nothing changes.
func (f Form) Fill(rows []Row) string {
	if len(rows) == 0 || f.Shape != BlocksShape && len(rows[0].Cells) == 0 {
		rows = f.Rows
	}
	return f.fill(rows)
}

// RowsFor returns what would have to be typed in the form to make it like another, of a later text. The two are taken
// to differ in one stretch, whose rows take the places of the old ones in turn.
func (f Form) RowsFor(later Form) []Row {
	rows := slices.Clone(later.Rows)
	oldEnd, end := len(f.Rows), len(rows)
	for oldEnd > 0 && end > 0 && f.Rows[oldEnd-1].isLike(rows[end-1]) {
		oldEnd, end = oldEnd-1, end-1
		rows[end] = f.Rows[oldEnd]
	}
	for i := range end {
		rows[i].Was = Added
		if i < oldEnd {
			rows[i].Was = f.Rows[i].Was
		}
	}
	return rows
}

// isLike disregards where the two rows stand.
func (r Row) isLike(other Row) bool {
	if r.Block == nil || other.Block == nil {
		return r.Block == other.Block && slices.Equal(r.Cells, other.Cells)
	}
	moved := *other.Block
	moved.Line = r.Block.Line
	return *r.Block == moved
}

// caretAfter measures words as a browser does.
func caretAfter(words string) (units int) {
	for _, letter := range words {
		units += utf16.RuneLen(letter)
	}
	return units
}
