package markdown

import (
	"slices"

	"github.com/yuin/goldmark/v2/ast"

	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// sequence collects the blocks of one container. It groups those between \columns and \end, and those in a website's boxes.
type sequence struct {
	*reader
	level
	boxes []box
	// nested is set within a list, quotation or footnote.
	nested bool
	// classes are for the next block, and row is the pandoc columns that the next column joins.
	classes []string
	row     *doc.Columns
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
	s.boxLastBlock(s.classes)
	s.classes = nil
}

// blocks converts the children of a container.
func (r *reader) blocks(container ast.Node) []doc.Block {
	if r.depth > parsing.MaxNesting {
		r.problems.Add(parsing.TooDeep(r.at(container.Pos())))
		return nil
	}
	r.depth++
	out := sequence{reader: r, nested: container.Parent() != nil}
	out.convert(container)
	out.closeAllBoxes()
	blocks := out.finishLevel()
	r.depth--
	return blocks
}

func (s *sequence) convert(container ast.Node) {
	for node := container.FirstChild(); node != nil; node = node.NextSibling() {
		at := doc.At{Source: s.at(node.Pos())}
		switch n := node.(type) {
		case *ast.Paragraph:
			s.paragraph(n)
		case *ast.Heading:
			s.addHeading(&doc.Heading{At: at, Level: n.Level, Text: s.inlineText(n)})
		case *ast.List, *looseItem:
			if !isContentsList(n) {
				node = s.list(n, at)
			} else if isContentsMark(n.FirstChild().LastChild()) {
				s.add(&doc.Command{At: at, Kind: doc.ChapterContents})
			}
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
		case *tagLine:
			s.paragraph(n)
		case *preformatted:
			s.add(s.preformatted(n, at))
		case *fenceLine:
			s.fence(n, at)
		case *attributesLine:
			s.attributesLine(n, at)
		case *admonition:
			s.add(s.admonition(n, at))
		}
		s.takeClosers()
	}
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
