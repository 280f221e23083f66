package markdown

import (
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"zinedeck/layout/markdown/internal/parsing"
)

// isTabbedRow reports whether a tab parts two cells in line, rather than a letter such as "a." from its item.
func isTabbedRow(line string) bool {
	first, _, found := strings.Cut(line, "\t")
	return found && !strings.HasSuffix(first, ".") && !strings.HasSuffix(first, ")") && !isItem(line)
}

// withBlankCells extends a tabbed row over the tabs that start its line. They stand for blank cells, not for an indent.
func (ps *parseState) withBlankCells(row string, start int) (string, int) {
	if margin, startsLine := marginOf(ps.input.text, start); startsLine && strings.Trim(margin, "\t") == "" {
		return ps.input.text[start-len(margin) : start+len(row)], start - len(margin)
	}
	return row, start
}

// isTabbedRowOf reports whether a line is the next row of a tabbed table. If all its tabs are at its start, it has to fill a row.
func (ps *parseState) isTabbedRowOf(t *tableNode, line string, start int) bool {
	whole, from := ps.withBlankCells(line, start)
	switch _, bullet := cutBullet(line); {
	case bullet > 0 || whole != line && isItem(line):
		return false
	case strings.Contains(line, "\t"):
		return true
	}
	above, _ := parsing.LineAbove(ps.input.text, start)
	return whole != line && len(t.rows) > 1 && strings.Count(ps.input.text[from:lineEnd(ps.input.text, from)], "\t") == strings.Count(above, "\t")
}

// tabbedHeadParser opens a table pasted from a spreadsheet whose first cell is blank.
type tabbedHeadParser struct{ tableParser }

func (tabbedHeadParser) CanAcceptIndentedLine() bool { return true }

func (tabbedHeadParser) Open(parent ast.Node, lines text.Reader, pc parser.Context) (ast.Node, parser.State) {
	ps := stateOf(pc)
	line, start := parsing.RestOfLine(lines)
	if !isTabbedRow(line) || parent.Parent() != nil {
		return nil, parser.NoChildren
	}
	text := ps.input.text
	head, from := ps.withBlankCells(line, start)
	next := min(lineEnd(text, start)+1, len(text))
	below := text[next:lineEnd(text, next)]
	if head == line || !isTabbedRow(below) || below[0] == '\t' || strings.Count(below, "\t") != strings.Count(text[from:next], "\t") {
		return nil, parser.NoChildren
	}
	table := parsing.Ready(&tableNode{separator: '\t'})
	ps.addRow(table, lines)
	return table, parser.NoChildren
}
