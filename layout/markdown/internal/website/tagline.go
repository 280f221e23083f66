package website

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"zinedeck/layout/markdown/internal/parsing"
)

// blockTagLength measures the tag of a block element that starts a line, if the tag ends there too.
func (m *Marks) blockTagLength(line string) int {
	name := strings.TrimPrefix(strings.TrimPrefix(line, "<"), "/")
	name = name[:max(strings.IndexAny(name, "> \t/"), 0)]
	length := strings.IndexByte(line, '>') + 1
	if !strings.HasPrefix(line, "<") || length == 0 || !blockElements.has(strings.ToLower(name)) {
		return 0
	}
	if e := readElement(line[:length]); e == nil || m.isPlaceholder(e) {
		return 0
	}
	return length
}

func (m *Marks) isOnlyBlockTags(line string) bool {
	for line != "" {
		length := m.blockTagLength(line)
		if length == 0 {
			return false
		}
		line = strings.TrimLeft(line[length:], " \t")
	}
	return true
}

// startsIndentedCode reports whether Markdown would start a block of code at the present line.
func startsIndentedCode(lines text.Reader, pc parser.Context) bool {
	return parsing.IndentOf(lines) >= parsing.CodeIndent && !ast.IsParagraph(pc.LastOpenedBlock().Node)
}

// tagLine is a line with nothing but the tags of block elements. Being no paragraph, it takes no underline or lazy line.
type tagLine struct{ parsing.Block }

// tagLineParser starts a paragraph at the tag of a block element, however the HTML is indented.
// The tags themselves are met inline, so that the words between them are ordinary Markdown.
type tagLineParser struct{ parsing.ParagraphParser }

func (tagLineParser) Trigger() []byte             { return []byte{'<'} }
func (tagLineParser) CanInterruptParagraph() bool { return true }

func (p tagLineParser) Open(parent ast.Node, lines text.Reader, pc parser.Context) (ast.Node, parser.State) {
	m := marksOf(pc)
	line, start := parsing.RestOfLine(lines)
	if m.blockTagLength(line) == 0 || startsIndentedCode(lines, pc) && !m.EndsInMarkup(parent) {
		return nil, parser.NoChildren
	}
	var node ast.Node
	if m.isOnlyBlockTags(line) {
		tags := parsing.Ready(&tagLine{})
		tags.AppendSource(text.NewSegment(start, start+len(line)))
		lines.AdvanceToEOL()
		node = tags
	} else {
		node, _ = p.ParagraphParser.Open(parent, lines, pc)
	}
	m.parse.lastTags = node
	return node, parser.NoChildren
}

func (p tagLineParser) Continue(node ast.Node, lines text.Reader, pc parser.Context) parser.State {
	if !ast.IsParagraph(node) {
		return parser.Close
	}
	return p.ParagraphParser.Continue(node, lines, pc)
}

func (p tagLineParser) Close(node ast.Node, lines text.Reader, pc parser.Context) {
	if ast.IsParagraph(node) {
		p.ParagraphParser.Close(node, lines, pc)
	}
}

// EndsInMarkup reports whether the last block of a container is HTML or a fence, so that an indent under it is only for the eye.
func (m *Marks) EndsInMarkup(parent ast.Node) bool {
	last := parent.LastChild()
	return last != nil && (last == m.parse.lastTags || isOpeningMarkup(last))
}

func isOpeningMarkup(node ast.Node) bool {
	switch n := node.(type) {
	case *tagLine:
		return true
	case *fenceLine:
		return !n.closes
	}
	return false
}

// tagParser is goldmark's. It keeps emphasis within a block element, as the stars of "<td>*</td><td>*</td>" need.
type tagParser struct{ parser.InlineParser }

func (p tagParser) Parse(parent ast.Node, lines text.Reader, pc parser.Context) ast.Node {
	line, _ := lines.PeekLine()
	node := p.InlineParser.Parse(parent, lines, pc)
	m := marksOf(pc)
	hasOpenEmphasis := pc.LastDelimiter() != nil && !pc.IsInLinkLabel()
	if node != nil && m.options.Enabled && hasOpenEmphasis && m.blockTagLength(util.BytesToReadOnlyString(line)) > 0 {
		parser.ProcessDelimiters(nil, pc)
	}
	return node
}
