package manual

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
)

// Example is a fenced block that names a file of a project after its language, as in "toml zine.toml".
type Example struct {
	File, Text string
	// Picture is the last that the page shows above it and under the same heading, or "".
	Picture string
}

// Examples returns the page's examples in order.
func (p Page) Examples() []Example {
	source, tree := p.parse()
	var examples []Example
	var picture string
	for node := range descendants(tree) {
		switch node := node.(type) {
		case *ast.Heading:
			picture = ""
		case *ast.Image:
			picture = node.Destination.Value(source)
		case *ast.CodeBlock:
			if file := fileOf(node, source); file != "" {
				examples = append(examples, Example{File: file, Text: string(node.Value.Bytes(source)), Picture: picture})
			}
		}
	}
	return examples
}

// Project returns the files that the page's examples make up, by their paths. Examples of one file are joined.
func (p Page) Project() map[string]string {
	files := map[string]string{}
	for _, example := range p.Examples() {
		files[example.File] += example.Text
	}
	return files
}

// fileOf returns the file that a block names, or "".
func fileOf(block *ast.CodeBlock, source []byte) string {
	_, file, _ := strings.Cut(block.Info.Value(source), " ")
	return file
}
