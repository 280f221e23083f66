package website

import (
	"bytes"
	"regexp"
	"strings"
	"sync"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"golang.org/x/net/html"

	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// preformatted is the lines from "<pre>" to "</pre>".
type preformatted struct {
	parsing.Block
	lines  []text.Segment
	closed bool
}

// CodeRange returns the offsets between which a node of this package holds code, in which nothing is a comment.
func CodeRange(node ast.Node) (start, stop int, isCode bool) {
	n, isCode := node.(*preformatted)
	if !isCode {
		return 0, 0, false
	}
	return n.lines[0].Start, n.lines[len(n.lines)-1].Stop, true
}

type preformattedParser struct{ parsing.ContainerParser }

func (preformattedParser) Trigger() []byte { return []byte{'<'} }

func (p preformattedParser) Open(parent ast.Node, lines text.Reader, pc parser.Context) (ast.Node, parser.State) {
	m := marksOf(pc)
	line, _ := parsing.RestOfLine(lines)
	if !strings.HasPrefix(line, "<pre") || m.blockTagLength(line) == 0 {
		return nil, parser.NoChildren
	}
	isCode := parsing.IndentOf(lines) >= parsing.CodeIndent && !m.EndsInMarkup(parent)
	if _, wordsAfter, _ := strings.Cut(line, "</pre>"); isCode || wordsAfter != "" {
		return nil, parser.NoChildren
	}
	node := parsing.Ready(&preformatted{})
	p.Continue(node, lines, pc)
	return node, parser.NoChildren
}

func (preformattedParser) Continue(node ast.Node, lines text.Reader, _ parser.Context) parser.State {
	n := node.(*preformatted)
	if n.closed {
		return parser.Close
	}
	line, segment := lines.PeekLine()
	n.lines = append(n.lines, segment)
	n.closed = bytes.Contains(line, []byte("</pre>"))
	lines.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

// codeTags matches the tags that dress preformatted text.
var codeTags = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`</?(?:pre|code|span|b|i|em|strong)>|<(?:pre|code|span) [^<>]*=[^<>]*>`)
})

func (m *Marks) listing(n *preformatted, at doc.At) *doc.Listing {
	listing := &doc.Listing{At: at}
	for i, segment := range n.lines {
		bare := codeTags().ReplaceAllString(m.parse.text[segment.Start:segment.Stop], "")
		line := strings.ReplaceAll(parsing.ExpandTabs(html.UnescapeString(bare)), "\n", " ")
		heldTag := i == 0 || i == len(n.lines)-1
		if line != "" || !heldTag {
			listing.Lines = append(listing.Lines, doc.Plain(line, m.file.At(segment.Start)))
		}
	}
	return listing
}
