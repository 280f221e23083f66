package website

import (
	"slices"

	"github.com/yuin/goldmark/v2/ast"

	"zinedeck/layout/doc"
)

// Boxes reads the websites' marks among the blocks of one container.
type Boxes struct {
	marks *Marks
	out   Container
	// nested is set within a list, quotation or footnote.
	nested bool
	// open holds the boxes that are open, the innermost last.
	open []box
	// nextClasses are for the next block that is added.
	nextClasses []string
	// row is the pandoc columns that the next column joins.
	row *doc.Columns
	// line is that of the node or the boundary that is being read.
	line int
}

// Boxes starts on the children of a node, whose blocks go to out. Finish must follow the last of them.
func (m *Marks) Boxes(parent ast.Node, out Container) *Boxes {
	return &Boxes{marks: m, out: out, nested: parent.Parent() != nil}
}

// Read converts a node of this package, or a paragraph or list that is an instruction to a website.
// It reports false for any other node, which is the reader's to convert.
func (b *Boxes) Read(node ast.Node, at doc.At) bool {
	b.line = at.Source.Line
	switch n := node.(type) {
	case *ast.Paragraph:
		return b.readInstruction(n)
	case *ast.List:
		return b.readContentsList(n, at)
	case *tagLine:
		b.out.ReadParagraph(n)
	case *preformatted:
		b.out.Add(b.marks.listing(n, at))
	case *fenceLine:
		b.readFence(n, at)
	case *attributesLine:
		b.readAttributesLine(n, at)
	case *admonition:
		b.readAdmonition(n, at)
	default:
		return false
	}
	return true
}

// Added gives the block that was just added the classes of a mark above it.
func (b *Boxes) Added() {
	b.boxLastBlock(b.nextClasses)
	b.nextClasses = nil
}

// Boundary is a mark among words at which a box starts or ends: the tag of a block element, or Homebrewery's "}}".
type Boundary struct {
	// tag is nil for "}}".
	tag *element
}

// AsWords returns what is printed for a boundary that has no box to close, or "" for one that is to be crossed.
func (b *Boxes) AsWords(boundary *Boundary) string {
	if boundary.tag == nil && b.lacksBraceBox() {
		return braceCloser
	}
	return ""
}

// Cross acts on a boundary, once the words before it have been added.
func (b *Boxes) Cross(boundary *Boundary, at doc.At) {
	b.line = at.Source.Line
	if boundary.tag == nil {
		b.closeBox(braceFence)
	} else {
		b.readBlockTag(boundary.tag, at)
	}
}

// lacksBraceBox reports whether a "}}" can close no box, here or in a container around this one.
func (b *Boxes) lacksBraceBox() bool { return !b.nested && b.findBox(braceFence) < 0 }

// EndPage closes Homebrewery's boxes, which end with their page.
func (b *Boxes) EndPage() {
	for b.findBox(braceFence) >= 0 {
		b.closeBox(braceFence)
	}
}

// InCallout reports whether a box that makes a callout is open.
func (b *Boxes) InCallout() bool {
	return slices.ContainsFunc(b.open, func(open box) bool { return open.callout != nil })
}

// InFlatBox reports whether blocks are being gathered into one Text, so that no link can lead to them.
func (m *Marks) InFlatBox() bool { return m.flatBoxes > 0 }
