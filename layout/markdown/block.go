package markdown

import (
	"slices"

	"github.com/yuin/goldmark/v2/ast"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
	"zinedeck/layout/markdown/internal/website"
)

// converter makes goldmark's tree into blocks. It holds what the containers and the lines of one file share.
type converter struct {
	input    *input
	options  Options
	problems *diag.List
	website  *website.Marks
	figures  figureReader
	slips    slipChecker

	anchors       *anchors
	notes         footnotes
	links         links
	illustrations []doc.Illustration
	tables        []*tableNode

	// depth counts the containers around the block being converted.
	depth  int
	inCell bool
	// skipTo ends the tick box at the start of the next paragraph.
	skipTo int
}

// sequence collects the blocks of one container. It groups those between \columns and \end.
type sequence struct {
	*converter
	level
	// boxes reads the websites' marks, and outer holds the levels that its open boxes have set aside.
	boxes *website.Boxes
	outer []level
}

// level is the blocks of a container, or of a box within it.
type level struct {
	added []doc.Block
	open  []*doc.Columns
	// refused counts the \columns past the nesting limit that await their \end.
	refused int
}

// current returns the blocks to which the next one belongs.
func (s *sequence) current() *[]doc.Block {
	if len(s.open) == 0 {
		return &s.added
	}
	columns := s.open[len(s.open)-1].Columns
	return &columns[len(columns)-1]
}

func (s *sequence) add(block doc.Block) {
	*s.current() = append(*s.current(), block)
	s.attachAnchors(block)
	s.boxes.Added()
}

// blocks converts the children of a container.
func (c *converter) blocks(container ast.Node) []doc.Block {
	if c.depth > parsing.MaxNesting {
		c.problems.Add(parsing.TooDeep(c.input.at(container.Pos())))
		return nil
	}
	c.depth++
	out := &sequence{converter: c}
	out.boxes = c.website.Boxes(container, websiteContainer{out})
	out.convert(container)
	out.boxes.Finish()
	blocks := out.finishLevel()
	c.depth--
	return blocks
}

func (s *sequence) convert(container ast.Node) {
	for node := container.FirstChild(); node != nil; node = node.NextSibling() {
		at := doc.At{Source: s.input.at(node.Pos())}
		if !s.boxes.Read(node, at) {
			node = s.convertOwn(node, at)
		}
		s.boxes.AfterNode()
	}
}

// convertOwn adds a block of our own Markdown. It returns the last node that it used, as a list may take several.
func (s *sequence) convertOwn(node ast.Node, at doc.At) (last ast.Node) {
	switch n := node.(type) {
	case *ast.Paragraph:
		s.paragraph(n)
	case *ast.Heading:
		s.addHeading(&doc.Heading{At: at, Level: n.Level, Text: s.inlineText(n)})
	case *ast.List, *looseItem:
		return s.list(n, at)
	case *pushedRight:
		s.convert(n)
	case *ast.Blockquote:
		s.add(s.quote(n, at))
	case *ast.CodeBlock:
		s.listing(n, at)
	case *ast.ThematicBreak:
		s.add(&doc.Rule{At: at})
	case *tableNode:
		if !n.refused {
			s.add(s.table(n, at))
		}
	case *commandNode:
		s.command(n, at)
	}
	return node
}

func (s *sequence) addHeading(heading *doc.Heading) {
	text := heading.Text
	if len(text) == 0 {
		return
	}
	// Exported headings are wrapped in bold, which says nothing that the heading does not.
	if !slices.ContainsFunc(text, func(piece doc.Inline) bool { return piece.Style&doc.Bold == 0 }) {
		for i := range text {
			text[i].Style &^= doc.Bold
		}
	}
	s.add(heading)
}
