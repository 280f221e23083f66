package markdown

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/yuin/goldmark/v2/ast"
	gfm "github.com/yuin/goldmark/v2/extension/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"zinedeck/layout/markdown/internal/parsing"
)

// repairParser is a block parser that guesses at what a word processor, a phone or a hasty hand meant.
// Options.NoRepairs turns it off.
type repairParser struct{ parser.BlockParser }

func (p repairParser) Open(parent ast.Node, lines text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if stateOf(pc).options.NoRepairs {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, lines, pc)
}

// unspacedHeadingParser reads "##Title".
type unspacedHeadingParser struct{ parsing.LineParser }

func (unspacedHeadingParser) Trigger() []byte { return []byte{'#'} }

func (unspacedHeadingParser) Open(_ ast.Node, lines text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, start := parsing.RestOfLine(lines)
	level := runLength(line)
	first, _ := utf8.DecodeRuneInString(line[level:])
	const deepestLevel = 6
	_, startsLine := marginOf(stateOf(pc).input.text, start)
	if level < 2 || level > deepestLevel || !unicode.IsLetter(first) || !startsLine {
		return nil, parser.NoChildren
	}
	if open := strings.TrimRight(line, "#"); strings.HasSuffix(open, " ") {
		line = strings.TrimRight(open, " \t")
	}
	heading := ast.NewHeading(level, ast.HeadingKindATX)
	heading.AppendSource(text.NewSegment(start+level, start+len(line)))
	lines.AdvanceToEOL()
	return heading, parser.NoChildren
}

// stray is what a word processor's indent stands before. Markdown would take any of them for code.
type stray uint8

const (
	notStray stray = iota
	strayItem
	strayBullet
	straySentence
)

// strayIndent judges the indent of the current line. Within a list, indents have a meaning.
func strayIndent(parent ast.Node, lines text.Reader, pc parser.Context) stray {
	ps := stateOf(pc)
	if parsing.IndentOf(lines) < parsing.CodeIndent || ps.options.NoRepairs || isInList(parent) {
		return notStray
	}
	line, start := parsing.RestOfLine(lines)
	margin, _ := marginOf(ps.input.text, start)
	tabbed, inParagraph := strings.Contains(margin, "\t"), ast.IsParagraph(pc.LastOpenedBlock().Node)
	switch _, bullet := cutBullet(line); {
	case bullet > 0:
		return strayBullet
	case markerLength(line) > 0 && tabbed:
		return strayItem
	case isSentence(line) && (!inParagraph || tabbed && !strings.Contains(margin, ">")):
		return straySentence
	}
	return notStray
}

func isInList(node ast.Node) bool {
	for ; node != nil; node = node.Parent() {
		switch node.(type) {
		case *ast.List, *looseItem, *gfm.FootnoteDefinition:
			return true
		}
	}
	return false
}

// indentedCodeParser leaves alone the lines whose indent is stray.
type indentedCodeParser struct{ parser.BlockParser }

func (p indentedCodeParser) Open(parent ast.Node, lines text.Reader, pc parser.Context) (ast.Node, parser.State) {
	_, start := parsing.RestOfLine(lines)
	if ps := stateOf(pc); strayIndent(parent, lines, pc) != notStray || ps.website.EndsInMarkup(parent) && !ps.input.isBelowBlankLine(start) {
		return nil, parser.NoChildren
	}
	return p.BlockParser.Open(parent, lines, pc)
}

func (p indentedCodeParser) Continue(node ast.Node, lines text.Reader, pc parser.Context) parser.State {
	if strayIndent(node.Parent(), lines, pc) != notStray {
		return parser.Close
	}
	return p.BlockParser.Continue(node, lines, pc)
}

// pushedRight holds a list that a word processor has indented as a whole. It leaves no trace in the document.
type pushedRight struct {
	parsing.Block
	indent int
}

type pushedRightParser struct{ parsing.ContainerParser }

func (pushedRightParser) Trigger() []byte { return []byte(listTriggers) }

func (pushedRightParser) Open(parent ast.Node, lines text.Reader, pc parser.Context) (ast.Node, parser.State) {
	if strayIndent(parent, lines, pc) != strayItem {
		return nil, parser.NoChildren
	}
	node := parsing.Ready(&pushedRight{indent: parsing.IndentOf(lines)})
	parsing.SkipIndent(lines, node.indent)
	return node, parser.HasChildren
}

func (pushedRightParser) Continue(node ast.Node, lines text.Reader, _ parser.Context) parser.State {
	return parsing.ContinueIndented(lines, node.(*pushedRight).indent)
}
