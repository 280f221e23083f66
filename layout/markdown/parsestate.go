package markdown

import (
	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"

	"zinedeck/layout/diag"
	"zinedeck/layout/markdown/internal/website"
)

// parseState is what our goldmark parsers may know of the file, and what they note during one parse of its text.
type parseState struct {
	input    *input
	options  Options
	problems *diag.List
	website  *website.Marks
	cells    *cellCounter

	brackets brackets
	lineRun  lineRun
	// closedFence is the last code block that had a closing fence.
	closedFence ast.Node
}

var stateKey = parser.NewContextKey()

func stateOf(pc parser.Context) *parseState { return pc.Get(stateKey).(*parseState) }
