package website

import (
	"github.com/yuin/goldmark/v2/ast"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
)

// File is the reader of the file in which the marks stand.
type File interface {
	// At locates an offset.
	At(offset int) diag.Span
	Report(problem diag.Diagnostic)
	// LeaveOut warns that some words, unless they are blank, are not printed, and says what they are.
	LeaveOut(words, what string, at diag.Span)
	// AwaitAnchor makes a name, unless it is blank, one by which links find the next block.
	AwaitAnchor(name string)
	// Property returns a value from the front matter, or "".
	Property(name string) string
	// ReadSize gives a picture a size such as "200" or "2in". It reports false for what is no size.
	ReadSize(size string, picture *doc.Picture) bool
	// CountCells reports whether the file's tables are still within their limit with some more cells.
	CountCells(more int, at diag.Span) bool
}

// Line is the running text that is being made: that of a paragraph, a heading or a cell.
type Line interface {
	// AtLineStart reports whether nothing has come yet from the present line of the source.
	AtLineStart() bool
	// AddWords adds words. Those that are literal keep their quotation marks and dashes as typed.
	AddWords(words string, offset int, literal bool)
	// AddBreak adds a line break, and EndLine adds one unless the text is empty or ends in one.
	AddBreak(offset int)
	EndLine(offset int)
	// AddBoundary parts a paragraph, whose reader later gives the boundary to Boxes.Cross.
	// It reports false in a text that cannot be parted, such as a heading.
	AddBoundary(boundary *Boundary, offset int) bool

	OpenSpan(span Span, offset int)
	// CloseSpan ends the innermost span of that name, and reports whether there was one.
	CloseSpan(name string) bool
	// OpenSpans lists the names of the spans that are open, the reader's own among them.
	OpenSpans() []string

	// NewLink returns nil for a destination that leads nowhere.
	NewLink(destination string, at diag.Span) *doc.Link
	// AddFigure adds a picture and returns it, or reports that it cannot be had and returns nil.
	AddFigure(destination, description string, offset int) *doc.Figure
	// LastFigure returns the picture with which the text so far ends, or nil.
	LastFigure() *doc.Figure
}

// Span is the look of the words between two tags.
type Span struct {
	// Name is the element's.
	Name  string
	Style doc.Style
	Color string
	Link  *doc.Link
}

// Container is the run of blocks that is being made: those of a file, an item, a quotation or a footnote.
type Container interface {
	// Add appends a block, and then calls Boxes.Added.
	Add(block doc.Block)
	// AddHeading and AddParagraph add nothing if there are no words.
	AddHeading(heading *doc.Heading)
	AddParagraph(text doc.Text, style doc.Style)
	// Blocks returns the blocks that the next one will follow. They may be replaced in place.
	Blocks() []doc.Block
	// AttachAnchors gives the awaited anchors to a block that has been added already.
	AttachAnchors(block doc.Block)

	// Divert sets the blocks so far aside, and starts a run within them. It reports false if that is too deep.
	Divert() bool
	// Take removes and returns the blocks of the innermost run, and Resume goes back to the run around it.
	Take() []doc.Block
	Resume()

	// ReadParagraph adds a node's lines as a paragraph of ours.
	ReadParagraph(node ast.BlockNode)
	// ReadBlocks, ReadText and ParseText convert our own Markdown within a website's marks. ReadText takes nil.
	ReadBlocks(parent ast.Node) []doc.Block
	ReadText(parent ast.Node) doc.Text
	ParseText(markdown string, at diag.Span) doc.Text
	// Flatten makes one Text of blocks, with each on a line of its own.
	Flatten(blocks []doc.Block) doc.Text
}
