package markdown

import (
	"slices"
	"strings"

	"github.com/yuin/goldmark/v2/ast"
	"github.com/yuin/goldmark/v2/parser"
	"github.com/yuin/goldmark/v2/text"

	"zinedeck/layout/diag"
	"zinedeck/layout/doc"
	"zinedeck/layout/markdown/internal/parsing"
)

// codeSurplusCell is a table row with more cells than its head.
const codeSurplusCell diag.Code = "surplus-cell"

// tableNode is a table whose cells are parted by bars or, as a spreadsheet pastes them, by tabs.
// goldmark's own drops surplus cells, and takes the prose below a table for more rows.
type tableNode struct {
	parsing.Block
	separator byte
	// fenced tables begin each row with a bar.
	fenced bool
	// ruleAwaited is set until the row of hyphens under the head has passed.
	ruleAwaited bool
	refused     bool
	align       []doc.Align
	rows        []tableRow
	// lastLine is an offset on the last row, or on the rule if that is below it.
	lastLine int
}

type tableRow struct {
	offset int
	// cells holds nil for a blank cell, and may be short.
	cells []ast.Node
	// bounds are those of the cells as written, surplus ones included.
	bounds []extent
}

// splitRow finds the cells within a line. It gives up once there are more than MaxColumns.
func splitRow(line string, separator byte) (cells []extent) {
	start, linkEnd := 0, 0
	if strings.HasPrefix(line, "|") {
		start = 1
	}
	for i := start; i < len(line) && len(cells) <= MaxColumns; i++ {
		switch {
		case line[i] == '\\' && i+1 < len(line) && line[i+1] != '\t':
			i++
		case i >= linkEnd && strings.HasPrefix(line[i:], "[["): // the bar of "[[name|words]]" parts nothing
			length := wikilinkLength(line[i:])
			if linkEnd = i + length; length > 0 && !strings.Contains(line[i:linkEnd], " | ") {
				i = linkEnd - 1
			}
		case line[i] == separator:
			cells = append(cells, extent{start, i})
			start = i + 1
		}
	}
	if start < len(line) {
		cells = append(cells, extent{start, len(line)})
	}
	return cells
}

// isRuleRow recognises the row under a table's head, even after a phone has joined its hyphens into dashes.
func isRuleRow(line string) bool {
	return strings.Trim(line, "|:-–— \t") == "" && strings.ContainsAny(line, "-–—") && strings.ContainsAny(line, "|:")
}

// lineBelow returns the next line with any text after offset, without quotation marks and
// indent, and its end. It looks past one blank line, which pasting may put between rows.
func lineBelow(text string, offset int) (line string, end int, adjacent bool) {
	end = lineEnd(text, min(offset, len(text)))
	for skipped := 0; skipped < 2 && end < len(text); skipped++ {
		start := end + 1
		end = lineEnd(text, start)
		if line = strings.TrimRight(strings.TrimLeft(text[start:end], "> \t"), " \t"); line != "" {
			return line, end, skipped == 0
		}
	}
	return "", end, false
}

func isFenced(line string) bool { return len(line) > 2 && line[0] == '|' && line[len(line)-1] == '|' }

type tableParser struct{ parsing.LineParser }

func (tableParser) Trigger() []byte { return nil }

func (tableParser) Open(_ ast.Node, lines text.Reader, pc parser.Context) (ast.Node, parser.State) {
	line, start := parsing.RestOfLine(lines)
	if !strings.ContainsAny(line, "|\t") {
		return nil, parser.NoChildren
	}
	ps := stateOf(pc)
	below, _, adjacent := lineBelow(ps.input.text, start)
	table := &tableNode{separator: '|', fenced: line[0] == '|', ruleAwaited: isRuleRow(below)}
	width := len(splitRow(line, '|'))
	switch {
	case table.ruleAwaited && strings.Contains(line, "|") && (table.fenced || adjacent && len(splitRow(below, '|')) == width):
	case isFenced(line) && isFenced(below) && adjacent && width > 1 && len(splitRow(below, '|')) == width:
	case adjacent && isTabbedRow(line) && isTabbedRow(below) && !table.fenced && !ps.options.NoRepairs:
		table.separator, table.ruleAwaited = '\t', false
		width = 1
	default:
		return nil, parser.NoChildren
	}
	if width == 0 {
		return nil, parser.NoChildren
	}
	table.align = make([]doc.Align, width)
	ps.addRow(parsing.Ready(table), lines)
	return table, parser.NoChildren
}

func (tableParser) Continue(node ast.Node, lines text.Reader, pc parser.Context) parser.State {
	table, ps := node.(*tableNode), stateOf(pc)
	line, start := parsing.RestOfLine(lines)
	switch {
	case line == "":
		if !table.ruleAwaited && !table.goesOnBelow(ps.input.text, lines) {
			return parser.Close
		}
	case table.ruleAwaited && isRuleRow(line):
		table.ruleAwaited = false
		table.lastLine = start
		table.readAlignment(line)
	case table.separator == '\t' && ps.isTabbedRowOf(table, line, start), table.separator == '|' && table.hasRow(line) && !ps.startsTable(line, start):
		ps.addRow(table, lines)
	default:
		return parser.Close
	}
	lines.AdvanceToEOL()
	return parser.Continue | parser.NoChildren
}

