package manual

import (
	_ "embed" // for the frame
	"fmt"
	"html"
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/extension"
	goldmarkhtml "github.com/yuin/goldmark/v2/renderer/html"
)

// frame is the web page around a page of the manual. Its gaps are filled with strings.Replacer, because a
// template package would keep every method of the program from the linker's pruning.
//
//go:embed frame.html
var frame string

// HTML returns the page as a whole web page, with a list of the others. Links and pictures keep the
// addresses that they have in Markdown, so it must be served under its File's name.
func (p Page) HTML() (string, error) {
	source, tree := p.parse()
	for _, node := range slices.Collect(descendants(tree)) {
		if block, isCode := node.(*ast.CodeBlock); isCode {
			addCaption(block, fileOf(block, source))
		}
	}
	// The browser's policy refuses a style attribute.
	tables := extension.NewTableHTMLRenderer(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))
	var body strings.Builder
	if err := goldmarkhtml.New(goldmarkhtml.WithExtensions(tables)).Render(&body, source, tree); err != nil {
		return "", fmt.Errorf("%s: %w", p.File(), err)
	}
	return strings.NewReplacer("{title}", html.EscapeString(p.Title), "{pages}", listOfPages(p), "{body}", body.String()).Replace(frame), nil
}

// addCaption puts the name of an example's file above it.
func addCaption(block *ast.CodeBlock, file string) {
	if file == "" {
		return
	}
	caption := ast.N(ast.NewParagraph(), file)
	setAttribute(caption, "class", "file")
	block.Parent().InsertBefore(block, caption)
}

func listOfPages(current Page) string {
	var items strings.Builder
	for _, page := range Pages() {
		mark := ""
		if page.Topic == current.Topic {
			mark = ` aria-current="page"`
		}
		fmt.Fprintf(&items, "<li><a href=\"%s\"%s>%s</a></li>\n", html.EscapeString(page.File()), mark, html.EscapeString(page.Title))
	}
	return items.String()
}
