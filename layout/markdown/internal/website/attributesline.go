package website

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

func (b *Boxes) readAttributesLine(n *attributesLine, at doc.At) {
	if isContentsMark(n) {
		b.addContents(at)
		return
	}
	b.marks.takeAttributes(n.attributes, at.Source)
	if n.isAboutNextBlock(b.marks.parse.text) {
		b.nextClasses = n.classes
	} else if above := b.lastBlock(); above != nil {
		b.out.AttachAnchors(above)
		b.boxLastBlock(n.classes)
	}
}

func (n *attributesLine) isAboutNextBlock(text string) bool {
	above, below := n.PreviousSibling(), n.NextSibling()
	if above == nil || parsing.IsBelowBlankLine(text, n.Pos()) {
		return true
	}
	// Themes' own pages put a callout's mark above its quotation, whatever stands above the mark.
	touchesQuotation := below != nil && below.Kind() == ast.KindBlockquote && !parsing.IsBelowBlankLine(text, below.Pos())
	return above.Kind() == ast.KindParagraph && touchesQuotation
}

// boxLastBlock makes a callout of the last paragraph or quotation, if its classes ask for one.
func (b *Boxes) boxLastBlock(classes []string) {
	kind := boxKind(classes)
	blocks := b.out.Blocks()
	if kind == "" || len(blocks) == 0 {
		return
	}
	last := &blocks[len(blocks)-1]
	callout := newCallout(kind, doc.At{Source: (*last).Origin().Source})
	switch block := (*last).(type) {
	case *doc.Paragraph:
		callout.Blocks = []doc.Block{block}
	case *doc.Quote:
		callout.At, callout.Blocks = block.At, block.Blocks
	default:
		return
	}
	if len(callout.Blocks) > 1 && slices.Contains(classes, kind+titledSuffix) {
		if title, ok := callout.Blocks[0].(*doc.Paragraph); ok {
			callout.Title, callout.Blocks = title.Text, callout.Blocks[1:]
		}
	}
	*last = callout
}
