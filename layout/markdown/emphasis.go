package markdown

import (
	"bytes"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"
	"github.com/yuin/goldmark/v2/util"
)

// parseLenientDelimiter also lets bold end as exports and hasty hands end it, in
// "**Setup: **text" and "**Setup:**text", where CommonMark would print the stars.
func parseLenientDelimiter(lines text.Reader, minimum int, processor parser.DelimiterProcessor, pc parser.Context) ast.Node {
	line, segment := lines.PeekLine()
	opener := pc.LastDelimiter()
	if opener == nil || opener.Char != '*' || opener.Length != 2 || opener.CanClose ||
		!bytes.HasPrefix(line, []byte("**")) || bytes.HasPrefix(line, []byte("***")) {
		return parser.ParseDelimiter(lines, minimum, processor, pc)
	}
	// In "**a **b** c**" these stars open: the next ones follow a word.
	next := 2 + bytes.IndexByte(line[2:], '*')
	if next > 2 && !util.IsSpace(line[next-1]) && !util.IsSpace(line[2]) {
		return parser.ParseDelimiter(lines, minimum, processor, pc)
	}
	closer := parser.NewDelimiter(false, true, 2, '*', processor)
	closer.Value = text.NewSingleLineValueFromSegment(segment.WithStop(segment.Start+2), lines.Decoder())
	lines.Advance(2)
	pc.PushDelimiter(closer)
	return closer
}

// highlight is Obsidian's "==words==".
type highlight struct{ ownInline }

type highlightParser struct{}

func (highlightParser) Trigger() []byte { return []byte{'='} }

func (p highlightParser) Parse(_ ast.Node, lines text.Reader, pc parser.Context) ast.Node {
	if line, _ := lines.PeekLine(); lines.PrecedingCharacter() == '=' || bytes.HasPrefix(line, []byte("===")) {
		return nil
	}
	return parser.ParseDelimiter(lines, 2, p, pc)
}

func (highlightParser) IsDelimiter(c byte) bool { return c == '=' }

func (highlightParser) CanOpenCloser(opener, closer *parser.Delimiter) bool {
	return opener.Char == closer.Char
}

func (highlightParser) OnMatch(int) ast.Node { return ready(&highlight{}) }
