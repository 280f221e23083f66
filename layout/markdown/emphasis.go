package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"

	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// parseDelimiter hides the context's type from goldmark, whose short cut for simple
// spans would pick the closing mark without asking our parsers.
func parseDelimiter(lines text.Reader, minimum int, processor parser.DelimiterProcessor, pc parser.Context) ast.Node {
	return parser.ParseDelimiter(lines, minimum, processor, struct{ parser.Context }{pc})
}

// emphasisParser is goldmark's, but leaves times signs alone.
type emphasisParser struct{ parser.InlineParser }

func (p emphasisParser) Parse(parent ast.Node, lines text.Reader, pc parser.Context) ast.Node {
	_, segment := lines.PeekLine()
	within := parent.(ast.BlockNode).Source()
	mark := star{stateOf(pc).input.text[:within[len(within)-1].Stop], segment.Start}
	if mark.text[mark.offset] != '*' || mark.offset == 0 || !mark.mayMultiply() {
		return p.InlineParser.Parse(parent, lines, pc)
	}
	role := mark.role(pc.LastDelimiter())
	if role == timesSign {
		return nil
	}
	node := p.InlineParser.Parse(parent, lines, pc)
	if delimiter, ok := node.(*parser.Delimiter); ok {
		delimiter.CanOpen = delimiter.CanOpen && role == opensEmphasis
		delimiter.CanClose = delimiter.CanClose && role == closesEmphasis
	}
	return node
}

// parseLenientDelimiter also lets bold end as exports and hasty hands end it, in
// "**Setup: **text" and "**Setup:**text", where CommonMark would print the stars.
func parseLenientDelimiter(lines text.Reader, minimum int, processor parser.DelimiterProcessor, pc parser.Context) ast.Node {
	line, segment := lines.PeekLine()
	opener := pc.LastDelimiter()
	if opener == nil || opener.Char != '*' || opener.Length != 2 || opener.CanClose ||
		!bytes.HasPrefix(line, []byte("**")) || bytes.HasPrefix(line, []byte("***")) {
		return parseDelimiter(lines, minimum, processor, pc)
	}
	// In "**a **b** c**" these stars open: the next ones follow a word.
	next := 2 + bytes.IndexByte(line[2:], '*')
	if next > 2 && !util.IsSpace(line[next-1]) && !util.IsSpace(line[2]) {
		return parseDelimiter(lines, minimum, processor, pc)
	}
	closer := parser.NewDelimiter(false, true, 2, '*', processor)
	closer.Value = text.NewSingleLineValueFromSegment(segment.WithStop(segment.Start+2), lines.Decoder())
	lines.Advance(2)
	pc.PushDelimiter(closer)
	return closer
}

func isDigit(c rune) bool { return '0' <= c && c <= '9' }

// styleSpan is "==highlighted==" or "~~struck~~" text.
type styleSpan struct {
	parsing.Inline
	style doc.Style
}

// doubledMarkParser reads a style between pairs of its mark. As in Obsidian, a single one
// is text: goldmark's own strikethrough would take the tildes out of "~5 or 2~3".
type doubledMarkParser struct {
	mark  byte
	style doc.Style
}

func (p doubledMarkParser) Trigger() []byte { return []byte{p.mark} }

func (p doubledMarkParser) Parse(_ ast.Node, lines text.Reader, pc parser.Context) ast.Node {
	if line, _ := lines.PeekLine(); lines.PrecedingCharacter() == rune(p.mark) || bytes.HasPrefix(line, []byte{p.mark, p.mark, p.mark}) {
		return nil
	}
	return parseDelimiter(lines, 2, p, pc)
}

func (p doubledMarkParser) IsDelimiter(c byte) bool { return c == p.mark }

func (doubledMarkParser) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}

func (p doubledMarkParser) OnMatch(int) ast.Node { return parsing.Ready(&styleSpan{style: p.style}) }
