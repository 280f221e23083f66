package markdown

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

type admonitionParser struct{ parsing.LineParser }

func (admonitionParser) Trigger() []byte { return []byte("!?") }

func (admonitionParser) Open(_ ast.Node, lines text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, start := parsing.RestOfLine(lines)
	mark, rest, _ := strings.Cut(line, " ")
	kind, title, _ := strings.Cut(rest, " ")
	titled := len(title) >= len(`""`) && title[0] == '"' && title[len(title)-1] == '"'
	if !isAmong(" !!! ??? ???+ ", mark) || !isAmong(admonitions, strings.ToLower(kind)) && !titled || kind == "" || title != "" && !titled {
		return nil, parser.NoChildren
	}
	node := parsing.Ready(&admonition{kind: strings.ToLower(kind)})
	if titled {
		node.title = parsing.HoldText(node, lines.Source(), start+len(line)-len(title)+1, start+len(line)-1)
	}
	lines.AdvanceToEOL()
	return node, parser.NoChildren
}

func (admonitionParser) Continue(_ ast.Node, lines text.Reader, _ parser.Context) parser.State {
	return parsing.ContinueIndented(lines, 4)
}

func (r *reader) admonition(n *admonition, at doc.At) *doc.Callout {
	callout := newCallout(n.kind, at)
	callout.Title, callout.Blocks = r.inlineText(n.title), r.blocks(n)
	return callout
}
