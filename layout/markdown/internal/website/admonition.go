package website

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// admonition is MkDocs's `!!! kind "Title"`, with its content indented below.
type admonition struct {
	parsing.Block
	kind  string
	title ast.Node
}

// admonitionMarks open one that is plain, folded, or unfolded.
var admonitionMarks = namesOf("!!! ??? ???+")

const admonitionIndent = 4

// HoldsBlocks reports whether a node is one of this package's whose children are blocks of our own Markdown.
func HoldsBlocks(node ast.Node) bool {
	_, holds := node.(*admonition)
	return holds
}

type admonitionParser struct{ parsing.LineParser }

func (admonitionParser) Trigger() []byte { return []byte("!?") }

func (admonitionParser) Open(_ ast.Node, lines text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, start := parsing.RestOfLine(lines)
	mark, rest, _ := strings.Cut(line, " ")
	kind, title, _ := strings.Cut(rest, " ")
	kind = strings.ToLower(kind)
	// A title in quotation marks shows that even an unknown kind is no exclamation.
	titled := kind != "" && len(title) >= len(`""`) && title[0] == '"' && title[len(title)-1] == '"'
	plain := title == "" && admonitions.has(kind)
	if !admonitionMarks.has(mark) || !titled && !plain {
		return nil, parser.NoChildren
	}
	node := parsing.Ready(&admonition{kind: kind})
	if titled {
		stop := start + len(line)
		node.title = parsing.HoldText(node, lines.Source(), stop-len(title)+len(`"`), stop-len(`"`))
	}
	lines.AdvanceToEOL()
	return node, parser.NoChildren
}

func (admonitionParser) Continue(_ ast.Node, lines text.Reader, _ parser.Context) parser.State {
	return parsing.ContinueIndented(lines, admonitionIndent)
}

func (b *Boxes) readAdmonition(n *admonition, at doc.At) {
	callout := newCallout(n.kind, at)
	callout.Title = b.out.ReadText(n.title)
	callout.Blocks = b.out.ReadBlocks(n)
	b.out.Add(callout)
}
