package markdown

import (
	"slices"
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

func (c *converter) quote(n *ast.Blockquote, at doc.At) doc.Block {
	if head, ok := n.FirstChild().(*calloutHead); ok {
		callout := &doc.Callout{At: at, Kind: head.kind, Label: c.inlineText(head.label), Title: c.inlineText(head.title), Blocks: c.blocks(n)}
		if c.options.UntitledCallouts {
			takeNoTitle(callout)
		}
		return callout
	}
	return &doc.Quote{At: at, Blocks: c.blocks(n)}
}

// takeNoTitle takes "no-title" out of a label that has nothing else but a place, as in "[!note|right|no-title]".
func takeNoTitle(callout *doc.Callout) {
	words := strings.FieldsFunc(strings.ToLower(callout.Label.String()), func(r rune) bool { return r == ' ' || r == '|' })
	rest := slices.DeleteFunc(slices.Clone(words), func(word string) bool { return word == "no-title" || word == "notitle" })
	place := strings.Join(rest, " ")
	if len(rest) < len(words) && slices.Contains([]string{"", "left", "right", "wide"}, place) {
		callout.Untitled = true
		callout.Label = doc.Plain(place, callout.Label[0].Source)
	}
}
