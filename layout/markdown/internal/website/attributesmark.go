package website

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"zinedeck/layout/markdown/internal/parsing"
)

// attributesMark is a pair of braces among text. It is about the node before it.
type attributesMark struct {
	parsing.Inline
	attributes
}

type attributesParser struct{}

func (attributesParser) Trigger() []byte { return []byte{'{'} }

func (attributesParser) Parse(parent ast.Node, lines text.Reader, pc parser.Context) ast.Node {
	m := marksOf(pc)
	_, segment := lines.PeekLine()
	within := parent.(ast.BlockNode).Source()
	rest := m.parse.text[segment.Start:within[len(within)-1].Stop]
	a, length := cutAttributes(rest)
	if length == 0 {
		return nil
	}
	before := lines.PrecedingCharacter()
	isKramdown, isAnchor := rest[1] == ':', rest[1] == '#'
	endsBlock := length == len(rest)
	endsHeading := endsBlock && parent.Kind() == ast.KindHeading
	touchesMarkup := strings.ContainsRune(")`*", before)
	switch {
	case isPicture(parent.LastChild()) && (before == ')' || before == ']' || isKramdown):
	case endsHeading && isAnchor:
	case m.options.Enabled && (endsHeading || isKramdown || touchesMarkup || endsBlock && isAnchor):
	default:
		return nil
	}
	advanceTo(lines, segment.Start+length)
	return parsing.Ready(&attributesMark{attributes: a})
}

// advanceTo moves to an offset that may be on a later line, since pandoc wraps its braces.
func advanceTo(lines text.Reader, offset int) {
	_, segment := lines.PeekLine()
	for segment.Stop < offset {
		lines.AdvanceLine()
		_, segment = lines.PeekLine()
	}
	lines.Advance(offset - segment.Start)
}

// isPicture looks back past the empty text that goldmark leaves after a picture. The node may be nil.
func isPicture(node ast.Node) bool {
	if words, ok := node.(*ast.Text); ok && words.Value.IsEmpty() {
		node = node.PreviousSibling()
	}
	_, is := node.(*ast.Image)
	return is
}

func (m *Marks) readAttributesMark(n *attributesMark, line Line) {
	if figure := line.LastFigure(); figure != nil && isPicture(n.PreviousSibling()) {
		m.applyToFigure(figure, n.attributes)
	} else {
		m.takeAttributes(n.attributes, m.file.At(n.Pos()))
	}
}

// NamesAnchor reports whether the braces after a span start as pandoc's "[words]{#id}" do.
func NamesAnchor(braces string) bool { return strings.HasPrefix(braces, "{#") }

// SpanAnchor returns the id among what is between the braces after a span.
func SpanAnchor(braced string) string { return readAttributes(braced).id }
