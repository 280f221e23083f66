package manual

import (
	"iter"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	gfm "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
)

// parse reads the page as plain Markdown with tables, and not as a chapter. Each heading gets an id, as
// on GitHub. So does the row of each message: "code-" and its code.
func (p Page) parse() (source []byte, tree ast.Node) {
	source = []byte(p.Text)
	tree = parser.New(parser.WithAutoHeadingID(), parser.WithExtensions(extension.NewTableParser())).Parse(source)
	for node := range descendants(tree) {
		if row, isRow := node.(*gfm.TableRow); isRow && p.Topic == MessagesTopic {
			setAttribute(row, "id", "code-"+wordsOf(row.FirstChild(), source))
		}
	}
	return source, tree
}

func setAttribute(node ast.Node, name, value string) {
	node.SetAttribute(name, text.NewMultiLineValueFromString(value, text.IdentityDecoder))
}

// descendants yields a node and all that is in it, in the order of reading.
func descendants(top ast.Node) iter.Seq[ast.Node] {
	return func(yield func(ast.Node) bool) {
		_ = ast.Walk(top, func(node ast.Node, entering bool) (ast.WalkStatus, error) { // No step fails.
			if entering && !yield(node) {
				return ast.WalkStop, nil
			}
			return ast.WalkContinue, nil
		})
	}
}

// wordsOf returns what a reader sees of a node, on one line.
func wordsOf(top ast.Node, source []byte) string {
	var words strings.Builder
	for node := range descendants(top) {
		switch node := node.(type) {
		case *ast.Text:
			words.WriteString(node.Value.Value(source))
			if node.SoftLineBreak() || node.HardLineBreak() {
				words.WriteString(" ")
			}
		case *ast.CodeSpan:
			words.WriteString(node.Value.Value(source))
		case *ast.CodeBlock:
			words.WriteString(" " + string(node.Value.Bytes(source)))
		case *ast.Paragraph, *gfm.TableCell:
			words.WriteString(" ")
		}
	}
	return strings.Join(strings.Fields(words.String()), " ")
}
