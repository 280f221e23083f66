package markdown

import (
	"strings"
	"unicode/utf8"

	"zinedeck/layout/source"
)

// WrittenTable is where the rows and cells of a table stand in its file. It has one row at least.
type WrittenTable struct {
	// Extent is the table's lines, the rule under its head included.
	source.Extent
	Rows []WrittenRow
	// Separator parts two cells. Opening and Closing are what a new row needs before its first and after its last.
	Separator, Opening, Closing string
}

// WrittenRow is a line of a table. It has one cell at least.
type WrittenRow struct {
	source.Extent
	Cells []WrittenCell
}

// WrittenCell is the bytes between two separators, spaces and comments included.
type WrittenCell struct {
	source.Extent
	isTabbed bool
	// opensLine and closesLine are set where no bar stands before or after the cell.
	opensLine, closesLine bool
}

func (o *outliner) writtenTable(t *tableNode) WrittenTable {
	table := WrittenTable{Extent: o.input.linesInFile(o.file, t.rows[0].offset, t.lastLine), Separator: string(t.separator)}
	text := o.input.text
	for _, row := range t.rows {
		if len(row.bounds) == 0 {
			continue
		}
		line := source.LineAround(text, row.offset)
		first, last := row.bounds[0], row.bounds[len(row.bounds)-1]
		table.Opening = withoutListMarks(text[line.Start:first.start])
		table.Closing = text[last.stop:line.End]

		written := WrittenRow{Extent: o.input.linesInFile(o.file, row.offset, row.offset)}
		written.Start = source.LineAround(o.file.Text, written.Start).Start
		for _, c := range row.bounds {
			written.Cells = append(written.Cells, WrittenCell{
				Extent:     source.Extent{Start: o.input.original(c.start), End: o.input.original(c.stop)},
				isTabbed:   t.separator == '\t',
				opensLine:  c.start == row.offset,
				closesLine: c == last && isBlank(table.Closing),
			})
		}
		table.Rows = append(table.Rows, written)
	}
	return table
}

// withoutListMarks makes the start of an item's first line into that of its later ones.
func withoutListMarks(margin string) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(">|\t", r) {
			return r
		}
		return ' '
	}, margin)
}

// Read returns the words that a designer sees in the cell's bytes.
func (WrittenCell) Read(written string) string { return strings.TrimSpace(written) }

// Write returns the bytes that put some words in place of the cell's old ones, and keep them within the cell.
func (c WrittenCell) Write(words, old string) string {
	words = withLineEndsAs("<br>", strings.TrimSpace(words))
	if c.isTabbed {
		if c.opensLine && strings.HasPrefix(words, "|") {
			words = `\` + words
		}
		return strings.ReplaceAll(words, "\t", " ")
	}
	words = withBarsEscaped(words)
	written := spacedLike(old, words)
	// Without a bar of its own, such a cell would vanish, or would start another kind of block.
	if c.opensLine && !startsAsWords(words) {
		written = "| " + strings.TrimLeft(written, " ")
	}
	if c.closesLine && words == "" {
		written += " |"
	}
	return written
}

// Next returns a cell that a short row could gain after this one.
func (c WrittenCell) Next() WrittenCell {
	return WrittenCell{isTabbed: c.isTabbed}
}

func withLineEndsAs(mark, words string) string {
	return strings.NewReplacer("\r\n", mark, "\r", mark, "\n", mark).Replace(words)
}

// startsAsWords reports whether a line that starts with some words is still a row.
func startsAsWords(words string) bool {
	return words != "" && new(tableNode).hasRow(words+" | more")
}

func withBarsEscaped(words string) string {
	var escaped strings.Builder
	// The spaces keep a bar at either end from being taken for the row's own.
	for rest := " " + words + " "; ; {
		end := splitRow(rest, '|')[0].stop
		escaped.WriteString(rest[:end])
		if end == len(rest) {
			return strings.TrimSpace(escaped.String())
		}
		rest = `\` + rest[end:]
	}
}

// spacedLike keeps a cell's width where it can, so that columns that were lined up stay so.
func spacedLike(old, words string) string {
	if isBlank(old) || strings.HasPrefix(old, " ") {
		words = " " + words
	}
	switch {
	case strings.HasSuffix(old, "  "):
		return words + strings.Repeat(" ", max(utf8.RuneCountInString(old)-utf8.RuneCountInString(words), 1))
	case old == "", strings.HasSuffix(old, " "), strings.HasSuffix(words, `\`):
		return words + " "
	}
	return words
}

// CellRanges gives the start and end of each cell, with its spaces, in a row whose cells are parted by bars.
//
// Deprecated: a line alone does not show whether it is a row. Use the Tables of an Outline.
func CellRanges(line string) (ranges [][2]int) {
	for _, c := range splitRow(line, '|') {
		ranges = append(ranges, [2]int{c.start, c.stop})
	}
	return ranges
}

// IsRuleRow recognises the row under a table's head.
//
// Deprecated: use the Tables of an Outline.
func IsRuleRow(line string) bool { return isRuleRow(line) }
