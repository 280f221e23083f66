package markdown

import (
	"slices"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// attributesLine is a pair of braces alone on a line. It is about the block directly above, or else the one below.
type attributesLine struct {
	parsing.Block
	attributes
}

type attributesLineParser struct{ parsing.LineParser }

func (attributesLineParser) Trigger() []byte { return []byte{'{'} }

func (attributesLineParser) Open(_ ast.Node, lines text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, _ := parsing.RestOfLine(lines)
	a, length := cutAttributes(line)
	if length != len(line) {
		return nil, parser.NoChildren
	}
	lines.AdvanceToEOL()
	return parsing.Ready(&attributesLine{attributes: a}), parser.NoChildren
}

func isContentsMark(node ast.Node) bool {
	line, ok := node.(*attributesLine)
	return ok && slices.Contains(line.bare, "toc")
}

// isContentsList reports whether a list is the one item that kramdown wants above "{:toc}", and replaces.
func isContentsList(node ast.Node) bool {
	item := node.FirstChild()
	return node.Kind() == ast.KindList && item.NextSibling() == nil && item.ChildCount() <= 2 &&
		(isContentsMark(item.LastChild()) || isContentsMark(node.NextSibling()) && item.ChildCount() <= 1)
}

func (s *sequence) attributesLine(n *attributesLine, at doc.At) {
	if isContentsMark(n) {
		s.add(&doc.Command{At: at, Kind: doc.ChapterContents})
		return
	}
	above := n.PreviousSibling()
	_, belowText := above.(*ast.Paragraph)
	next := n.NextSibling()
	// Themes' own pages put a callout's mark above its quotation, whatever stands above the mark.
	forNext := above == nil || s.isBelowBlankLine(n.Pos()) || belowText && next != nil && next.Kind() == ast.KindBlockquote && !s.isBelowBlankLine(next.Pos())
	s.takeAttributes(n.attributes, at.Source)
	if forNext {
		s.classes = n.classes
	} else if blocks := *s.current(); len(blocks) > 0 {
		s.attachAnchors(blocks[len(blocks)-1])
		s.boxLastBlock(n.classes)
	}
}

// boxLastBlock makes a callout of the last paragraph or quotation, if its classes ask for one.
func (s *sequence) boxLastBlock(classes []string) {
	kind, blocks := boxKind(classes), *s.current()
	if kind == "" || len(blocks) == 0 {
		return
	}
	last := &blocks[len(blocks)-1]
	callout := newCallout(kind, doc.At{Source: (*last).Origin().Source})
	switch b := (*last).(type) {
	case *doc.Paragraph:
		callout.Blocks = []doc.Block{b}
	case *doc.Quote:
		callout.At, callout.Blocks = b.At, b.Blocks
	default:
		return
	}
	if len(callout.Blocks) > 1 && slices.Contains(classes, kind+"-title") {
		if title, ok := callout.Blocks[0].(*doc.Paragraph); ok {
			callout.Title, callout.Blocks = title.Text, callout.Blocks[1:]
		}
	}
	*last = callout
}
