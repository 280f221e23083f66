package markdown

import (
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"zinedeck/layout/doc"
)

// blockGrammar reads a whole file. It has no parser for HTML blocks: their tags are
// met inline, so that the words between them are ordinary Markdown.
var blockGrammar = sync.OnceValue(func() parser.Parser {
	return newGrammar(
		parser.WithBlockParsers(
			util.Prioritized[parser.BlockParser](nestingGuard{}, 0),
			util.Prioritized[parser.BlockParser](commandParser{}, 10),
			util.Prioritized[parser.BlockParser](calloutParser{}, 20),
			util.Prioritized[parser.BlockParser](websiteParser{fenceParser{}}, 30),
			util.Prioritized[parser.BlockParser](websiteParser{attributesLineParser{}}, 40),
			util.Prioritized[parser.BlockParser](websiteParser{admonitionParser{}}, 50),
			util.Prioritized[parser.BlockParser](websiteParser{preformattedParser{}}, 60),
			util.Prioritized[parser.BlockParser](websiteParser{tagLineParser{paragraphParser{parser.NewParagraphParser()}}}, 70),
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized[parser.BlockParser](listParser{parser.NewListParser()}, 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized[parser.BlockParser](pushedRightParser{}, 410),
			util.Prioritized[parser.BlockParser](looseItemParser{}, 420),
			util.Prioritized[parser.BlockParser](repairParser{tabbedHeadParser{}}, 490),
			util.Prioritized[parser.BlockParser](indentedCodeParser{parser.NewCodeBlockParser()}, 500),
			util.Prioritized[parser.BlockParser](repairParser{tightHeadingParser{}}, 590),
			util.Prioritized(parser.NewATXHeadingParser(), 600),
			util.Prioritized[parser.BlockParser](fencedCodeParser{parser.NewFencedCodeBlockParser()}, 700),
			util.Prioritized(parser.NewBlockquoteParser(), 800),
			util.Prioritized[parser.BlockParser](tableParser{}, 900),
			util.Prioritized[parser.BlockParser](repairParser{pastedParagraphParser{paragraphParser{parser.NewParagraphParser()}}}, 950),
		),
		parser.WithParagraphTransformers(util.Prioritized(parser.LinkReferenceParagraphTransformer, 100)),
		parser.WithExtensions(extension.NewFootnoteParser()),
	)
})

// inlineGrammar knows no block but the paragraph, so "1. " or "# " at the start is text.
var inlineGrammar = sync.OnceValue(func() parser.Parser { return newGrammar() })

func newGrammar(blocks ...parser.Option) parser.Parser {
	return parser.New(append(blocks,
		parser.WithDefaultParsers(false),
		parser.WithBlockParsers(util.Prioritized[parser.BlockParser](paragraphParser{parser.NewParagraphParser()}, 1000)),
		parser.WithInlineParsers(
			util.Prioritized[parser.InlineParser](wikilinkParser{}, 10),
			util.Prioritized[parser.InlineParser](noteMarkParser{}, 20),
			util.Prioritized[parser.InlineParser](bracketParser{}, 30),
			util.Prioritized[parser.InlineParser](blockIDParser{}, 40),
			util.Prioritized[parser.InlineParser](templateParser{}, 44),
			util.Prioritized[parser.InlineParser](attributesParser{}, 46),
			util.Prioritized[parser.InlineParser](lookupParser{}, 50),
			util.Prioritized(parser.NewCodeSpanParser(), 100),
			util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewAutoLinkParser(), 300),
			util.Prioritized[parser.InlineParser](tagParser{parser.NewRawHTMLParser()}, 400),
			util.Prioritized[parser.InlineParser](emphasisParser{parser.NewEmphasisParser(parser.WithParseDelimiterFunc(parseLenientDelimiter))}, 500),
			util.Prioritized[parser.InlineParser](doubledMarkParser{'=', doc.Highlight}, 600),
			util.Prioritized[parser.InlineParser](doubledMarkParser{'~', doc.Strike}, 700),
			util.Prioritized[parser.InlineParser](addressParser{}, 900),
		),
	)...)
}

// paragraphParser takes any line that no other parser wants, however it is indented.
type paragraphParser struct{ parser.BlockParser }

func (paragraphParser) CanAcceptIndentedLine() bool { return true }

// lineParser is embedded in the parsers of blocks that are one line long.
type lineParser struct{}

func (lineParser) Continue(ast.Node, text.Reader, parser.Context) parser.State { return parser.Close }
func (lineParser) Close(ast.Node, text.Reader, parser.Context)                 {}
func (lineParser) CanInterruptParagraph() bool                                 { return true }
func (lineParser) CanAcceptIndentedLine() bool                                 { return false }

// containerParser is embedded in the parsers of blocks that hold others, and that judge indents for themselves.
type containerParser struct{ lineParser }

func (containerParser) CanAcceptIndentedLine() bool { return true }

// continueIndented keeps a container open over blank lines and those with its indent.
func continueIndented(lines text.Reader, indent int) parser.State {
	switch line, _ := restOfLine(lines); {
	case line == "":
	case indentOf(lines) < indent:
		return parser.Close
	default:
		skipIndent(lines, indent)
	}
	return parser.Continue | parser.HasChildren
}

// ownKind serves all our nodes, which the reader tells apart by type.
var ownKind = ast.NewNodeKind("Zinedeck")

// ownBlock and ownInline are embedded in our nodes.
type (
	ownBlock  struct{ ast.BaseBlock }
	ownInline struct{ ast.BaseInline }
)

func (*ownBlock) Kind() ast.NodeKind           { return ownKind }
func (*ownInline) Kind() ast.NodeKind          { return ownKind }
func (n *ownBlock) Dump([]byte) *ast.NodeDump  { return ast.NewNodeDump(n, nil) }
func (n *ownInline) Dump([]byte) *ast.NodeDump { return ast.NewNodeDump(n, nil) }

// ready prepares a new node for use in a tree.
func ready[N interface {
	ast.Node
	Init(ast.Node)
}](node N) N {
	node.Init(node)
	return node
}

// holdText has goldmark parse part of a line as inline text, under a new child of parent.
// It returns nil if that part is blank.
func holdText(parent ast.Node, src []byte, start, stop int) ast.Node {
	segment := text.NewSegment(start, stop)
	if segment.IsBlank(src) {
		return nil
	}
	holder := ready(&ownBlock{})
	holder.AppendSource(segment.TrimLeftSpace(src).TrimRightSpace(src))
	parent.AppendChild(holder)
	return holder
}

// restOfLine returns what the block parsers have left of the current line, without spaces
// at either end, and its offset.
func restOfLine(lines text.Reader) (line string, start int) {
	_, segment := lines.PeekLine()
	src := lines.Source()
	if segment.Start >= segment.Stop || segment.Stop > len(src) {
		return "", segment.Start
	}
	rest := util.TrimLeftSpace(src[segment.Start:segment.Stop])
	return util.BytesToReadOnlyString(util.TrimRightSpace(rest)), segment.Stop - len(rest)
}
