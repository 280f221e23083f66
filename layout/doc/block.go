package doc

import (
	"zinedeck/layout/diag"
	"zinedeck/layout/geom"
)

// Block is a pointer to one of the types in this file.
type Block interface{ Origin() At }

// At is embedded in every block.
type At struct {
	Source diag.Span
	// ID is the block's "^id" mark without the caret, if it has one.
	ID string
	// Anchor names the block for the links that lead to it. Package resolve sets it, on a copy.
	Anchor string
}

// Origin returns where the block was written.
func (a At) Origin() At { return a }

// SetID gives a block its "^id" mark.
func (a *At) SetID(id string) { a.ID = id }

// Heading has a Level from 1 to 6.
type Heading struct {
	At
	Level int
	Text  Text
	// FromTitle marks the heading that a title in the front matter makes.
	FromTitle bool
}

// Paragraph is running text.
type Paragraph struct {
	At
	Text Text
}

// List is a bulleted, numbered or task list.
type List struct {
	At
	Ordered bool
	// Start is the first item's number, if Ordered.
	Start int
	// Tight lists have no blank lines between items.
	Tight bool
	Items []ListItem
}

// ListItem is one entry of a List.
type ListItem struct {
	Source diag.Span
	Task   Task
	// Number is as typed, such as "21", "07" or "4–6". It is "" where that is the count from Start.
	Number string
	Blocks []Block
}

// Task is the tick box of a list item.
type Task uint8

// The states of a tick box.
const (
	NoTask Task = iota
	OpenTask
	DoneTask
)

// Quote is a block quotation.
type Quote struct {
	At
	Blocks []Block
}

// Listing is a code block. Tabs are already spaces; a blank line is an empty Text.
type Listing struct {
	At
	Lines []Text
}

// Rule is a thematic break.
type Rule struct{ At }

// Table is an ordinary table. Head and every row have one cell for each of Align.
type Table struct {
	At
	Align []Align
	Head  Row
	Rows  []Row
	// Spans lie within the table, and no two overlap.
	Spans []Span
}

// Span is a cell that covers several. Its text is that of its first cell; the others are empty.
type Span struct {
	// Row is 0 for the head, and 1 for the first of Rows. Column counts from 0.
	Row, Column int
	// Rows and Columns are at least 1.
	Rows, Columns int
}

// Row is one line of a Table.
type Row struct {
	Source diag.Span
	Cells  []Text
}

// Align is how a table column is aligned.
type Align uint8

// The column alignments.
const (
	AlignLeft Align = iota
	AlignCenter
	AlignRight
)

// Callout is a boxed aside. Kind is in lower case; Title is empty if none was written.
type Callout struct {
	At
	Kind string
	// Label is what follows a bar in "[!ticket|No. 47]".
	Label  Text
	Title  Text
	Blocks []Block
	// Untitled is set where Kind only chooses a look, and is no word to head the box with.
	Untitled bool
}

// Picture names a picture file.
type Picture struct {
	// Name is the path as written, with %-escapes undone.
	Name string
	Alt  string
	// Width and Height are 0 where the designer gave none.
	Width, Height geom.Length
	// Percent is a width as a share of the column, or 0.
	Percent int
	// Clean takes the paper out of a photographed drawing.
	Clean bool
	// Turn is about its centre. Width and Height are along its own sides, unless it is turned by quarters.
	Turn   geom.Turn
	Source diag.Span
}

// Figure is a picture that stands alone in its paragraph.
type Figure struct {
	At
	Picture Picture
	Caption Text
	Place   Place
	// Position and IsBehind are for a figure that is OnPage. One that is behind lies under the text, which otherwise keeps clear of it.
	Position geom.Position
	IsBehind bool
	// IsInset keeps such a figure within the margins, and out of the bleed.
	IsInset bool
}

// Place is where a figure goes.
type Place uint8

// The places of a figure.
const (
	// InFlow is centred between the blocks around it.
	InFlow Place = iota
	// BesideLeft and BesideRight let the text that follows run beside the figure.
	BesideLeft
	BesideRight
	// Filling takes whatever height its page has to spare.
	Filling
	// FullPage has a page of its own, and bleeds.
	FullPage
	// Spread has two facing pages of its own, and bleeds.
	Spread
	// OnPage leaves the text, for a position on the page where it is written. At an edge, it bleeds.
	OnPage
)

// Embed places a prompt table, a card or another note: "![[name#fragment]]".
type Embed struct {
	At
	Name     string
	Fragment string
	// Options holds what follows a bar, read as a picture's, for the case that Name is a card set. It may be nil.
	Options *Figure
}

// Inclusion is the blocks of another note, which package resolve puts in place of an Embed.
type Inclusion struct {
	At
	// File is the note's. IsExcerpt is set if a fragment chose only a part of it.
	File      string
	IsExcerpt bool
	Blocks    []Block
}

// Columns sets blocks side by side. A lone column is text to flow in several: as many as it has shares, or as its one share says.
type Columns struct {
	At
	Columns [][]Block
	// Shares gives each column's relative width. It is nil to let layout choose.
	Shares []float64
}

// QRCode draws an address as a QR code.
type QRCode struct {
	At
	Address string
	Caption Text
}

// Lines is ruled lines to write on.
type Lines struct {
	At
	// Count is 0 for as many as the page has room for.
	Count int
}

// Command is a backslash command that has no words to print.
type Command struct {
	At
	Kind CommandKind
}

// CommandKind is the word after the backslash.
type CommandKind string

// The commands.
const (
	PageBreak CommandKind = "page"
	Contents  CommandKind = "contents"
	// ColumnBreak ends one of the columns that text flows in.
	ColumnBreak CommandKind = "column"
	// ChapterContents lists the headings of its own chapter.
	ChapterContents CommandKind = "chapter contents"
	// Fill is empty space that takes whatever height its page has to spare.
	Fill CommandKind = "fill"
	// Colophon prints the author, rights, edition and date from the settings.
	Colophon CommandKind = "colophon"
	// Index lists the marked words of the whole zine, with their pages.
	Index CommandKind = "index"

	// These pin the form of the table that follows.
	TableInColumn CommandKind = "table column"
	TableWide     CommandKind = "table wide"
	TableFolded   CommandKind = "table folded"
	TablePaired   CommandKind = "table paired"
	TableBeside   CommandKind = "table beside"
	TableTurned   CommandKind = "table turned"
)
