package markdown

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

type preformattedParser struct{ parsing.ContainerParser }

func (preformattedParser) Trigger() []byte { return []byte{'<'} }

func (p preformattedParser) Open(parent ast.Node, lines text.Reader, pc parser.Context) (ast.Node, parser.State) {
	r := readerOf(pc)
	line, _ := parsing.RestOfLine(lines)
	if !strings.HasPrefix(line, "<pre") || r.blockTagLength(line) == 0 || parsing.IndentOf(lines) >= 4 && !r.isInHTML(parent) {
		return nil, parser.NoChildren
	}
	if before, after, closed := strings.Cut(line, "</pre>"); closed && after != "" && before != "" {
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
	n.lines, n.closed = append(n.lines, segment), bytes.Contains(line, []byte("</pre>"))
	lines.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

// codeTags matches the tags that dress preformatted text.
var codeTags = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`</?(?:pre|code|span|b|i|em|strong)>|<(?:pre|code|span) [^<>]*=[^<>]*>`)
})

func (r *reader) preformatted(n *preformatted, at doc.At) *doc.Listing {
	listing := &doc.Listing{At: at}
	for i, segment := range n.lines {
		line := expandTabs(html.UnescapeString(codeTags().ReplaceAllString(r.text.text[segment.Start:segment.Stop], "")))
		if line = strings.ReplaceAll(line, "\n", " "); line != "" || i > 0 && i < len(n.lines)-1 {
			listing.Lines = append(listing.Lines, doc.Plain(line, r.at(segment.Start)))
		}
	}
	return listing
}
