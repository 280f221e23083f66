// Package parsing is what the reader of our Markdown and that of the websites' marks share: the parts
// from which their goldmark parsers and nodes are made, and the limits that both keep.
package parsing

import (
	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// ParagraphParser takes any line that no other parser wants, however it is indented.
type ParagraphParser struct{ parser.BlockParser }

// CanAcceptIndentedLine is true.
func (ParagraphParser) CanAcceptIndentedLine() bool { return true }

// NewParagraphParser wraps goldmark's.
func NewParagraphParser() ParagraphParser {
	return ParagraphParser{BlockParser: parser.NewParagraphParser()}
}

// LineParser is embedded in the parsers of blocks that are one line long.
type LineParser struct{}

// Continue ends the block.
func (LineParser) Continue(ast.Node, text.Reader, parser.Context) parser.State { return parser.Close }

// Close has nothing to do.
func (LineParser) Close(ast.Node, text.Reader, parser.Context) {}

// CanInterruptParagraph is true.
func (LineParser) CanInterruptParagraph() bool { return true }

// CanAcceptIndentedLine is false.
func (LineParser) CanAcceptIndentedLine() bool { return false }

// ContainerParser is embedded in the parsers of blocks that hold others, and that judge indents for themselves.
type ContainerParser struct{ LineParser }

// CanAcceptIndentedLine is true.
func (ContainerParser) CanAcceptIndentedLine() bool { return true }

// ContinueIndented keeps a container open over blank lines and those with its indent.
func ContinueIndented(lines text.Reader, indent int) parser.State {
	switch line, _ := RestOfLine(lines); {
	case line == "":
	case IndentOf(lines) < indent:
		return parser.Close
	default:
		SkipIndent(lines, indent)
	}
	return parser.Continue | parser.HasChildren
}
