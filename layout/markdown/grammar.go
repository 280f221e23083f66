package markdown

import (
	"sync"

	"github.com/yuin/goldmark/v2/extension"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/util"

	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
	"zinedeck/layout/markdown/internal/website"
)

// blockGrammar reads a whole file. It has no parser for HTML blocks: their tags are
// met inline, so that the words between them are ordinary Markdown.
var blockGrammar = sync.OnceValue(func() parser.Parser {
	return newGrammar(
		parser.WithBlockParsers(
			util.Prioritized[parser.BlockParser](nestingGuard{}, 0),
			util.Prioritized[parser.BlockParser](commandParser{}, 10),
			util.Prioritized[parser.BlockParser](calloutParser{}, 20),
			util.Prioritized(parser.NewSetextHeadingParser(), 100),
			util.Prioritized(parser.NewThematicBreakParser(), 200),
			util.Prioritized[parser.BlockParser](listParser{parser.NewListParser()}, 300),
			util.Prioritized(parser.NewListItemParser(), 400),
			util.Prioritized[parser.BlockParser](pushedRightParser{}, 410),
			util.Prioritized[parser.BlockParser](looseItemParser{}, 420),
			util.Prioritized[parser.BlockParser](repairParser{tabbedHeadParser{}}, 490),
			util.Prioritized[parser.BlockParser](indentedCodeParser{parser.NewCodeBlockParser()}, 500),
			util.Prioritized[parser.BlockParser](repairParser{unspacedHeadingParser{}}, 590),
			util.Prioritized(parser.NewATXHeadingParser(), 600),
			util.Prioritized[parser.BlockParser](fencedCodeParser{parser.NewFencedCodeBlockParser()}, 700),
			util.Prioritized(parser.NewBlockquoteParser(), 800),
			util.Prioritized[parser.BlockParser](tableParser{}, 900),
			util.Prioritized[parser.BlockParser](repairParser{pastedParagraphParser{parsing.NewParagraphParser()}}, 950),
		),
		website.BlockParsers(30),
		parser.WithParagraphTransformers(util.Prioritized(parser.LinkReferenceParagraphTransformer, 100)),
		parser.WithExtensions(extension.NewFootnoteParser()),
	)
})

// inlineGrammar knows no block but the paragraph, so "1. " or "# " at the start is text.
var inlineGrammar = sync.OnceValue(func() parser.Parser { return newGrammar() })

func newGrammar(blocks ...parser.Option) parser.Parser {
	return parser.New(append(blocks,
		parser.WithDefaultParsers(false),
		parser.WithBlockParsers(util.Prioritized[parser.BlockParser](parsing.NewParagraphParser(), 1000)),
		parser.WithInlineParsers(
			util.Prioritized[parser.InlineParser](wikilinkParser{}, 10),
			util.Prioritized[parser.InlineParser](noteMarkParser{}, 20),
			util.Prioritized[parser.InlineParser](bracketParser{}, 30),
			util.Prioritized[parser.InlineParser](blockIDParser{}, 40),
			util.Prioritized[parser.InlineParser](lookupParser{}, 50),
			util.Prioritized(parser.NewCodeSpanParser(), 100),
			util.Prioritized(parser.NewLinkParser(), 200),
			util.Prioritized(parser.NewAutoLinkParser(), 300),
			util.Prioritized[parser.InlineParser](emphasisParser{parser.NewEmphasisParser(parser.WithParseDelimiterFunc(parseLenientDelimiter))}, 500),
			util.Prioritized[parser.InlineParser](doubledMarkParser{'=', doc.Highlight}, 600),
			util.Prioritized[parser.InlineParser](doubledMarkParser{'~', doc.Strike}, 700),
			util.Prioritized[parser.InlineParser](addressParser{}, 900),
		),
		website.InlineParsers(44, 400),
	)...)
}