// startsTable reports whether a row is really the head of another table, written directly below this one.
func (ps *parseState) startsTable(line string, start int) bool {
	below, _, adjacent := lineBelow(ps.input.text, start)
	return adjacent && isRuleRow(below) && strings.Contains(below, "---") && !isRuleRow(line)
}

// goesOnBelow reports whether the blank line at the reader is followed by another row of this table.
func (t *tableNode) goesOnBelow(text string, lines text.Reader) bool {
	_, blank := lines.PeekLine()
	row, end, adjacent := lineBelow(text, max(blank.Stop-1, 0))
	if !adjacent || !t.fenced || !isFenced(row) || len(splitRow(row, '|')) != len(t.align) {
		return false
	}
	below, _, _ := lineBelow(text, end)
	return !isRuleRow(below)
}

func (t *tableNode) hasRow(line string) bool {
	switch {
	case line[0] == '|':
		return true
	case isItem(line) || line[0] == '>' || strings.HasPrefix(line, "# ") || strings.HasPrefix(line, "##"):
		return false
	}
	count := len(splitRow(line, '|'))
	return count > 1 && (!t.fenced || count == len(t.align) || strings.HasSuffix(line, "|"))
}

func (t *tableNode) hasBlankHead() bool {
	return len(t.rows) > 0 && !slices.ContainsFunc(t.rows[0].cells, func(cell ast.Node) bool { return cell != nil })
}

func (t *tableNode) readAlignment(rule string) {
	for i, c := range splitRow(rule, '|') {
		marks := strings.TrimSpace(rule[c.start:c.stop])
		if i >= len(t.align) || !strings.HasSuffix(marks, ":") {
			continue
		}
		t.align[i] = doc.AlignRight
		if strings.HasPrefix(marks, ":") {
			t.align[i] = doc.AlignCenter
		}
	}
}

func (ps *parseState) addRow(t *tableNode, lines text.Reader) {
	line, start := parsing.RestOfLine(lines)
	lines.AdvanceToEOL()
	if t.refused {
		return
	}
	if t.separator == '\t' {
		line, start = ps.withBlankCells(line, start)
	}
	cells, added := splitRow(line, t.separator), 0
	for len(cells) > len(t.align) && len(cells) <= MaxColumns && isBlank(line[cells[len(cells)-1].start:cells[len(cells)-1].stop]) {
		cells = cells[:len(cells)-1]
	}
	// A tabbed table has no head that fixes its width, since blank cells at a row's end leave no trace.
	// Nor does a blank head, which is there only because Markdown wants one.
	for len(t.align) < len(cells) && (t.separator == '\t' || t.hasBlankHead()) {
		t.align = append(t.align, doc.AlignLeft)
		added += len(t.rows)
	}
	width := len(t.align)
	if width > MaxColumns {
		ps.problems.Add(TooManyColumns(ps.input.at(start)))
	}
	t.refused = width > MaxColumns || !ps.cells.add(added+width, ps.input.at(start), ps.problems)
	if t.refused {
		return
	}
	row := tableRow{offset: start, bounds: make([]extent, len(cells))}
	for i, c := range cells {
		row.bounds[i] = extent{start + c.start, start + c.stop}
	}
	if len(cells) > width {
		ps.problems.Add(diag.Errorf(codeSurplusCell, ps.input.at(start+cells[width-1].stop), "this row has more cells than the table's %s", diag.Count(width, "column")).
			Hintf(`remove a |, or write \| for a bar that is part of the text`))
		// The last cell takes the surplus, so that a draft shows every word.
		cells[width-1].stop = max(cells[width-1].stop, len(strings.TrimRight(line, "| \t")))
		cells = cells[:width]
	}
	row.cells = make([]ast.Node, len(cells))
	for i, c := range cells {
		row.cells[i] = parsing.HoldText(t, lines.Source(), start+c.start, start+c.stop)
	}
	t.rows = append(t.rows, row)
	t.lastLine = start
}

func (c *converter) table(t *tableNode, at doc.At) *doc.Table {
	c.tables = append(c.tables, t)
	rows := make([]doc.Row, len(t.rows))
	c.inCell = true
	for i, row := range t.rows {
		rows[i] = doc.Row{Source: c.input.at(row.offset), Cells: make([]doc.Text, len(t.align))}
		for j, holder := range row.cells {
			rows[i].Cells[j] = c.inlineText(holder)
		}
	}
	c.inCell = false
	return &doc.Table{At: at, Align: t.align, Head: rows[0], Rows: rows[1:]}
}
