package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// calloutHead is the line "[!kind|label] title" that makes a quotation a callout.
type calloutHead struct {
	parsing.Block
	kind         string
	label, title ast.Node
}

type calloutParser struct{ parsing.LineParser }

func (calloutParser) Trigger() []byte { return []byte{'['} }

func (calloutParser) Open(parent ast.Node, lines text.Reader, _ parser.Context) (ast.Node, parser.State) {
	line, start := parsing.RestOfLine(lines)
	inside, title, closed := strings.Cut(line, "]")
	name, _, labelled := strings.Cut(inside, "|")
	kind, marked := strings.CutPrefix(name, "[!")
	if parent.Kind() != ast.KindBlockquote || parent.HasChildren() || !closed || !marked || isBlank(kind) || kind[0] == '[' {
		return nil, parser.NoChildren
	}
	head := parsing.Ready(&calloutHead{kind: strings.ToLower(strings.TrimSpace(kind))})
	if labelled {
		head.label = parsing.HoldText(head, lines.Source(), start+len(name)+1, start+len(inside))
	}
	if strings.HasPrefix(title, "-") || strings.HasPrefix(title, "+") { // folds, which paper cannot
		title = title[1:]
	}
	head.title = parsing.HoldText(head, lines.Source(), start+len(line)-len(title), start+len(line))
	lines.AdvanceToEOL()
	return head, parser.NoChildren
}

func (r *reader) quote(n *ast.Blockquote, at doc.At) doc.Block {
	if head, ok := n.FirstChild().(*calloutHead); ok {
		return &doc.Callout{At: at, Kind: head.kind, Label: r.inlineText(head.label), Title: r.inlineText(head.title), Blocks: r.blocks(n)}
	}
	return &doc.Quote{At: at, Blocks: r.blocks(n)}
}
